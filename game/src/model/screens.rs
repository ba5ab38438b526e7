//! The screens round the game: pictures, pages of text and scrolling text.

use serde::{Deserialize, Serialize};

use super::{Char, Colour, Game, Glyph, Title};
use crate::project::screens as text;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum ScreenKind {
    #[default]
    Title,
    GetReady,
    GameOver,
    Ending,
}

impl ScreenKind {
    pub const ALL: [Self; 4] = [Self::Title, Self::GetReady, Self::GameOver, Self::Ending];

    /// Its section of the project file.
    pub const fn key(self) -> &'static str {
        match self {
            Self::Title => "title_screen",
            Self::GetReady => "get_ready",
            Self::GameOver => "game_over",
            Self::Ending => "ending",
        }
    }

    pub const fn name(self) -> &'static str {
        match self {
            Self::Title => "Title",
            Self::GetReady => "Get ready",
            Self::GameOver => "Game over",
            Self::Ending => "Ending",
        }
    }
}

/// A multicolour picture as wide as the screen, in lines of double-width pixels from the top.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Bitmap(pub Vec<[Colour; Bitmap::WIDTH]>);

impl Bitmap {
    pub const WIDTH: usize = 160;

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Its height in rows of text.
    pub fn rows(&self) -> usize {
        self.0.len() / Char::SIDE
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Screen {
    /// How long each page stays; 0 is until fire is pressed.
    pub seconds: u8,
    /// Shown in turn. Each is up to [`Screen::MOST_ROWS`] lines, which are centred.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub pages: Vec<String>,
    /// Runs along the bottom row, round and round.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub scroller: String,
    #[serde(with = "text::bitmap", skip_serializing_if = "Bitmap::is_empty")]
    pub picture: Bitmap,
}

impl Screen {
    pub const ROWS: usize = 25;
    /// Leaves the scroller its row and the one above.
    pub const MOST_ROWS: usize = 23;
    pub const MOST_PAGES: usize = 16;
    pub const LONGEST_SCROLLER: usize = 8000;

    /// Signs for which a SEUCK font has no glyph, with the ones that stand in.
    const SIGNS: [(u8, [u8; 8]); 12] = [
        (b'!', [0x18, 0x18, 0x18, 0x18, 0x18, 0, 0x18, 0]),
        (b'"', [0x6c, 0x6c, 0x48, 0, 0, 0, 0, 0]),
        (b'\'', [0x18, 0x18, 0x10, 0, 0, 0, 0, 0]),
        (b'(', [0x08, 0x10, 0x30, 0x30, 0x30, 0x10, 0x08, 0]),
        (b')', [0x20, 0x10, 0x18, 0x18, 0x18, 0x10, 0x20, 0]),
        (b'+', [0, 0x10, 0x10, 0x7c, 0x10, 0x10, 0, 0]),
        (b',', [0, 0, 0, 0, 0, 0x30, 0x30, 0x60]),
        (b'-', [0, 0, 0, 0x7c, 0, 0, 0, 0]),
        (b'.', [0, 0, 0, 0, 0, 0x30, 0x30, 0]),
        (b'/', [0x04, 0x0c, 0x08, 0x10, 0x20, 0x60, 0x40, 0]),
        (b':', [0, 0x30, 0x30, 0, 0, 0x30, 0x30, 0]),
        (b'?', [0x38, 0x6c, 0x0c, 0x18, 0x18, 0, 0x18, 0]),
    ];
    pub const CHARACTERS: &str = "letters, digits and @!\"'()+,-./:?";

    /// Whether it has nothing of its own to show.
    pub fn is_empty(&self) -> bool {
        self.picture.is_empty()
            && self.scroller.trim().is_empty()
            && self.pages.iter().all(|page| page.trim().is_empty())
    }

    pub fn is_default(&self) -> bool {
        *self == Self::default()
    }

    /// Small letters show as capitals.
    pub fn can_show(character: char) -> bool {
        character.is_ascii_alphanumeric()
            || matches!(character, ' ' | '@')
            || (Self::SIGNS.iter()).any(|&(sign, _)| char::from(sign) == character)
    }

    /// How a character looks in a font.
    pub fn glyph(font: &[Glyph], character: u8) -> Glyph {
        match character.to_ascii_uppercase() {
            letter @ (b'@'..=b'Z' | b'0'..=b'9') => font[Title::glyph(letter)],
            other => (Self::SIGNS.iter())
                .find(|&&(sign, _)| sign == other)
                .map_or_else(Glyph::default, |&(_, rows)| Glyph(rows)),
        }
    }
}

impl Default for Screen {
    fn default() -> Self {
        Self {
            seconds: 5,
            pages: Vec::new(),
            scroller: String::new(),
            picture: Bitmap::default(),
        }
    }
}

impl Game {
    pub fn screen(&self, kind: ScreenKind) -> &Screen {
        match kind {
            ScreenKind::Title => &self.title_screen,
            ScreenKind::GetReady => &self.get_ready,
            ScreenKind::GameOver => &self.game_over,
            ScreenKind::Ending => &self.ending,
        }
    }

    pub fn screen_mut(&mut self, kind: ScreenKind) -> &mut Screen {
        match kind {
            ScreenKind::Title => &mut self.title_screen,
            ScreenKind::GetReady => &mut self.get_ready,
            ScreenKind::GameOver => &mut self.game_over,
            ScreenKind::Ending => &mut self.ending,
        }
    }

    /// Whether the last level ends the game instead of looping.
    pub fn ends(&self) -> bool {
        !self.ending.is_empty()
    }
}
