//! Recognising cartridges, and surviving any.

use crate::rig::{answers, finished, image, run, switch_on};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use shmupkit_emu::Software;
use shmupkit_emu::msx::assembler::assemble;
use shmupkit_emu::msx::{Cartridge, CartridgeError};

#[test]
fn plain_cartridges_start_at_their_own_address() {
    for (origin, header, kilobytes) in [
        (0x4000, 0x4000, 8),
        (0x4000, 0x4000, 16),
        (0x8000, 0x8000, 16),
        (0x4000, 0x4000, 32),
        (0, 0x4000, 32),
        (0, 0x4000, 48),
    ] {
        let last = origin + kilobytes * 1024 - 1;
        let source = format!(
            "org {origin}\ndb 1\norg {header}\ndb \"AB\"\ndw start,0,0,0,0,0,0
            start: ld a,1\nld hl,last\ncall $0c\nld ($c000),a\nidle: jr idle\norg {last}\nlast: db 42"
        );
        let source = source.replace(&format!("org {header}\ndb 1\n"), "");
        let machine = finished(switch_on(&assemble(&source, 0).unwrap().bytes));
        assert_eq!(answers(&machine), [42], "{kilobytes} KB at {origin:#x}");
    }
}

#[test]
fn other_files_are_told_apart_and_refused_with_the_cause() {
    let plain = image("");
    assert!(matches!(Software::parse(&plain), Ok(Software::Msx(_))));
    assert!(matches!(
        Software::parse(&[1, 8, 0, 0]),
        Ok(Software::C64(_))
    ));
    assert_eq!(
        Cartridge::parse(b"ABOUT THIS GAME: it is fun\n"),
        Err(CartridgeError::NoHeader)
    );
    assert_eq!(
        Cartridge::parse(&plain[..20]),
        Err(CartridgeError::CutShort)
    );
    let message = Software::parse(&plain.repeat(8)).unwrap_err().to_string();
    assert!(
        message.contains("128 KB") && message.contains("mapper"),
        "{message}"
    );
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 48, rng_seed: RngSeed::Fixed(8), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_bytes_behind_a_header_run_and_make_their_frames(code in prop::collection::vec(any::<u8>(), 1..600), size in 17..=0xc000usize) {
        let image: Vec<_> = [b'A', b'B', 0x10, 0x40, 0].into_iter().chain(code.into_iter().cycle()).take(size).collect();
        let mut machine = switch_on(&image);
        run(&mut machine, 30);
        prop_assert!(machine.take_samples().len().abs_diff(24_031) <= 2);
    }
}
