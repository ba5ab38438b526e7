//! Where enemies appear and how they move.

use serde::{Deserialize, Serialize};

use super::{Direction, EnemyId, PathId};
use crate::project::sections;

/// One enemy placed on the map. Joined enemies share a trigger and a path.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Wave {
    /// The scroll position at which it appears, in pixels: 40 for each strip before the screen.
    pub trigger: u16,
    /// Where on the screen it appears. Plain SEUCK holds only even X.
    pub x: u16,
    pub y: u8,
    pub enemy: EnemyId,
    pub path: PathId,
}

/// Steps in one direction; an empty direction waits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Run {
    pub direction: Direction,
    /// At least 1.
    pub steps: u8,
}

impl Run {
    /// A step is this many ticks at the enemy's own speed.
    pub const TICKS_PER_STEP: u16 = 4;
}

/// After its last run, an enemy stays where it is on the ground.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Path {
    #[serde(with = "sections::runs")]
    pub runs: Vec<Run>,
}

impl Path {
    pub fn steps(&self) -> usize {
        self.runs.iter().map(|run| usize::from(run.steps)).sum()
    }
}
