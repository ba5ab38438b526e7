//! Values that the project file and the command line spell as words.

use std::fmt::{self, Display, Formatter};
use std::marker::PhantomData;
use std::str::FromStr;

use crate::art::picture::Sheet;
use crate::{Colour, Direction, Fire, Orientation, Run, Waveform};

/// Saves a type as its `Display` text and loads it with its `FromStr`.
macro_rules! saved_as_text {
    ($($type:ty),*) => {$(
        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                deserializer.deserialize_str($crate::project::words::Parse(std::marker::PhantomData))
            }
        }
    )*};
}
pub(super) use saved_as_text;

/// Parses while the deserializer is still on the string, so that an error has that string's line.
pub(super) struct Parse<T>(pub PhantomData<T>);

impl<T: FromStr<Err = String>> serde::de::Visitor<'_> for Parse<T> {
    type Value = T;

    fn expecting(&self, f: &mut Formatter) -> fmt::Result {
        f.write_str("text in quotes")
    }

    fn visit_str<E: serde::de::Error>(self, text: &str) -> Result<T, E> {
        text.parse().map_err(E::custom)
    }
}

saved_as_text!(Colour, Orientation, Fire, Waveform);

/// The one of `choices` that is spelt `word`, in any letter case.
fn choose<T: Display>(
    word: &str,
    what: &str,
    choices: impl Iterator<Item = T> + Clone,
) -> Result<T, String> {
    let found = choices
        .clone()
        .find(|choice| choice.to_string().eq_ignore_ascii_case(word.trim()));
    found.ok_or_else(|| {
        let names: Vec<_> = choices.map(|choice| choice.to_string()).collect();
        format!("{word:?} is not {what}; use one of {}", names.join(", "))
    })
}

impl Display for Colour {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Colour {
    type Err = String;

    fn from_str(word: &str) -> Result<Self, String> {
        choose(word, "a colour", Self::all())
    }
}

impl Display for Orientation {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Orientation {
    type Err = String;

    fn from_str(word: &str) -> Result<Self, String> {
        choose(word, "an orientation", Self::ALL.into_iter())
    }
}

impl Display for Sheet {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Sheet {
    type Err = String;

    fn from_str(word: &str) -> Result<Self, String> {
        choose(word, "a kind of art", Self::ALL.into_iter())
    }
}

const STANDING: &str = "wait";
const HEADINGS: [(&str, Direction); 4] = [
    ("up", Direction::UP),
    ("down", Direction::DOWN),
    ("left", Direction::LEFT),
    ("right", Direction::RIGHT),
];

impl Display for Direction {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let held = HEADINGS
            .into_iter()
            .filter(|&(_, heading)| self.contains(heading));
        let names: Vec<_> = held.map(|(name, _)| name).collect();
        if names.is_empty() {
            f.pad(STANDING)
        } else {
            f.pad(&names.join("-"))
        }
    }
}

impl FromStr for Direction {
    type Err = String;

    fn from_str(word: &str) -> Result<Self, String> {
        if word.eq_ignore_ascii_case(STANDING) {
            return Ok(Self::empty());
        }
        let heading = |part: &str| {
            HEADINGS
                .into_iter()
                .find(|(name, _)| name.eq_ignore_ascii_case(part))
                .map(|(_, heading)| heading)
        };
        let direction: Option<Self> = word.split('-').map(heading).collect();
        direction.ok_or_else(|| {
            format!("{word:?} is not a direction such as up, down-left or {STANDING}")
        })
    }
}

impl Display for Run {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        write!(f, "{} {}", self.direction, self.steps)
    }
}

impl FromStr for Run {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let malformed =
            || format!("{text:?} is not a direction and 1 to 255 steps, such as \"down 12\"");
        let (direction, steps) = text.trim().split_once(' ').ok_or_else(malformed)?;
        Ok(Self {
            direction: direction.parse()?,
            steps: steps.trim().parse().map_err(|_| malformed())?,
        })
    }
}

impl Display for Fire {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match self {
            Self::None => f.pad("none"),
            Self::One(direction) => direction.fmt(f),
            Self::Straight => f.pad("straight"),
            Self::Diagonal => f.pad("diagonal"),
            Self::Random => f.pad("random"),
            Self::Ahead => f.pad("ahead"),
            Self::Aimed => f.pad("aimed"),
        }
    }
}

impl FromStr for Fire {
    type Err = String;

    fn from_str(word: &str) -> Result<Self, String> {
        choose(word, "a fire type", Self::all())
    }
}

impl Display for Waveform {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        match Self::NAMED.into_iter().find(|(_, named)| named == self) {
            Some((name, _)) => f.pad(name),
            None => write!(f, "${:02x}", self.0),
        }
    }
}

impl FromStr for Waveform {
    type Err = String;

    fn from_str(word: &str) -> Result<Self, String> {
        match word
            .strip_prefix('$')
            .map(|digits| u8::from_str_radix(digits, 16))
        {
            Some(Ok(control)) => Ok(Self(control)),
            _ => choose(
                word,
                "a waveform",
                Self::NAMED.into_iter().map(|(_, named)| named),
            ),
        }
    }
}
