//! A tune's addresses and bytes, in hexadecimal. The modules serve `#[serde(with)]`.

use std::fmt::{self, Display, Formatter};
use std::ops::RangeInclusive;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::words::saved_as_text;

/// Such as `$1000`.
struct Address(u16);

impl Display for Address {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        write!(f, "${:04x}", self.0)
    }
}

impl FromStr for Address {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        (text.strip_prefix('$'))
            .and_then(|digits| u16::from_str_radix(digits, 16).ok())
            .map(Self)
            .ok_or_else(|| format!("{text:?} is not an address such as \"$1000\""))
    }
}

/// Such as `$0002 $00fb-$00fe`.
struct Ranges(Vec<RangeInclusive<u16>>);

impl Display for Ranges {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let word = |range: &RangeInclusive<u16>| match (*range.start(), *range.end()) {
            (first, last) if first == last => Address(first).to_string(),
            (first, last) => format!("{}-{}", Address(first), Address(last)),
        };
        f.write_str(&self.0.iter().map(word).collect::<Vec<_>>().join(" "))
    }
}

impl FromStr for Ranges {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let range = |word: &str| {
            let (first, last) = word.split_once('-').unwrap_or((word, word));
            Ok(first.parse::<Address>()?.0..=last.parse::<Address>()?.0)
        };
        let ranges = text.split_whitespace().map(range);
        ranges.collect::<Result<_, _>>().map(Self)
    }
}

struct HexRow(Vec<u8>);

impl Display for HexRow {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        f.write_str(&hex::encode(&self.0))
    }
}

impl FromStr for HexRow {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        (hex::decode(text).map(Self)).map_err(|error| format!("not hexadecimal bytes: {error}"))
    }
}

saved_as_text!(Address, Ranges, HexRow);

pub mod address {
    use super::*;

    pub fn serialize<S: Serializer>(address: &u16, to: S) -> Result<S::Ok, S::Error> {
        Address(*address).serialize(to)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<u16, D::Error> {
        Ok(Address::deserialize(from)?.0)
    }
}

pub mod ranges {
    use super::*;

    type List = Vec<RangeInclusive<u16>>;

    pub fn serialize<S: Serializer>(list: &List, to: S) -> Result<S::Ok, S::Error> {
        Ranges(list.clone()).serialize(to)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<List, D::Error> {
        Ok(Ranges::deserialize(from)?.0)
    }
}

pub mod addresses {
    use serde::de::Error;

    use super::*;

    pub fn serialize<S: Serializer>(list: &[u16], to: S) -> Result<S::Ok, S::Error> {
        Ranges(list.iter().map(|&address| address..=address).collect()).serialize(to)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Vec<u16>, D::Error> {
        let text = String::deserialize(from)?;
        let address = |word: &str| Ok(word.parse::<Address>().map_err(D::Error::custom)?.0);
        text.split_whitespace().map(address).collect()
    }
}

pub mod bytes {
    use super::*;

    const BYTES_A_ROW: usize = 48;

    pub fn serialize<S: Serializer>(bytes: &[u8], to: S) -> Result<S::Ok, S::Error> {
        to.collect_seq(bytes.chunks(BYTES_A_ROW).map(|row| HexRow(row.into())))
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Vec<u8>, D::Error> {
        let rows = Vec::<HexRow>::deserialize(from)?;
        Ok(rows.into_iter().flat_map(|row| row.0).collect())
    }
}
