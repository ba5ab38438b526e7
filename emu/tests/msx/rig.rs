//! Builds cartridges from a few lines of source, and runs them.

use shmupkit_emu::msx::assembler::assemble;
use shmupkit_emu::msx::{BORDER, Cartridge, Config, Msx};

/// Where test programs leave their answers.
pub const ANSWERS: usize = 0xc000;
/// More than our BIOS takes to start a cartridge and the programs to finish.
const FRAMES: usize = 30;

/// In `program`, ` / ` also ends a line, `answer` adds A to the answers, and the end is an idle loop.
pub fn image(program: &str) -> Vec<u8> {
    let source = format!(
        "org $4000 / db \"AB\" / dw start,0,0,0,0,0,0
        answer: push hl / ld hl,($c100) / ld (hl),a / inc hl / ld ($c100),hl / pop hl / ret
        start: ld hl,{ANSWERS} / ld ($c100),hl
        {program}
        idle: jr idle / org $8000"
    );
    assemble(&source.replace(" / ", "\n"), 0xff).unwrap().bytes
}

pub fn switch_on(image: &[u8]) -> Msx {
    Msx::new(&Cartridge::parse(image).unwrap(), &Config::default())
}

pub fn run(machine: &mut Msx, frames: usize) {
    (0..frames).for_each(|_| machine.run_frame());
}

pub fn finished(mut machine: Msx) -> Msx {
    run(&mut machine, FRAMES);
    machine
}

pub fn ran(program: &str) -> Msx {
    finished(switch_on(&image(program)))
}

pub fn answers<const COUNT: usize>(machine: &Msx) -> [u8; COUNT] {
    *machine.ram()[ANSWERS..].first_chunk().unwrap()
}

/// Part of a line of the display.
pub fn pixels<const COUNT: usize>(machine: &Msx, x: usize, y: usize) -> [u8; COUNT] {
    *machine.frame().row(BORDER + y)[BORDER + x..]
        .first_chunk()
        .unwrap()
}
