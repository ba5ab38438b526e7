//! The main board: the CPU's bus, and the clock that every other chip catches up with.

use super::cartridge::Cartridge;
use super::cia::Cia;
use super::cpu::Bus;
use super::cpu_port::CpuPort;
use super::drive::Drive;
use super::interrupt_line::NEVER;
use super::keyboard::Controls;
use super::memory::Memory;
use super::pla::Block;
use super::sid::Sid;
use super::tape::Datasette;
use super::vic::Vic;
use super::{Config, VideoStandard};
use serde::{Deserialize, Serialize};
use std::ops::Range;

/// Addresses below this belong to the CPU's port.
const FIRST_RAM: u16 = 2;

#[derive(Clone, Serialize, Deserialize)]
pub struct Board {
    pub standard: VideoStandard,
    /// Cycles begun so far. During an access, the current cycle is the one before this.
    pub clock: u64,
    /// The first cycle in which a chip may hold or interrupt the CPU.
    next_event: u64,
    vic_event: u64,
    cia_event: u64,
    /// The cycle in which NMI fell, until the CPU takes it.
    nmi_edge: u64,
    /// The cycle in which CIA 2 last pulled NMI.
    cia2_edge: u64,
    /// The kilobytes of RAM, a bit for each, that must not change while the VIC-II lags.
    watched: u64,
    /// The latest cycles for which the VIC-II held the CPU.
    hold: Range<u64>,
    pub held_cycles: u64,
    /// The run loop stops at this value of `clock`.
    pub deadline: u64,
    pub exit_register: bool,
    pub exit_code: Option<u8>,
    pub memory: Memory,
    pub port: CpuPort,
    pub vic: Vic,
    pub sid: Sid,
    pub cia1: Cia,
    pub cia2: Cia,
    pub controls: Controls,
    pub cartridge: Option<Cartridge>,
    pub tape: Datasette,
    pub drive: Drive,
    /// The cycle of the last write to the SID since reset, other than of a zero.
    pub sid_written_at: Option<u64>,
}

impl Board {
    pub fn new(config: &Config) -> Self {
        let standard = config.standard;
        let mut board = Self {
            standard,
            clock: 0,
            next_event: 0,
            vic_event: 0,
            cia_event: 0,
            nmi_edge: NEVER,
            cia2_edge: 0,
            watched: 0,
            hold: 0..0,
            held_cycles: 0,
            deadline: 0,
            exit_register: false,
            exit_code: None,
            memory: Memory::new(&config.roms),
            port: CpuPort::default(),
            vic: Vic::new(standard, config.vic),
            sid: Sid::new(config.sid, standard.clock_hz(), config.sample_rate),
            cia1: Cia::new(config.cia, standard, 0),
            cia2: Cia::new(config.cia, standard, 0),
            controls: Controls::default(),
            cartridge: None,
            tape: Datasette::default(),
            drive: Drive::new(config.roms.dos(), standard.clock_hz()),
            sid_written_at: None,
        };
        board.reset();
        board
    }

    /// The reset line, which does not reach the VIC-II or RAM.
    pub fn reset(&mut self) {
        self.run_vic();
        self.port = CpuPort::default();
        self.cia1.reset(self.clock);
        self.cia2.reset(self.clock);
        for register in 0..32 {
            self.sid.write(self.clock, register, 0);
        }
        self.nmi_edge = NEVER;
        self.sid_written_at = None;
        self.drive.reset();
        self.cartridge.iter_mut().for_each(Cartridge::reset);
        self.remap_cartridge();
        self.drive_tape_motor();
        self.drive_cia2_port();
        self.drive_light_pen();
        self.schedule_vic();
        self.schedule_cias();
    }

    pub fn remap(&mut self) {
        self.memory
            .remap(self.port.banking(), self.cartridge_mode());
    }

    pub fn run_vic(&mut self) {
        self.vic.run_to(self.clock, &self.memory);
    }

    /// Call it after anything that may have changed the VIC-II's plans.
    pub fn schedule_vic(&mut self) {
        self.vic_event = self.vic.next_event();
        self.watched = u64::from(self.vic.watched_kilobytes()) << (self.memory.video_bank >> 10);
        self.next_event = self.vic_event.min(self.cia_event);
    }

    /// Call it after running or accessing a CIA.
    pub fn schedule_cias(&mut self) {
        let edge = self.cia2.line().fell_at();
        if std::mem::replace(&mut self.cia2_edge, edge) < edge {
            self.nmi_edge = self.nmi_edge.min(edge);
        }
        self.cia_event = self
            .cia1
            .next_event()
            .min(self.cia2.next_event())
            .min(self.tape.next_pulse());
        self.next_event = self.vic_event.min(self.cia_event);
    }

    fn run_cias(&mut self) {
        self.cia1.run_to(self.clock);
        self.cia2.run_to(self.clock);
        self.run_tape();
        self.schedule_cias();
    }

    /// Brings every chip up to the clock.
    pub fn catch_up(&mut self) {
        self.run_vic();
        self.schedule_vic();
        self.run_cias();
        self.sid.run_to(self.clock);
        self.drive.run_to(self.clock);
    }

    /// A short pulse on NMI. It has no edge while CIA 2 holds the line low.
    pub fn pulse_nmi(&mut self) {
        if !self.cia2.line().is_pulled() {
            self.nmi_edge = self.nmi_edge.min(self.clock);
        }
    }

    fn run_due_chips(&mut self) {
        if self.clock > self.vic_event {
            self.run_vic();
            self.schedule_vic();
        }
        if self.clock > self.cia_event {
            self.run_cias();
        }
    }

    /// Waits out the cycles in which the VIC-II holds BA low.
    fn wait_for_bus(&mut self, address: u16) {
        let first_try = self.clock - 1;
        self.vic.set_cpu_data(self.memory.ram[usize::from(address)]);
        self.run_vic();
        while let cycles @ 1.. = self.vic.hold_length() {
            self.clock += cycles;
            self.run_vic();
        }
        self.schedule_vic();
        if self.clock - 1 != first_try {
            self.hold = first_try..self.clock - 1;
            self.held_cycles += self.hold.end - self.hold.start;
        }
    }

    #[inline(never)]
    fn read_slowly(&mut self, address: u16) -> u8 {
        if self.clock > self.next_event {
            if self.clock > self.vic_event {
                self.wait_for_bus(address);
            }
            self.run_due_chips();
        }
        match self.memory.block(address) {
            Block::Io => self.read_io(address),
            _ => self.peek(address),
        }
    }

    /// What a read in the current cycle would give, without its side effects.
    #[inline]
    pub fn peek(&mut self, address: u16) -> u8 {
        match self.memory.block(address) {
            _ if address < FIRST_RAM => self.port.read(address, self.clock),
            Block::Ram => self.memory.ram[usize::from(address)],
            Block::Rom => self.memory.rom(address),
            Block::Io => self.peek_io(address),
            Block::Cartridge | Block::Open => self.read_expansion(address),
        }
    }

    #[inline(never)]
    fn write_slowly(&mut self, address: u16, value: u8) {
        if self.clock > self.next_event {
            self.run_due_chips();
        }
        self.poke(address, value);
    }

    /// A write in the current cycle.
    #[inline]
    pub fn poke(&mut self, address: u16, value: u8) {
        match self.memory.block(address) {
            _ if address < FIRST_RAM => {
                self.port.write(address, value, self.clock);
                self.remap();
                self.drive_tape_motor();
                // The CPU keeps the value to itself, so the RAM below takes what the VIC-II left on the bus.
                self.memory.ram[usize::from(address)] = self.lingering_byte();
            }
            Block::Ram | Block::Rom => self.write_ram(address, value),
            Block::Io => self.write_io(address, value),
            Block::Cartridge | Block::Open => self.write_expansion(address, value),
        }
    }

    pub fn write_ram(&mut self, address: u16, value: u8) {
        if self.is_watched(address) {
            self.run_vic();
        }
        self.memory.ram[usize::from(address)] = value;
    }

    #[inline(always)]
    fn is_watched(&self, address: u16) -> bool {
        self.watched >> (address >> 10) & 1 != 0
    }

    /// What an address with nothing behind it reads as.
    pub fn lingering_byte(&mut self) -> u8 {
        self.run_vic();
        self.vic.lingering_byte(&self.memory)
    }

    /// Starts a cycle, and says whether it is a plain access to RAM with no event due.
    #[inline(always)]
    fn begin_cycle(&mut self, address: u16) -> bool {
        self.clock += 1;
        self.clock <= self.next_event
            && self.memory.block(address) == Block::Ram
            && address >= FIRST_RAM
    }

    #[inline(always)]
    fn irq_in(&self, cycle: u64) -> bool {
        self.vic.line().is_low_in(cycle) || self.cia1.line().is_low_in(cycle)
    }
}

impl Bus for Board {
    #[inline(always)]
    fn read(&mut self, address: u16) -> u8 {
        if self.begin_cycle(address) {
            self.memory.ram[usize::from(address)]
        } else {
            self.read_slowly(address)
        }
    }

    #[inline(always)]
    fn write(&mut self, address: u16, value: u8) {
        if self.begin_cycle(address) && !self.is_watched(address) {
            self.memory.ram[usize::from(address)] = value;
        } else {
            self.write_slowly(address, value);
        }
    }

    #[inline(always)]
    fn irq(&self) -> bool {
        self.irq_in(self.clock - 2)
    }

    #[inline(always)]
    fn nmi(&self) -> bool {
        self.nmi_edge <= self.clock - 2
    }

    fn acknowledge_nmi(&mut self) {
        self.nmi_edge = NEVER;
    }

    fn was_held(&self) -> bool {
        self.hold.end == self.clock - 1
    }

    fn irq_before_hold(&self) -> bool {
        self.irq_in(self.hold.start.saturating_sub(1))
    }
}
