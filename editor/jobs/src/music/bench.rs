//! A bare CPU with 64 KB, on which a tune's routines are called and watched.

use std::ops::RangeInclusive;

use anyhow::{Result, ensure};
use shmupkit_emu::c64::VideoStandard;
use shmupkit_emu::c64::cpu::{Activity, Bus, Cpu};

pub(super) const SID: RangeInclusive<u16> = 0xd400..=0xd41f;
pub(super) const CHIPS: RangeInclusive<u16> = 0xd000..=0xdfff;
/// A player may unpack itself first.
pub(super) const LONGEST_INIT: u32 = 1_000_000;
/// Half of a frame.
pub(super) const LONGEST_PLAY: u32 = 9000;
const CPU_PORT: u16 = 0x01;
/// As during a game.
const RAM_AND_IO: u8 = 0x35;
const RASTER: u16 = 0xd012;
const OSCILLATOR_3: u16 = 0xd41b;
/// The routine returns to the address after the one on the stack.
const RETURN: u16 = 0xffff;
const STACK_TOP: u16 = 0x01ff;

/// An instruction that has just run.
#[derive(Clone, Copy)]
pub(super) struct Event {
    pub pc: u16,
    pub opcode: u8,
    /// Its last write: where, and what.
    pub write: Option<(u16, u8)>,
    /// Since the call began.
    pub cycles: u32,
}

struct Memory {
    ram: Box<[u8; 0x1_0000]>,
    clock: u32,
    write: Option<(u16, u8)>,
}

impl Bus for Memory {
    #[inline]
    fn read(&mut self, address: u16) -> u8 {
        self.clock = self.clock.wrapping_add(1);
        match address {
            // These two move, for a player that waits on them or draws random numbers.
            RASTER => (self.clock / VideoStandard::Pal.cycles_per_line()) as u8,
            OSCILLATOR_3 => (self.clock.wrapping_mul(0x9e37_79b9) >> 24) as u8,
            CPU_PORT => RAM_AND_IO,
            _ => self.ram[usize::from(address)],
        }
    }

    #[inline]
    fn write(&mut self, address: u16, value: u8) {
        self.clock = self.clock.wrapping_add(1);
        self.write = Some((address, value));
        self.ram[usize::from(address)] = value;
    }

    fn irq(&self) -> bool {
        false
    }
}

pub(super) struct Bench {
    cpu: Cpu,
    memory: Memory,
}

impl Bench {
    /// `data` must end within memory.
    pub fn new(load: u16, data: &[u8]) -> Self {
        let mut ram = Box::new([0; 0x1_0000]);
        ram[load.into()..][..data.len()].copy_from_slice(data);
        Self {
            cpu: Cpu::default(),
            memory: Memory {
                ram,
                clock: 0,
                write: None,
            },
        }
    }

    /// Calls a routine with a value in A, and returns the cycles that it took.
    pub fn call(
        &mut self,
        routine: u16,
        a: u8,
        limit: u32,
        mut watch: impl FnMut(Event) -> Result<()>,
    ) -> Result<u32> {
        let top = usize::from(STACK_TOP);
        self.memory.ram[top - 1..=top].copy_from_slice(&(RETURN - 1).to_le_bytes());
        self.cpu.registers = Default::default();
        (self.cpu.registers.a, self.cpu.registers.sp) = (a, STACK_TOP as u8 - 2);
        self.cpu.jump(routine);
        let (start, mut cycles) = (self.memory.clock, 0);
        while self.cpu.registers.pc != RETURN {
            let pc = self.cpu.registers.pc;
            let opcode = self.memory.ram[usize::from(pc)];
            self.cpu.step(&mut self.memory);
            cycles = self.memory.clock.wrapping_sub(start);
            watch(Event {
                pc,
                opcode,
                write: self.memory.write.take(),
                cycles,
            })?;
            let is_running = self.cpu.next_activity() != Activity::Jammed;
            ensure!(is_running, "it crashes at ${pc:04X}");
            ensure!(
                cycles <= limit,
                "its routine at ${routine:04X} has not returned after {limit} cycles"
            );
        }
        Ok(cycles)
    }
}
