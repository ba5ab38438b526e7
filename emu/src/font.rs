//! Reads a font that is drawn as text.

pub type Glyph = [u8; 8];

/// The drawing has bands of eight rows, with `#` for a set pixel and a space between glyphs.
pub fn glyphs(drawing: &str) -> Vec<Glyph> {
    let bits = |pixels: &str| {
        pixels
            .bytes()
            .fold(0, |byte, pixel| byte << 1 | u8::from(pixel == b'#'))
    };
    let rows: Vec<Vec<u8>> = drawing
        .lines()
        .filter(|line| !line.is_empty())
        .map(|line| line.split(' ').map(bits).collect())
        .collect();
    let bands = rows.as_chunks::<8>().0.iter();
    bands
        .flat_map(|band| (0..band[0].len()).map(|column| band.each_ref().map(|row| row[column])))
        .collect()
}
