//! The places that are tried for a new ship, nearest first.

use shmupkit_game::Respawn;

use super::players::safe_area;
use crate::cast::Cast;
use crate::listing::{Listing, Usage};

/// Places lie on a grid of this many pixels, up to this many steps away.
const SPACING: i8 = 16;
const REACH: i8 = 6;

pub(super) fn write(cast: &Cast, listing: &mut Listing) {
    let wanted = cast
        .players
        .iter()
        .any(|player| player.respawn != Respawn::Start);
    listing.constant("SAFE_RESPAWN", wanted);
    if !wanted {
        return;
    }
    let players = || cast.game.players.iter();
    listing.table(
        Usage::Objects,
        "player_respawn",
        players().map(|player| player.respawn as u8),
    );
    let half_left = players().map(|player| safe_area(cast, player).left.div_ceil(2) as u8);
    listing.table(Usage::Objects, "player_half_left", half_left);

    let mut places: Vec<(i8, i8)> = (-REACH..=REACH)
        .flat_map(|y| (-REACH..=REACH).map(move |x| (x, y)))
        .collect();
    places.sort_by_key(|(x, y)| x * x + y * y);
    listing.constant("RESPAWN_PLACES", places.len());
    listing.table(
        Usage::Objects,
        "respawn_offset_x",
        places.iter().map(|(x, _)| (x * SPACING / 2) as u8),
    );
    listing.table(
        Usage::Objects,
        "respawn_offset_y",
        places.iter().map(|(_, y)| (y * SPACING) as u8),
    );
}
