//! The sizes and slots of the 1987 kit. A game may outgrow them; it then no longer fits plain SEUCK.

use std::ops::Range;

pub const SPRITES: usize = 127;
/// The chars that SEUCK can edit. Its blocks may also show the two after them.
pub const CHARS: usize = 254;
pub const BLOCKS: usize = 128;
pub const MAP_CELLS: usize = 4096;
pub const OBJECTS: usize = 58;
pub const ENEMIES: usize = 36;
pub const SOUNDS: usize = 24;
pub const LEVELS: usize = 22;
/// Bytes for waves and paths together.
pub const WAVE_UNITS: usize = 3000;
pub const ENEMY_SLOTS: u8 = 8;
pub const ENEMY_BULLET_SLOTS: u8 = 10;

/// Each player has a ship, a shot and a wreck, in that order, at the start of the objects.
pub const OBJECTS_PER_PLAYER: usize = 3;
pub const ENEMY_BULLET_OBJECTS: Range<usize> = 6..14;
pub const ENEMY_DEATH_OBJECTS: Range<usize> = 14..22;
pub const ENEMY_OBJECTS: Range<usize> = 22..58;

/// Each player has fire, explosion, start and extra life, in that order, at the start of the sounds.
pub const SOUNDS_PER_PLAYER: usize = 4;
pub const ENEMY_FIRE_SOUNDS: Range<usize> = 8..16;
pub const ENEMY_EXPLOSION_SOUNDS: Range<usize> = 16..24;
