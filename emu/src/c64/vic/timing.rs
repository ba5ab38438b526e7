//! Where things happen in a raster line, for each video standard.
//!
//! Cycles are numbered from 1, as in Christian Bauer's description of the chip. A *dot* is a pixel's
//! place in the line: cycle `n` works on dots `8n` to `8n + 7`.

use serde::{Deserialize, Serialize};
use std::ops::Range;

pub type Cycle = usize;
pub type Dot = usize;

pub const COLUMNS: usize = 40;
pub const BAD_LINES: Range<u16> = 0x30..0xf8;
pub const REFRESH: Range<Cycle> = 11..16;
pub const BAD_LINE_HOLD: Range<Cycle> = 12..55;
/// BA falls this many cycles before the VIC takes the bus.
pub const BUS_NOTICE: usize = 3;
pub const ROW_START: Cycle = 14;
pub const MATRIX_FETCH: Range<Cycle> = 15..55;
pub const GRAPHICS_FETCH: Range<Cycle> = 16..56;
pub const SPRITE_CRUNCH: Cycle = 15;
pub const SPRITE_ADVANCE: Cycle = 16;
pub const SPRITE_EXPANSION: Cycle = 56;
pub const SPRITE_DISPLAY_CHECK: Cycle = 58;
pub const ROW_END: Cycle = 58;

pub const FIRST_DOT: Dot = 8;
/// The dot of sprite coordinate 0.
const ORIGIN: Dot = 112;
/// The 40 columns, unscrolled.
pub const WINDOW: Range<Dot> = ORIGIN + 24..ORIGIN + 344;
/// The window with 32 dots of border on each side.
pub const VISIBLE: Range<Dot> = WINDOW.start - 32..WINDOW.end + 32;
/// Room for the longest line.
pub const DOTS: usize = 66 * 8;

/// The part of `span` that lies in `limits`.
#[inline(always)]
pub fn overlap(span: &Range<usize>, limits: Range<usize>) -> Range<usize> {
    span.start.max(limits.start)..span.end.min(limits.end)
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum VideoStandard {
    #[default]
    Pal,
    Ntsc,
    /// The 6567R56A of the first American machines.
    OldNtsc,
}

impl VideoStandard {
    pub const fn clock_hz(self) -> u32 {
        match self {
            Self::Pal => 985_248,
            Self::Ntsc | Self::OldNtsc => 1_022_727,
        }
    }

    pub const fn cycles_per_line(self) -> u32 {
        match self {
            Self::Pal => 63,
            Self::Ntsc => 65,
            Self::OldNtsc => 64,
        }
    }

    pub const fn lines(self) -> u16 {
        match self {
            Self::Pal => 312,
            Self::Ntsc => 263,
            Self::OldNtsc => 262,
        }
    }

    pub const fn cycles_per_frame(self) -> u32 {
        self.cycles_per_line() * self.lines() as u32
    }

    pub fn frames_per_second(self) -> f64 {
        f64::from(self.clock_hz()) / f64::from(self.cycles_per_frame())
    }

    /// The raster line in the picture's top row.
    pub const fn first_visible_line(self) -> u16 {
        match self {
            Self::Pal => 16,
            Self::Ntsc | Self::OldNtsc => 28,
        }
    }

    /// The picture's width and height.
    pub const fn picture_size(self) -> (usize, usize) {
        let height = match self {
            Self::Pal => 272,
            Self::Ntsc | Self::OldNtsc => 247,
        };
        (VISIBLE.end - VISIBLE.start, height)
    }

    /// The line on which a frame begins: 0, unless the picture runs on past it, as on NTSC.
    pub const fn first_line_of_frame(self) -> u16 {
        (self.first_visible_line() + self.picture_size().1 as u16).saturating_sub(self.lines())
    }

    pub(crate) const fn mains_hz(self) -> u32 {
        match self {
            Self::Pal => 50,
            Self::Ntsc | Self::OldNtsc => 60,
        }
    }

    pub(super) const fn last_cycle(self) -> Cycle {
        self.cycles_per_line() as Cycle
    }

    pub(super) const fn end_dot(self) -> Dot {
        FIRST_DOT + 8 * self.last_cycle()
    }

    /// The first of the two cycles that can start a sprite's DMA.
    pub(super) const fn sprite_dma_check(self) -> Cycle {
        match self {
            Self::Pal => 55,
            Self::Ntsc | Self::OldNtsc => 56,
        }
    }

    /// The cycle that fetches a sprite's pointer and first byte. The other two bytes follow in the next.
    pub(super) const fn sprite_fetch(self, sprite: usize) -> Cycle {
        self.wrap(self.sprite_dma_check() + BUS_NOTICE + 2 * sprite)
    }

    /// Brings a cycle that lies in the next line into range.
    pub(super) const fn wrap(self, cycle: Cycle) -> Cycle {
        if cycle > self.last_cycle() {
            cycle - self.last_cycle()
        } else {
            cycle
        }
    }

    /// Where a sprite's X coordinate matches; beyond the line if it never does.
    pub(super) fn dot_of(self, x: u16) -> Dot {
        let x = Dot::from(x);
        match (self, x) {
            (Self::Pal, 0x1f8..) => DOTS,
            (Self::Pal, 0x190..) => x + ORIGIN - 0x1f8,
            (_, 0x198..) => x + ORIGIN - 0x200,
            // The 65-cycle line counts eight coordinates twice.
            (Self::Ntsc, 0x188..) => x + ORIGIN + 8,
            _ => x + ORIGIN,
        }
    }

    /// The X coordinate of a dot.
    pub(super) fn x_of(self, dot: Dot) -> usize {
        match self {
            Self::Pal if dot < ORIGIN => dot + 0x1f8 - ORIGIN,
            _ if dot < ORIGIN => dot + 0x200 - ORIGIN,
            Self::Ntsc if dot >= ORIGIN + 0x188 => dot - ORIGIN - 8,
            _ => dot - ORIGIN,
        }
    }
}
