//! The bus cycles of each addressing mode and of the stack.

use super::{Bus, Cpu, Mode, STACK_PAGE};

/// When an indexed mode spends a cycle on carrying into the high byte.
#[derive(Clone, Copy, PartialEq)]
enum Carry {
    IfNeeded,
    Always,
}

/// `address` with the high byte of `page`.
#[inline(always)]
pub(super) fn within_page(page: u16, address: u16) -> u16 {
    page & 0xff00 | address & 0x00ff
}

impl Cpu {
    #[inline(always)]
    pub(super) fn fetch(&mut self, bus: &mut impl Bus) -> u8 {
        let pc = self.registers.pc;
        self.registers.pc = pc.wrapping_add(1);
        bus.read(pc)
    }

    #[inline(always)]
    pub(super) fn fetch_word(&mut self, bus: &mut impl Bus) -> u16 {
        u16::from_le_bytes([self.fetch(bus), self.fetch(bus)])
    }

    /// A cycle of inner work, in which the CPU reads the next byte and drops it.
    #[inline(always)]
    pub(super) fn idle(&self, bus: &mut impl Bus) {
        bus.read(self.registers.pc);
    }

    #[inline(always)]
    pub(super) fn touch_stack(&self, bus: &mut impl Bus) -> u8 {
        bus.read(STACK_PAGE | u16::from(self.registers.sp))
    }

    #[inline(always)]
    pub(super) fn push(&mut self, bus: &mut impl Bus, value: u8) {
        bus.write(STACK_PAGE | u16::from(self.registers.sp), value);
        self.registers.sp = self.registers.sp.wrapping_sub(1);
    }

    #[inline(always)]
    pub(super) fn pull(&mut self, bus: &mut impl Bus) -> u8 {
        self.registers.sp = self.registers.sp.wrapping_add(1);
        self.touch_stack(bus)
    }

    /// An instruction's first pull comes after two cycles of preparation.
    #[inline(always)]
    pub(super) fn first_pull(&mut self, bus: &mut impl Bus) -> u8 {
        self.idle(bus);
        self.touch_stack(bus);
        self.pull(bus)
    }

    #[inline(always)]
    pub(super) fn push_pc(&mut self, bus: &mut impl Bus) {
        let [low, high] = self.registers.pc.to_le_bytes();
        self.push(bus, high);
        self.push(bus, low);
    }

    #[inline(always)]
    pub(super) fn load(&mut self, bus: &mut impl Bus, mode: Mode) -> u8 {
        match mode {
            Mode::Implied => bus.read(self.registers.pc),
            Mode::Immediate => self.fetch(bus),
            _ => {
                let address = self.address(bus, mode, Carry::IfNeeded);
                bus.read(address)
            }
        }
    }

    #[inline(always)]
    pub(super) fn store(&mut self, bus: &mut impl Bus, mode: Mode, value: u8) {
        let address = self.address(bus, mode, Carry::Always);
        bus.write(address, value);
    }

    /// Read-modify-write: the old value is written back before the new one.
    #[inline(always)]
    pub(super) fn modify(
        &mut self,
        bus: &mut impl Bus,
        mode: Mode,
        change: impl Fn(&mut Self, u8) -> u8,
    ) -> u8 {
        if mode == Mode::Implied {
            self.idle(bus);
            self.registers.a = change(self, self.registers.a);
            return self.registers.a;
        }
        let address = self.address(bus, mode, Carry::Always);
        let old = bus.read(address);
        bus.write(address, old);
        let new = change(self, old);
        bus.write(address, new);
        new
    }

    /// SHA, SHX, SHY and TAS. The value meets the address's high byte plus one on an inner bus, unless
    /// RDY parts the two; across a page the mixture also becomes the high byte.
    pub(super) fn store_with_high_byte(&mut self, bus: &mut impl Bus, mode: Mode, value: u8) {
        let (base, index) = self.base_and_index(bus, mode);
        let [low, high] = Self::add_index(bus, base, index, Carry::Always).to_le_bytes();
        let base_high = base.to_le_bytes()[1];
        let mixed = value & base_high.wrapping_add(1);
        let high = if high == base_high { high } else { mixed };
        let stored = if bus.was_held() { value } else { mixed };
        bus.write(u16::from_le_bytes([low, high]), stored);
    }

    /// The second byte comes from the same page as the first.
    #[inline(always)]
    pub(super) fn read_pointer(bus: &mut impl Bus, address: u16) -> u16 {
        let next = within_page(address, address.wrapping_add(1));
        u16::from_le_bytes([bus.read(address), bus.read(next)])
    }

    #[inline(always)]
    fn address(&mut self, bus: &mut impl Bus, mode: Mode, carry: Carry) -> u16 {
        match mode {
            Mode::ZeroPage => self.fetch(bus).into(),
            Mode::ZeroPageX => self.zero_page_indexed(bus, self.registers.x),
            Mode::ZeroPageY => self.zero_page_indexed(bus, self.registers.y),
            Mode::Absolute => self.fetch_word(bus),
            Mode::IndirectX => {
                let pointer = self.zero_page_indexed(bus, self.registers.x);
                Self::read_pointer(bus, pointer)
            }
            _ => {
                let (base, index) = self.base_and_index(bus, mode);
                Self::add_index(bus, base, index, carry)
            }
        }
    }

    #[inline(always)]
    fn zero_page_indexed(&mut self, bus: &mut impl Bus, index: u8) -> u16 {
        let base = self.fetch(bus);
        bus.read(base.into());
        base.wrapping_add(index).into()
    }

    #[inline(always)]
    fn base_and_index(&mut self, bus: &mut impl Bus, mode: Mode) -> (u16, u8) {
        match mode {
            Mode::AbsoluteX => (self.fetch_word(bus), self.registers.x),
            Mode::AbsoluteY => (self.fetch_word(bus), self.registers.y),
            _ => {
                let pointer = self.fetch(bus).into();
                (Self::read_pointer(bus, pointer), self.registers.y)
            }
        }
    }

    #[inline(always)]
    fn add_index(bus: &mut impl Bus, base: u16, index: u8, carry: Carry) -> u16 {
        let address = base.wrapping_add(index.into());
        let uncarried = within_page(base, address);
        if carry == Carry::Always || uncarried != address {
            bus.read(uncarried);
        }
        address
    }
}
