//! Who has each cycle of a frame.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use shmupkit_emu::c64::{C64, Step, VideoStandard};

use super::Labels;
use super::listing::Line;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Owner {
    /// The VIC-II holds the CPU, for a bad line or for sprites.
    Video,
    /// The CPU is on its way into an interrupt handler.
    InterruptEntry,
    /// The code from a label on or, in a program without labels, the subroutine entered here.
    Routine(u16),
    /// In a program without labels, the interrupt handler entered here.
    Handler(u16),
    /// In a program without labels, code outside every subroutine that was seen to be called.
    Main,
}

impl Owner {
    pub fn address(self) -> Option<u16> {
        match self {
            Self::Routine(address) | Self::Handler(address) => Some(address),
            _ => None,
        }
    }

    pub fn name(self, labels: &Labels) -> String {
        match self {
            Self::Video => "VIC-II".into(),
            Self::InterruptEntry => "interrupt entry".into(),
            Self::Routine(address) => labels.describe(address),
            Self::Handler(address) => format!("interrupt ${address:04x}"),
            Self::Main => "main program".into(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cycle {
    pub owner: Owner,
    /// The instruction under way.
    pub pc: u16,
}

/// One frame from raster line 0.
pub struct RasterMap {
    pub standard: VideoStandard,
    /// Line after line. The cycles that the VIC-II takes from an instruction are all put before its own.
    pub cycles: Vec<Cycle>,
}

impl RasterMap {
    /// The next whole frame, as a copy of the machine runs it.
    pub fn of(machine: &C64, labels: &Labels) -> Self {
        let (mut machine, standard) = (machine.clone(), machine.standard());
        machine.set_drawing(false);
        machine.set_sound(false);
        let length = u64::from(standard.cycles_per_frame());
        let start = machine.cycles().next_multiple_of(length);
        let (mut calls, mut cycles) = (Calls::default(), Vec::new());
        while machine.cycles() < start + length {
            let began = machine.cycles();
            let (step, caller) = calls.step(&mut machine);
            let owner = match labels.before(step.pc) {
                _ if step.interrupt => Owner::InterruptEntry,
                Some((label, _)) => Owner::Routine(label),
                None => caller,
            };
            let held = (0..step.stolen_cycles).map(|_| Owner::Video);
            let owners = held.chain((0..step.cpu_cycles).map(|_| owner));
            let in_frame = owners.skip(start.saturating_sub(began) as usize);
            cycles.extend(in_frame.map(|owner| Cycle { owner, pc: step.pc }));
        }
        cycles.truncate(length as usize);
        Self { standard, cycles }
    }

    /// Each owner's cycles, the most first.
    pub fn totals(&self) -> Vec<(Owner, u32)> {
        let mut totals = BTreeMap::new();
        for cycle in &self.cycles {
            *totals.entry(cycle.owner).or_default() += 1;
        }
        let mut totals = Vec::from_iter(totals);
        totals.sort_by_key(|&(_, cycles)| Reverse(cycles));
        totals
    }
}

/// The subroutines and handlers that the CPU is in, each with the stack pointer on entry.
#[derive(Default)]
struct Calls(Vec<(u8, Owner)>);

impl Calls {
    /// Also says whose step it was.
    fn step(&mut self, machine: &mut C64) -> (Step, Owner) {
        let owner = self.0.last().map_or(Owner::Main, |&(_, owner)| owner);
        let calls = Line::next_in(machine).instruction.mnemonic == "jsr";
        let step = machine.step();
        let now = machine.registers();
        // However a routine leaves, its return address has then come off the stack.
        while self.0.pop_if(|(entry, _)| now.sp > *entry).is_some() {}
        if step.interrupt {
            self.0.push((now.sp, Owner::Handler(now.pc)));
        } else if calls {
            self.0.push((now.sp, Owner::Routine(now.pc)));
        }
        (step, owner)
    }
}
