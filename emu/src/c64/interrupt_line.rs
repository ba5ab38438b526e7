//! A chip's interrupt output. Chips run behind the CPU, so they say when the line moved.

use serde::{Deserialize, Serialize};

/// A cycle that never comes.
pub const NEVER: u64 = u64::MAX / 2;

/// The latest stretch of cycles in which the line was pulled low.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct InterruptLine {
    from: u64,
    until: u64,
}

impl InterruptLine {
    pub fn pull(&mut self, cycle: u64) {
        if self.until < cycle {
            self.from = cycle;
        }
        self.until = NEVER;
    }

    /// `cycle` is the first in which the line is high again.
    pub fn release(&mut self, cycle: u64) {
        self.until = self.until.min(cycle);
    }

    pub fn is_pulled(self) -> bool {
        self.until == NEVER
    }

    pub fn fell_at(self) -> u64 {
        self.from
    }

    #[inline(always)]
    pub fn is_low_in(self, cycle: u64) -> bool {
        cycle < self.until && self.from <= cycle
    }
}
