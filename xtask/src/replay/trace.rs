//! Recordings of the 1987 engine: gzipped JSON, a line for each tick.

use std::io::{BufRead, BufReader};
use std::path::Path;

use anyhow::{Context, Result};
use flate2::read::GzDecoder;
use serde::Deserialize;

/// What the recording changed in the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Script {
    /// Shields up, and no collisions.
    Idle,
    /// Twenty spare lives.
    Play,
    /// Shields up, and walls open.
    Tour,
    Duo,
}

/// Slot, kind, object, X, Y and sprite.
pub type Object = (usize, String, usize, u16, u8, usize);

/// The input of a tick, and the game at its end.
#[derive(Debug, Deserialize)]
pub struct Row {
    pub tick: u32,
    pub joy: [u8; 2],
    pub level: usize,
    pub pos: i32,
    pub score: [u32; 2],
    pub lives: [u8; 2],
    pub state: [u8; 2],
    pub obj: Vec<Object>,
    pub touch: Vec<usize>,
    pub rnd: Vec<u8>,
    pub sfx: Vec<usize>,
}

pub struct Trace {
    pub script: Script,
    pub rows: Vec<Row>,
}

impl Trace {
    pub fn read(path: &Path) -> Result<Self> {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let stem = name.trim_end_matches(".gz").trim_end_matches(".jsonl");
        let scripts = [
            ("idle", Script::Idle),
            ("play", Script::Play),
            ("tour", Script::Tour),
            ("duo", Script::Duo),
        ];
        let (_, script) = (scripts.into_iter())
            .find(|(ending, _)| stem.ends_with(ending))
            .with_context(|| {
                format!("{name}: a trace's name must end in idle, play, tour or duo")
            })?;
        let bytes = shmupkit_jobs::files::read(path)?;
        let rows = (BufReader::new(GzDecoder::new(bytes.as_slice())).lines())
            .map(|line| Ok(serde_json::from_str(&line?)?))
            .collect::<Result<_>>()
            .with_context(|| name.to_string())?;
        Ok(Self { script, rows })
    }
}
