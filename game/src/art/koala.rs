//! Koala pictures: a multicolour bitmap of 160 by 200 double-width pixels.

use super::ArtError;
use super::picture::Picture;
use super::reader::Reader;
use crate::{Char, Colour};

const COLUMNS: usize = 40;
const ROWS: usize = 25;
const CELLS: usize = COLUMNS * ROWS;
const LENGTH: usize = 2 + CELLS * (size_of::<Char>() + 2) + 1;

/// The format has no signature, only its length.
pub fn is_koala(bytes: &[u8]) -> bool {
    bytes.len() == LENGTH
}

/// Each list has an item for every cell, in rows from the top left.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Koala {
    pub bitmap: Vec<Char>,
    /// The colours of bit pairs 01 (high nibble) and 10.
    pub screen: Vec<u8>,
    /// The colour of bit pair 11.
    pub colours: Vec<Colour>,
    pub background: Colour,
}

pub fn read(bytes: &[u8]) -> Result<Koala, ArtError> {
    let mut reader = Reader::new(bytes);
    let _load_address = reader.word()?;
    reader.section = "picture";
    Ok(Koala {
        bitmap: reader
            .bytes(CELLS * size_of::<Char>())?
            .as_chunks()
            .0
            .iter()
            .copied()
            .map(Char)
            .collect(),
        screen: reader.bytes(CELLS)?.to_vec(),
        colours: reader
            .bytes(CELLS)?
            .iter()
            .copied()
            .map(Colour::new)
            .collect(),
        background: Colour::new(reader.bytes(1)?[0]),
    })
}

impl Koala {
    pub fn picture(&self) -> Picture {
        Picture::from_fn(COLUMNS * Char::SIDE, ROWS * Char::SIDE, |x, y| {
            let cell = y / Char::SIDE * COLUMNS + x / Char::SIDE;
            let pens = [
                self.background,
                Colour::new(self.screen[cell] >> 4),
                Colour::new(self.screen[cell]),
                self.colours[cell],
            ];
            Some(pens[usize::from(self.bitmap[cell].pair(x % Char::SIDE / 2, y % Char::SIDE))])
        })
    }
}
