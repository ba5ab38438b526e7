//! Settings that hold for the whole game.

use serde::{Deserialize, Serialize};

use super::classic;

/// The defaults are the rules of 1987.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Rules {
    /// Enemies and their explosions at once.
    pub enemy_slots: u8,
    pub enemy_bullet_slots: u8,
    /// One joystick drives both ships.
    pub linked_players: bool,
    /// Level 1 starts again in the tick that ends the last level, not in the next. SEUCK does so
    /// when the unplayed level after the last has speed 2.
    pub quick_loop: bool,
    /// On an NTSC machine, rest every sixth frame, so that the game runs at its PAL speed.
    pub ntsc_keeps_pal_pace: bool,
}

impl Rules {
    pub const MAX_ENEMY_SLOTS: u8 = 32;
    pub const MAX_ENEMY_BULLET_SLOTS: u8 = 24;
}

impl Default for Rules {
    fn default() -> Self {
        Self {
            enemy_slots: classic::ENEMY_SLOTS,
            enemy_bullet_slots: classic::ENEMY_BULLET_SLOTS,
            linked_players: false,
            quick_loop: false,
            ntsc_keeps_pal_pace: true,
        }
    }
}
