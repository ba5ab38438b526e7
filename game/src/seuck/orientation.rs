//! Works out which way a game scrolls, which no field of its data says.

use super::{Memory, Part, area, has_engine};
use crate::{Block, BlockId, Char, Game, Map, Orientation, Wave};

/// A byte of the scroll code and one of the engine, which differ between the three editors.
const SIGNATURE_ADDRESSES: [usize; 2] = [0x26e1, 0x47c0];
const SIGNATURES: [(Orientation, [u8; 2]); 3] = [
    (Orientation::Vertical, [0x27, 0x20]),
    (Orientation::SidewaysRight, [0x00, 0x00]),
    (Orientation::SidewaysLeft, [0xff, 0x23]),
];
/// The start of the map is the part that every game has drawn.
const CELLS_SAMPLED: usize = 1000;
/// With fewer changes of block than this in the sample, the map says nothing.
const FEWEST_CHANGES: usize = 40;
/// Seams must be this much smoother, as a share of the rougher, to settle the matter.
const CLEAR_LEAD: f64 = 0.1;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OrientationGuess {
    pub orientation: Orientation,
    /// Why the author should confirm it, if there is reason to.
    pub doubt: Option<String>,
}

/// Goes by the editor that saved the data, if its code is there, and checks that against the data.
pub fn guess_orientation(memory: &Memory) -> OrientationGuess {
    let (orientation, doubt) = match (from_signature(memory), from_data(memory)) {
        (Some(by_code), Some((by_data, clear))) if by_code != by_data => (
            // The vertical editor can save sideways data; between left and right, the engine knows best.
            if clear && by_data.is_sideways() != by_code.is_sideways() {
                by_data
            } else {
                by_code
            },
            Some(format!(
                "it was saved by the {by_code} editor, but its map looks {by_data}"
            )),
        ),
        (Some(orientation), _) | (None, Some((orientation, true))) => (orientation, None),
        (None, by_data) => (
            by_data.map_or(Orientation::Vertical, |(orientation, _)| orientation),
            Some(
                "the file does not say which editor made it, and its map leaves room for doubt"
                    .into(),
            ),
        ),
    };
    OrientationGuess { orientation, doubt }
}

/// Reads the map's cells in another way, as if the game had been imported so. Nothing is rotated.
pub fn reorient(game: &mut Game, orientation: Orientation) {
    let map = &mut game.map;
    if map.orientation == orientation {
        return;
    }
    let drawn = map
        .cells
        .iter()
        .rposition(|block| block.0 != 0)
        .map_or(0, |last| last + 1);
    let strips = drawn
        .div_ceil(orientation.strip_blocks())
        .clamp(orientation.classic_strips(), Map::MAX_STRIPS);
    map.cells
        .resize(strips * orientation.strip_blocks(), BlockId(0));
    map.orientation = orientation;
    game.fill_gaps();
}

/// The orientation of the editor whose code is in the memory.
pub fn from_signature(memory: &Memory) -> Option<Orientation> {
    let bytes = SIGNATURE_ADDRESSES.map(|address| memory[address]);
    let known = SIGNATURES
        .into_iter()
        .find(|&(_, signature)| signature == bytes);
    known
        .filter(|_| has_engine(memory))
        .map(|(orientation, _)| orientation)
}

/// The likeliest orientation and whether it is clearly so, unless the map is all but empty.
fn from_data(memory: &Memory) -> Option<(Orientation, bool)> {
    let changes = memory[area::MAP][..CELLS_SAMPLED]
        .chunk_by(|a, b| a == b)
        .count();
    if changes < FEWEST_CHANGES {
        return None;
    }
    let games = Orientation::ALL.map(|orientation| sample(memory, orientation));
    let vertical_limit =
        Orientation::Vertical.classic_strips() - Orientation::Vertical.screen_strips();
    let may_be_vertical = games[0]
        .levels
        .iter()
        .all(|level| usize::from(level.last_strip()) <= vertical_limit);
    let possible = games
        .iter()
        .filter(|game| may_be_vertical || game.orientation().is_sideways());
    let mut ranked: Vec<_> = possible.map(|game| (roughness(game), game)).collect();
    ranked.sort_by(|a, b| a.0.total_cmp(&b.0));
    // Where the seams are about as smooth either way, the enemies decide.
    let (smoothest, by_seams) = ranked[0];
    ranked.retain(|&(roughness, _)| roughness * (1.0 - CLEAR_LEAD) <= smoothest);
    let by_enemies = ranked
        .iter()
        .map(|&(_, game)| game)
        .max_by_key(|game| frontal_attacks(game))?;
    let agreed = by_enemies.orientation() == by_seams.orientation();
    Some((
        by_seams.orientation(),
        agreed && (ranked.len() == 1 || !by_seams.waves.is_empty()),
    ))
}

fn sample(memory: &Memory, orientation: Orientation) -> Game {
    let mut game = Game::blank(orientation);
    for part in [Part::Background, Part::Waves, Part::Levels] {
        part.read(memory, &mut game, &mut Vec::new());
    }
    game.map.cells.truncate(CELLS_SAMPLED);
    game
}

/// How many enemies appear near the edge that the player heads for, as most do.
fn frontal_attacks(game: &Game) -> usize {
    let in_front = |wave: &&Wave| match game.orientation() {
        Orientation::Vertical => wave.y < 80,
        Orientation::SidewaysRight => wave.x < 70,
        Orientation::SidewaysLeft => wave.x > 274,
    };
    game.waves.iter().filter(in_front).count()
}

/// The share of pixels that differ across the borders of blocks. A map laid out rightly is smooth.
fn roughness(game: &Game) -> f64 {
    const WIDTH: usize = Block::SIDE * Char::PAIRS;
    let pair = |block: &Block, x: usize, y: usize| {
        game.chars[block.chars[y / Char::SIDE][x / Char::PAIRS]]
            .pair(x % Char::PAIRS, y % Char::SIDE)
    };
    let (width, height) = game.map.size();
    let block = |x, y| game.map.block_at(x, y).map(|id| &game.blocks[id]);
    let (mut across, mut down) = (0, 0);
    for (x, y) in (0..width).flat_map(|x| (0..height).map(move |y| (x, y))) {
        if let Some((here, next)) = block(x, y).zip(block(x + 1, y)) {
            across += (0..Block::PIXELS)
                .filter(|&y| pair(here, WIDTH - 1, y) != pair(next, 0, y))
                .count();
        }
        if let Some((here, next)) = block(x, y).zip(block(x, y + 1)) {
            down += (0..WIDTH)
                .filter(|&x| pair(here, x, Block::PIXELS - 1) != pair(next, x, 0))
                .count();
        }
    }
    let across = across as f64 / ((width - 1) * height * Block::PIXELS) as f64;
    let down = down as f64 / (width * (height - 1) * WIDTH) as f64;
    f64::midpoint(across, down)
}
