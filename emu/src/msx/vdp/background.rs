//! The pattern plane: Graphics I and II, multicolour, text, and the mixtures of their mode bits.

use super::{Line, Vdp};

/// Mode bits: M1 and M2 are in register 1, and M3 in register 0.
const TEXT: u8 = 0x10;
const MULTICOLOUR: u8 = 0x08;
const THIRDS: u8 = 0x02;

const TEXT_COLUMNS: usize = 40;
const TEXT_CELL: usize = 6;
/// The 240 pixels of text start this far into the line, as in openMSX.
const TEXT_MARGIN: usize = 9;
const FOUR_PIXELS: u8 = 0xf0;

/// Each bit of a pattern as a byte of ones or zeros, the leftmost pixel lowest.
const PIXEL_MASKS: [u64; 256] = {
    let mut masks = [0; 256];
    let mut index = 0;
    while index < 256 * 8 {
        let (pattern, pixel) = (index / 8, index % 8);
        if pattern & 0x80 >> pixel != 0 {
            masks[pattern] |= 0xff << (8 * pixel);
        }
        index += 1;
    }
    masks
};

impl Vdp {
    pub(super) fn in_text_mode(&self) -> bool {
        self.registers[1] & TEXT != 0
    }

    pub(super) fn draw_background(&self, y: usize, line: &mut Line) {
        let multicolour = self.registers[1] & MULTICOLOUR != 0;
        // With M3, each third of the screen has its own tables, and the registers' low bits mask the address.
        let thirds = self.registers[0] & THIRDS != 0;
        let third = y / 64 * 0x800;
        let patterns = self.table(4, 0x800) & if thirds { 0x2000 | third } else { !0 };
        let colours = self.table(3, 0x40);
        let pattern = |name: usize| self.byte(patterns + name * 8 + y % 8);
        match (self.in_text_mode(), multicolour) {
            (true, false) => self.draw_text(y, line, pattern),
            (true, true) => self.draw_text(y, line, |_| FOUR_PIXELS),
            (false, true) => self.draw_tiles(y, line, |name| {
                (FOUR_PIXELS, self.byte(patterns + name * 8 + y / 4 % 8))
            }),
            (false, false) if thirds => self.draw_tiles(y, line, |name| {
                // Register 3 masks the name for both tables.
                let name = name & (colours | 0x3f) >> 3;
                let offset = 0x2000 | third | (name * 8 + y % 8);
                (pattern(name), self.byte((colours | 0x3f) & offset))
            }),
            (false, false) => self.draw_tiles(y, line, |name| {
                (pattern(name), self.byte(colours + name / 8))
            }),
        }
    }

    /// `tile` gives the pattern and the pair of colours for a name.
    fn draw_tiles(&self, y: usize, line: &mut Line, tile: impl Fn(usize) -> (u8, u8)) {
        let cells = line.as_chunks_mut().0;
        let (names, inks) = (self.names(y, cells.len()), self.inks());
        for (cell, &name) in cells.iter_mut().zip(names) {
            let (pattern, colours) = tile(name.into());
            *cell = pixels(pattern, colours, &inks);
        }
    }

    fn draw_text(&self, y: usize, line: &mut Line, pattern: impl Fn(usize) -> u8) {
        let cells = line[TEXT_MARGIN..].as_chunks_mut::<TEXT_CELL>().0;
        let inks = self.inks();
        for (cell, &name) in cells.iter_mut().zip(self.names(y, TEXT_COLUMNS)) {
            cell.copy_from_slice(
                &pixels(pattern(name.into()), self.registers[7], &inks)[..TEXT_CELL],
            );
        }
    }

    fn names(&self, y: usize, columns: usize) -> &[u8] {
        &self.vram[self.table(2, 0x400) + y / 8 * columns..][..columns]
    }

    /// Eight pixels of each colour, with the backdrop showing through colour 0.
    fn inks(&self) -> [u64; 16] {
        let mut inks = std::array::from_fn(|colour| u64::from_le_bytes([colour as u8; 8]));
        inks[0] = inks[usize::from(self.backdrop())];
        inks
    }
}

fn pixels(pattern: u8, colours: u8, inks: &[u64; 16]) -> [u8; 8] {
    let mask = PIXEL_MASKS[usize::from(pattern)];
    (inks[usize::from(colours >> 4)] & mask | inks[usize::from(colours & 15)] & !mask).to_le_bytes()
}
