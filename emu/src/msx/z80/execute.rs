//! The main instruction set. `INDEX` is the pair that stands for HL: itself, or IX or IY behind their prefix.

use super::flag::{CARRY, PARITY, SIGN, ZERO};
use super::register::{A, B, BC, DE, F, H, HL, IX, IY, L, SP};
use super::{Bus, Phase, Z80, read_word};

/// The operand number that means `(HL)`.
pub const IN_MEMORY: usize = 6;

/// The pair that bits 4 and 5 of an opcode name.
#[inline(always)]
pub fn named_pair<const INDEX: usize>(opcode: u8) -> usize {
    [BC, DE, INDEX, SP][usize::from(opcode >> 4 & 3)]
}

/// An index prefix also turns H and L into the halves of its pair.
#[inline(always)]
fn named_register<const INDEX: usize>(number: usize) -> usize {
    match number {
        H | L => number - H + INDEX,
        _ => number,
    }
}

impl Z80 {
    #[inline(never)]
    pub(super) fn execute_indexed<const INDEX: usize>(&mut self, bus: &mut impl Bus) {
        self.execute::<INDEX>(bus);
    }

    #[inline(always)]
    pub(super) fn execute<const INDEX: usize>(&mut self, bus: &mut impl Bus) {
        let last_q = std::mem::take(&mut self.q);
        let opcode = self.next_opcode(bus);
        let (middle, low) = (opcode >> 3 & 7, usize::from(opcode & 7));
        match opcode {
            0x00 => {}
            0x76 => self.phase = Phase::Halted,
            0xf3 => (self.iff1, self.iff2) = (false, false),
            0xfb => (self.iff1, self.iff2, self.phase) = (true, true, Phase::AfterEi),

            0x40..=0x7f => self.copy::<INDEX>(bus, usize::from(middle), low),
            0x06 | 0x0e | 0x16 | 0x1e | 0x26 | 0x2e | 0x3e => {
                self.registers[named_register::<INDEX>(middle.into())] = self.next_byte(bus);
            }
            0x36 => self.store_constant::<INDEX>(bus),
            0x02 | 0x12 => self.store_a(bus, self.pair(named_pair::<INDEX>(opcode))),
            0x0a | 0x1a => self.load_a(bus, self.pair(named_pair::<INDEX>(opcode))),
            0x32 => {
                let address = self.next_word(bus);
                self.store_a(bus, address);
            }
            0x3a => {
                let address = self.next_word(bus);
                self.load_a(bus, address);
            }
            0x01 | 0x11 | 0x21 | 0x31 => {
                let value = self.next_word(bus);
                self.set_pair(named_pair::<INDEX>(opcode), value);
            }
            0x22 => self.store_pair(bus, INDEX),
            0x2a => self.load_pair(bus, INDEX),
            0xf9 => {
                bus.idle(2);
                self.set_pair(SP, self.pair(INDEX));
            }
            0xc1 | 0xd1 | 0xe1 => {
                let value = self.pop(bus);
                self.set_pair(named_pair::<INDEX>(opcode), value);
            }
            0xf1 => [self.registers[A], self.registers[F]] = self.pop(bus).to_be_bytes(),
            0xc5 | 0xd5 | 0xe5 => {
                bus.idle(1);
                self.push(bus, self.pair(named_pair::<INDEX>(opcode)));
            }
            0xf5 => {
                bus.idle(1);
                self.push(bus, u16::from_be_bytes([self.a(), self.flags()]));
            }
            0x08 => self.registers[F..=A].swap_with_slice(&mut self.alternates[F..=A]),
            0xd9 => self.registers[B..=L].swap_with_slice(&mut self.alternates[B..=L]),
            0xeb => self.registers[DE..=L].rotate_left(2),
            0xe3 => self.exchange_with_stack(bus, INDEX),

            0x80..=0xbf => {
                let value = self.operand::<INDEX>(bus, low);
                self.accumulate(middle, value);
            }
            0xc6 | 0xce | 0xd6 | 0xde | 0xe6 | 0xee | 0xf6 | 0xfe => {
                let value = self.next_byte(bus);
                self.accumulate(middle, value);
            }
            0x04 | 0x0c | 0x14 | 0x1c | 0x24 | 0x2c | 0x34 | 0x3c => {
                self.count_operand::<INDEX>(bus, middle.into(), false)
            }
            0x05 | 0x0d | 0x15 | 0x1d | 0x25 | 0x2d | 0x35 | 0x3d => {
                self.count_operand::<INDEX>(bus, middle.into(), true)
            }
            0x03 | 0x13 | 0x23 | 0x33 | 0x0b | 0x1b | 0x2b | 0x3b => {
                bus.idle(2);
                self.add_to_pair(
                    named_pair::<INDEX>(opcode),
                    if middle & 1 == 0 { 1 } else { -1 },
                );
            }
            0x09 | 0x19 | 0x29 | 0x39 => {
                bus.idle(7);
                self.add_words(INDEX, self.pair(named_pair::<INDEX>(opcode)));
            }
            0x07 | 0x0f | 0x17 | 0x1f => self.rotate_a(middle),
            0x27 => self.adjust_decimal(),
            0x2f => self.complement(),
            0x37 | 0x3f => self.set_carry(opcode == 0x3f, last_q),

            0x10 => {
                bus.idle(1);
                self.registers[B] = self.registers[B].wrapping_sub(1);
                self.branch(bus, self.registers[B] != 0);
            }
            0x18 => self.branch(bus, true),
            0x20 | 0x28 | 0x30 | 0x38 => self.branch(bus, self.holds(middle & 3)),
            0xc3 => self.jump_if(bus, true),
            0xc2 | 0xca | 0xd2 | 0xda | 0xe2 | 0xea | 0xf2 | 0xfa => {
                self.jump_if(bus, self.holds(middle))
            }
            0xe9 => self.pc = self.pair(INDEX),
            0xcd => self.call_if(bus, true),
            0xc4 | 0xcc | 0xd4 | 0xdc | 0xe4 | 0xec | 0xf4 | 0xfc => {
                self.call_if(bus, self.holds(middle))
            }
            0xc7 | 0xcf | 0xd7 | 0xdf | 0xe7 | 0xef | 0xf7 | 0xff => {
                self.call(bus, u16::from(middle) * 8)
            }
            0xc9 => self.return_from_call(bus),
            0xc0 | 0xc8 | 0xd0 | 0xd8 | 0xe0 | 0xe8 | 0xf0 | 0xf8 => {
                bus.idle(1);
                if self.holds(middle) {
                    self.return_from_call(bus);
                }
            }

            0xd3 => {
                let port = u16::from_be_bytes([self.a(), self.next_byte(bus)]);
                bus.output(port, self.a());
                self.latch_after_store(port);
            }
            0xdb => {
                let port = u16::from_be_bytes([self.a(), self.next_byte(bus)]);
                (self.registers[A], self.wz) = (bus.input(port), port.wrapping_add(1));
            }

            0xcb if INDEX == HL => self.execute_bits(bus),
            0xcb => self.execute_indexed_bits(bus, INDEX),
            0xed => self.execute_extended(bus),
            0xdd | 0xfd => {
                self.q = last_q;
                match (opcode, INDEX) {
                    (0xdd, HL) => self.execute_indexed::<IX>(bus),
                    (_, HL) => self.execute_indexed::<IY>(bus),
                    (0xdd, _) => self.phase = Phase::PrefixIx,
                    _ => self.phase = Phase::PrefixIy,
                }
            }
        }
    }

    /// `NZ Z NC C PO PE P M`, by number.
    #[inline(always)]
    fn holds(&self, condition: u8) -> bool {
        let flag = [ZERO, CARRY, PARITY, SIGN][usize::from(condition >> 1)];
        (self.flags() & flag != 0) == (condition & 1 != 0)
    }

    /// Reads a displacement, and adds it to an index register.
    #[inline(always)]
    pub(super) fn displaced(&mut self, bus: &mut impl Bus, index: usize) -> u16 {
        let displacement = self.next_byte(bus) as i8;
        self.wz = self.pair(index).wrapping_add_signed(displacement.into());
        self.wz
    }

    #[inline(always)]
    fn operand_address<const INDEX: usize>(&mut self, bus: &mut impl Bus) -> u16 {
        if INDEX == HL {
            return self.pair(HL);
        }
        let address = self.displaced(bus, INDEX);
        bus.idle(5);
        address
    }

    #[inline(always)]
    fn operand<const INDEX: usize>(&mut self, bus: &mut impl Bus, number: usize) -> u8 {
        if number == IN_MEMORY {
            let address = self.operand_address::<INDEX>(bus);
            bus.read(address)
        } else {
            self.registers[named_register::<INDEX>(number)]
        }
    }

    /// Beside an indexed operand, H and L mean themselves.
    #[inline(always)]
    fn copy<const INDEX: usize>(&mut self, bus: &mut impl Bus, to: usize, from: usize) {
        if to == IN_MEMORY {
            let address = self.operand_address::<INDEX>(bus);
            bus.write(address, self.registers[from]);
        } else {
            let to = if from == IN_MEMORY {
                to
            } else {
                named_register::<INDEX>(to)
            };
            self.registers[to] = self.operand::<INDEX>(bus, from);
        }
    }

    #[inline(always)]
    fn count_operand<const INDEX: usize>(&mut self, bus: &mut impl Bus, number: usize, down: bool) {
        if number == IN_MEMORY {
            let address = self.operand_address::<INDEX>(bus);
            let result = self.count(bus.read(address), down);
            bus.idle(1);
            bus.write(address, result);
        } else {
            let register = named_register::<INDEX>(number);
            self.registers[register] = self.count(self.registers[register], down);
        }
    }

    fn store_constant<const INDEX: usize>(&mut self, bus: &mut impl Bus) {
        let address = if INDEX == HL {
            self.pair(HL)
        } else {
            self.displaced(bus, INDEX)
        };
        let value = self.next_byte(bus);
        bus.idle(if INDEX == HL { 0 } else { 2 });
        bus.write(address, value);
    }

    #[inline(always)]
    fn load_a(&mut self, bus: &mut impl Bus, address: u16) {
        (self.registers[A], self.wz) = (bus.read(address), address.wrapping_add(1));
    }

    #[inline(always)]
    fn store_a(&mut self, bus: &mut impl Bus, address: u16) {
        bus.write(address, self.a());
        self.latch_after_store(address);
    }

    fn latch_after_store(&mut self, address: u16) {
        self.wz = u16::from_be_bytes([self.a(), (address as u8).wrapping_add(1)]);
    }

    pub(super) fn load_pair(&mut self, bus: &mut impl Bus, pair: usize) {
        let address = self.next_word(bus);
        self.set_pair(pair, read_word(bus, address));
        self.wz = address.wrapping_add(1);
    }

    pub(super) fn store_pair(&mut self, bus: &mut impl Bus, pair: usize) {
        let address = self.next_word(bus);
        self.wz = address.wrapping_add(1);
        bus.write(address, self.registers[pair + 1]);
        bus.write(self.wz, self.registers[pair]);
    }

    fn exchange_with_stack(&mut self, bus: &mut impl Bus, pair: usize) {
        self.wz = self.pop(bus);
        bus.idle(1);
        self.push(bus, self.pair(pair));
        bus.idle(2);
        self.set_pair(pair, self.wz);
    }

    #[inline(always)]
    fn branch(&mut self, bus: &mut impl Bus, taken: bool) {
        let distance = self.next_byte(bus) as i8;
        if taken {
            bus.idle(5);
            self.jump(self.pc.wrapping_add_signed(distance.into()));
        }
    }

    #[inline(always)]
    fn jump_if(&mut self, bus: &mut impl Bus, taken: bool) {
        self.wz = self.next_word(bus);
        if taken {
            self.pc = self.wz;
        }
    }

    #[inline(always)]
    fn call_if(&mut self, bus: &mut impl Bus, taken: bool) {
        self.wz = self.next_word(bus);
        if taken {
            self.call(bus, self.wz);
        }
    }

    #[inline(always)]
    fn call(&mut self, bus: &mut impl Bus, target: u16) {
        bus.idle(1);
        self.push(bus, self.pc);
        self.jump(target);
    }

    #[inline(always)]
    pub(super) fn return_from_call(&mut self, bus: &mut impl Bus) {
        let target = self.pop(bus);
        self.jump(target);
    }
}
