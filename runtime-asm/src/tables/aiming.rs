//! Enemies that aim, chase, repeat their paths or turn smoothly.

use shmupkit_game::{Enemy, Fire, Movement};

use crate::cast::Cast;
use crate::listing::{Listing, Usage};

/// A smooth turn takes eight ticks to start or stop along one axis; velocities are in sixteenths.
const TURN_RATE_FOR_EACH_PIXEL: u8 = 2;

pub(super) fn write(cast: &Cast, listing: &mut Listing) {
    let any = |test: fn(&Enemy) -> bool| cast.enemies().any(test);
    let aimed = any(|enemy| enemy.fire == Fire::Aimed);
    let smooth = any(|enemy| enemy.smooth_turns);
    let chasers = any(|enemy| enemy.after_path == Movement::Chase);
    let looping = any(|enemy| enemy.after_path == Movement::Repeat);
    for (name, value) in [
        ("AIMED_FIRE", aimed),
        ("SMOOTH_TURNS", smooth),
        ("CHASERS", chasers),
        ("LOOPING_PATHS", looping),
        ("AIMING", aimed || chasers),
        ("GLIDING", aimed || smooth),
    ] {
        listing.constant(name, value);
    }
    let mut column = |wanted: bool, name, field: fn(&Enemy) -> u8| {
        if wanted {
            listing.table(Usage::Objects, name, cast.enemies().map(field));
        }
    };
    column(aimed, "enemy_bullet_pixels", |enemy| enemy.bullet_speed);
    column(smooth, "enemy_turn_rate", |enemy| {
        u8::from(enemy.smooth_turns) * enemy.speed * TURN_RATE_FOR_EACH_PIXEL
    });
    column(chasers || looping, "enemy_movement", |enemy| {
        match enemy.after_path {
            Movement::Stop => 0,
            Movement::Repeat => 1,
            Movement::Chase => 0x80,
        }
    });
}
