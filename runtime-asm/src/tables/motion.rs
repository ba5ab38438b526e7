//! Velocities: for each speed in the game, the step in each of the nine directions.

use shmupkit_game::{Direction, Object, Orientation};

use crate::GenerateError;
use crate::cast::Cast;
use crate::error::at_most;
use crate::listing::{Listing, Usage};
use crate::numbering::Numbering;

/// Anything faster could step over the band of Y in which the engine removes objects.
const FASTEST: usize = 24;

/// The engine's number for a direction.
pub(super) fn direction_number(direction: Direction) -> u8 {
    Object::frame_facing(direction) as u8
}

/// `obj_x` for a position, and its bit 8 as `obj_colour` holds it.
pub(super) fn split_x(x: u16) -> (u8, u8) {
    let [low, high] = x.to_le_bytes();
    (low ^ 0x80, high << 7)
}

pub(super) struct Speeds(Numbering<u8>);

impl Speeds {
    pub fn write(cast: &Cast, listing: &mut Listing) -> Result<Self, GenerateError> {
        let speeds: Numbering<u8> = (cast.players.iter())
            .flat_map(|player| player.speed..=player.speed.saturating_add(cast.speed_steps()))
            .chain(cast.weapons().iter().map(|weapon| weapon.shot_speed))
            .chain(cast.enemies().map(|enemy| enemy.speed))
            .chain(cast.firing_enemies().map(|enemy| enemy.bullet_speed))
            .collect();
        let fastest = speeds.iter().max().unwrap_or_default();
        at_most("pixels a tick for a ship or shot", fastest.into(), FASTEST)?;

        // The engine adds to X with the carry set, except where that carry is the drift.
        let x_carry = cast.game.orientation() != Orientation::SidewaysRight;
        listing.constant("X_CARRY", x_carry);
        let steps = || {
            let cells = 0..Object::BANK as i8;
            (speeds.iter())
                .flat_map(move |speed| cells.clone().map(move |cell| (speed as i8, cell)))
        };
        let across =
            steps().map(|(speed, cell)| (speed * (cell % 3 - 1) - i8::from(x_carry)) as u8);
        listing.table(Usage::Objects, "velocity_x", across);
        let down = steps().map(|(speed, cell)| (speed * (cell / 3 - 1)) as u8);
        listing.table(Usage::Objects, "velocity_y", down);
        Ok(Self(speeds))
    }

    /// Where a speed starts in the velocity tables.
    pub fn offset(&self, speed: u8) -> u8 {
        (self.0.rank(speed) * Object::BANK) as u8
    }
}
