//! The title's text, and the glyphs that it uses, inverted.

use shmupkit_game::{Game, Title, TitleEffect};

use super::screens;
use crate::listing::{Listing, Usage};
use crate::numbering::Numbering;

pub(super) fn write(game: &Game, listing: &mut Listing) {
    let title = &game.title;
    if !screens::are_needed(game) {
        write_message(game, listing);
    }
    let bands = match title.effect {
        TitleEffect::Plain(colour) => [colour; 8],
        TitleEffect::Bars(bars) => title.bars[usize::from(bars)],
    };
    listing.table(
        Usage::Title,
        "title_bands",
        bands.map(|colour| colour.number()),
    );
}

fn write_message(game: &Game, listing: &mut Listing) {
    let cells =
        (0..Title::ROWS).flat_map(|row| (0..Title::COLUMNS).map(move |column| (column, row)));
    let text: Vec<[u8; 8]> = cells
        .map(|(column, row)| game.font[game.title.glyph_at(column, row)].0)
        .collect();
    // An empty glyph sorts first, which is where the engine looks for it.
    let glyphs: Numbering<[u8; 8]> = text.iter().copied().chain([[0; 8]]).collect();
    let numbers = text.iter().map(|&glyph| glyphs.byte(glyph));
    listing.table(Usage::Title, "title_text", numbers);
    write_font(glyphs.iter(), listing);
}

pub(super) fn write_font(glyphs: impl Iterator<Item = [u8; 8]> + Clone, listing: &mut Listing) {
    listing.constant("TITLE_GLYPHS", glyphs.clone().count());
    listing.table(Usage::Title, "title_font", glyphs.flatten().map(|row| !row));
}
