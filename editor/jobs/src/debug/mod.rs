//! Stops a C64 where a programmer wants to look, and says what is there.

pub mod chips;
mod labels;
pub mod listing;
pub mod raster;

use std::collections::{BTreeMap, BTreeSet};

pub use labels::Labels;
use shmupkit_emu::c64::{Breakpoints, C64, Stop};

use self::listing::Line;

/// How far to run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stride {
    /// One instruction, or into the interrupt that is due.
    Into,
    /// One instruction, with all of a subroutine that it calls.
    Over,
    /// To the return from this subroutine or interrupt.
    Out,
    RasterLine,
    To(u16),
}

/// Why the machine has stopped before the end of a frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Halt {
    /// A [`Stride`] is complete.
    Arrived,
    Breakpoint(u16),
    /// The instruction at `by` changed a watched byte.
    Changed {
        address: u16,
        from: u8,
        to: u8,
        by: u16,
    },
}

/// The end of a [`Stride`].
#[derive(Clone, Copy)]
enum Goal {
    Cycle(u64),
    /// This instruction, with the stack no deeper than this.
    Address {
        pc: u16,
        stack: u8,
    },
    /// A return that leaves the stack shallower than this.
    Return {
        stack: u8,
    },
}

#[derive(Default)]
pub struct Debugger {
    pub labels: Labels,
    pub breakpoints: BTreeSet<u16>,
    /// Bytes of RAM that stop the machine when they change.
    pub watches: BTreeSet<u16>,
    goal: Option<Goal>,
}

impl Debugger {
    /// Goes on with another build of a program. Breakpoints and watches move with their labels.
    pub fn relabel(&mut self, labels: Labels) {
        let old = std::mem::replace(&mut self.labels, labels);
        for addresses in [&mut self.breakpoints, &mut self.watches] {
            let moved = |&address: &u16| self.labels.parse(&old.describe(address));
            *addresses = addresses.iter().filter_map(moved).collect();
        }
        self.goal = None;
    }

    /// Makes [`Debugger::run_frame`] halt after a stride, which may take many frames.
    pub fn aim(&mut self, machine: &mut C64, stride: Stride) {
        let (stack, now) = (machine.registers().sp, machine.cycles());
        let next = Line::next_in(machine);
        self.goal = Some(match stride {
            Stride::Over if next.instruction.mnemonic == "jsr" => Goal::Address {
                pc: next.end(),
                stack,
            },
            Stride::Into | Stride::Over => Goal::Cycle(now + 1),
            Stride::Out => Goal::Return { stack },
            Stride::RasterLine => {
                Goal::Cycle((now + 1).next_multiple_of(machine.standard().cycles_per_line().into()))
            }
            Stride::To(pc) => Goal::Address { pc, stack: 0 },
        });
    }

    pub fn abandon_stride(&mut self) {
        self.goal = None;
    }

    /// Runs until the next picture is complete, or to a halt before that.
    pub fn run_frame(&mut self, machine: &mut C64) -> Option<Halt> {
        if self.goal.is_none() && self.breakpoints.is_empty() && self.watches.is_empty() {
            machine.run_frame();
            return None;
        }
        let halt = self.step_through_frame(machine);
        // Single steps leave the chips behind.
        machine.run_cycles(0);
        self.goal.take_if(|_| halt.is_some());
        halt
    }

    fn step_through_frame(&self, machine: &mut C64) -> Option<Halt> {
        let mut stops = Breakpoints::from_iter(self.breakpoints.iter().copied());
        if let Some(Goal::Address { pc, .. }) = self.goal {
            stops.insert(pc);
        }
        let in_ram = |&address: &u16| (address, machine.ram()[usize::from(address)]);
        let watched = BTreeMap::from_iter(self.watches.iter().map(in_ram));
        let frame = machine.frame_count();
        while machine.frame_count() == frame {
            if let Some(halt) = self.step(machine, &stops, &watched) {
                return Some(halt);
            }
        }
        None
    }

    fn step(
        &self,
        machine: &mut C64,
        stops: &Breakpoints,
        watched: &BTreeMap<u16, u8>,
    ) -> Option<Halt> {
        let by = machine.registers().pc;
        let returns = matches!(self.goal, Some(Goal::Return { .. }))
            && matches!(Line::next_in(machine).instruction.mnemonic, "rts" | "rti");
        let stop = machine.run_until(stops, 1);
        let changed = watched.iter().find_map(|(&address, &from)| {
            let to = machine.ram()[usize::from(address)];
            (to != from).then_some(Halt::Changed {
                address,
                from,
                to,
                by,
            })
        });
        let sp = machine.registers().sp;
        let arrived = self.goal.is_some_and(|goal| match goal {
            Goal::Cycle(cycle) => machine.cycles() >= cycle,
            Goal::Address { pc, stack } => stop == Stop::Breakpoint(pc) && sp >= stack,
            Goal::Return { stack } => returns && sp > stack,
        });
        changed.or(match stop {
            Stop::Breakpoint(pc) if self.breakpoints.contains(&pc) => Some(Halt::Breakpoint(pc)),
            _ => arrived.then_some(Halt::Arrived),
        })
    }
}
