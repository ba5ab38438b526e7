//! A rectangle of bytes: the pixels of a sprite, the characters of a block, the blocks of a map.

use std::ops::{Add, Sub};

use serde::{Deserialize, Serialize};

/// A column and a row, counted from the top left. It may lie outside its grid.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Cell {
    pub x: i32,
    pub y: i32,
}

impl Cell {
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }
}

impl Add for Cell {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Cell {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

/// A rectangle of cells that includes both corners.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Region {
    pub min: Cell,
    pub max: Cell,
}

impl Region {
    /// The region with these opposite corners, in either order.
    pub fn spanning(a: Cell, b: Cell) -> Self {
        Self {
            min: Cell::new(a.x.min(b.x), a.y.min(b.y)),
            max: Cell::new(a.x.max(b.x), a.y.max(b.y)),
        }
    }

    pub fn width(self) -> i32 {
        self.max.x - self.min.x + 1
    }

    pub fn height(self) -> i32 {
        self.max.y - self.min.y + 1
    }

    pub fn contains(self, cell: Cell) -> bool {
        self.nearest(cell) == cell
    }

    /// The cell of this region that is closest to `cell`.
    pub fn nearest(self, cell: Cell) -> Cell {
        Cell::new(
            cell.x.clamp(self.min.x, self.max.x),
            cell.y.clamp(self.min.y, self.max.y),
        )
    }

    pub fn intersection(self, other: Self) -> Option<Self> {
        let min = Cell::new(self.min.x.max(other.min.x), self.min.y.max(other.min.y));
        let max = Cell::new(self.max.x.min(other.max.x), self.max.y.min(other.max.y));
        (min.x <= max.x && min.y <= max.y).then_some(Self { min, max })
    }

    pub fn moved(self, by: Cell) -> Self {
        Self {
            min: self.min + by,
            max: self.max + by,
        }
    }

    /// Every cell, row by row.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (self.min.y..=self.max.y)
            .flat_map(move |y| (self.min.x..=self.max.x).map(move |x| Cell::new(x, y)))
    }
}

/// A change to a whole grid that keeps its size.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Transform {
    FlipLeftRight,
    FlipTopBottom,
    /// Makes the right half the mirror image of the left.
    ReflectLeftToRight,
    /// Makes the bottom half the mirror image of the top.
    ReflectTopToBottom,
    /// Moves everything; what leaves one side comes back at the other.
    Slide(Cell),
    /// Exchanges two values.
    Swap(u8, u8),
    Fill(u8),
}

/// At least one row and one column of values.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Vec<Vec<u8>>", into = "Vec<Vec<u8>>")]
pub struct Grid {
    width: usize,
    values: Vec<u8>,
}

impl Grid {
    /// A size of 0 counts as 1.
    pub fn from_fn(width: usize, height: usize, mut value: impl FnMut(usize, usize) -> u8) -> Self {
        let (width, height) = (width.max(1), height.max(1));
        let values = (0..width * height)
            .map(|i| value(i % width, i / width))
            .collect();
        Self { width, values }
    }

    pub fn single(value: u8) -> Self {
        Self {
            width: 1,
            values: vec![value],
        }
    }

    pub fn width(&self) -> usize {
        self.width
    }

    pub fn height(&self) -> usize {
        self.values.len() / self.width
    }

    pub fn region(&self) -> Region {
        let max = Cell::new(self.width as i32 - 1, self.height() as i32 - 1);
        Region {
            min: Cell::default(),
            max,
        }
    }

    /// The values, row by row.
    pub fn values(&self) -> &[u8] {
        &self.values
    }

    fn index(&self, cell: Cell) -> Option<usize> {
        let (x, y) = (usize::try_from(cell.x).ok()?, usize::try_from(cell.y).ok()?);
        let index = y * self.width + x;
        (x < self.width && index < self.values.len()).then_some(index)
    }

    pub fn get(&self, cell: Cell) -> Option<u8> {
        self.index(cell).map(|index| self.values[index])
    }

    /// The value at `cell` if the grid were repeated without end in all directions.
    pub fn tiled(&self, cell: Cell) -> u8 {
        let x = cell.x.rem_euclid(self.width as i32) as usize;
        let y = cell.y.rem_euclid(self.height() as i32) as usize;
        self.values[y * self.width + x]
    }

    /// Does nothing outside the grid.
    pub fn set(&mut self, cell: Cell, value: u8) {
        if let Some(index) = self.index(cell) {
            self.values[index] = value;
        }
    }

    /// A copy of `region`; cells outside the grid are 0.
    pub fn copy(&self, region: Region) -> Self {
        Self::from_fn(region.width() as usize, region.height() as usize, |x, y| {
            self.get(region.min + Cell::new(x as i32, y as i32))
                .unwrap_or(0)
        })
    }

    /// Lays `piece` on this grid with its top left corner at `at`.
    pub fn paste(&mut self, piece: &Self, at: Cell) {
        for (cell, &value) in piece.region().cells().zip(&piece.values) {
            self.set(at + cell, value);
        }
    }

    /// Transforms the part of `region` that lies inside the grid.
    pub fn transform(&mut self, region: Region, transform: Transform) {
        if let Some(region) = region.intersection(self.region()) {
            self.paste(&self.copy(region).transformed(transform), region.min);
        }
    }

    pub fn transformed(&self, transform: Transform) -> Self {
        let last = self.region().max;
        Self::from_fn(self.width, self.height(), |x, y| {
            let (x, y) = (x as i32, y as i32);
            let at = |x, y| self.tiled(Cell::new(x, y));
            match transform {
                Transform::FlipLeftRight => at(last.x - x, y),
                Transform::FlipTopBottom => at(x, last.y - y),
                Transform::ReflectLeftToRight => at(x.min(last.x - x), y),
                Transform::ReflectTopToBottom => at(x, y.min(last.y - y)),
                Transform::Slide(by) => at(x - by.x, y - by.y),
                Transform::Swap(a, b) if at(x, y) == a => b,
                Transform::Swap(a, b) if at(x, y) == b => a,
                Transform::Swap(..) => at(x, y),
                Transform::Fill(value) => value,
            }
        })
    }
}

impl TryFrom<Vec<Vec<u8>>> for Grid {
    type Error = &'static str;

    fn try_from(rows: Vec<Vec<u8>>) -> Result<Self, Self::Error> {
        let width = rows.first().map_or(0, Vec::len);
        if width == 0 || rows.iter().any(|row| row.len() != width) {
            return Err("rows must be equally long and not empty");
        }
        Ok(Self {
            width,
            values: rows.concat(),
        })
    }
}

impl From<Grid> for Vec<Vec<u8>> {
    fn from(grid: Grid) -> Self {
        grid.values.chunks(grid.width).map(<[u8]>::to_vec).collect()
    }
}
