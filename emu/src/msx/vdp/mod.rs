//! The TMS9918A video chip, drawn a line at a time.

mod background;
mod sprites;

use crate::{Palette, Picture};
use serde::{Deserialize, Serialize};

pub const VRAM_SIZE: usize = 0x4000;
pub const WIDTH: usize = 256;
pub const HEIGHT: usize = 192;
/// How much of the border is in the picture, on every side.
pub const BORDER: usize = 8;

/// The data manual's luminance and colour-difference levels, as red, green and blue. Colour 0 is transparent.
pub const PALETTE: Palette = [
    [0, 0, 0],
    [0, 0, 0],
    [33, 200, 66],
    [94, 220, 120],
    [84, 85, 237],
    [125, 118, 252],
    [212, 82, 77],
    [66, 235, 245],
    [252, 85, 84],
    [255, 121, 120],
    [212, 193, 84],
    [230, 206, 128],
    [33, 176, 59],
    [201, 91, 186],
    [204, 204, 204],
    [255, 255, 255],
];

/// Bits of register 1.
const DISPLAY_ON: u8 = 0x40;
const INTERRUPT_ON: u8 = 0x20;
/// Bits of register 0 that choose the modes of the MSX2's V9938.
const LATER_MODES: u8 = 0x0c;
/// Bits of the status.
const FRAME: u8 = 0x80;
const FIFTH_SPRITE: u8 = 0x40;
const COLLISION: u8 = 0x20;
const SPRITE_NUMBER: u8 = 0x1f;

type Line = [u8; WIDTH];

#[derive(Clone, Serialize, Deserialize)]
pub struct Vdp {
    #[serde(with = "serde_bytes")]
    vram: [u8; VRAM_SIZE],
    registers: [u8; 8],
    status: u8,
    address: u16,
    read_ahead: u8,
    /// The first byte of a control pair has come, and waits in the low half of `address`.
    half_written: bool,
    /// Register 0 was last set to a mode of the V9938.
    later_mode: bool,
    /// One of that chip's registers has been written since, which may have blanked this one's display.
    later_register: bool,
    picture: Picture,
}

impl Vdp {
    pub fn new() -> Self {
        Self {
            vram: [0; VRAM_SIZE],
            registers: [0; 8],
            status: 0,
            address: 0,
            read_ahead: 0,
            half_written: false,
            later_mode: false,
            later_register: false,
            picture: Picture::new(WIDTH + 2 * BORDER, HEIGHT + 2 * BORDER),
        }
    }

    pub fn vram(&self) -> &[u8; VRAM_SIZE] {
        &self.vram
    }

    pub fn picture(&self) -> &Picture {
        &self.picture
    }

    pub fn interrupt(&self) -> bool {
        self.status & FRAME != 0 && self.registers[1] & INTERRUPT_ON != 0
    }

    /// Whether the program is trying to show a mode that only an MSX2 has.
    pub fn shows_later_mode(&self) -> bool {
        self.later_mode && (self.later_register || self.registers[1] & DISPLAY_ON != 0)
    }

    pub fn read_data(&mut self) -> u8 {
        let next = *self.next_cell();
        std::mem::replace(&mut self.read_ahead, next)
    }

    pub fn write_data(&mut self, value: u8) {
        *self.next_cell() = value;
        self.read_ahead = value;
    }

    fn next_cell(&mut self) -> &mut u8 {
        let address = usize::from(self.address) % VRAM_SIZE;
        (self.address, self.half_written) = (address as u16 + 1, false);
        &mut self.vram[address]
    }

    pub fn read_status(&mut self) -> u8 {
        let status = self.status;
        (self.status, self.half_written) = (status & SPRITE_NUMBER, false);
        status
    }

    pub fn write_control(&mut self, value: u8) {
        let [high, low] = self.address.to_be_bytes();
        self.half_written = !self.half_written;
        if self.half_written {
            self.address = u16::from_be_bytes([high, value]);
            return;
        }
        self.address = u16::from_be_bytes([value, low]);
        match value >> 6 {
            0 => _ = self.read_data(),
            1 => {}
            _ => self.write_register(value & 0x3f, low),
        }
    }

    /// The eight registers repeat through the numbers that the V9938 has more for.
    fn write_register(&mut self, number: u8, value: u8) {
        self.registers[usize::from(number & 7)] = value;
        match number {
            0 => (self.later_mode, self.later_register) = (value & LATER_MODES != 0, false),
            1..8 => {}
            _ => self.later_register = true,
        }
    }

    /// Raises the frame flag, as happens below the last line of the display.
    pub fn end_display(&mut self) {
        self.status |= FRAME;
    }

    pub fn draw_line(&mut self, y: usize) {
        let backdrop = self.backdrop();
        let mut line = [backdrop; WIDTH];
        if self.registers[1] & DISPLAY_ON != 0 {
            self.draw_background(y, &mut line);
            if !self.in_text_mode() {
                self.draw_sprites(y, &mut line);
            }
        }
        let row = self.picture.row_mut(BORDER + y);
        row[..BORDER].fill(backdrop);
        row[BORDER..][..WIDTH].copy_from_slice(&line);
        row[BORDER + WIDTH..][..BORDER].fill(backdrop);
        if y == 0 || y == HEIGHT - 1 {
            let top = if y == 0 { 0 } else { BORDER + HEIGHT };
            (top..top + BORDER).for_each(|y| self.picture.row_mut(y).fill(backdrop));
        }
    }

    fn backdrop(&self) -> u8 {
        self.registers[7] & 0x0f
    }

    /// The address of the table that a register places in steps of `unit`.
    fn table(&self, register: usize, unit: usize) -> usize {
        usize::from(self.registers[register]) * unit % VRAM_SIZE
    }

    fn byte(&self, address: usize) -> u8 {
        self.vram[address % VRAM_SIZE]
    }
}
