//! Chars whose pixels change as the game plays.

use serde::{Deserialize, Serialize};

use super::{Char, CharId, Direction, Game, Orientation};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum CharMotion {
    RollUp,
    RollDown,
    RollLeft,
    RollRight,
    /// Rolls against the scroll, so that it seems to pass at half the speed.
    Parallax,
    /// Shows its own pixels and then those of 1, 3 or 7 other chars.
    Cycle(Vec<CharId>),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct AnimatedChar {
    pub char: CharId,
    pub motion: CharMotion,
    /// For each frame: one of [`AnimatedChar::TICKS`]. Parallax ignores it.
    pub ticks: u8,
}

impl AnimatedChar {
    pub const LIMIT: usize = 16;
    pub const TICKS: [u8; 6] = [1, 2, 4, 8, 16, 32];
    /// How many other chars a cycle can show.
    pub const CYCLE_LENGTHS: [usize; 3] = [1, 3, 7];

    /// The pixels that it shows in turn; their number is a power of two.
    pub fn frames(&self, game: &Game) -> Vec<Char> {
        let own = game.chars[self.char];
        let direction = match &self.motion {
            CharMotion::RollUp => Direction::UP,
            CharMotion::RollDown => Direction::DOWN,
            CharMotion::RollLeft => Direction::LEFT,
            CharMotion::RollRight => Direction::RIGHT,
            CharMotion::Parallax => Orientation::forward(game.orientation()),
            CharMotion::Cycle(others) => {
                return std::iter::once(own)
                    .chain(others.iter().map(|&id| game.chars[id]))
                    .collect();
            }
        };
        // Sideways a roll moves one multicolour pixel, which is two bits.
        let roll = |&Char(mut rows): &Char| {
            rows.rotate_right(direction.dy().rem_euclid(Char::SIDE as i32) as usize);
            Some(Char(rows.map(|row| {
                row.rotate_right((2 * direction.dx()).rem_euclid(8) as u32)
            })))
        };
        let count = if direction.dx() == 0 {
            Char::SIDE
        } else {
            Char::PAIRS
        };
        std::iter::successors(Some(own), roll).take(count).collect()
    }

    /// Every char that it names.
    pub fn chars_mut(&mut self) -> impl Iterator<Item = &mut CharId> {
        let others = match &mut self.motion {
            CharMotion::Cycle(others) => others.as_mut_slice(),
            _ => &mut [],
        };
        std::iter::once(&mut self.char).chain(others)
    }

    /// The chars that lend it their pixels.
    pub fn other_chars(&self) -> &[CharId] {
        match &self.motion {
            CharMotion::Cycle(others) => others,
            _ => &[],
        }
    }
}
