//! Gets games out of the files that they survive in. `docs/import.md` lists those.
//!
//! [`import`] does it all. A front end that asks questions takes the steps itself: [`scan`] the
//! files, [`Scan::recover`] one of the entries found, then make a [`Recovered::game`].

mod containers;
mod entries;
mod progress;
mod recovered;
mod report;
mod scan;

use std::path::Path;

use anyhow::Result;
use shmupkit_game::{Game, Orientation};

pub use entries::{Entry, EntryKind};
pub use progress::Progress;
pub use recovered::Recovered;
pub use report::Report;
pub use scan::{Scan, scan};

use crate::files;

/// A file, or a member of an archive.
#[derive(Clone, Debug)]
pub struct Source {
    /// As messages show it.
    pub name: String,
    pub bytes: Vec<u8>,
}

impl Source {
    pub fn read(path: &Path) -> Result<Self> {
        Ok(Self {
            name: path.display().to_string(),
            bytes: files::read(path)?,
        })
    }

    /// The name without folders or ending.
    fn stem(&self) -> String {
        Path::new(&self.name)
            .file_stem()
            .unwrap_or_default()
            .to_string_lossy()
            .into_owned()
    }
}

#[derive(Clone, Debug, Default)]
pub struct Options {
    /// Overrides what the files suggest.
    pub orientation: Option<Orientation>,
    /// The name or number of one of several games.
    pub entry: Option<String>,
}

pub struct Imported {
    pub game: Game,
    pub report: Report,
}

/// Makes one game of some files.
pub fn import(sources: Vec<Source>, options: &Options, progress: &Progress) -> Result<Imported> {
    let scan = scan(sources)?;
    let recovered = scan.recover(scan.choose(options.entry.as_deref())?, progress)?;
    Ok(recovered.game(options.orientation))
}
