//! The cartridge with the habits of Konami's games. `cargo xtask msx compare` runs it in openMSX too.

use crate::rig::{pixels, run, switch_on};
use shmupkit_emu::msx::Msx;
use shmupkit_emu::msx::assembler::assemble;
use shmupkit_emu::{Joystick, Machine, Port};

fn start() -> Msx {
    switch_on(&assemble(include_str!("habits.asm"), 0xff).unwrap().bytes)
}

fn variable(machine: &Msx, name: &str) -> Vec<u8> {
    let address = assemble(include_str!("habits.asm"), 0xff).unwrap().symbols[name];
    machine.ram()[address as usize..].to_vec()
}

fn played(prepare: impl FnOnce(&mut Msx)) -> Msx {
    let mut machine = start();
    prepare(&mut machine);
    run(&mut machine, 240);
    assert_eq!((machine.lack(), variable(&machine, "ticks")[0]), (None, 96));
    machine
}

#[test]
fn the_game_runs_in_its_hook_and_interrupts_nest() {
    let machine = played(|_| {});
    assert_eq!(variable(&machine, "slots_at_entry")[0], 0xf4);
    assert_eq!(variable(&machine, "nested")[0], 96 / 8);
    assert_eq!(
        usize::from(variable(&machine, "frame_length")[0]),
        228 * 262 / 37 / 16
    );
    assert_eq!(variable(&machine, "flags_seen")[0], 0xe0);
    // The last slow tick was number $58, and no name went astray while it was interrupted.
    assert_eq!(machine.vram()[0x3800..0x3803], [0x59, 0x60, 0x61]);
    assert_eq!(machine.vram()[0x381f], 0x90);
}

#[test]
fn the_calls_keep_the_registers_that_the_game_relies_on() {
    let machine = played(|_| {});
    assert_eq!(variable(&machine, "kept")[..7 * 8], [0; 7 * 8]);
    assert_eq!(
        variable(&machine, "after_copy")[..4],
        [0x00, 0x3b, 0x00, 0xe1]
    );
}

#[test]
fn figures_are_mirrored_through_vram_and_drawn() {
    let machine = played(|_| {});
    let (figure, mirrored) = machine.vram()[0x1800..0x1840].split_at(32);
    let reversed: Vec<_> = figure[16..]
        .iter()
        .chain(&figure[..16])
        .map(|byte| byte.reverse_bits())
        .collect();
    assert_eq!(mirrored, reversed);
    let x = (10 + 6 * 96) % 256;
    assert_eq!(pixels(&machine, x + 3, 100 + 1 + 5), [15; 12]);
}

#[test]
fn the_joystick_and_the_keyboard_are_read() {
    let inputs = |machine: &Msx| {
        [
            variable(machine, "joystick")[0],
            variable(machine, "keys")[0],
        ]
    };
    assert_eq!(
        inputs(&played(
            |machine| machine.set_joystick(Port::Two, Joystick::all())
        )),
        [0xbf, 0xff]
    );
    let held = played(|machine| {
        machine.set_joystick(Port::One, Joystick::LEFT | Joystick::FIRE_2);
        machine.hold_keys(&["space", "right"]);
    });
    assert_eq!(inputs(&held), [0x9b, 0x7e]);
}

#[test]
fn a_saved_state_plays_on_as_the_machine_does() {
    let mut machine = Machine::Msx(Box::new(start()));
    let play = |machine: &mut Machine| {
        (0..80).for_each(|_| machine.run_frame());
        (
            machine.take_samples(),
            machine.frame().clone(),
            machine.save_state(),
        )
    };
    let state = play(&mut machine).2;
    let (restored, original) = (
        play(&mut Machine::from_state(&state).unwrap()),
        play(&mut machine),
    );
    assert!(restored == original);
    assert!(original.0.iter().any(|sample| sample.abs() > 1000));
    assert!(Machine::from_state(&state[..state.len() - 1]).is_err());
}
