//! The 32 sprites, their limit of four to a line, and the status that they leave.

use super::{COLLISION, FIFTH_SPRITE, FRAME, Line, SPRITE_NUMBER, Vdp, WIDTH};

const SPRITES: usize = 32;
const MOST_ON_A_LINE: usize = 4;
const END_OF_LIST: u8 = 0xd0;
/// Bits of register 1.
const LARGE: u8 = 0x02;
const MAGNIFIED: u8 = 0x01;
/// The bit of a sprite's colour that moves it left.
const EARLY_CLOCK: u8 = 0x80;
const EARLY_PIXELS: usize = 32;

/// One sprite's share of a line.
#[derive(Clone, Copy, Default)]
struct Slice {
    /// Wraps below zero when the sprite starts left of the screen.
    x: usize,
    /// The leftmost pixel is the top bit.
    pattern: u16,
    colour: u8,
}

impl Vdp {
    pub(super) fn draw_sprites(&mut self, y: usize, line: &mut Line) {
        let mut slices = [Slice::default(); MOST_ON_A_LINE];
        let count = self.find_sprites(y, &mut slices);
        if count == 0 {
            return;
        }
        let zoom = self.registers[1] & MAGNIFIED;
        let mut covered = [false; WIDTH];
        for slice in slices[..count].iter().rev() {
            let set =
                (0..16 << zoom).filter(|pixel| slice.pattern << (pixel >> zoom) & 0x8000 != 0);
            for x in set
                .map(|pixel| slice.x.wrapping_add(pixel))
                .filter(|&x| x < WIDTH)
            {
                if std::mem::replace(&mut covered[x], true) {
                    self.status |= COLLISION;
                }
                if slice.colour != 0 {
                    line[x] = slice.colour;
                }
            }
        }
    }

    /// Returns how many are shown. The status keeps the number at which the search stopped.
    fn find_sprites(&mut self, y: usize, slices: &mut [Slice; MOST_ON_A_LINE]) -> usize {
        let zoom = self.registers[1] & MAGNIFIED;
        let height = if self.registers[1] & LARGE == 0 {
            8
        } else {
            16
        } << zoom;
        let table = self.vram[self.table(5, 0x80)..][..SPRITES * 4]
            .as_chunks::<4>()
            .0;
        let (mut count, mut stop) = (0, SPRITE_NUMBER);
        for (number, &[top, x, name, colour]) in (0..).zip(table) {
            let row = (y as u8).wrapping_sub(top).wrapping_sub(1);
            if top == END_OF_LIST {
                stop = number;
                break;
            } else if row >= height {
                continue;
            } else if count == MOST_ON_A_LINE {
                stop = number
                    | if self.status & FRAME == 0 {
                        FIFTH_SPRITE
                    } else {
                        0
                    };
                break;
            }
            slices[count] = Slice {
                x: usize::from(x).wrapping_sub(if colour & EARLY_CLOCK == 0 {
                    0
                } else {
                    EARLY_PIXELS
                }),
                pattern: self.sprite_row(name.into(), (row >> zoom).into()),
                colour: colour & 0x0f,
            };
            count += 1;
        }
        if self.status & FIFTH_SPRITE == 0 {
            self.status = self.status & !SPRITE_NUMBER | stop;
        }
        count
    }

    fn sprite_row(&self, name: usize, row: usize) -> u16 {
        let at = |name: usize| self.byte(self.table(6, 0x800) + name * 8 + row);
        u16::from_be_bytes(if self.registers[1] & LARGE == 0 {
            [at(name), 0]
        } else {
            [at(name & !3), at(name & !3 | 2)]
        })
    }
}
