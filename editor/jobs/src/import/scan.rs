//! Lists what some files hold, and recovers the entry that the author chooses.

use anyhow::{Context, Result, bail};

use super::containers::Contents;
use super::{Entry, EntryKind, Progress, Recovered, Report, Source, entries};

/// The games that some files hold; there is at least one.
#[derive(Clone, Debug)]
pub struct Scan {
    pub entries: Vec<Entry>,
    /// Partial saves that were given along with a whole game, and replace those parts of it.
    overlay: Option<Entry>,
    /// Of the disks, tapes and archives themselves.
    damage: Vec<String>,
    sources: String,
}

/// Looks through files and the containers in them. It runs nothing, so it is quick.
pub fn scan(sources: Vec<Source>) -> Result<Scan> {
    let names = Vec::from_iter(sources.iter().map(|source| source.name.as_str())).join(", ");
    let contents = Contents::of(sources)?;
    let mut entries = contents.entries;
    let mut loose = entries::sort(&contents.loose, true);
    let is_partial = |entry: &Entry| entry.kind == EntryKind::PartialSaves;
    let has_game = !entries.is_empty() || !loose.entries.iter().all(is_partial);
    let partial =
        Vec::from_iter((0..loose.entries.len()).filter(|&index| is_partial(&loose.entries[index])));
    let overlay = match partial[..] {
        [index] if has_game => Some(loose.entries.remove(index)),
        _ => None,
    };
    entries.append(&mut loose.entries);
    if entries.is_empty() {
        let mut reasons = [contents.refusals, loose.refusals, contents.damage].concat();
        reasons.dedup();
        bail!("{names}: not a SEUCK game: {}", reasons.join("; "));
    }
    Ok(Scan {
        entries,
        overlay,
        damage: contents.damage,
        sources: names,
    })
}

impl Scan {
    /// The entry that needs no choosing, if there is one.
    pub fn only_entry(&self) -> Option<usize> {
        (self.entries.len() == 1).then_some(0)
    }

    /// The entry with a name in any letter case, or with a number counted from 1.
    pub fn choose(&self, wanted: Option<&str>) -> Result<usize> {
        let list: String = (1..)
            .zip(&self.entries)
            .map(|(number, entry)| format!("\n{number:3}  {entry}"))
            .collect();
        let Some(wanted) = wanted else {
            return self.only_entry().with_context(|| {
                format!("{}: there is more than one game; import one with --entry and its name or number:{list}", self.sources)
            });
        };
        let name = entries::game_name(wanted);
        let named = (0..self.entries.len())
            .filter(|&index| self.entries[index].name.eq_ignore_ascii_case(name));
        match (&Vec::from_iter(named)[..], wanted.parse::<usize>()) {
            (&[index], _) => Ok(index),
            (_, Ok(number)) if (1..=self.entries.len()).contains(&number) => Ok(number - 1),
            ([], _) => bail!(
                "{}: there is no entry {wanted:?}, only:{list}",
                self.sources
            ),
            _ => bail!(
                "{}: several entries are called {wanted:?}; give the number of one:{list}",
                self.sources
            ),
        }
    }

    pub fn recover(&self, index: usize, progress: &Progress) -> Result<Recovered> {
        progress.reach(0)?;
        let entry = &self.entries[index];
        let mut capture = entry.capture.clone();
        let damaged = self.damage.clone();
        if let Some(overlay) = &self.overlay {
            capture.add(&overlay.capture);
        }
        Ok(Recovered::new(
            entry.name.clone(),
            capture,
            Report {
                damaged,
                ..Report::default()
            },
        ))
    }
}
