//! What the assembler produces.

use std::collections::BTreeMap;

use crate::Location;

/// An assembled program.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Assembly {
    /// In order of address. None is empty and no two overlap.
    pub segments: Vec<Segment>,
    /// The global symbols that hold integers.
    pub symbols: BTreeMap<String, Symbol>,
    /// What `!warn` said.
    pub warnings: Vec<Warning>,
}

/// The bytes that follow one `* =`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Segment {
    pub start: u16,
    pub bytes: Vec<u8>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Symbol {
    pub value: i64,
    pub kind: SymbolKind,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum SymbolKind {
    /// A label on an instruction.
    Code,
    /// Any other label.
    Data,
    /// Assigned under `!addr`.
    Address,
    /// Any other assignment.
    #[default]
    Constant,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Warning {
    pub location: Location,
    pub message: String,
}

impl Segment {
    /// The address after the last byte.
    pub fn end(&self) -> usize {
        usize::from(self.start) + self.bytes.len()
    }
}

impl Assembly {
    /// The value of a global symbol, if it exists and is a 16-bit address.
    pub fn address(&self, name: &str) -> Option<u16> {
        self.symbols.get(name)?.value.try_into().ok()
    }

    /// Everything from the lowest to the highest address, with zeros between the segments.
    pub fn flat(&self) -> Segment {
        let start = self.segments.first().map_or(0, |first| first.start);
        let mut bytes = Vec::new();
        for segment in &self.segments {
            bytes.resize(usize::from(segment.start - start), 0);
            bytes.extend(&segment.bytes);
        }
        Segment { start, bytes }
    }

    /// [`flat`](Self::flat) behind its load address, as `acme --format cbm` writes it.
    pub fn prg(&self) -> Vec<u8> {
        let flat = self.flat();
        [&flat.start.to_le_bytes()[..], &flat.bytes].concat()
    }
}
