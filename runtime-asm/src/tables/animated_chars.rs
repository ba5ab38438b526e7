//! Every frame of each animated char, and which bits of which clock choose among them.

use shmupkit_game::{Char, CharMotion, Game};

use super::scenery::Scenery;
use crate::listing::{Listing, Usage};

const TICK_CLOCK: u8 = 0;
const SCROLL_CLOCK: u8 = 1;

pub(super) fn write(game: &Game, scenery: &Scenery, listing: &mut Listing) {
    let shown = game
        .animated_chars
        .iter()
        .filter_map(|char| Some((char, scenery.char_offset(char.char)?)));
    let (chars, targets): (Vec<_>, Vec<_>) = shown.unzip();
    listing.constant("ANIMATED_CHARS", chars.len());
    if chars.is_empty() {
        return;
    }
    let (mut pixels, mut starts, mut clocks, mut shifts, mut bits) =
        (vec![], vec![], vec![], vec![], vec![]);
    for char in chars {
        let frames = char.frames(game);
        // Parallax rolls through a whole char while the scenery moves by two.
        let (clock, period) = match char.motion {
            CharMotion::Parallax => (SCROLL_CLOCK, 2 * Char::SIDE / frames.len()),
            _ => (TICK_CLOCK, char.ticks.into()),
        };
        starts.push(pixels.len());
        clocks.push(clock);
        shifts.push(period.ilog2() as u8);
        bits.push(((frames.len() - 1) * period) as u8);
        pixels.extend(frames.iter().flat_map(|frame| frame.0));
    }
    listing.table(Usage::Chars, "animated_pixels", pixels);
    listing.address_table(Usage::Chars, "animated_frames", "animated_pixels", &starts);
    listing.address_table(Usage::Chars, "animated_char", "charset", &targets);
    listing.table(Usage::Chars, "animated_clock", clocks);
    listing.table(Usage::Chars, "animated_shift", shifts);
    listing.table(Usage::Chars, "animated_bits", bits);
}
