//! Copies of a machine from its recent past, to rewind through.

use std::collections::VecDeque;

use shmupkit_emu::Machine;

const FRAMES_A_POINT: u32 = 10;
/// A minute of PAL frames.
const MOST_POINTS: usize = 300;

#[derive(Default)]
pub struct History {
    points: VecDeque<Machine>,
    frames_since_point: u32,
}

impl History {
    /// Call it before each frame.
    pub fn record(&mut self, machine: &Machine) {
        if self.frames_since_point == 0 {
            if self.points.len() == MOST_POINTS {
                self.points.pop_front();
            }
            self.points.push_back(machine.clone());
        }
        self.frames_since_point = (self.frames_since_point + 1) % FRAMES_A_POINT;
    }

    pub fn step_back(&mut self) -> Option<Machine> {
        self.frames_since_point = 0;
        self.points.pop_back()
    }
}
