//! Our character set.

use crate::font::glyphs;

/// Bands of up to eight glyphs: the 128 of the upper-case set in screen-code order, then those that
/// the lower-case set has in their place.
const DRAWING: &str = include_str!("font.txt");
const SET_SIZE: usize = 128;
const LETTERS: std::ops::RangeInclusive<usize> = 1..=26;
/// Where the lower-case set keeps its capitals.
const CAPITALS_OFFSET: usize = 0x40;
const LOWER_CASE_GRAPHICS: [usize; 4] = [0x5e, 0x5f, 0x69, 0x7a];

/// Both sets, each followed by its reverse.
pub fn rom() -> Vec<u8> {
    let glyphs = glyphs(DRAWING);
    let (upper, replacements) = glyphs.split_at(SET_SIZE);
    let mut lower = upper.to_vec();
    lower.copy_within(LETTERS, LETTERS.start() + CAPITALS_OFFSET);
    for (code, &glyph) in LETTERS.chain(LOWER_CASE_GRAPHICS).zip(replacements) {
        lower[code] = glyph;
    }
    let sets = [upper.as_flattened(), lower.as_flattened()].into_iter();
    sets.flat_map(|set| set.iter().copied().chain(set.iter().map(|byte| !byte)))
        .collect()
}
