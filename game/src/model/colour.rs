//! The sixteen colours of the C64.

use serde::{Deserialize, Serialize};

/// A VIC-II colour number, always 0 to 15.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Colour(u8);

impl Colour {
    pub const BLACK: Self = Self(0);
    pub const WHITE: Self = Self(1);
    pub const RED: Self = Self(2);
    pub const CYAN: Self = Self(3);
    pub const PURPLE: Self = Self(4);
    pub const GREEN: Self = Self(5);
    pub const BLUE: Self = Self(6);
    pub const YELLOW: Self = Self(7);
    pub const ORANGE: Self = Self(8);
    pub const BROWN: Self = Self(9);
    pub const LIGHT_RED: Self = Self(10);
    pub const DARK_GREY: Self = Self(11);
    pub const GREY: Self = Self(12);
    pub const LIGHT_GREEN: Self = Self(13);
    pub const LIGHT_BLUE: Self = Self(14);
    pub const LIGHT_GREY: Self = Self(15);

    pub const NAMES: [&str; 16] = [
        "black",
        "white",
        "red",
        "cyan",
        "purple",
        "green",
        "blue",
        "yellow",
        "orange",
        "brown",
        "light red",
        "dark grey",
        "grey",
        "light green",
        "light blue",
        "light grey",
    ];

    /// The colour in the low four bits, as the VIC-II reads it.
    pub const fn new(byte: u8) -> Self {
        Self(byte & 0x0f)
    }

    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..16).map(Self)
    }

    pub const fn number(self) -> u8 {
        self.0
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }

    pub const fn name(self) -> &'static str {
        Self::NAMES[self.index()]
    }
}

/// The colours that all chars, and all sprites, have in common.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct SharedColours {
    /// Char bit pair 00 (`$D021`).
    pub background: Colour,
    /// Char bit pair 01 (`$D022`).
    pub char_1: Colour,
    /// Char bit pair 10 (`$D023`).
    pub char_2: Colour,
    /// Sprite bit pair 01 (`$D025`).
    pub sprite_1: Colour,
    /// Sprite bit pair 11 (`$D026`).
    pub sprite_2: Colour,
}

impl SharedColours {
    /// The colour of each bit pair of a multicolour char in a block of the given colour.
    pub fn for_chars(&self, block: Colour) -> [Colour; 4] {
        [self.background, self.char_1, self.char_2, block]
    }

    /// The colour of each bit pair of a sprite in an object of the given colour; 00 is clear.
    pub fn for_sprites(&self, object: Colour) -> [Option<Colour>; 4] {
        [None, Some(self.sprite_1), Some(object), Some(self.sprite_2)]
    }
}

impl Default for SharedColours {
    fn default() -> Self {
        Self {
            background: Colour::BLACK,
            char_1: Colour::DARK_GREY,
            char_2: Colour::GREY,
            sprite_1: Colour::DARK_GREY,
            sprite_2: Colour::WHITE,
        }
    }
}
