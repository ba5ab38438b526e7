//! Opens containers, by their content, until only C64 files and memories are left.

use anyhow::Result;

use super::{Entry, Source};

/// A file as a C64 would load it.
pub(super) struct C64File {
    pub name: String,
    /// Load address first.
    pub bytes: Vec<u8>,
    /// Why only this much of it could be read.
    pub damage: Option<String>,
}

#[derive(Default)]
pub(super) struct Contents {
    pub entries: Vec<Entry>,
    /// Files that were on no disk or tape.
    pub loose: Vec<C64File>,
    pub damage: Vec<String>,
    /// Why what was looked at holds no game.
    pub refusals: Vec<String>,
}

impl Contents {
    pub fn of(sources: Vec<Source>) -> Result<Self> {
        let file = |source: Source| C64File {
            name: source.stem(),
            bytes: source.bytes,
            damage: None,
        };
        Ok(Self {
            loose: sources.into_iter().map(file).collect(),
            ..Self::default()
        })
    }
}
