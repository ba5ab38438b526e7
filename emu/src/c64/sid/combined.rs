//! Several waveforms at once.
//!
//! Selected waveforms are wired together on twelve output lines, so a low bit of any of them wins.
//! The selector also joins each line to its neighbours, and low ones drag a high line down. We
//! model that as a drag that weakens by a fixed factor with each line of distance; a line that is
//! dragged past a limit reads low.

use std::sync::LazyLock;

use super::SidModel;
use super::oscillator::Control;

const LINES: usize = 12;
const VALUES: usize = 1 << LINES;

/// How the lines affect each other for one selection on one chip.
struct Coupling {
    /// The share of a low line's drag that reaches the next line up.
    upward: f32,
    /// The same for the next line down.
    downward: f32,
    /// The drag that a high line withstands.
    limit: f32,
}

const fn coupling(upward: f32, downward: f32, limit: f32) -> Coupling {
    Coupling {
        upward,
        downward,
        limit,
    }
}

/// For each chip: sawtooth + triangle, pulse + triangle, pulse + sawtooth, all three.
/// Fitted to what `$D41B` reads on one real chip of each kind.
const COUPLINGS: [[Coupling; 4]; 2] = [
    [
        coupling(0.49, 0.34, 0.28),
        coupling(0.89, 0.94, 2.25),
        coupling(0.92, 0.89, 2.48),
        coupling(0.94, 0.91, 2.1),
    ],
    [
        coupling(0.47, 0.47, 0.48),
        coupling(0.66, 0.84, 1.37),
        coupling(0.53, 0.67, 0.78),
        coupling(0.65, 1.0, 1.3),
    ],
];

static SETTLED: LazyLock<[[Vec<u16>; 4]; 2]> = LazyLock::new(|| {
    COUPLINGS.map(|chip| chip.map(|coupling| (0..VALUES).map(|v| coupling.settle(v)).collect()))
});

/// What the output lines carry when `control`'s waveforms drive them to `driven` and the pulse is high.
#[inline]
pub fn settle(model: SidModel, control: Control, driven: u16) -> u16 {
    let selection = match control.bits() >> 4 & 7 {
        0b011 => 0,
        0b101 => 1,
        0b110 => 2,
        0b111 => 3,
        // Noise holds the four lowest lines low, and the 8580's pulse passes that on to two more.
        0b100 if model == SidModel::Mos8580 && control.contains(Control::NOISE) => {
            return driven & driven << 1 & driven << 2;
        }
        _ => return driven,
    };
    SETTLED[model as usize][selection][usize::from(driven) % VALUES]
}

impl Coupling {
    fn settle(&self, driven: usize) -> u16 {
        let low = |line: usize| f32::from(driven >> line & 1 == 0);
        let mut drag = [0.0; LINES];
        let (mut from_below, mut from_above) = (0.0, 0.0);
        for distance in 1..LINES {
            from_below = (from_below + low(distance - 1)) * self.upward;
            from_above = (from_above + low(LINES - distance)) * self.downward;
            drag[distance] += from_below;
            drag[LINES - 1 - distance] += from_above;
        }
        (0..LINES)
            .filter(|&line| drag[line] > self.limit)
            .fold(driven as u16, |lines, line| lines & !(1 << line))
    }
}
