//! Sprites, chars, blocks and font glyphs. Pixels are stored as the VIC-II reads them.

use serde::{Deserialize, Serialize};

use super::{CharId, Colour};
use crate::project::rows;
use crate::project::sections::{CharSection, GlyphSection};

fn pair(row: &[u8], x: usize) -> u8 {
    (row[x / 4] >> (6 - 2 * (x % 4))) & 3
}

fn set_pair(row: &mut [u8], x: usize, pair: u8) {
    let shift = 6 - 2 * (x % 4);
    row[x / 4] = (row[x / 4] & !(3 << shift)) | ((pair & 3) << shift);
}

/// A multicolour sprite of 12 by 21 double-width pixels.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Sprite {
    #[serde(skip_serializing_if = "String::is_empty")]
    pub name: String,
    /// The colour of bit pair 10 while editing. In play, the object supplies it.
    pub colour: Colour,
    #[serde(
        rename = "pixels",
        with = "rows::sprite",
        skip_serializing_if = "rows::is_blank"
    )]
    pub bytes: [u8; Self::BYTES],
}

impl Sprite {
    pub const WIDTH: usize = 12;
    pub const HEIGHT: usize = 21;
    pub const ROW_BYTES: usize = 3;
    pub const BYTES: usize = Self::HEIGHT * Self::ROW_BYTES;

    /// The bit pair, 0 to 3, of a double-width pixel.
    pub fn pair(&self, x: usize, y: usize) -> u8 {
        pair(&self.bytes[y * Self::ROW_BYTES..], x)
    }

    pub fn set_pair(&mut self, x: usize, y: usize, pair: u8) {
        set_pair(&mut self.bytes[y * Self::ROW_BYTES..], x, pair);
    }

    pub fn is_blank(&self) -> bool {
        self.bytes == [0; Self::BYTES]
    }
}

impl Default for Sprite {
    fn default() -> Self {
        Self {
            name: String::new(),
            colour: Colour::LIGHT_BLUE,
            bytes: [0; Self::BYTES],
        }
    }
}

/// Eight rows of pixels, top first: 4 bit pairs or 8 bits a row, as the block that shows it decides.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(from = "CharSection", into = "CharSection")]
pub struct Char(pub [u8; 8]);

impl Char {
    /// Width and height in screen pixels.
    pub const SIDE: usize = 8;
    /// Width in multicolour pixels.
    pub const PAIRS: usize = 4;

    /// The bit pair, 0 to 3, of a double-width pixel.
    pub fn pair(&self, x: usize, y: usize) -> u8 {
        pair(&self.0[y..], x)
    }

    pub fn set_pair(&mut self, x: usize, y: usize, pair: u8) {
        set_pair(&mut self.0[y..], x, pair);
    }

    /// Whether a hires pixel is set.
    pub fn bit(&self, x: usize, y: usize) -> bool {
        self.0[y] & (0x80 >> x) != 0
    }

    pub fn set_bit(&mut self, x: usize, y: usize, on: bool) {
        self.0[y] = (self.0[y] & !(0x80 >> x)) | (u8::from(on) << (7 - x));
    }
}

/// A hires character of the title and score font.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(from = "GlyphSection", into = "GlyphSection")]
pub struct Glyph(pub [u8; 8]);

impl Glyph {
    pub const COUNT: usize = 64;
    /// `@` is glyph 0 and `A` to `Z` follow it.
    pub const FIRST_LETTER: usize = 1;
    pub const SPACE: usize = 32;
    /// Score digit d is this + 2d (left half) and the glyph after (right half).
    pub const FIRST_SCORE_DIGIT: usize = 33;
    pub const LIFE: usize = 53;
    pub const FIRST_TITLE_DIGIT: usize = 54;

    pub fn bit(&self, x: usize, y: usize) -> bool {
        Char(self.0).bit(x, y)
    }

    pub fn set_bit(&mut self, x: usize, y: usize, on: bool) {
        let mut char = Char(self.0);
        char.set_bit(x, y, on);
        self.0 = char.0;
    }
}

/// Five by five chars in one colour: the tile that maps are made of.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Block {
    #[serde(skip_serializing_if = "String::is_empty")]
    pub name: String,
    /// Of bit pair 11, or of set hires pixels. Only the first [`Block::COLOURS`] colours.
    pub colour: Colour,
    pub multicolour: bool,
    /// Rows from the top.
    #[serde(with = "rows::block")]
    pub chars: [[CharId; Self::SIDE]; Self::SIDE],
}

impl Block {
    /// Width and height in chars.
    pub const SIDE: usize = 5;
    /// Width and height in screen pixels.
    pub const PIXELS: usize = Self::SIDE * Char::SIDE;
    pub const COLOURS: u8 = 8;
    const MULTICOLOUR_BIT: u8 = 8;

    /// What colour RAM holds for the block's cells.
    pub fn colour_ram(&self) -> u8 {
        self.colour.number()
            | if self.multicolour {
                Self::MULTICOLOUR_BIT
            } else {
                0
            }
    }

    pub fn set_colour_ram(&mut self, byte: u8) {
        self.colour = Colour::new(byte % Self::COLOURS);
        self.multicolour = byte & Self::MULTICOLOUR_BIT != 0;
    }
}

impl Default for Block {
    fn default() -> Self {
        Self {
            name: String::new(),
            colour: Colour::WHITE,
            multicolour: true,
            chars: Default::default(),
        }
    }
}
