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

/// Whether the attack waves' area is laid out as SEUCK lays it out.
pub fn has_waves(memory: &Memory) -> bool {
    waves::is_laid_out(memory)
}

/// Whether the levels' area holds levels that SEUCK could play.
pub fn has_levels(memory: &Memory) -> bool {
    check_levels(memory).is_ok()
}

/// Checks that the waves and the levels are whole and consistent. It needs none of SEUCK's code.
pub fn check_data(memory: &Memory) -> Result<(), NotSeuck> {
    if !has_waves(memory) {
        return Err(NotSeuck::NoWaves);
    }
    let mut damage = Damage::new();
    waves::read(memory, &mut Game::default(), &mut damage);
    first_of(damage)?;
    check_levels(memory)
}

fn check_levels(memory: &Memory) -> Result<(), NotSeuck> {
    let (mut game, mut damage) = (Game::default(), Damage::new());
    levels::read(memory, &mut game, &mut damage);
    if game.levels.iter().any(|level| level.end > 0) {
        damage.retain(|note| note != levels::NO_LOOP);
    }
    first_of(damage)
}

fn first_of(damage: Damage) -> Result<(), NotSeuck> {
    damage
        .into_iter()
        .next()
        .map_or(Ok(()), |cause| Err(NotSeuck::Unsound(cause)))
}
