//! The graphics shift register: turns fetched cells into dots, eight at a time where it can.

use super::beam::{Colours, FOREGROUND, Line};
use super::fetch::Cells;
use super::registers::Control;
use super::timing::{COLUMNS, Dot, WINDOW, overlap};
use serde::{Deserialize, Serialize};
use std::ops::Range;

const MULTICOLOUR_CELL: u8 = 0x08;

/// For each byte, eight bytes that are all ones where it has a one, leftmost dot first.
const SPREAD: [u64; 256] = {
    let mut table = [0; 256];
    let mut index = 0;
    while index < 256 * 8 {
        let (byte, dot) = (index / 8, index % 8);
        if byte & (0x80 >> dot) != 0 {
            table[byte] |= 0xff << (8 * dot);
        }
        index += 1;
    }
    table
};

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Graphics {
    bitmap: bool,
    extended_colour: bool,
    /// The multicolour bit reaches the choice of colours before it reaches the shift register.
    pub multicolour_lookup: bool,
    multicolour_shifting: bool,
    /// The scroll register takes effect inside the window only.
    pub next_scroll: usize,
    scroll: usize,
    shifter: u8,
    code: u8,
    colour: u8,
    /// The two bits on show. The high one makes a dot foreground.
    pair: u8,
    /// The next dot is the second of a multicolour pair.
    mid_pair: bool,
}

impl Graphics {
    pub fn set_mode(&mut self, control: Control) {
        self.bitmap = control.contains(Control::BITMAP);
        self.extended_colour = control.contains(Control::EXTENDED_COLOUR);
    }

    pub fn set_multicolour_shifting(&mut self, on: bool) {
        self.mid_pair |= on && !self.multicolour_shifting;
        self.multicolour_shifting = on;
    }

    /// `cells` is `None` above and below the window. Without `needs_background`, stretches that can
    /// hold no graphics are left undrawn.
    #[inline]
    pub fn draw(
        &mut self,
        span: &Range<Dot>,
        cells: Option<&Cells>,
        needs_background: bool,
        colours: &Colours,
        line: &mut Line,
    ) {
        let mut blank = span.clone();
        let window = overlap(span, WINDOW);
        if let Some(cells) = cells
            && !window.is_empty()
        {
            self.draw_blank(span.start..window.start, needs_background, colours, line);
            blank.start = window.end;
            self.draw_window(window, cells, colours, line);
        }
        self.draw_blank(blank, needs_background, colours, line);
    }

    /// Empties the shift register, then shows the background of the last cell.
    #[inline]
    fn draw_blank(
        &mut self,
        mut span: Range<Dot>,
        needs_background: bool,
        colours: &Colours,
        line: &mut Line,
    ) {
        while self.shifter | self.pair != 0 {
            let Some(dot) = span.next() else { return };
            if dot % 8 == self.scroll {
                self.load(0);
            }
            line[dot] = self.next_dot(colours);
        }
        if needs_background && !span.is_empty() {
            line[span].fill(self.cell_colours(colours)[0]);
        }
    }

    fn draw_window(&mut self, span: Range<Dot>, cells: &Cells, colours: &Colours, line: &mut Line) {
        self.scroll = self.next_scroll;
        let mut dot = span.start;
        while dot < span.end {
            if dot % 8 == self.scroll {
                let column = (dot - WINDOW.start) / 8;
                let whole_cells = (span.end - dot) / 8;
                if whole_cells > 0 && self.multicolour_lookup == self.multicolour_shifting {
                    self.draw_cells(
                        cells,
                        column,
                        colours,
                        &mut line[dot..dot + 8 * whole_cells],
                    );
                    dot += 8 * whole_cells;
                    continue;
                }
                self.load_cell(cells, column);
            }
            line[dot] = self.next_dot(colours);
            dot += 1;
        }
    }

    /// Gives each usual mode a loop of its own, with the choice of mode folded away.
    fn draw_cells(
        &mut self,
        cells: &Cells,
        first_column: usize,
        colours: &Colours,
        dots: &mut [u8],
    ) {
        let in_mode = |bitmap, multicolour| Self {
            bitmap,
            extended_colour: false,
            multicolour_lookup: multicolour,
            multicolour_shifting: multicolour,
            ..*self
        };
        *self = match (self.extended_colour, self.bitmap, self.multicolour_lookup) {
            (false, false, false) => {
                in_mode(false, false).after_cells(cells, first_column, colours, dots)
            }
            (false, false, true) => {
                in_mode(false, true).after_cells(cells, first_column, colours, dots)
            }
            (false, true, true) => {
                in_mode(true, true).after_cells(cells, first_column, colours, dots)
            }
            _ => self.after_cells(cells, first_column, colours, dots),
        };
    }

    /// Does for whole cells what `next_dot` does for a dot.
    #[inline(always)]
    fn after_cells(
        self,
        cells: &Cells,
        first_column: usize,
        colours: &Colours,
        dots: &mut [u8],
    ) -> Self {
        let repeat = |colour: u8| u64::from_ne_bytes([colour; 8]);
        let choose =
            |bits: u8, clear: u64, set: u64| clear ^ (clear ^ set) & SPREAD[usize::from(bits)];
        let mut unit = self;
        for (dots, column) in dots.as_chunks_mut().0.iter_mut().zip(first_column..COLUMNS) {
            unit.load_cell(cells, column);
            let [c0, c1, c2, c3] = unit.cell_colours(colours).map(repeat);
            let bits = unit.shifter;
            let eight = if unit.shifts_pairs() {
                let (high, low) = (
                    bits & 0xaa | (bits & 0xaa) >> 1,
                    bits & 0x55 | (bits & 0x55) << 1,
                );
                choose(high, choose(low, c0, c1), choose(low, c2, c3))
            } else {
                choose(bits, c0, c3)
            };
            *dots = eight.to_le_bytes();
        }
        unit.pair = if unit.shifts_pairs() {
            unit.shifter & 3
        } else {
            unit.single_bit(unit.shifter & 1 != 0)
        };
        unit.shifter = 0;
        unit
    }

    #[inline(always)]
    fn load_cell(&mut self, cells: &Cells, column: usize) {
        self.code = cells.codes[column];
        self.colour = cells.colours[column];
        self.load(cells.graphics[column]);
    }

    #[inline(always)]
    fn load(&mut self, bits: u8) {
        self.shifter = bits;
        self.mid_pair = false;
    }

    #[inline(always)]
    fn allows_pairs(&self) -> bool {
        self.bitmap || self.colour & MULTICOLOUR_CELL != 0
    }

    #[inline(always)]
    fn shifts_pairs(&self) -> bool {
        self.multicolour_shifting && self.allows_pairs()
    }

    #[inline(always)]
    fn single_bit(&self, set: bool) -> u8 {
        if set {
            3 - u8::from(self.allows_pairs())
        } else {
            0
        }
    }

    #[inline(always)]
    fn next_dot(&mut self, colours: &Colours) -> u8 {
        if !self.shifts_pairs() {
            self.pair = self.single_bit(self.shifter & 0x80 != 0);
        } else if !self.mid_pair {
            self.pair = self.shifter >> 6;
        }
        self.shifter <<= 1;
        self.mid_pair = !self.mid_pair;
        self.cell_colours(colours)[usize::from(self.pair & 3)]
    }

    /// The current cell's colour for each pair of bits.
    #[inline(always)]
    fn cell_colours(&self, colours: &Colours) -> [u8; 4] {
        let Self { code, colour, .. } = *self;
        let background = |number| colours.background(number);
        let two = |clear, set| [clear, clear, set, set];
        let [c0, c1, c2, c3] = match (self.extended_colour, self.bitmap, self.multicolour_lookup) {
            (false, false, false) => two(background(0), colour),
            (false, false, true) => [background(0), background(1), background(2), colour & 7],
            (false, true, false) => two(code & 15, code >> 4),
            (false, true, true) => [background(0), code >> 4, code & 15, colour],
            (true, false, false) => two(background(code >> 6), colour),
            (true, ..) => [0; 4],
        };
        [c0, c1, c2 | FOREGROUND, c3 | FOREGROUND]
    }
}
