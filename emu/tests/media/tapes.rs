//! The datasette, and our KERNAL's tape loader.

use crate::user::{assembled, machine, program, run_until};
use shmupkit_emu::c64::C64;
use shmupkit_media::{Image, Name, Prg, Tap};

fn tape(prg: &[u8], header_tail: &[u8]) -> Tap {
    let mut tape = Tap::default();
    tape.record(
        &Name::from_text("game"),
        &Prg::parse(prg).unwrap(),
        header_tail,
    );
    tape
}

fn assert_starts(tape: Tap) {
    let mut machine = machine();
    machine.autostart(&Image::Tape(tape)).unwrap();
    run_until(&mut machine, C64::is_loading);
    run_until(&mut machine, |machine| machine.ram()[2] == 42);
}

fn game() -> Tap {
    tape(
        &program("lda last : sta 2 : jmp * : !fill 300\nlast !byte 42"),
        &[],
    )
}

#[test]
fn a_tape_loads_and_runs() {
    assert_starts(game());
}

#[test]
fn a_tape_may_run_a_little_fast_or_slow() {
    for percent in [92, 110] {
        assert_starts(Tap {
            pulses: game()
                .pulses
                .iter()
                .map(|pulse| pulse * percent / 100)
                .collect(),
        });
    }
}

#[test]
fn the_second_copy_stands_in_for_a_damaged_first() {
    let mut tape = game();
    let in_first_copy = tape.pulses.len() - 8000;
    tape.pulses.drain(in_first_copy..in_first_copy + 25);
    assert_starts(tape);
}

#[test]
fn a_fast_loader_starts_from_the_header_by_the_saved_irq_vector() {
    let loader = assembled("* = $0351\nlda #42 : sta 2 : jmp *");
    assert_starts(tape(&[0x9f, 0x02, 0x51, 0x03], &loader[2..]));
}
