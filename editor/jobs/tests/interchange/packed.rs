//! Games that are packed and linked behind an intro, and so have to be run.

use shmupkit_assembler::{Sources, assemble};
use shmupkit_game::seuck::{self, Memory, Part, area};
use shmupkit_jobs::files;
use shmupkit_jobs::import::{self, Options, Progress};
use shmupkit_runtime::pack::{Segment, pack};

use crate::containers::{disk, zip};
use crate::*;

pub const JUMP_TABLE: [u8; 12] = [
    0x4c, 0x7d, 0x44, 0x4c, 0xa3, 0x45, 0x4c, 0x94, 0x5c, 0x4c, 0x33, 0x5c,
];
const INTRO: u16 = 0x8000;
const WAIT_FOR_SPACE: &str =
    "lda #$ff\n sta $dc02\n lda #$7f\n sta $dc00\n- lda $dc01\n and #$10\n bne -";
const WAIT_FOR_FIRE: &str = "lda #0\n sta $dc02\n- lda $dc00\n and #$10\n bne -";

fn code(address: u16, text: &str) -> Vec<Segment> {
    let mut sources = Sources::default();
    sources.insert("intro.asm", format!("* = {address}\n {text}\n"));
    assemble(&sources, "intro.asm").unwrap().segments
}

/// Until the intro is passed the data looks sound, but the first page of the map is scrambled.
fn linked(memory: &Memory, wait: &str, with_engine: bool) -> Vec<u8> {
    let mut memory = memory.clone();
    memory[area::MAP][..256]
        .iter_mut()
        .for_each(|byte| *byte ^= 0x55);
    let areas = Part::ALL.iter().flat_map(|part| part.areas());
    let mut segments = Vec::from_iter(areas.map(|area| Segment {
        start: area.start as u16,
        bytes: memory[area.clone()].to_vec(),
    }));
    let restore = "ldx #0\n- lda $0900,x\n eor #$55\n sta $0900,x\n inx\n bne -";
    segments.extend(code(
        INTRO,
        &format!(
            "{wait}\n {restore}\n jmp {}",
            if with_engine { "$4000" } else { "*" }
        ),
    ));
    if with_engine {
        segments.push(Segment {
            start: 0x4000,
            bytes: JUMP_TABLE.into(),
        });
        segments.extend(code(0x447d, "jmp *"));
    }
    pack(&segments, INTRO).unwrap()
}

/// A program of a game's size that is not one.
fn other_program(ending: &str) -> Vec<u8> {
    let mut prg = pack(&code(INTRO, ending), INTRO).unwrap();
    prg.resize(4000, 0);
    prg
}

#[test]
fn the_data_is_taken_after_the_intro_whatever_that_waits_for() {
    for (wait, with_engine) in [(WAIT_FOR_SPACE, true), (WAIT_FOR_FIRE, false)] {
        let imported = import([source("release", linked(&memory(), wait, with_engine))]).unwrap();
        assert!(plays_like(&imported.game, &game()), "{wait}");
    }
}

#[test]
fn the_game_is_found_among_the_other_programs_of_a_release() {
    let release = disk(&[
        ("NOTE", other_program("!byte 2")),
        ("THE GAME +3", linked(&memory(), WAIT_FOR_SPACE, true)),
    ]);
    let imported = import([source("release.zip", zip(&[("a.d64", release)]))]).unwrap();
    assert!(plays_like(&imported.game, &game()));
    assert_eq!(imported.game.name, "THE GAME +3");
}

#[test]
fn other_programs_are_given_up_on_and_can_be_cancelled() {
    assert!(
        refusal([source("x", other_program("!byte 2"))])
            .starts_with("x: not a SEUCK game: it crashed at $8000")
    );
    let endless = source("x", other_program("jmp *"));
    assert!(
        refusal([endless.clone()])
            .starts_with("x: not a SEUCK game: no SEUCK data appeared in 90 seconds")
    );
    let progress = Progress::default();
    progress.cancel();
    let error = import::import(vec![endless], &Options::default(), &progress)
        .err()
        .unwrap();
    assert_eq!(format!("{error:#}"), "x: the import was cancelled");
}

#[test]
#[ignore = "needs SHMUPKIT_TEST_DATA"]
fn real_games_come_back_whole_from_behind_an_intro() {
    for name in ["game3.p00", "aeon-flux.p00", "tank-blasta.i"] {
        let original = files::open(&test_data("seuck/corpus").join(name)).unwrap();
        let release = source(
            "release",
            linked(&seuck::encode(&original).unwrap(), WAIT_FOR_SPACE, false),
        );
        let imported =
            import::import(vec![release], &Options::default(), &Progress::default()).unwrap();
        assert!(
            Game {
                name: original.name.clone(),
                ..imported.game
            } == original,
            "{name}"
        );
    }
}
