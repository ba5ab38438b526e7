//! Assembles our firmware, once, when it is first needed.

use super::{Roms, font};
use shmupkit_assembler::{Assembly, Sources, assemble};
use std::sync::{Arc, LazyLock};

/// Halts the CPU. It fills whatever we do not provide, so that a jump there can be reported.
const JAM: u8 = 0x02;

macro_rules! sources {
    ($($name:literal),* $(,)?) => { Sources::new()$(.with($name, include_str!($name)))* };
}

pub static SYSTEM: LazyLock<Assembly> = LazyLock::new(|| {
    let sources = sources![
        "system.asm",
        "macros.asm",
        "variables.asm",
        "kernal/channels.asm",
        "kernal/interrupts.asm",
        "kernal/jump_table.asm",
        "kernal/keyboard.asm",
        "kernal/load.asm",
        "kernal/print.asm",
        "kernal/screen.asm",
        "kernal/serial.asm",
        "kernal/start.asm",
        "kernal/tape.asm",
        "basic/expressions.asm",
        "basic/keywords.asm",
        "basic/prompt.asm",
        "basic/statements.asm",
    ];
    build(&sources, "system.asm")
});

pub static DOS: LazyLock<Arc<[u8]>> = LazyLock::new(|| {
    let sources = sources![
        "dos.asm",
        "macros.asm",
        "dos/allocation.asm",
        "dos/channels.asm",
        "dos/commands.asm",
        "dos/controller.asm",
        "dos/directory.asm",
        "dos/gcr.asm",
        "dos/listing.asm",
        "dos/open.asm",
        "dos/serial.asm",
        "dos/start.asm",
        "dos/status.asm",
        "dos/variables.asm"
    ];
    image(&build(&sources, "dos.asm"), 0xc000..0x1_0000)
});

pub static ROMS: LazyLock<Roms> = LazyLock::new(|| Roms {
    kernal: image(&SYSTEM, 0xe000..0x1_0000),
    basic: image(&SYSTEM, 0xa000..0xc000),
    font: font::rom().into(),
    drive: None,
});

fn build(sources: &Sources, entry: &str) -> Assembly {
    assemble(sources, entry)
        .unwrap_or_else(|error| panic!("the firmware's own source is wrong: {error}"))
}

fn image(assembly: &Assembly, addresses: std::ops::Range<usize>) -> Arc<[u8]> {
    let mut memory = vec![JAM; 0x1_0000];
    for segment in &assembly.segments {
        memory[segment.start.into()..segment.end()].copy_from_slice(&segment.bytes);
    }
    memory[addresses].into()
}
