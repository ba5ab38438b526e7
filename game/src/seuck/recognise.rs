//! Tells SEUCK's data and engine from any other contents of a C64's memory.

use super::{Damage, Memory, levels, waves};
use crate::Game;

/// The start of the engine's jump table, the same in every version and enhancement of it.
const JUMP_TABLE: [u8; 12] = [
    0x4c, 0x7d, 0x44, 0x4c, 0xa3, 0x45, 0x4c, 0x94, 0x5c, 0x4c, 0x33, 0x5c,
];
const JUMP_TABLE_ADDRESS: usize = 0x4000;

/// Why a memory holds no SEUCK game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NotSeuck {
    #[error("it has no attack waves where SEUCK keeps them")]
    NoWaves,
    #[error("{0}")]
    Unsound(String),
}

pub fn has_engine(memory: &Memory) -> bool {
    memory[JUMP_TABLE_ADDRESS..].starts_with(&JUMP_TABLE)
}

/// Checks that the waves and the levels are whole and consistent. It needs none of SEUCK's code.
pub fn check_data(memory: &Memory) -> Result<(), NotSeuck> {
    if !waves::is_laid_out(memory) {
        return Err(NotSeuck::NoWaves);
    }
    let (mut game, mut damage) = (Game::default(), Damage::new());
    waves::read(memory, &mut game, &mut damage);
    levels::read(memory, &mut game, &mut damage);
    if game.levels.iter().any(|level| level.end > 0) {
        damage.retain(|note| note != levels::NO_LOOP);
    }
    damage
        .into_iter()
        .next()
        .map_or(Ok(()), |cause| Err(NotSeuck::Unsound(cause)))
}
