//! What the editor works out about a game after each change.

use shmupkit_game::edit::{sets, strips};
use shmupkit_game::problems::{self, Problem};
use shmupkit_game::{Block, Char, Game, Sprite, seuck};

/// How much of one of plain SEUCK's allowances is taken.
pub struct Allowance {
    pub name: &'static str,
    pub used: usize,
    pub limit: usize,
}

pub struct Findings {
    pub problems: Vec<Problem>,
    /// Why the game does not fit plain SEUCK.
    pub misfits: Vec<String>,
    pub allowances: Vec<Allowance>,
    pub strips_in_use: usize,
}

impl Findings {
    pub fn new(game: &Game) -> Self {
        use shmupkit_game::classic::{BLOCKS, CHARS, LEVELS, SPRITES, WAVE_UNITS};
        let allowance = |name, used, limit| Allowance { name, used, limit };
        let (orientation, strips_in_use) = (game.orientation(), strips::in_use(game));
        let strips = if orientation.is_sideways() {
            "Columns"
        } else {
            "Rows"
        };
        Self {
            problems: problems::find(game),
            misfits: seuck::misfits(game),
            allowances: vec![
                allowance("Sprites", taken::<Sprite>(game), SPRITES),
                allowance("Chars", taken::<Char>(game), CHARS),
                allowance("Blocks", taken::<Block>(game), BLOCKS),
                allowance(strips, strips_in_use, orientation.classic_strips()),
                allowance("Levels", game.levels.len(), LEVELS),
                allowance("Wave units", seuck::wave_units(game), WAVE_UNITS),
            ],
            strips_in_use,
        }
    }
}

fn taken<T: sets::Item>(game: &Game) -> usize {
    T::all(game).len() - sets::spare::<T>(game).len()
}
