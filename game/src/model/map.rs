//! The scenery, and the way it scrolls.

use serde::{Deserialize, Serialize};

use super::{BlockId, Direction, classic};
use crate::project::sections::MapSection;

/// Named, as in SEUCK, after the way that the scenery moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Orientation {
    /// The player heads up; strip 0 is the bottom row.
    #[default]
    Vertical,
    /// The player heads left; strip 0 is the rightmost column.
    SidewaysRight,
    /// The player heads right; strip 0 is the leftmost column.
    SidewaysLeft,
}

impl Orientation {
    pub const ALL: [Self; 3] = [Self::Vertical, Self::SidewaysRight, Self::SidewaysLeft];

    /// As the project file and the command line spell it.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Vertical => "vertical",
            Self::SidewaysRight => "sideways-right",
            Self::SidewaysLeft => "sideways-left",
        }
    }

    pub const fn is_sideways(self) -> bool {
        !matches!(self, Self::Vertical)
    }

    /// Blocks in one strip.
    pub const fn strip_blocks(self) -> usize {
        if self.is_sideways() { 5 } else { 8 }
    }

    /// Strips on the screen at once.
    pub const fn screen_strips(self) -> usize {
        if self.is_sideways() { 8 } else { 5 }
    }

    /// Strips in a plain SEUCK map.
    pub const fn classic_strips(self) -> usize {
        classic::MAP_CELLS / self.strip_blocks()
    }

    /// The way that the player heads, and plain shots fly.
    pub const fn forward(self) -> Direction {
        match self {
            Self::Vertical => Direction::UP,
            Self::SidewaysRight => Direction::LEFT,
            Self::SidewaysLeft => Direction::RIGHT,
        }
    }
}

/// Strips of blocks in the order travelled: rows from left to right, or columns from the top down.
///
/// `x` and `y` count blocks from the top left of the whole map, laid out as the player sees it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "MapSection", into = "MapSection")]
pub struct Map {
    pub orientation: Orientation,
    /// One strip after another, each of [`Orientation::strip_blocks`].
    pub cells: Vec<BlockId>,
}

impl Map {
    /// Triggers count pixels in 16 bits, which bounds the length.
    pub const MAX_STRIPS: usize = 1600;

    /// A map filled with block 0.
    pub fn new(orientation: Orientation, strips: usize) -> Self {
        Self {
            orientation,
            cells: vec![BlockId(0); strips * orientation.strip_blocks()],
        }
    }

    pub fn strip_count(&self) -> usize {
        self.cells.len() / self.orientation.strip_blocks()
    }

    pub fn strips(&self) -> std::slice::ChunksExact<'_, BlockId> {
        self.cells.chunks_exact(self.orientation.strip_blocks())
    }

    pub fn strip(&self, strip: usize) -> Option<&[BlockId]> {
        self.strips().nth(strip)
    }

    pub fn strip_mut(&mut self, strip: usize) -> Option<&mut [BlockId]> {
        self.cells
            .chunks_exact_mut(self.orientation.strip_blocks())
            .nth(strip)
    }

    /// Width and height in blocks.
    pub fn size(&self) -> (usize, usize) {
        let (along, across) = (self.strip_count(), self.orientation.strip_blocks());
        if self.orientation.is_sideways() {
            (along, across)
        } else {
            (across, along)
        }
    }

    /// The strip that holds a position, and the place within that strip.
    pub fn locate(&self, x: usize, y: usize) -> Option<(usize, usize)> {
        let (width, height) = self.size();
        (x < width && y < height).then(|| match self.orientation {
            Orientation::Vertical => (height - 1 - y, x),
            Orientation::SidewaysRight => (width - 1 - x, y),
            Orientation::SidewaysLeft => (x, y),
        })
    }

    /// The inverse of [`Map::locate`], for a strip that exists.
    pub fn position(&self, strip: usize, across: usize) -> (usize, usize) {
        let from_end = self.strip_count() - 1 - strip;
        match self.orientation {
            Orientation::Vertical => (across, from_end),
            Orientation::SidewaysRight => (from_end, across),
            Orientation::SidewaysLeft => (strip, across),
        }
    }

    pub fn block_at(&self, x: usize, y: usize) -> Option<BlockId> {
        let (strip, across) = self.locate(x, y)?;
        Some(self.strip(strip)?[across])
    }

    pub fn block_at_mut(&mut self, x: usize, y: usize) -> Option<&mut BlockId> {
        let (strip, across) = self.locate(x, y)?;
        Some(&mut self.strip_mut(strip)?[across])
    }
}
