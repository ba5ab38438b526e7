//! SEUCK's memory as far as some files have supplied it.

use std::ops::Range;

use super::{Memory, Part, SaveKind, area};

/// A memory, and which addresses of it are known.
#[derive(Clone, Debug, Default)]
pub struct Capture {
    pub memory: Memory,
    filled: Vec<Range<usize>>,
}

impl Capture {
    /// From the RAM of a machine.
    pub fn of_ram(ram: &[u8]) -> Self {
        let mut capture = Self::default();
        capture.add_dump(0, ram);
        capture
    }

    /// Adds the bytes after the mark of one of SEUCK's saves, which may be cut short.
    pub fn add_save(&mut self, kind: &SaveKind, body: &[u8]) {
        self.filled.extend(kind.load(body, &mut self.memory));
    }

    /// Adds memory that was saved with its true address.
    pub fn add_dump(&mut self, address: u16, bytes: &[u8]) {
        self.filled.push(self.memory.load(address, bytes));
    }

    /// The parts of which anything is known.
    pub fn parts(&self) -> Vec<Part> {
        let touches = |area: &Range<usize>| {
            self.filled
                .iter()
                .any(|filled| filled.start.max(area.start) < filled.end.min(area.end))
        };
        Part::ALL
            .into_iter()
            .filter(|part| part.areas().iter().any(touches))
            .collect()
    }

    /// Whether all of a part is known. Dumps often stop before the filler, which is no loss.
    pub fn has_all_of(&self, part: Part) -> bool {
        let holds = |area: &Range<usize>| {
            self.filled
                .iter()
                .any(|filled| filled.start <= area.start && area.end <= filled.end)
        };
        part.areas()
            .iter()
            .all(|area| *area == area::CHAR_FILLER || holds(area))
    }

    pub fn is_whole(&self) -> bool {
        Part::ALL.into_iter().all(|part| self.has_all_of(part))
    }

    /// Lays what another capture knows over this one.
    pub fn add(&mut self, other: &Self) {
        for range in &other.filled {
            self.add_dump(range.start as u16, &other.memory[range.clone()]);
        }
    }
}
