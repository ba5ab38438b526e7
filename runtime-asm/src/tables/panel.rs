//! The score panel's glyphs and colours.

use shmupkit_game::{Colour, Game, Glyph};

use crate::listing::{Listing, Usage};

pub(super) fn write(game: &Game, listing: &mut Listing) {
    let glyphs = game.font[Glyph::FIRST_SCORE_DIGIT..=Glyph::LIFE]
        .iter()
        .copied();
    let rows = glyphs.chain([Glyph::default()]).flat_map(|glyph| glyph.0);
    listing.table(Usage::Title, "panel_glyphs", rows);
    // Each score has its ship's colour, unless that is the border's.
    for (player, (name, fallback)) in (game.players.iter()).zip([
        ("PANEL_COLOUR_1", Colour::RED),
        ("PANEL_COLOUR_2", Colour::BLUE),
    ]) {
        let colour = game.objects[player.ship_object].colour;
        listing.constant(
            name,
            if colour == Colour::BLACK {
                fallback
            } else {
                colour
            }
            .number(),
        );
    }
}
