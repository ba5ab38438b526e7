//! Which slots hold what.

use std::ops::Range;

use crate::Program;

/// A ship's slot is its player's number.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Slots {
    /// For each player.
    pub shots: [Range<usize>; 2],
    pub enemies: Range<usize>,
    pub bullets: Range<usize>,
}

impl Program {
    pub fn slots(&self) -> Slots {
        let [first_shot, shots_each, first_enemy, first_bullet, end] = [
            "FIRST_SHOT",
            "SHOTS_EACH",
            "FIRST_ENEMY",
            "FIRST_BULLET",
            "SLOTS",
        ]
        .map(|name| usize::from(self.address(name)));
        Slots {
            shots: [
                first_shot..first_shot + shots_each,
                first_shot + shots_each..first_enemy,
            ],
            enemies: first_enemy..first_bullet,
            bullets: first_bullet..end,
        }
    }
}
