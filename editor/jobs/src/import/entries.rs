//! Sorts a set of C64 files into the games that they may hold.

use std::fmt::{self, Display, Formatter};

use shmupkit_game::seuck::{self, Capture, Part, SaveKind};

use super::containers::C64File;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EntryKind {
    /// An "all data" save, or the main file of a finished game.
    AllData,
    PartialSaves,
    MemoryDump,
    Snapshot,
}

/// Something to import.
#[derive(Clone, Debug)]
pub struct Entry {
    pub name: String,
    pub kind: EntryKind,
    pub(super) capture: Capture,
}

impl Display for Entry {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let kind = match self.kind {
            EntryKind::AllData => "all data".into(),
            EntryKind::PartialSaves => {
                Vec::from_iter(self.capture.parts().into_iter().map(Part::name)).join(", ")
            }
            EntryKind::MemoryDump => "memory dump".into(),
            EntryKind::Snapshot => "snapshot".into(),
        };
        write!(f, "{} ({kind})", self.name)
    }
}

impl Entry {
    pub(super) fn new(name: &str, kind: EntryKind, capture: Capture) -> Self {
        Self {
            name: game_name(name).to_owned(),
            kind,
            capture,
        }
    }
}

/// A file's name without the padding, dot and letter that SEUCK's saves end in.
pub(super) fn game_name(name: &str) -> &str {
    name.rsplit_once('.')
        .filter(|(_, letter)| letter.len() == 1)
        .map_or(name, |(stem, _)| stem)
        .trim()
}

/// What [`sort`] made of some files.
#[derive(Default)]
pub(super) struct Sorted {
    pub entries: Vec<Entry>,
    /// Why each of the other files is no game.
    pub refusals: Vec<String>,
}

/// On a disk, partial saves belong together if they share a name. Loose ones always do.
pub(super) fn sort(files: &[C64File], loose: bool) -> Sorted {
    let mut sorted = Sorted::default();
    for file in files {
        match identify(file) {
            Ok(entry) => match sorted
                .entries
                .iter_mut()
                .find(|other| completes(&entry, other, loose))
            {
                Some(other) => other.capture.add(&entry.capture),
                None => sorted.entries.push(entry),
            },
            Err(reason) => sorted.refusals.push(reason),
        }
    }
    sorted.entries.retain(|entry| match check_dump(entry) {
        Ok(()) => true,
        Err(reason) => {
            sorted.refusals.push(reason);
            false
        }
    });
    sorted
}

/// Whether two entries are pieces of one game.
fn completes(entry: &Entry, other: &Entry, loose: bool) -> bool {
    let apart = Part::ALL
        .into_iter()
        .all(|part| !(entry.capture.has_all_of(part) && other.capture.has_all_of(part)));
    match (entry.kind, other.kind) {
        (EntryKind::PartialSaves, EntryKind::PartialSaves) => {
            apart && (loose || entry.name == other.name)
        }
        (EntryKind::MemoryDump, EntryKind::MemoryDump) => apart,
        _ => false,
    }
}

fn identify(file: &C64File) -> Result<Entry, String> {
    let Some((&address, body)) = file.bytes.split_first_chunk() else {
        return Err("it is empty".into());
    };
    let address = u16::from_le_bytes(address);
    let mut capture = Capture::default();
    if address != SaveKind::MARK {
        capture.add_dump(address, body);
        let is_dump = seuck::has_waves(&capture.memory)
            || (capture.has_all_of(Part::Font) && seuck::has_levels(&capture.memory));
        return if is_dump {
            Ok(Entry::new(&file.name, EntryKind::MemoryDump, capture))
        } else {
            Err("it is no kind of file that SEUCK saves".into())
        };
    }
    // A disk that is damaged gives what it can. Other files are whole or are refused.
    let kind = match (SaveKind::of_length(body.len()), &file.damage) {
        (_, Some(_)) => SaveKind::of_name(&file.name).unwrap_or(SaveKind::ALL_DATA),
        (Some(kind), None) => kind,
        (None, None) => return Err(wrong_length(file.bytes.len(), body.len())),
    };
    capture.add_save(&kind, body);
    if kind != SaveKind::ALL_DATA {
        return Ok(Entry::new(&file.name, EntryKind::PartialSaves, capture));
    }
    if file.damage.is_none()
        && !seuck::has_waves(&capture.memory)
        && !seuck::has_levels(&capture.memory)
    {
        return Err("it has the length of an \"all data\" save, but neither its attack waves nor its levels".into());
    }
    Ok(Entry::new(&file.name, EntryKind::AllData, capture))
}

fn wrong_length(length: usize, body: usize) -> String {
    let whole = SaveKind::ALL_DATA.length() + length - body;
    let fault = if length < whole {
        "is cut short"
    } else {
        "is too long"
    };
    format!(
        "it starts like a SEUCK save but {fault}: {length} bytes, where \"all data\" has {whole}"
    )
}

fn check_dump(entry: &Entry) -> Result<(), String> {
    let has = |part| entry.capture.has_all_of(part);
    match entry.kind {
        EntryKind::MemoryDump if !(has(Part::Waves) && has(Part::Levels)) => {
            Err("it is one half of a memory dump in two parts; import both files together".into())
        }
        _ => Ok(()),
    }
}
