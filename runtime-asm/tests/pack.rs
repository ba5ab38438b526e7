//! Packs memory, and runs the real unpacker on an emulated C64.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use shmupkit_emu::c64::{Breakpoints, C64, Config, Registers, Status, Stop};
use shmupkit_runtime::pack::{PackError, Segment, pack};

/// Never reached by accident, since the unpacker does not run from there.
const ENTRY: u16 = 0xfff0;
const PAL_SECOND: u64 = 985_248;

/// A machine with `prg` loaded into dirty memory, about to run the code that its BASIC line calls.
fn at_sys_line(prg: &[u8]) -> C64 {
    let [0x01, 0x08, body @ ..] = prg else {
        panic!("the load address is not $0801")
    };
    let mut c64 = C64::new(Config::default());
    c64.set_drawing(false);
    c64.set_sound(false);
    c64.step();
    c64.ram_mut().fill(0x5a);
    c64.ram_mut()[0x0801..][..body.len()].copy_from_slice(body);
    c64.poke(0, 0x2f);
    let pc = str::from_utf8(&body[5..10]).unwrap().parse().unwrap();
    c64.set_registers(Registers {
        pc,
        ..c64.registers()
    });
    c64
}

/// Checks the round trip, and returns the file's size and the cycles from RUN to the program.
fn round_trip(segments: &[Segment]) -> (usize, u64) {
    let prg = pack(segments, ENTRY).unwrap();
    let mut c64 = at_sys_line(&prg);
    let start = c64.cycles();
    let stop = c64.run_until(&Breakpoints::from_iter([ENTRY]), 20 * PAL_SECOND);
    assert_eq!(stop, Stop::Breakpoint(ENTRY));
    for segment in segments {
        let unpacked = &c64.ram()[segment.start.into()..segment.end()];
        let wrong = unpacked
            .iter()
            .zip(&segment.bytes)
            .position(|(a, b)| a != b);
        assert_eq!(wrong, None, "in the segment at {:#x}", segment.start);
    }
    assert_eq!(c64.peek(1) & 7, 5);
    assert!(c64.registers().status.contains(Status::INTERRUPT_DISABLE));
    (prg.len(), c64.cycles() - start)
}

fn segment(start: u16, bytes: Vec<u8>) -> Segment {
    Segment { start, bytes }
}

/// Bytes that do not repeat, with only the bits of `mask`.
fn noise(length: usize, mask: u8) -> Vec<u8> {
    let next = |state: &u64| {
        Some(
            state
                .wrapping_mul(6_364_136_223_846_793_005)
                .wrapping_add(1),
        )
    };
    let states = std::iter::successors(Some(length as u64), next);
    states
        .map(|state| (state >> 56) as u8 & mask)
        .take(length)
        .collect()
}

#[test]
fn one_byte_anywhere() {
    for start in [0x0200, 0x0801, 0x081d, 0x081e, 0xd020, 0xffff] {
        round_trip(&[segment(start, vec![0xa5])]);
    }
}

#[test]
fn sixty_two_kilobytes_from_the_lowest_address_to_the_highest() {
    let low = segment(0x0200, noise(0x8000, 0x3f));
    let high = segment(0x8840, noise(0x77c0, 0x0f));
    let (size, _) = round_trip(&[low, high]);
    assert!(size < (0x8000 * 6 + 0x77c0 * 4) / 8 * 110 / 100, "{size}");
}

#[test]
fn noise_that_would_overrun_the_stream_is_kept_out_of_its_way() {
    let (size, _) = round_trip(&[segment(0x0800, noise(40_000, 0xff))]);
    assert!(size < 40_800, "{size}");
}

#[test]
fn repeats_cost_little_space_and_time() {
    let (size, cycles) = round_trip(&[segment(0x1000, noise(1000, 0xff).repeat(50))]);
    assert!(
        size < 2000 && cycles < 3 * PAL_SECOND / 2,
        "{size} {cycles}"
    );
}

#[test]
fn what_cannot_be_packed_is_refused_with_its_cause() {
    let refusal = |segments: &[Segment]| pack(segments, ENTRY).unwrap_err();
    let zeros = |start, length| segment(start, vec![0; length]);
    assert!(matches!(refusal(&[zeros(0, 0)]), PackError::Empty));
    assert!(matches!(
        refusal(&[zeros(0x01ff, 2)]),
        PackError::OutOfRange { .. }
    ));
    assert!(matches!(
        refusal(&[zeros(0xffff, 2)]),
        PackError::OutOfRange { .. }
    ));
    let overlap = refusal(&[zeros(0x1000, 2), zeros(0x1001, 2)]);
    assert!(matches!(overlap, PackError::Overlap { address: 0x1001 }));
    assert!(matches!(
        refusal(&[zeros(0x0200, 0xfd00)]),
        PackError::NoRoom { free: 256, .. }
    ));
    let crumbs: Vec<_> = (0..15)
        .map(|index| zeros(0x0200 + index * 100, 1))
        .collect();
    assert!(matches!(refusal(&crumbs), PackError::Scattered));
    let too_big = refusal(&[segment(0x1000, noise(52_000, 0xff))]);
    assert!(matches!(too_big, PackError::TooBig { .. }));
}

/// Noise of any entropy, runs, and copies of what came before.
fn any_bytes() -> impl Strategy<Value = Vec<u8>> {
    let stretch = (
        prop_oneof![1..8_usize, 1..600_usize],
        any::<u8>(),
        prop::option::of(1..700_usize),
    );
    prop::collection::vec(stretch, 1..25).prop_map(|stretches| {
        let mut bytes = Vec::new();
        for (length, mask, distance) in stretches {
            match distance.filter(|&distance| distance <= bytes.len()) {
                Some(distance) => {
                    (0..length).for_each(|_| bytes.push(bytes[bytes.len() - distance]))
                }
                None => bytes.extend(noise(length, mask)),
            }
        }
        bytes
    })
}

fn any_segments() -> impl Strategy<Value = Vec<Segment>> {
    let gap = prop_oneof![0..100_usize, 0..2000_usize, 0..30_000_usize];
    prop::collection::vec((gap, any_bytes()), 1..6).prop_map(|parts| {
        let mut end = 0x0200;
        let place = |(gap, mut bytes): (usize, Vec<u8>)| {
            let start = u16::try_from(end + gap).ok()?;
            bytes.truncate(0x1_0000 - usize::from(start));
            end += gap + bytes.len();
            Some(segment(start, bytes))
        };
        parts.into_iter().map_while(place).collect()
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(64),
        failure_persistence: None,
        ..ProptestConfig::with_cases(40)
    })]

    #[test]
    fn any_memory_comes_back(segments in any_segments()) {
        round_trip(&segments);
    }
}
