//! The pieces of a game that SEUCK loads and saves separately, and the files that hold them.

use std::ops::Range;
use std::slice::from_ref;

use super::{Damage, Memory, area, background, levels, objects, settings, sounds, sprites, waves};
use crate::Game;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Part {
    Sprites,
    Background,
    Objects,
    Sounds,
    Waves,
    Levels,
    Font,
    /// Shared colours, players, title text and title effect: only "all data" holds them.
    Settings,
}

impl Part {
    pub const ALL: [Self; 8] = [
        Self::Sprites,
        Self::Background,
        Self::Objects,
        Self::Sounds,
        Self::Waves,
        Self::Levels,
        Self::Font,
        Self::Settings,
    ];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Sprites => "sprites",
            Self::Background => "background",
            Self::Objects => "objects",
            Self::Sounds => "sound effects",
            Self::Waves => "attack waves",
            Self::Levels => "levels",
            Self::Font => "character set",
            Self::Settings => "colours, players and title",
        }
    }

    /// The addresses that hold the part's data.
    pub fn areas(self) -> &'static [Range<usize>] {
        use area::*;
        match self {
            Self::Sprites => from_ref(&SPRITES),
            Self::Background => &[MAP, BLOCK_COLOURS, BLOCKS, CHARS, CHAR_FILLER],
            Self::Objects => &[OBJECTS, ENEMIES],
            Self::Sounds => from_ref(&SOUNDS),
            Self::Waves => from_ref(&WAVES),
            Self::Levels => from_ref(&LEVELS),
            Self::Font => from_ref(&FONT),
            Self::Settings => &[
                TITLE_TEXT,
                SPRITE_COLOUR_1,
                SPRITE_COLOUR_2,
                CHAR_COLOURS,
                TITLE_EFFECT,
                PLAYERS,
                TITLE_BARS,
            ],
        }
    }

    /// Copies the part's data from one memory to another.
    pub fn copy(self, from: &Memory, to: &mut Memory) {
        for area in self.areas() {
            to[area.clone()].copy_from_slice(&from[area.clone()]);
        }
    }

    pub(super) fn read(self, memory: &Memory, game: &mut Game, damage: &mut Damage) {
        match self {
            Self::Sprites => sprites::read(memory, game),
            Self::Background => background::read(memory, game),
            Self::Objects => objects::read(memory, game),
            Self::Sounds => sounds::read(memory, game),
            Self::Waves => waves::read(memory, game, damage),
            Self::Levels => levels::read(memory, game, damage),
            Self::Font => sprites::read_font(memory, game),
            Self::Settings => settings::read(memory, game),
        }
    }

    pub(super) fn write(self, game: &Game, memory: &mut Memory) {
        match self {
            Self::Sprites => sprites::write(game, memory),
            Self::Background => background::write(game, memory),
            Self::Objects => objects::write(game, memory),
            Self::Sounds => sounds::write(game, memory),
            Self::Waves => waves::write(game, memory),
            Self::Levels => levels::write(game, memory),
            Self::Font => sprites::write_font(game, memory),
            Self::Settings => settings::write(game, memory),
        }
    }
}

/// A file that SEUCK's storage menu writes: the word `$0042` and then raw memory.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SaveKind {
    /// Ends the file's name, after a dot.
    pub letter: char,
    pub parts: &'static [Part],
    ranges: &'static [Range<usize>],
}

impl SaveKind {
    /// Where another program file has its load address.
    pub const MARK: u16 = 0x0042;
    const NAME_LENGTH: usize = 14;

    pub const ALL_DATA: Self = Self::new('I', &Part::ALL, from_ref(&(0x0900..0xfffa)));
    pub const PARTIAL: [Self; 7] = [
        Self::new('A', &[Part::Sprites], from_ref(&area::SPRITES)),
        Self::new('B', &[Part::Background], &[0x0900..0x2680, 0xf800..0xfffa]),
        Self::new('C', &[Part::Objects], from_ref(&(0x2c80..0x3204))),
        Self::new('D', &[Part::Sounds], from_ref(&area::SOUNDS)),
        Self::new('E', &[Part::Waves], from_ref(&(0x340c..0x4000))),
        Self::new('F', &[Part::Levels], from_ref(&area::LEVELS)),
        Self::new('G', &[Part::Font], from_ref(&area::FONT)),
    ];

    const fn new(letter: char, parts: &'static [Part], ranges: &'static [Range<usize>]) -> Self {
        Self {
            letter,
            parts,
            ranges,
        }
    }

    /// The kind of save that has this many bytes after the mark.
    pub fn of_length(length: usize) -> Option<Self> {
        Self::all().find(|kind| kind.length() == length)
    }

    /// The kind of save that a file's name claims it to be.
    pub fn of_name(name: &str) -> Option<Self> {
        let name = name.to_ascii_uppercase();
        Self::all().find(|kind| name.ends_with(&format!(".{}", kind.letter)))
    }

    fn all() -> impl Iterator<Item = Self> {
        Self::PARTIAL.into_iter().chain([Self::ALL_DATA])
    }

    /// Bytes after the mark.
    pub fn length(&self) -> usize {
        self.ranges.iter().map(Range::len).sum()
    }

    /// Puts the bytes after the mark where SEUCK keeps them, and returns the addresses filled.
    pub fn load(&self, mut body: &[u8], memory: &mut Memory) -> Vec<Range<usize>> {
        let load_range = |range: &Range<usize>| {
            let (bytes, rest) = body.split_at(range.len().min(body.len()));
            body = rest;
            memory.load(range.start as u16, bytes)
        };
        self.ranges.iter().map(load_range).collect()
    }

    /// The whole file, mark included.
    pub fn save(&self, memory: &Memory) -> Vec<u8> {
        let body = self.ranges.iter().flat_map(|range| &memory[range.clone()]);
        Self::MARK
            .to_le_bytes()
            .iter()
            .chain(body)
            .copied()
            .collect()
    }

    /// The name under which SEUCK's load menu lists such a file.
    pub fn file_name(&self, game_name: &str) -> String {
        let typable = game_name.chars().map(|c| {
            if c.is_ascii_alphanumeric() {
                c.to_ascii_uppercase()
            } else {
                ' '
            }
        });
        let name: String = typable.collect();
        let name = Some(name.trim())
            .filter(|name| !name.is_empty())
            .unwrap_or("GAME");
        format!("{name:<0$.0$}.{1}", Self::NAME_LENGTH, self.letter)
    }
}
