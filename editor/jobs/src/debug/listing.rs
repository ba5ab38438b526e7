//! Memory as instructions, read as the CPU would read it.

use std::ops::Range;

use shmupkit_assembler::{Instruction, disassemble};
use shmupkit_emu::c64::C64;

use super::Labels;

/// Decoding that starts this far back has nearly always fallen into step with the real code.
const RUN_UP: u16 = 24;
/// An operand here means a register, not the graphics that are labelled in the RAM beneath.
const CHIPS: Range<u16> = 0xd000..0xe000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Line {
    pub address: u16,
    pub instruction: Instruction,
    bytes: [u8; 3],
}

impl Line {
    pub fn at(machine: &mut C64, address: u16) -> Self {
        let bytes = [0, 1, 2].map(|offset| machine.peek(address.wrapping_add(offset)));
        Self {
            address,
            instruction: disassemble(address, bytes),
            bytes,
        }
    }

    /// The instruction that the CPU is at.
    pub fn next_in(machine: &mut C64) -> Self {
        Self::at(machine, machine.registers().pc)
    }

    pub fn bytes(&self) -> &[u8] {
        &self.bytes[..self.instruction.size().into()]
    }

    pub fn end(&self) -> u16 {
        self.address.wrapping_add(self.instruction.size())
    }

    pub fn text(&self, labels: &Labels) -> String {
        let address = self.instruction.address().filter(|at| !CHIPS.contains(at));
        let label = address.and_then(|at| labels.near(at));
        label.map_or_else(
            || self.instruction.to_string(),
            |label| self.instruction.text_with(&label),
        )
    }
}

/// `count` lines from `start`. None runs over the CPU's place, since an instruction begins there.
pub fn lines(machine: &mut C64, start: u16, count: usize) -> Vec<Line> {
    let (pc, mut address) = (machine.registers().pc, start);
    let read = |_| {
        let line = Line::at(machine, address);
        let runs_over = (1..line.instruction.size()).contains(&pc.wrapping_sub(address));
        address = if runs_over { pc } else { line.end() };
        line
    };
    (0..count).map(read).collect()
}

/// The likeliest start of the instruction that ends at `address`.
pub fn previous(machine: &mut C64, address: u16) -> u16 {
    let last_step = |distance: u16| {
        let mut left = distance;
        loop {
            let line = Line::at(machine, address.wrapping_sub(left));
            left = left.checked_sub(line.instruction.size())?;
            if left == 0 {
                return Some(line.address);
            }
        }
    };
    let found = (1..=RUN_UP).rev().find_map(last_step);
    found.unwrap_or(address.wrapping_sub(1))
}
