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
mod unpack;

use std::path::Path;

use anyhow::{Result, ensure};
use shmupkit_emu::c64::Config;
use shmupkit_game::{Game, Orientation, seuck};

pub use entries::{Entry, EntryKind};
pub use progress::Progress;
pub use recovered::Recovered;
pub use report::Report;
pub use scan::{Scan, scan};

use crate::art::{Art, Placement};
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

#[derive(Clone, Default)]
pub struct Options {
    /// Overrides what the files suggest.
    pub orientation: Option<Orientation>,
    /// The name or number of one of several games.
    pub entry: Option<String>,
    pub placement: Placement,
    /// The C64 that packed games are run on.
    pub machine: Config,
}

pub struct Imported {
    pub game: Game,
    pub report: Report,
}

/// Makes one game of some files: a project, if there is one, then SEUCK data over it, then art.
pub fn import(sources: Vec<Source>, options: &Options, progress: &Progress) -> Result<Imported> {
    let (projects, sources): (Vec<_>, Vec<_>) = sources.into_iter().partition(Source::is_project);
    let (art, sources): (Vec<_>, Vec<_>) = sources.into_iter().partition(Source::is_art);
    ensure!(
        projects.len() <= 1,
        "{} and {} are both projects; give one",
        projects[0].name,
        projects[1].name
    );
    let mut project = projects.first().map(Source::project).transpose()?;
    if let Some((game, orientation)) = project.as_mut().zip(options.orientation) {
        seuck::reorient(game, orientation);
    }
    let name = art.first().map(Source::stem).unwrap_or_default();
    let art = art.iter().map(Art::read).collect::<Result<Vec<_>>>()?;
    let recover = |sources| {
        let scan = scan(sources)?;
        match &options.entry {
            Some(wanted) => scan.recover(scan.choose(Some(wanted))?, &options.machine, progress),
            None => scan.recover_only(&options.machine, progress),
        }
    };
    let recovered = (!sources.is_empty())
        .then(|| recover(sources))
        .transpose()?;
    let mut imported = match (project, recovered) {
        (Some(mut game), recovered) => Imported {
            report: recovered
                .map(|found| found.merge_into(&mut game))
                .unwrap_or_default(),
            game,
        },
        (None, Some(recovered)) => recovered.game(options.orientation),
        (None, None) => {
            let orientation = options
                .orientation
                .or_else(|| art.iter().find_map(Art::likely_orientation));
            Imported {
                game: Game {
                    name,
                    ..Game::blank(orientation.unwrap_or_default())
                },
                report: Report::default(),
            }
        }
    };
    for art in art {
        imported
            .report
            .append(art.merge_into(&mut imported.game, options.placement)?);
    }
    Ok(imported)
}
