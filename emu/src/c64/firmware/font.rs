//! Our character set.

type Glyph = [u8; 8];

/// Bands of up to eight glyphs: the 128 of the upper-case set in screen-code order, then those that
/// the lower-case set has in their place.
const DRAWING: &str = include_str!("font.txt");
const SET_SIZE: usize = 128;
const LETTERS: std::ops::RangeInclusive<usize> = 1..=26;
/// Where the lower-case set keeps its capitals.
const CAPITALS_OFFSET: usize = 0x40;
const LOWER_CASE_GRAPHICS: [usize; 4] = [0x5e, 0x5f, 0x69, 0x7a];

fn glyphs() -> Vec<Glyph> {
    let bits = |pixels: &str| {
        pixels
            .bytes()
            .fold(0, |byte, pixel| byte << 1 | u8::from(pixel == b'#'))
    };
    let rows: Vec<Vec<u8>> = DRAWING
        .lines()
        .filter(|line| !line.is_empty())
        .map(|line| line.split(' ').map(bits).collect())
        .collect();
    let bands = rows.as_chunks::<8>().0.iter();
    bands
        .flat_map(|band| (0..band[0].len()).map(|column| band.each_ref().map(|row| row[column])))
        .collect()
}

/// Both sets, each followed by its reverse.
pub fn rom() -> Vec<u8> {
    let glyphs = glyphs();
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
