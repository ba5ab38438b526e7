//! Tunes from a tracker, and which of their songs plays when.

use std::ops::{Range, RangeInclusive};

use serde::{Deserialize, Serialize};

use crate::project::music as text;

/// A 6502 music player with its songs, and what running it showed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tune {
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub name: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub author: String,
    pub songs: u8,
    /// Where `data` lies. The code runs nowhere else.
    #[serde(with = "text::address")]
    pub load: u16,
    /// Starts the song whose number, counted from 0, is in A.
    #[serde(with = "text::address")]
    pub init: u16,
    #[serde(with = "text::address")]
    pub play: u16,
    /// Calls of `play` a second: one of [`Tune::RATES`].
    pub rate: u8,
    /// The most that one call of `play` took.
    pub cycles: u32,
    /// What it writes to outside `data`, the zero page included, in ascending order.
    #[serde(with = "text::ranges")]
    pub scratch: Vec<RangeInclusive<u16>>,
    /// The instructions that write to the SID, which a game redirects to lend a voice to the effects.
    /// Empty if the tune would not sound right that way.
    #[serde(with = "text::addresses")]
    pub sid_stores: Vec<u16>,
    #[serde(with = "text::bytes")]
    pub data: Vec<u8>,
}

impl Tune {
    pub const RATES: [u8; 2] = [50, 60];
    pub const LIMIT: usize = 16;

    pub fn extent(&self) -> Range<usize> {
        usize::from(self.load)..usize::from(self.load) + self.data.len()
    }

    pub fn can_lend_a_voice(&self) -> bool {
        !self.sid_stores.is_empty()
    }
}

/// A song of one of the game's tunes. The default is silence.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Song {
    pub tune: u8,
    /// Counted from 1, as SID players do; 0 is silence.
    #[serde(rename = "song")]
    pub number: u8,
}

impl Song {
    pub const SILENCE: Self = Self { tune: 0, number: 0 };

    pub fn is_silence(&self) -> bool {
        self.number == 0
    }
}

/// What is heard during play.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Mix {
    #[default]
    Effects,
    Music,
    /// An effect borrows one voice for as long as it lasts.
    Both,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Music {
    pub in_play: Mix,
    /// The voice that effects borrow, 1 to 3.
    pub effects_voice: u8,
    #[serde(skip_serializing_if = "Song::is_silence")]
    pub title: Song,
    #[serde(skip_serializing_if = "Song::is_silence")]
    pub get_ready: Song,
    #[serde(skip_serializing_if = "Song::is_silence")]
    pub game_over: Song,
    #[serde(skip_serializing_if = "Song::is_silence")]
    pub ending: Song,
    #[serde(skip_serializing_if = "Song::is_silence")]
    pub name_entry: Song,
    /// For each level. Levels past the end of the list have its last song.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub levels: Vec<Song>,
}

impl Music {
    pub const VOICES: u8 = 3;

    pub fn is_off(&self) -> bool {
        *self == Self::default()
    }

    pub fn of_level(&self, level: usize) -> Song {
        let song = self.levels.get(level).or(self.levels.last());
        song.copied().unwrap_or_default()
    }

    /// Gives each of `count` levels an entry, so that one can be changed or moved by itself.
    pub fn spell_out_levels(&mut self, count: usize) {
        self.levels = (0..count).map(|level| self.of_level(level)).collect();
    }

    /// The songs of the screens, by their keys in the project file.
    pub fn of_screens(&self) -> [(&'static str, Song); 5] {
        [
            ("title", self.title),
            ("get_ready", self.get_ready),
            ("game_over", self.game_over),
            ("ending", self.ending),
            ("name_entry", self.name_entry),
        ]
    }

    /// Replaces every song with what `change` makes of it.
    pub fn map_songs(&mut self, change: impl Fn(Song) -> Song) {
        let screens = [
            &mut self.title,
            &mut self.get_ready,
            &mut self.game_over,
            &mut self.ending,
            &mut self.name_entry,
        ];
        for song in screens.into_iter().chain(&mut self.levels) {
            *song = change(*song);
        }
    }
}

impl Default for Music {
    fn default() -> Self {
        Self {
            in_play: Mix::Effects,
            effects_voice: Self::VOICES,
            title: Song::SILENCE,
            get_ready: Song::SILENCE,
            game_over: Song::SILENCE,
            ending: Song::SILENCE,
            name_entry: Song::SILENCE,
            levels: Vec::new(),
        }
    }
}
