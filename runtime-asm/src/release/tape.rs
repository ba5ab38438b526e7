//! A tape: the fast loader in the KERNAL's format, then the packed game in the loader's.

use std::iter::repeat_n;

use shmupkit_assembler::Sources;
use shmupkit_media::{Name, Prg, Tap};

use super::{Payload, ReleaseError, Segment, assemble_loader};

/// The cycles of a 0 and of a 1.
const PULSES: [u32; 2] = [224, 344];
const PILOT: u8 = 0x10;
/// Two seconds, for the motor to come up to speed.
const PILOT_BYTES: usize = 1024;
const COUNTDOWN: u8 = 8;
/// Lets a load that has lost some pulses reach its checksum.
const TRAILER_BYTES: usize = 512;

pub fn tape(name: &Name, segments: &[Segment], entry: u16) -> Result<Tap, ReleaseError> {
    let payload = Payload::new(segments, entry)?;
    let sources = Sources::new().with("tape.asm", include_str!("../../loaders/tape.asm"));
    let format = [
        ("THRESHOLD", PULSES[0].midpoint(PULSES[1]) as usize),
        ("PILOT", PILOT.into()),
        ("COUNTDOWN", COUNTDOWN.into()),
    ];
    let constants = payload.constants().into_iter().chain(format);
    let [boot, header_tail] = &assemble_loader(sources, "tape.asm", constants)?.segments[..] else {
        unreachable!("tape.asm has two parts");
    };
    let boot = Prg {
        address: boot.start,
        data: boot.bytes.clone(),
    };
    let mut tape = Tap::default();
    tape.record(name, &boot, &header_tail.bytes);
    let bytes = repeat_n(PILOT, PILOT_BYTES)
        .chain((1..=COUNTDOWN).rev())
        .chain(payload.prg.data)
        .chain(repeat_n(0, TRAILER_BYTES));
    tape.pulses.extend(bytes.flat_map(pulses));
    Ok(tape)
}

fn pulses(byte: u8) -> impl Iterator<Item = u32> {
    (0..u8::BITS)
        .rev()
        .map(move |bit| PULSES[usize::from(byte >> bit & 1)])
}
