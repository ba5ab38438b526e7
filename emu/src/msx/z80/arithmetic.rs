//! Sums and logic, and the flags they leave.

use super::Z80;
use super::flag::{CARRY, COPIES, HALF, PARITY, SIGN, SUBTRACT, ZERO};
use super::register::{A, HL};

pub fn flag_if(flag: u8, condition: bool) -> u8 {
    if condition { flag } else { 0 }
}

/// Sign, zero and the copied bits.
pub fn value_flags(value: u8) -> u8 {
    value & (SIGN | COPIES) | flag_if(ZERO, value == 0)
}

pub fn parity(value: u8) -> u8 {
    flag_if(PARITY, value.count_ones().is_multiple_of(2))
}

pub fn logic_flags(value: u8) -> u8 {
    value_flags(value) | parity(value)
}

/// The sum and its flags.
#[inline(always)]
fn add(left: u8, right: u8, carry: u8) -> (u8, u8) {
    let wide = u16::from(left) + u16::from(right) + u16::from(carry);
    with_flags(left, right, wide)
}

/// The difference and its flags.
#[inline(always)]
pub fn subtract(left: u8, right: u8, borrow: u8) -> (u8, u8) {
    let wide = u16::from(left).wrapping_sub(u16::from(right) + u16::from(borrow));
    let (result, flags) = with_flags(left, right, wide);
    (result, flags | SUBTRACT)
}

#[inline(always)]
fn with_flags(left: u8, right: u8, wide: u16) -> (u8, u8) {
    let [carry_out, result] = wide.to_be_bytes();
    let (carries_in, carry) = (left ^ right ^ result, carry_out & CARRY);
    let overflow = flag_if(PARITY, carries_in >> 7 != carry);
    (
        result,
        value_flags(result) | carries_in & HALF | overflow | carry,
    )
}

/// [`add`] or [`subtract`] on sixteen bits, which the Z80 does a byte at a time.
#[inline(always)]
fn on_words(operation: fn(u8, u8, u8) -> (u8, u8), left: u16, right: u16, carry: u8) -> (u16, u8) {
    let (low, flags) = operation(left as u8, right as u8, carry);
    let (high, flags) = operation((left >> 8) as u8, (right >> 8) as u8, flags & CARRY);
    (
        u16::from_be_bytes([high, low]),
        flags & !flag_if(ZERO, low != 0),
    )
}

impl Z80 {
    /// `ADD ADC SUB SBC AND XOR OR CP`, by number.
    #[inline(always)]
    pub(super) fn accumulate(&mut self, operation: u8, value: u8) {
        let (a, carry) = (self.a(), self.flags() & CARRY);
        let (result, flags) = match operation {
            0 => add(a, value, 0),
            1 => add(a, value, carry),
            2 => subtract(a, value, 0),
            3 => subtract(a, value, carry),
            4 => (a & value, logic_flags(a & value) | HALF),
            5 => (a ^ value, logic_flags(a ^ value)),
            6 => (a | value, logic_flags(a | value)),
            _ => (a, subtract(a, value, 0).1 & !COPIES | value & COPIES),
        };
        self.registers[A] = result;
        self.set_flags(flags);
    }

    /// `INC` or `DEC`.
    #[inline(always)]
    pub(super) fn count(&mut self, value: u8, down: bool) -> u8 {
        let (result, flags) = if down {
            subtract(value, 1, 0)
        } else {
            add(value, 1, 0)
        };
        self.set_flags(flags & !CARRY | self.flags() & CARRY);
        result
    }

    #[inline(always)]
    pub(super) fn add_words(&mut self, pair: usize, value: u16) {
        const KEPT: u8 = SIGN | ZERO | PARITY;
        self.wz = self.pair(pair).wrapping_add(1);
        let (sum, flags) = on_words(add, self.pair(pair), value, 0);
        self.set_pair(pair, sum);
        self.set_flags(self.flags() & KEPT | flags & !KEPT);
    }

    /// `ADC HL` or `SBC HL`.
    pub(super) fn carry_into_hl(&mut self, value: u16, adding: bool) {
        let operation = if adding { add } else { subtract };
        self.wz = self.pair(HL).wrapping_add(1);
        let (result, flags) = on_words(operation, self.pair(HL), value, self.flags() & CARRY);
        self.set_pair(HL, result);
        self.set_flags(flags);
    }

    pub(super) fn adjust_decimal(&mut self) {
        let (a, flags) = (self.a(), self.flags());
        let carry = flags & CARRY != 0 || a > 0x99;
        let correction = flag_if(0x06, flags & HALF != 0 || a & 0x0f > 9) | flag_if(0x60, carry);
        let result = if flags & SUBTRACT == 0 {
            a.wrapping_add(correction)
        } else {
            a.wrapping_sub(correction)
        };
        self.registers[A] = result;
        self.set_flags(
            logic_flags(result) | (a ^ result) & HALF | flags & SUBTRACT | u8::from(carry),
        );
    }

    pub(super) fn complement(&mut self) {
        self.registers[A] = !self.a();
        self.set_flags(self.flags() & !COPIES | self.a() & COPIES | HALF | SUBTRACT);
    }

    /// `SCF`, or with `flip` `CCF`.
    pub(super) fn set_carry(&mut self, flip: bool, last_q: u8) {
        let flags = self.flags();
        let carry = if flip && flags & CARRY != 0 {
            HALF
        } else {
            CARRY
        };
        self.set_flags(
            flags & (SIGN | ZERO | PARITY) | (last_q ^ flags | self.a()) & COPIES | carry,
        );
    }
}
