//! The cells that each drawing tool covers, and the brush that colours them.

use std::hash::{DefaultHasher, Hash, Hasher};

use super::{Cell, Grid, Region};

/// The cells of a straight line, from `from` to `to`.
pub fn line(from: Cell, to: Cell) -> Vec<Cell> {
    let span = to - from;
    let steps = span.x.abs().max(span.y.abs()).max(1);
    let part = |length: i32, step: i32| (2 * length * step + steps).div_euclid(2 * steps);
    let mut cells: Vec<Cell> = (0..=steps)
        .map(|step| from + Cell::new(part(span.x, step), part(span.y, step)))
        .collect();
    cells.dedup();
    cells
}

pub fn rectangle(region: Region, filled: bool) -> Vec<Cell> {
    shape(region, filled, |cell| region.contains(cell))
}

/// The ellipse that touches the four sides of `region`.
pub fn ellipse(region: Region, filled: bool) -> Vec<Cell> {
    let (width, height) = (f64::from(region.width()), f64::from(region.height()));
    shape(region, filled, |cell| {
        let x = f64::from(2 * cell.x - region.min.x - region.max.x) / width;
        let y = f64::from(2 * cell.y - region.min.y - region.max.y) / height;
        x * x + y * y <= 1.0
    })
}

fn shape(region: Region, filled: bool, inside: impl Fn(Cell) -> bool) -> Vec<Cell> {
    let on_edge = |cell| neighbours(cell).into_iter().any(|next| !inside(next));
    region
        .cells()
        .filter(|&cell| inside(cell) && (filled || on_edge(cell)))
        .collect()
}

fn neighbours(cell: Cell) -> [Cell; 4] {
    [(1, 0), (-1, 0), (0, 1), (0, -1)].map(|(x, y)| cell + Cell::new(x, y))
}

/// The cells inside `within` that are joined to `start` by their sides and hold the same value.
pub fn flood(grid: &Grid, start: Cell, within: Region) -> Vec<Cell> {
    let Some(value) = grid.get(start) else {
        return Vec::new();
    };
    let mut unvisited = grid.clone();
    let (mut found, mut pending) = (Vec::new(), vec![start]);
    while let Some(cell) = pending.pop() {
        if within.contains(cell) && unvisited.get(cell) == Some(value) {
            unvisited.set(cell, !value);
            found.push(cell);
            pending.extend(neighbours(cell));
        }
    }
    found
}

/// What a tool lays down.
#[derive(Clone, Copy, Debug)]
pub enum Ink<'a> {
    /// The stamp, repeated with a top left corner at `origin`.
    Pattern { stamp: &'a Grid, origin: Cell },
    /// One of the stamp's values for each cell; the same seed gives a cell the same value.
    Scatter { stamp: &'a Grid, seed: u64 },
}

impl Ink<'_> {
    pub fn at(self, cell: Cell) -> u8 {
        match self {
            Self::Pattern { stamp, origin } => stamp.tiled(cell - origin),
            Self::Scatter { stamp, seed } => {
                let mut hasher = DefaultHasher::new();
                (seed, cell).hash(&mut hasher);
                stamp.values()[(hasher.finish() % stamp.values().len() as u64) as usize]
            }
        }
    }

    /// The cells that one touch of the pencil at `cell` covers: a whole copy of a pattern.
    pub fn dab(self, cell: Cell) -> Region {
        match self {
            Self::Pattern { stamp, origin } => {
                let (region, offset) = (stamp.region(), cell - origin);
                let into_copy = Cell::new(
                    offset.x.rem_euclid(region.width()),
                    offset.y.rem_euclid(region.height()),
                );
                region.moved(cell - into_copy)
            }
            Self::Scatter { .. } => Region::spanning(cell, cell),
        }
    }

    /// Colours those of `cells` that lie inside `within`.
    pub fn paint(self, grid: &mut Grid, cells: impl IntoIterator<Item = Cell>, within: Region) {
        for cell in cells.into_iter().filter(|&cell| within.contains(cell)) {
            grid.set(cell, self.at(cell));
        }
    }
}
