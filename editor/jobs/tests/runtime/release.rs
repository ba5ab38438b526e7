//! Finished games, loaded as a user would from a disk, a tape and a cartridge.

use shmupkit_emu::c64::{Breakpoints, C64, Config, Stop, VideoStandard};
use shmupkit_jobs::build::{self, Format};
use shmupkit_media::d64::BLOCK_SIZE;
use shmupkit_media::{D64, File, Image, Name, Tap};
use shmupkit_runtime::pack::Segment;
use shmupkit_runtime::{Program, release};

use crate::games::random_game;

const STANDARDS: [VideoStandard; 2] = [VideoStandard::Pal, VideoStandard::Ntsc];
const CPU_PORT: u16 = 1;
const RAM_AND_IO: u8 = 5;
const ENTRY: u16 = 0x1000;

/// Noise, which does not pack, in low memory, under the ROMs and under I/O.
fn segments(bytes_each: usize) -> Vec<Segment> {
    let mut rng = fastrand::Rng::with_seed(1);
    let segment = |start| Segment {
        start,
        bytes: (0..bytes_each).map(|_| rng.u8(..)).collect(),
    };
    [0x0400, ENTRY, 0xa010, 0xd000, 0xf000].map(segment).into()
}

fn name() -> Name {
    Name::from_text("Star \"Run\": 2")
}

fn started(image: &Image, standard: VideoStandard) -> C64 {
    let mut machine = C64::new(Config {
        standard,
        ..Config::default()
    });
    machine.set_drawing(false);
    machine.set_sound(false);
    machine.autostart(image).unwrap();
    machine
}

fn reaches(machine: &mut C64, entry: u16, seconds: u32) -> bool {
    let breakpoints = Breakpoints::from_iter([entry]);
    (0..seconds * 50).any(|_| {
        machine.run_cycles(0); // types RUN if it is due
        machine.run_until(&breakpoints, 20_000) == Stop::Breakpoint(entry)
            && machine.peek(CPU_PORT) & 7 == RAM_AND_IO // not the loader, at the same address
    })
}

fn shows(machine: &C64, text: &str) -> bool {
    let codes: Vec<u8> = text.bytes().map(|ascii| ascii & 0x3f).collect();
    let mut places = machine.ram()[0x400..0x7e8].windows(codes.len());
    places.any(|place| place == codes)
}

#[track_caller]
fn assert_loads(machine: &mut C64, segments: &[Segment], entry: u16, seconds: u32) {
    assert!(
        reaches(machine, entry, seconds),
        "{:04x?}",
        machine.registers()
    );
    for segment in segments {
        let loaded = &machine.ram()[usize::from(segment.start)..segment.end()];
        assert!(loaded == segment.bytes, "at ${:04x}", segment.start);
    }
}

#[test]
fn a_game_starts_from_each_medium_on_pal_and_ntsc() {
    let program = Program::generate(&random_game(0)).unwrap();
    for (format, seconds) in [(Format::Crt, 1), (Format::D64, 20), (Format::Tap, 90)] {
        let image = Image::parse(&build::bytes(&program, format).unwrap()).unwrap();
        for standard in STANDARDS {
            let machine = &mut started(&image, standard);
            assert_loads(
                machine,
                program.segments(),
                program.address("start"),
                seconds,
            );
        }
    }
}

#[test]
fn a_cartridge_fills_all_of_memory() {
    let bytes = (0x200..0x1_0000).map(|address: usize| (address % 251) as u8);
    let all = [Segment {
        start: 0x200,
        bytes: bytes.collect(),
    }];
    let image = Image::Cartridge(release::cartridge(&name(), &all, ENTRY).unwrap());
    assert_loads(&mut started(&image, VideoStandard::Pal), &all, ENTRY, 2);
}

fn files_of(disk: &D64) -> Vec<File> {
    let entries = disk.directory().entries;
    let file = |entry: &shmupkit_media::d64::Entry| File {
        name: entry.name.clone(),
        bytes: disk.read(entry).bytes,
    };
    entries.iter().map(file).collect()
}

#[test]
fn a_disk_has_the_games_name_and_loads_fast_wherever_its_files_are_copied() {
    let segments = segments(2000);
    let mut files = files_of(&release::disk(&name(), &segments, ENTRY).unwrap());
    let names: Vec<_> = files.iter().map(|file| file.name.to_string()).collect();
    assert_eq!(names, ["STAR -RUN-- 2", "STAR -RUN-- 2.1"]);
    let others = (0..9).map(|number| File {
        name: Name::from_text(&format!("other {number}")),
        bytes: vec![0; 600],
    });
    files.splice(1..1, others);
    let image = Image::Disk(D64::with_files(&name(), &files).unwrap());
    // The KERNAL would take over 20 seconds.
    assert_loads(
        &mut started(&image, VideoStandard::Pal),
        &segments,
        ENTRY,
        12,
    );
}

#[test]
fn the_games_file_never_takes_the_loaders_name() {
    let name = Name::from_text("fourteen chars.1");
    let files = files_of(&release::disk(&name, &segments(10), ENTRY).unwrap());
    assert_eq!(files[1].name.to_string(), "FOURTEEN CHARS.2");
}

#[test]
fn a_disk_that_fails_the_checksum_is_loaded_the_ordinary_way() {
    // Swapped for another of the same length, the game is sound but not what the fast loader expects.
    let original = segments(200);
    let mut files = files_of(&release::disk(&name(), &original, ENTRY).unwrap());
    let line_number = 4;
    files[1].bytes[line_number] ^= 2;
    let image = Image::Disk(D64::with_files(&name(), &files).unwrap());
    let machine = &mut started(&image, VideoStandard::Pal);
    assert!(!reaches(machine, ENTRY, 4));
    assert_loads(machine, &original, ENTRY, 20);
}

#[test]
fn a_disk_with_the_game_missing_or_cut_short_says_so() {
    let whole = files_of(&release::disk(&name(), &segments(200), ENTRY).unwrap());
    let mut cut = whole.clone();
    cut[1].bytes.truncate(BLOCK_SIZE);
    for files in [&whole[..1], &cut] {
        let image = Image::Disk(D64::with_files(&name(), files).unwrap());
        let machine = &mut started(&image, VideoStandard::Pal);
        assert!(!reaches(machine, ENTRY, 10));
        assert!(shows(machine, "CANNOT READ STAR"));
    }
}

fn tape() -> Tap {
    release::tape(&name(), &segments(200), ENTRY).unwrap()
}

#[test]
fn a_tape_may_run_a_tenth_fast_or_slow() {
    for percent in [90, 110] {
        let mut tape = tape();
        let is_fast_pulse = |pulse: &&mut u32| **pulse < 350;
        for pulse in tape.pulses.iter_mut().filter(is_fast_pulse) {
            *pulse = *pulse * percent / 100;
        }
        let machine = &mut started(&Image::Tape(tape), VideoStandard::Pal);
        assert_loads(machine, &segments(200), ENTRY, 40);
    }
}

#[test]
fn a_dropout_on_tape_is_reported() {
    let mut tape = tape();
    let in_the_game = tape.pulses.len() - 8000;
    tape.pulses.drain(in_the_game..in_the_game + 20);
    let machine = &mut started(&Image::Tape(tape), VideoStandard::Pal);
    assert!(!reaches(machine, ENTRY, 35));
    assert!(shows(machine, "LOAD ERROR"));
}
