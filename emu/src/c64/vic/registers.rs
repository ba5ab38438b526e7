//! The VIC-II's registers, and the dot at which a write reaches each part of the beam.

use super::timing::Dot;
use super::{Vic, VicModel, bits};
use serde::{Deserialize, Serialize};
use serde_bytes::ByteArray;

const SPRITE_X_HIGH: u8 = 0x10;
const CONTROL_1: u8 = 0x11;
const RASTER: u8 = 0x12;
const LIGHT_PEN_X: u8 = 0x13;
const LIGHT_PEN_Y: u8 = 0x14;
const SPRITE_ENABLE: u8 = 0x15;
const CONTROL_2: u8 = 0x16;
const SPRITE_TALL: u8 = 0x17;
const MEMORY_POINTERS: u8 = 0x18;
const INTERRUPT_STATUS: u8 = 0x19;
const INTERRUPT_MASK: u8 = 0x1a;
const SPRITE_BEHIND: u8 = 0x1b;
const SPRITE_MULTICOLOUR: u8 = 0x1c;
const SPRITE_WIDE: u8 = 0x1d;
const SPRITE_SPRITE_COLLISIONS: u8 = 0x1e;
const SPRITE_GRAPHICS_COLLISIONS: u8 = 0x1f;
const FIRST_COLOUR: u8 = 0x20;
const LAST_COLOUR: u8 = 0x2e;

const FORTY_COLUMNS: u8 = 0x08;
const MULTICOLOUR: u8 = 0x10;
const LIGHT_GREY: u8 = 15;

bitflags::bitflags! {
    /// `$D011`.
    #[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
    pub struct Control: u8 {
        const SCROLL = 0x07;
        const TWENTY_FIVE_ROWS = 0x08;
        const DISPLAY = 0x10;
        const BITMAP = 0x20;
        const EXTENDED_COLOUR = 0x40;
        const RASTER_HIGH = 0x80;
    }
}

/// The values last written.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Registers(ByteArray<64>);

impl Registers {
    #[inline(always)]
    fn get(&self, register: u8) -> u8 {
        self.0[usize::from(register & 63)]
    }

    pub fn control(&self) -> Control {
        Control::from_bits_retain(self.get(CONTROL_1))
    }

    pub fn raster_compare(&self) -> u16 {
        u16::from_le_bytes([self.get(RASTER), self.get(CONTROL_1) >> 7])
    }

    pub fn matrix_base(&self) -> u16 {
        u16::from(self.get(MEMORY_POINTERS) & 0xf0) << 6
    }

    pub fn font_base(&self) -> u16 {
        u16::from(self.get(MEMORY_POINTERS) & 0x0e) << 10
    }

    pub fn bitmap_base(&self) -> u16 {
        self.font_base() & 0x2000
    }

    pub fn tall_sprites(&self) -> u8 {
        self.get(SPRITE_TALL)
    }

    /// The enabled sprites whose Y coordinate matches the raster counter.
    pub fn sprites_on(&self, raster: u16) -> u8 {
        bits(self.get(SPRITE_ENABLE)).fold(0, |mask, sprite| {
            mask | u8::from(self.get(2 * sprite as u8 + 1) == raster as u8) << sprite
        })
    }

    fn sprite_x(&self, sprite: usize) -> u16 {
        u16::from_le_bytes([
            self.get(2 * sprite as u8),
            self.get(SPRITE_X_HIGH) >> sprite & 1,
        ])
    }
}

impl Vic {
    pub fn peek(&mut self, register: u8) -> u8 {
        if matches!(
            register,
            INTERRUPT_STATUS | SPRITE_SPRITE_COLLISIONS | SPRITE_GRAPHICS_COLLISIONS
        ) {
            self.draw_past(0);
        }
        let written = self.registers.get(register);
        match register {
            CONTROL_1 => written & 0x7f | ((self.raster >> 8) as u8) << 7,
            RASTER => self.raster as u8,
            LIGHT_PEN_X => self.light_pen.x,
            LIGHT_PEN_Y => self.light_pen.y,
            CONTROL_2 => written | 0xc0,
            MEMORY_POINTERS => written | 0x01,
            INTERRUPT_STATUS => self.interrupts.status(),
            SPRITE_SPRITE_COLLISIONS => self.beam.sprites.hit_sprites.sprites,
            SPRITE_GRAPHICS_COLLISIONS => self.beam.sprites.hit_graphics.sprites,
            INTERRUPT_MASK | FIRST_COLOUR..=LAST_COLOUR => written | 0xf0,
            0x2f.. => 0xff,
            _ => written,
        }
    }

    pub fn read(&mut self, register: u8) -> u8 {
        let value = self.peek(register);
        self.sprites.overhear(self.cycle, value);
        match register {
            SPRITE_SPRITE_COLLISIONS => self.beam.sprites.hit_sprites.clear(8 * self.cycle),
            SPRITE_GRAPHICS_COLLISIONS => self.beam.sprites.hit_graphics.clear(8 * self.cycle),
            _ => {}
        }
        value
    }

    pub fn write(&mut self, register: u8, value: u8) {
        self.sprites.overhear(self.cycle, value);
        let old = std::mem::replace(&mut self.registers.0[usize::from(register & 63)], value);
        match register {
            0..=SPRITE_X_HIGH if register.is_multiple_of(2) => {
                self.move_sprites(register, old ^ value)
            }
            CONTROL_1 => self.write_control_1(Control::from_bits_retain(old)),
            RASTER => self.unsettled = true,
            CONTROL_2 if old != value => self.write_control_2(value),
            SPRITE_TALL => self.sprites.set_tall(value, self.cycle),
            INTERRUPT_STATUS => {
                self.draw_for_collision_flags(value);
                self.interrupts.acknowledge(value, self.clock);
            }
            INTERRUPT_MASK => {
                self.draw_for_collision_flags(value);
                self.interrupts.set_mask(value, self.clock);
            }
            SPRITE_BEHIND => {
                self.draw_sprites_past(6, old ^ value);
                self.beam.sprites.behind = value;
            }
            SPRITE_MULTICOLOUR => {
                self.draw_sprites_past(
                    if self.model == VicModel::Old { 7 } else { 6 },
                    old ^ value,
                );
                self.beam.sprites.set_multicolour(value, self.model);
            }
            SPRITE_WIDE => {
                self.draw_sprites_past(6, old ^ value);
                self.beam.sprites.wide = value;
            }
            FIRST_COLOUR..=LAST_COLOUR => {
                self.write_colour(usize::from(register - FIRST_COLOUR), value & 15)
            }
            _ => {}
        }
    }

    /// Draws the first `dots` of the current cycle.
    fn draw_past(&mut self, dots: Dot) {
        self.draw_to((8 * self.cycle + dots).min(self.standard.end_dot()));
    }

    /// As `draw_past`, but only if one of `sprites` could show on this line.
    fn draw_sprites_past(&mut self, dots: Dot, sprites: u8) {
        if sprites & (self.sprites.displayed | self.beam.sprites.live()) != 0 {
            self.draw_past(dots);
        }
    }

    fn draw_for_collision_flags(&mut self, sources: u8) {
        if sources & super::interrupts::COLLISIONS != 0 {
            self.draw_sprites_past(0, 0xff);
        }
    }

    fn move_sprites(&mut self, register: u8, changed_bits: u8) {
        let moved = if register == SPRITE_X_HIGH {
            changed_bits
        } else {
            u8::from(changed_bits != 0) << (register / 2)
        };
        self.draw_sprites_past(8, moved);
        for sprite in bits(moved) {
            self.beam.sprites.place(
                sprite,
                self.standard.dot_of(self.registers.sprite_x(sprite)),
            );
        }
    }

    /// The new chip shows one light grey dot while a colour register is being written.
    fn write_colour(&mut self, index: usize, colour: u8) {
        if self.model == VicModel::New {
            self.draw_past(0);
            self.beam.colours.0[index] = LIGHT_GREY;
        }
        if self.beam.colours.0[index] != colour {
            self.draw_past(1);
            self.beam.colours.0[index] = colour;
        }
    }

    fn write_control_1(&mut self, old: Control) {
        let new = self.registers.control();
        self.unsettled = true;
        self.fetcher.note_control_write(old);
        if (old ^ new)
            .difference(Control::SCROLL | Control::RASTER_HIGH)
            .is_empty()
        {
            return;
        }
        // The mode lines rise faster than they fall.
        if self.model == VicModel::Old {
            self.draw_past(4);
            self.beam.graphics.set_mode(old | new);
            self.draw_past(6);
            self.beam.graphics.set_mode(new);
        }
        self.draw_past(7);
        if self.cycle != self.standard.last_cycle() {
            self.beam.border.compare_line(self.raster, new);
        }
        if self.model == VicModel::New {
            self.draw_past(8);
            self.beam.graphics.set_mode(old | new);
            self.draw_past(9);
            self.beam.graphics.set_mode(new);
        }
    }

    fn write_control_2(&mut self, value: u8) {
        let falls_slowly = self.model == VicModel::New && value & MULTICOLOUR == 0;
        self.draw_past(if falls_slowly { 5 } else { 4 });
        self.beam.graphics.multicolour_lookup = value & MULTICOLOUR != 0;
        self.draw_past(7);
        self.beam
            .graphics
            .set_multicolour_shifting(value & MULTICOLOUR != 0);
        self.beam.border.forty_columns = value & FORTY_COLUMNS != 0;
        self.draw_past(8);
        self.beam.graphics.next_scroll = usize::from(value & 7);
    }
}
