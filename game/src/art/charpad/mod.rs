//! CharPad's `.ctm` files: versions 4 to 9 are read, version 5 is written.

mod install;
mod read;
mod write;

pub use read::read;
pub use write::write;

use crate::edit::sets::Solidity;
use crate::{Char, Colour};

const MAGIC: &[u8] = b"CTM";
/// What a char's material says, by its number. Any later one is solid for both players.
const MATERIALS: [Solidity; 4] = [[false, false], [true, true], [true, false], [false, true]];

pub fn is_charpad(bytes: &[u8]) -> bool {
    bytes.starts_with(MAGIC)
}

/// A CharPad project, with every way of colouring it reduced to a colour for each cell of a tile.
/// One without tiles has a tile of one cell for each char.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Project {
    /// Background, multicolour 1 and multicolour 2.
    pub shared: [Colour; 3],
    pub multicolour: bool,
    pub chars: Vec<Char>,
    /// One for each char.
    pub materials: Vec<u8>,
    /// In chars.
    pub tile_size: (usize, usize),
    pub tiles: Vec<ForeignTile>,
    /// In tiles.
    pub map_size: (usize, usize),
    /// Rows from the top. Numbers may lie past the end of the tiles.
    pub map: Vec<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ForeignTile {
    pub name: String,
    /// Each cell's char, which may lie past the end of the chars, and its colour.
    pub cells: Vec<(usize, Colour)>,
}
