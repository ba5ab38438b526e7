//! Settings for two ships that play as one.

use crate::cast::Cast;
use crate::listing::Listing;

pub(super) fn write(cast: &Cast, listing: &mut Listing) {
    let (rules, [first, second]) = (&cast.game.rules, &cast.game.players);
    let both = first.enabled && second.enabled;
    listing.constant("SHARED_SCORE", both && rules.shared_score);
    listing.constant(
        "FIXED_FORMATION",
        both && rules.linked_players && rules.fixed_formation,
    );
    listing.constant("FORMATION_X", second.start.x.wrapping_sub(first.start.x));
    listing.constant("FORMATION_Y", second.start.y.wrapping_sub(first.start.y));
}
