//! Recognising every kind of image, whole and damaged.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use shmupkit_media::crt::{Chip, ChipKind, Hardware};
use shmupkit_media::d64::Block;
use shmupkit_media::{Crt, D64, File, Image, Name, Prg, Tap, t64};

fn program() -> Prg {
    Prg {
        address: 0x0801,
        data: (0..=255).collect(),
    }
}

fn disk() -> D64 {
    let name = Name::from_text("a");
    D64::with_files(
        &name,
        &[File {
            name: name.clone(),
            bytes: program().to_bytes(),
        }],
    )
    .unwrap()
}

fn images() -> Vec<Image> {
    let mut tape = Tap {
        pulses: vec![8, 9, 2040, 2048],
    };
    tape.record(&Name::from_text("a"), &program(), &[]);
    let chips = (0..2)
        .map(|bank| Chip {
            kind: ChipKind::Flash,
            bank,
            address: 0x8000,
            data: program().data,
        })
        .collect();
    let cartridge = Crt {
        name: "A".into(),
        hardware: Hardware::EASYFLASH,
        exrom_low: false,
        game_low: true,
        chips,
    };
    let mut raw = disk().to_g64();
    raw.half_tracks.resize(84, Vec::new());
    vec![
        Image::Program(program()),
        Image::Disk(disk()),
        Image::RawDisk(raw),
        Image::Tape(tape),
        Image::Cartridge(cartridge),
    ]
}

/// Two files; the first claims to end at `$C3C6`, as those from one old converter do.
fn archive() -> Vec<u8> {
    let mut bytes = b"C64S tape file".to_vec();
    bytes.resize(34, 0);
    bytes.extend([2, 0]);
    bytes.resize(64, 0);
    bytes.extend(b"\x01\x82\x01\x08\xc6\xc3\0\0\x80\0\0\0\0\0\0\0ONE             ");
    bytes.extend(b"\x01\x82\x00\x10\x01\x10\0\0\x83\0\0\0\0\0\0\0TWO             ");
    bytes.extend(b"abcdpadding");
    bytes
}

#[test]
fn every_image_comes_back_as_written() {
    for image in images() {
        assert!(
            Image::parse(&image.to_bytes()) == Ok(image.clone()),
            "{}",
            image.extension()
        );
    }
}

#[test]
fn t64_files_end_where_the_next_begins() {
    let files: Vec<_> = t64::parse(&archive())
        .unwrap()
        .into_iter()
        .map(|file| (file.name.to_string(), file.bytes))
        .collect();
    assert_eq!(
        files,
        [
            ("ONE".into(), b"\x01\x08abc".to_vec()),
            ("TWO".into(), b"\x00\x10d".to_vec())
        ]
    );
}

#[test]
fn text_is_not_a_program() {
    assert_eq!(
        Image::parse(b"Read me\n").unwrap_err().to_string(),
        "this is not a PRG, P00, T64, D64, G64, TAP or CRT file"
    );
}

#[test]
fn sectors_and_their_faults_survive_recording() {
    assert!(disk().to_g64().to_d64() == disk());
    let mut bytes = disk().to_bytes();
    bytes.extend([2, 4, 5, 9, 11]);
    bytes.resize(683 * 257, 1);
    let read = D64::parse(&bytes).unwrap().to_g64().to_d64();
    assert_eq!(
        [0, 1, 2, 3, 4, 5].map(|sector| read.status(Block { track: 1, sector })),
        [2, 4, 5, 9, 11, 1]
    );
}

proptest! {
    #![proptest_config(Config { cases: 100, rng_seed: RngSeed::Fixed(64), failure_persistence: None, ..Config::default() })]

    #[test]
    fn damaged_images_are_refused_or_can_be_written_again(
        kind in 0..6usize,
        edits in prop::collection::vec((8..140usize, any::<u8>()), 0..6),
        keep in prop_oneof![0..400usize, Just(usize::MAX)],
    ) {
        let mut bytes = images().get(kind).map_or_else(archive, Image::to_bytes);
        edits.into_iter().for_each(|(at, byte)| bytes[at] = byte);
        bytes.truncate(keep);
        if let Ok(image) = Image::parse(&bytes) {
            prop_assert_eq!(Image::parse(&image.to_bytes()).map(|again| again.extension()), Ok(image.extension()));
        }
    }
}
