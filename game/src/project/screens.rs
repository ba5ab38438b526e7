//! A screen's picture as lines of colour numbers, a hexadecimal digit to a pixel.

use std::fmt::{self, Display, Formatter};
use std::str::FromStr;

use super::words::saved_as_text;
use crate::{Bitmap, Colour};

struct Line([Colour; Bitmap::WIDTH]);

impl Display for Line {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        (self.0.iter()).try_for_each(|colour| write!(f, "{:x}", colour.number()))
    }
}

impl FromStr for Line {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let colour = |digit: char| Some(Colour::new(digit.to_digit(16)? as u8));
        let colours: Option<Vec<_>> = text.chars().map(colour).collect();
        (colours.and_then(|colours| colours.try_into().ok()))
            .map(Self)
            .ok_or_else(|| format!("a line of a picture is {} of 0-9 and a-f", Bitmap::WIDTH))
    }
}

saved_as_text!(Line);

pub mod bitmap {
    use serde::{Deserialize, Deserializer, Serializer};

    use super::*;

    pub fn serialize<S: Serializer>(bitmap: &Bitmap, to: S) -> Result<S::Ok, S::Error> {
        to.collect_seq(bitmap.0.iter().copied().map(Line))
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Bitmap, D::Error> {
        let lines = Vec::<Line>::deserialize(from)?;
        Ok(Bitmap(lines.into_iter().map(|line| line.0).collect()))
    }
}
