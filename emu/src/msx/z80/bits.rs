//! Rotates, shifts and single bits: the instructions behind the `CB` prefix.

use super::arithmetic::logic_flags;
use super::execute::IN_MEMORY;
use super::flag::{CARRY, COPIES, HALF, PARITY, SIGN, ZERO};
use super::register::{A, HL};
use super::{Bus, Z80};

impl Z80 {
    /// `RLC RRC RL RR SLA SRA SLL SRL`, by number: the result and the bit that falls out.
    #[inline(always)]
    fn shift(&self, kind: u8, value: u8) -> (u8, u8) {
        let (top, bottom, carry) = (value >> 7, value & 1, self.flags() & CARRY);
        let incoming = [top, bottom, carry, carry, 0, top, 1, 0][usize::from(kind)];
        if kind & 1 == 0 {
            (value << 1 | incoming, top)
        } else {
            (value >> 1 | incoming << 7, bottom)
        }
    }

    /// `RLCA RRCA RLA RRA`, by number.
    #[inline(always)]
    pub(super) fn rotate_a(&mut self, kind: u8) {
        let (result, carry) = self.shift(kind, self.a());
        self.registers[A] = result;
        self.set_flags(self.flags() & (SIGN | ZERO | PARITY) | result & COPIES | carry);
    }

    pub(super) fn execute_bits(&mut self, bus: &mut impl Bus) {
        let opcode = self.next_opcode(bus);
        let place = usize::from(opcode & 7);
        if place == IN_MEMORY {
            self.change_bits_at(bus, opcode, self.pair(HL));
        } else {
            let value = self.registers[place];
            self.registers[place] = self.change_bits(opcode, value, value).unwrap_or(value);
        }
    }

    /// Behind an index prefix the operand is always in memory, and a register that is named gets a copy.
    pub(super) fn execute_indexed_bits(&mut self, bus: &mut impl Bus, index: usize) {
        let address = self.displaced(bus, index);
        let opcode = self.next_byte(bus);
        bus.idle(2);
        let place = usize::from(opcode & 7);
        if let Some(result) = self.change_bits_at(bus, opcode, address)
            && place != IN_MEMORY
        {
            self.registers[place] = result;
        }
    }

    fn change_bits_at(&mut self, bus: &mut impl Bus, opcode: u8, address: u16) -> Option<u8> {
        let value = bus.read(address);
        bus.idle(1);
        self.change_bits(opcode, value, (self.wz >> 8) as u8)
            .inspect(|&result| bus.write(address, result))
    }

    /// `BIT` has no result, and takes its undocumented flags from `copied`.
    fn change_bits(&mut self, opcode: u8, value: u8, copied: u8) -> Option<u8> {
        let number = opcode >> 3 & 7;
        match opcode >> 6 {
            0 => {
                let (result, carry) = self.shift(number, value);
                self.set_flags(logic_flags(result) | carry);
                Some(result)
            }
            1 => {
                let tested = logic_flags(value & 1 << number) & !COPIES;
                self.set_flags(tested | copied & COPIES | HALF | self.flags() & CARRY);
                None
            }
            2 => Some(value & !(1 << number)),
            _ => Some(value | 1 << number),
        }
    }
}
