//! The instructions behind the `ED` prefix.

use super::arithmetic::{flag_if, logic_flags, parity, subtract, value_flags};
use super::execute::{IN_MEMORY, named_pair};
use super::flag::{CARRY, COPIES, HALF, PARITY, SIGN, SUBTRACT, ZERO};
use super::register::{A, B, BC, C, DE, HL, L};
use super::{Bus, Phase, Z80};

/// Block moves and searches copy bits 3 and 1 of a sum.
fn block_copies(sum: u8) -> u8 {
    sum & 0x08 | sum << 4 & 0x20
}

impl Z80 {
    pub(super) fn execute_extended(&mut self, bus: &mut impl Bus) {
        let opcode = self.next_opcode(bus);
        let (middle, pair) = (usize::from(opcode >> 3 & 7), named_pair::<HL>(opcode));
        match (opcode >> 6, middle, opcode & 7) {
            (1, _, 0) => {
                let value = bus.input(self.pair(BC));
                self.wz = self.pair(BC).wrapping_add(1);
                if middle != IN_MEMORY {
                    self.registers[middle] = value;
                }
                self.set_flags(logic_flags(value) | self.flags() & CARRY);
            }
            (1, _, 1) => {
                let value = if middle == IN_MEMORY {
                    0
                } else {
                    self.registers[middle]
                };
                bus.output(self.pair(BC), value);
                self.wz = self.pair(BC).wrapping_add(1);
            }
            (1, _, 2) => {
                bus.idle(7);
                self.carry_into_hl(self.pair(pair), middle & 1 != 0);
            }
            (1, 0 | 2 | 4 | 6, 3) => self.store_pair(bus, pair),
            (1, _, 3) => self.load_pair(bus, pair),
            (1, _, 4) => {
                let (negated, flags) = subtract(0, self.a(), 0);
                self.registers[A] = negated;
                self.set_flags(flags);
            }
            (1, _, 5) => {
                self.iff1 = self.iff2;
                self.return_from_call(bus);
            }
            (1, _, 6) => self.interrupt_mode = [0, 0, 1, 2][middle & 3],
            (1, 0..=3, 7) => {
                bus.idle(1);
                match middle {
                    0 => self.i = self.a(),
                    1 => self.r = self.a(),
                    2 => self.load_special(self.i),
                    _ => self.load_special(self.r),
                }
            }
            (1, 4 | 5, 7) => self.rotate_digits(bus, middle == 5),
            (2, 4..=7, 0..=3) => self.execute_block(bus, opcode),
            _ => {}
        }
    }

    fn load_special(&mut self, value: u8) {
        self.registers[A] = value;
        self.set_flags(value_flags(value) | flag_if(PARITY, self.iff2) | self.flags() & CARRY);
        self.phase = Phase::AfterLoadSpecial;
    }

    /// `RLD` or `RRD`.
    fn rotate_digits(&mut self, bus: &mut impl Bus, left: bool) {
        let (address, a) = (self.pair(HL), self.a());
        let value = bus.read(address);
        let (stored, digit) = if left {
            (value << 4 | a & 0x0f, value >> 4)
        } else {
            (a << 4 | value >> 4, value & 0x0f)
        };
        bus.idle(4);
        bus.write(address, stored);
        (self.registers[A], self.wz) = (a & 0xf0 | digit, address.wrapping_add(1));
        self.set_flags(logic_flags(self.a()) | self.flags() & CARRY);
    }

    /// One round. A repeating instruction then goes back to its own start.
    fn execute_block(&mut self, bus: &mut impl Bus, opcode: u8) {
        let step = if opcode & 0x08 == 0 { 1 } else { -1 };
        let unfinished = match opcode & 3 {
            0 => self.move_byte(bus, step),
            1 => self.compare_byte(bus, step),
            2 => self.input_byte(bus, step),
            _ => self.output_byte(bus, step),
        };
        self.add_to_pair(HL, step);
        if unfinished && opcode & 0x10 != 0 {
            bus.idle(5);
            self.pc = self.pc.wrapping_sub(2);
            self.wz = self.pc.wrapping_add(1);
            self.set_flags(self.flags() & !COPIES | (self.pc >> 8) as u8 & COPIES);
            if opcode & 2 != 0 {
                self.disturb_transfer_flags();
            }
        }
    }

    fn move_byte(&mut self, bus: &mut impl Bus, step: i16) -> bool {
        let value = bus.read(self.pair(HL));
        bus.write(self.pair(DE), value);
        bus.idle(2);
        self.add_to_pair(DE, step);
        let more = self.add_to_pair(BC, -1) != 0;
        let kept = self.flags() & (SIGN | ZERO | CARRY);
        self.set_flags(kept | block_copies(value.wrapping_add(self.a())) | flag_if(PARITY, more));
        more
    }

    fn compare_byte(&mut self, bus: &mut impl Bus, step: i16) -> bool {
        let (difference, flags) = subtract(self.a(), bus.read(self.pair(HL)), 0);
        bus.idle(5);
        self.wz = self.wz.wrapping_add_signed(step);
        let more = self.add_to_pair(BC, -1) != 0;
        let copies = block_copies(difference.wrapping_sub(u8::from(flags & HALF != 0)));
        let compared = flags & (SIGN | ZERO | HALF | SUBTRACT);
        self.set_flags(compared | copies | flag_if(PARITY, more) | self.flags() & CARRY);
        more && difference != 0
    }

    fn input_byte(&mut self, bus: &mut impl Bus, step: i16) -> bool {
        bus.idle(1);
        let value = bus.input(self.pair(BC));
        bus.write(self.pair(HL), value);
        self.wz = self.pair(BC).wrapping_add_signed(step);
        self.registers[B] = self.registers[B].wrapping_sub(1);
        self.finish_transfer(value, self.registers[C].wrapping_add_signed(step as i8))
    }

    fn output_byte(&mut self, bus: &mut impl Bus, step: i16) -> bool {
        bus.idle(1);
        let value = bus.read(self.pair(HL));
        self.registers[B] = self.registers[B].wrapping_sub(1);
        bus.output(self.pair(BC), value);
        self.wz = self.pair(BC).wrapping_add_signed(step);
        self.finish_transfer(value, self.registers[L].wrapping_add_signed(step as i8))
    }

    fn finish_transfer(&mut self, value: u8, addend: u8) -> bool {
        let (count, (sum, carry)) = (self.registers[B], value.overflowing_add(addend));
        let carries = flag_if(HALF | CARRY, carry) | flag_if(SUBTRACT, value & 0x80 != 0);
        self.set_flags(value_flags(count) | parity(sum & 7 ^ count) | carries);
        count != 0
    }

    /// While a transfer goes back to repeat, B passes through the adder once more.
    fn disturb_transfer_flags(&mut self) {
        let (count, flags) = (self.registers[B], self.flags());
        let counted = match (flags & CARRY != 0, flags & SUBTRACT != 0) {
            (false, _) => count,
            (true, false) => count.wrapping_add(1),
            (true, true) => count.wrapping_sub(1),
        };
        self.set_flags((flags & !HALF | (count ^ counted) & HALF) ^ parity(counted & 7) ^ PARITY);
    }
}
