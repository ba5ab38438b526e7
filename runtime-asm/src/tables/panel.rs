//! The score panel's glyphs and colours.

use shmupkit_game::{Game, Glyph};

use crate::listing::{Listing, Usage};

pub(super) fn write(game: &Game, listing: &mut Listing) {
    let glyphs = game.font[Glyph::FIRST_SCORE_DIGIT..=Glyph::LIFE]
        .iter()
        .copied();
    let rows = glyphs.chain([Glyph::default()]).flat_map(|glyph| glyph.0);
    listing.table(Usage::Title, "panel_glyphs", rows);
    let [first, second] = game.panel_colours();
    listing.constant("PANEL_COLOUR_1", first.number());
    listing.constant("PANEL_COLOUR_2", second.number());
    listing.constant("PANEL_MULTICOLOUR", game.panel.multicolour);
}
