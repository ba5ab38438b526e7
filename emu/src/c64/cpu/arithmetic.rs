//! The ALU: results and flags, with the NMOS chip's decimal mode for any operands.

use super::{Cpu, Status};

impl Cpu {
    /// Sets the negative and zero flags from a result.
    #[inline(always)]
    pub(super) fn tested(&mut self, value: u8) -> u8 {
        self.set_flag(Status::NEGATIVE, value & 0x80 != 0);
        self.set_flag(Status::ZERO, value == 0);
        value
    }

    #[inline(always)]
    fn carry(&self) -> u8 {
        self.flag(Status::CARRY).into()
    }

    #[inline(always)]
    pub(super) fn or(&mut self, value: u8) {
        self.registers.a = self.tested(self.registers.a | value);
    }

    #[inline(always)]
    pub(super) fn and(&mut self, value: u8) {
        self.registers.a = self.tested(self.registers.a & value);
    }

    #[inline(always)]
    pub(super) fn exclusive_or(&mut self, value: u8) {
        self.registers.a = self.tested(self.registers.a ^ value);
    }

    #[inline(always)]
    pub(super) fn test_bits(&mut self, value: u8) {
        self.set_flag(Status::NEGATIVE, value & 0x80 != 0);
        self.set_flag(Status::OVERFLOW, value & 0x40 != 0);
        self.set_flag(Status::ZERO, value & self.registers.a == 0);
    }

    #[inline(always)]
    pub(super) fn compare(&mut self, register: u8, value: u8) -> u8 {
        self.set_flag(Status::CARRY, register >= value);
        self.tested(register.wrapping_sub(value))
    }

    #[inline(always)]
    pub(super) fn increment(&mut self, value: u8) -> u8 {
        self.tested(value.wrapping_add(1))
    }

    #[inline(always)]
    pub(super) fn decrement(&mut self, value: u8) -> u8 {
        self.tested(value.wrapping_sub(1))
    }

    #[inline(always)]
    pub(super) fn shift_left(&mut self, value: u8) -> u8 {
        self.set_flag(Status::CARRY, value & 0x80 != 0);
        self.tested(value << 1)
    }

    #[inline(always)]
    pub(super) fn shift_right(&mut self, value: u8) -> u8 {
        self.set_flag(Status::CARRY, value & 1 != 0);
        self.tested(value >> 1)
    }

    #[inline(always)]
    pub(super) fn rotate_left(&mut self, value: u8) -> u8 {
        let result = self.carry() | self.shift_left(value);
        self.tested(result)
    }

    #[inline(always)]
    pub(super) fn rotate_right(&mut self, value: u8) -> u8 {
        let result = self.carry() << 7 | self.shift_right(value);
        self.tested(result)
    }

    #[inline(always)]
    pub(super) fn add(&mut self, value: u8) {
        if self.flag(Status::DECIMAL) {
            self.add_decimal(value);
        } else {
            self.add_binary(value);
        }
    }

    /// Decimal mode corrects the result only: the flags are those of the binary difference.
    #[inline(always)]
    pub(super) fn subtract(&mut self, value: u8) {
        let (a, borrow) = (self.registers.a, 1 - self.carry());
        self.add_binary(!value);
        if self.flag(Status::DECIMAL) {
            let low_fix = if a & 15 < (value & 15) + borrow {
                0x06
            } else {
                0
            };
            let high_fix = if self.flag(Status::CARRY) { 0 } else { 0x60 };
            let binary = self.registers.a;
            self.registers.a =
                binary.wrapping_sub(high_fix) & 0xf0 | binary.wrapping_sub(low_fix) & 15;
        }
    }

    #[inline(always)]
    fn add_binary(&mut self, value: u8) {
        let sum = u16::from(self.registers.a) + u16::from(value) + u16::from(self.carry());
        self.set_flag(Status::CARRY, sum > 0xff);
        self.set_overflow_of_sum(value, sum as u8);
        self.registers.a = self.tested(sum as u8);
    }

    #[inline(always)]
    fn set_overflow_of_sum(&mut self, value: u8, sum: u8) {
        self.set_flag(
            Status::OVERFLOW,
            (self.registers.a ^ sum) & (value ^ sum) & 0x80 != 0,
        );
    }

    /// Zero comes from the binary sum; negative and overflow from before the high digit's correction.
    fn add_decimal(&mut self, value: u8) {
        let (a, carry) = (self.registers.a, self.carry());
        let low = (a & 15) + (value & 15) + carry;
        let low = if low > 9 { (low + 6) & 15 | 0x10 } else { low };
        let sum = u16::from(a & 0xf0) + u16::from(value & 0xf0) + u16::from(low);
        self.set_flag(Status::ZERO, a.wrapping_add(value).wrapping_add(carry) == 0);
        self.set_flag(Status::NEGATIVE, sum & 0x80 != 0);
        self.set_overflow_of_sum(value, sum as u8);
        self.set_flag(Status::CARRY, sum >= 0xa0);
        self.registers.a = if sum >= 0xa0 { sum + 0x60 } else { sum } as u8;
    }

    /// ARR: AND and ROR, with the adder's flags and decimal correction on top.
    pub(super) fn and_rotate_right(&mut self, value: u8) {
        let masked = self.registers.a & value;
        let mut result = self.rotate_right(masked);
        self.set_flag(Status::OVERFLOW, (masked ^ result) & 0x40 != 0);
        let decimal = self.flag(Status::DECIMAL);
        let carry = masked >= if decimal { 0x50 } else { 0x80 };
        if decimal && masked & 15 >= 5 {
            result = result & 0xf0 | result.wrapping_add(6) & 15;
        }
        if decimal && carry {
            result = result.wrapping_add(0x60);
        }
        self.set_flag(Status::CARRY, carry);
        self.registers.a = result;
    }
}
