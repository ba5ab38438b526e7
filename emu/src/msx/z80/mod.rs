//! The NMOS Z80, with its undocumented instructions, flags and hidden registers.

mod arithmetic;
mod bits;
mod execute;
mod extended;

use serde::{Deserialize, Serialize};

/// What the CPU is wired to. Each access takes its own machine cycle, and any wait states.
pub trait Bus {
    /// An opcode or prefix: four clock cycles.
    fn fetch(&mut self, address: u16) -> u8;
    /// Three clock cycles.
    fn read(&mut self, address: u16) -> u8;
    /// Three clock cycles.
    fn write(&mut self, address: u16, value: u8);
    /// Four clock cycles.
    fn input(&mut self, port: u16) -> u8;
    /// Four clock cycles.
    fn output(&mut self, port: u16, value: u8);
    /// Clock cycles in which the CPU works by itself.
    fn idle(&mut self, cycles: u8);
    /// Whether the interrupt line is active.
    fn interrupt(&self) -> bool;
}

/// Places in [`Z80::registers`]. The first eight are numbered as opcodes number them, with F where they mean `(HL)`.
pub mod register {
    pub const B: usize = 0;
    pub const C: usize = 1;
    pub const D: usize = 2;
    pub const E: usize = 3;
    pub const H: usize = 4;
    pub const L: usize = 5;
    pub const F: usize = 6;
    pub const A: usize = 7;
    /// A pair is named by its high half, which the low half follows.
    pub const BC: usize = B;
    pub const DE: usize = D;
    pub const HL: usize = H;
    pub const IX: usize = 8;
    pub const IY: usize = 10;
    pub const SP: usize = 12;
}
use register::{A, F, HL, IX, IY, SP};

mod flag {
    pub const CARRY: u8 = 0x01;
    pub const SUBTRACT: u8 = 0x02;
    /// Also overflow.
    pub const PARITY: u8 = 0x04;
    pub const HALF: u8 = 0x10;
    pub const ZERO: u8 = 0x40;
    pub const SIGN: u8 = 0x80;
    /// Bits 3 and 5, which copy whatever was last on an internal bus.
    pub const COPIES: u8 = 0x28;
}

/// Where modes 0 and 1 take an interrupt. Nothing drives an MSX's data bus then, so mode 0 reads `RST $38`.
const INTERRUPT_ENTRY: u16 = 0x38;
const FLOATING_BUS: u8 = 0xff;

/// What the last step leaves for the next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Phase {
    #[default]
    Ready,
    /// No interrupt is taken straight after `EI`.
    AfterEi,
    /// An interrupt straight after `LD A,I` or `LD A,R` clears the parity flag.
    AfterLoadSpecial,
    Halted,
    /// One index prefix has overridden another, and its instruction is still to come.
    PrefixIx,
    PrefixIy,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Z80 {
    pub registers: [u8; 14],
    /// The second set of B to A.
    pub alternates: [u8; 8],
    pub pc: u16,
    pub i: u8,
    pub r: u8,
    /// The hidden address latch, which shows in the flags of `BIT n,(HL)`.
    pub wz: u16,
    /// The flags if the last instruction worked them out, or else 0. It shows in those of `SCF` and `CCF`.
    pub q: u8,
    pub iff1: bool,
    pub iff2: bool,
    pub interrupt_mode: u8,
    pub phase: Phase,
}

impl Z80 {
    /// Runs one instruction, or takes an interrupt.
    #[inline(always)]
    pub fn step(&mut self, bus: &mut impl Bus) {
        if self.phase == Phase::Ready && !(self.iff1 && bus.interrupt()) {
            self.execute::<HL>(bus);
        } else {
            self.step_unusually(bus);
        }
    }

    #[inline(never)]
    fn step_unusually(&mut self, bus: &mut impl Bus) {
        match std::mem::take(&mut self.phase) {
            Phase::PrefixIx => self.execute_indexed::<IX>(bus),
            Phase::PrefixIy => self.execute_indexed::<IY>(bus),
            phase if phase != Phase::AfterEi && self.iff1 && bus.interrupt() => {
                if phase == Phase::AfterLoadSpecial {
                    self.registers[F] &= !flag::PARITY;
                }
                self.take_interrupt(bus);
            }
            Phase::Halted => {
                self.phase = Phase::Halted;
                self.refresh(1);
                bus.fetch(self.pc);
            }
            _ => self.execute::<HL>(bus),
        }
    }

    fn take_interrupt(&mut self, bus: &mut impl Bus) {
        (self.iff1, self.iff2, self.q) = (false, false, 0);
        self.refresh(1);
        bus.fetch(self.pc);
        bus.idle(3);
        self.push(bus, self.pc);
        let target = match self.interrupt_mode {
            2 => read_word(bus, u16::from_be_bytes([self.i, FLOATING_BUS])),
            _ => INTERRUPT_ENTRY,
        };
        self.jump(target);
    }

    /// Counts opcode fetches in the low seven bits of R.
    #[inline(always)]
    pub fn refresh(&mut self, fetches: u8) {
        self.r = self.r & 0x80 | self.r.wrapping_add(fetches) & 0x7f;
    }

    #[inline(always)]
    pub fn pair(&self, pair: usize) -> u16 {
        u16::from_be_bytes([self.registers[pair], self.registers[pair + 1]])
    }

    #[inline(always)]
    pub fn set_pair(&mut self, pair: usize, value: u16) {
        [self.registers[pair], self.registers[pair + 1]] = value.to_be_bytes();
    }

    /// Returns the new value.
    #[inline(always)]
    fn add_to_pair(&mut self, pair: usize, amount: i16) -> u16 {
        let value = self.pair(pair).wrapping_add_signed(amount);
        self.set_pair(pair, value);
        value
    }

    fn a(&self) -> u8 {
        self.registers[A]
    }

    fn flags(&self) -> u8 {
        self.registers[F]
    }

    fn set_flags(&mut self, flags: u8) {
        (self.registers[F], self.q) = (flags, flags);
    }

    fn jump(&mut self, target: u16) {
        (self.pc, self.wz) = (target, target);
    }

    fn advance(&mut self) -> u16 {
        let address = self.pc;
        self.pc = address.wrapping_add(1);
        address
    }

    #[inline(always)]
    fn next_opcode(&mut self, bus: &mut impl Bus) -> u8 {
        self.refresh(1);
        bus.fetch(self.advance())
    }

    #[inline(always)]
    fn next_byte(&mut self, bus: &mut impl Bus) -> u8 {
        bus.read(self.advance())
    }

    #[inline(always)]
    fn next_word(&mut self, bus: &mut impl Bus) -> u16 {
        u16::from_le_bytes([self.next_byte(bus), self.next_byte(bus)])
    }

    #[inline(always)]
    fn push(&mut self, bus: &mut impl Bus, value: u16) {
        let [high, low] = value.to_be_bytes();
        let top = self.add_to_pair(SP, -2);
        bus.write(top.wrapping_add(1), high);
        bus.write(top, low);
    }

    #[inline(always)]
    fn pop(&mut self, bus: &mut impl Bus) -> u16 {
        let value = read_word(bus, self.pair(SP));
        self.add_to_pair(SP, 2);
        value
    }
}

#[inline(always)]
fn read_word(bus: &mut impl Bus, address: u16) -> u16 {
    u16::from_le_bytes([bus.read(address), bus.read(address.wrapping_add(1))])
}
