//! The debugger's strides, stops, listings and raster map, on a program of our own.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use shmupkit_assembler::{Sources, assemble};
use shmupkit_emu::c64::{C64, Config, Registers};
use shmupkit_jobs::debug::chips::{self, Chip};
use shmupkit_jobs::debug::raster::{Owner, RasterMap};
use shmupkit_jobs::debug::{Debugger, Halt, Labels, Stride, listing};

/// A raster interrupt on line 10 calls `work`, which takes 2 + 20 * 5 - 1 + 6 + 6 cycles.
const SOURCE: &str = "* = $c000
start sei : lda #$2f : sta 0 : lda #$35 : sta 1
    lda #<handler : sta $fffe : lda #>handler : sta $ffff
    lda #$1b : sta $d011 : lda #10 : sta $d012 : lda #1 : sta $d01a
    lda #$21 : sta $d404 : cli
idle jmp idle
handler jsr work
after inc $d019 : rti
work ldx #20
- dex : bne -
    inc count
leave rts
count !byte 0
";

fn machine() -> (C64, Debugger) {
    let assembly = assemble(
        &Sources::new().with("test.asm", SOURCE.to_owned()),
        "test.asm",
    )
    .unwrap();
    let (mut machine, prg) = (C64::new(Config::default()), assembly.prg());
    machine.ram_mut()[0xc000..][..prg.len() - 2].copy_from_slice(&prg[2..]);
    machine.set_registers(Registers {
        pc: 0xc000,
        sp: 0xff,
        ..Registers::default()
    });
    (0..2).for_each(|_| machine.run_frame());
    let mut debugger = Debugger::default();
    debugger.relabel(
        assembly
            .symbols
            .iter()
            .map(|(name, symbol)| (symbol.value as u16, name.as_str()))
            .collect(),
    );
    (machine, debugger)
}

fn run(machine: &mut C64, debugger: &mut Debugger) -> Halt {
    (0..3)
        .find_map(|_| debugger.run_frame(machine))
        .expect("a halt")
}

#[test]
fn strides_go_into_over_and_out() {
    let (mut machine, mut debugger) = machine();
    let handler = Stride::To(debugger.labels.parse("handler").unwrap());
    for (stride, place) in [
        (handler, "handler"),
        (Stride::Over, "after"),
        (Stride::Out, "idle"),
        (handler, "handler"),
        (Stride::Into, "work"),
        (Stride::Over, "work+2"),
        (Stride::Out, "after"),
    ] {
        debugger.aim(&mut machine, stride);
        assert_eq!(run(&mut machine, &mut debugger), Halt::Arrived);
        assert_eq!(debugger.labels.describe(machine.registers().pc), place);
    }
    let line = machine.raster().line;
    debugger.aim(&mut machine, Stride::RasterLine);
    run(&mut machine, &mut debugger);
    assert_eq!(machine.raster().line, line + 1);
}

#[test]
fn stopping_changes_nothing_that_the_program_does() {
    let (mut machine, mut debugger) = machine();
    let mut undisturbed = machine.clone();
    let [work, count, leave] =
        ["work", "count", "leave"].map(|name| debugger.labels.parse(name).unwrap());
    debugger.breakpoints.insert(work);
    debugger.watches.insert(count);
    let from = machine.ram()[usize::from(count)];
    assert_eq!(
        debugger.run_frame(&mut machine),
        Some(Halt::Breakpoint(work))
    );
    let changed = Halt::Changed {
        address: count,
        from,
        to: from + 1,
        by: leave - 3,
    };
    assert_eq!(debugger.run_frame(&mut machine), Some(changed));
    assert_eq!(debugger.run_frame(&mut machine), None);
    undisturbed.run_frame();
    assert_eq!(
        (machine.cycles(), machine.registers()),
        (undisturbed.cycles(), undisturbed.registers())
    );
    assert!(machine.ram() == undisturbed.ram() && machine.frame() == undisturbed.frame());
}

#[test]
fn breakpoints_move_with_their_labels() {
    let mut debugger = Debugger::default();
    debugger.relabel(Labels::from_iter([(0x1000, "kept"), (0x2000, "gone")]));
    debugger.breakpoints.extend([0x1003, 0x2000, 0x9000]);
    debugger.relabel(Labels::from_iter([(0x1800, "kept")]));
    assert_eq!(Vec::from_iter(debugger.breakpoints), [0x1803, 0x9000]);
}

#[test]
fn every_cycle_of_a_frame_has_its_owner_with_labels_or_without() {
    let (machine, debugger) = machine();
    let [handler, work] = ["handler", "work"].map(|name| debugger.labels.parse(name).unwrap());
    let bare = RasterMap::of(&machine, &Labels::default());
    assert_eq!(bare.cycles.len(), 312 * 63);
    assert_eq!(bare.cycles[11 * 63].owner, Owner::Routine(work));
    let rest = [
        (Owner::Video, 25 * 43),
        (Owner::Routine(work), 113),
        (Owner::Handler(handler), 18),
        (Owner::InterruptEntry, 7),
    ];
    assert_eq!(
        (bare.totals()[0].0, &bare.totals()[1..]),
        (Owner::Main, &rest[..])
    );
    let (owner, cycles) = RasterMap::of(&machine, &debugger.labels).totals()[2];
    assert_eq!(
        (owner.name(&debugger.labels).as_str(), cycles),
        ("work", 107)
    );
}

#[test]
fn code_is_listed_with_labels_forwards_and_backwards() {
    let (mut machine, Debugger { labels, .. }) = machine();
    let after = labels.parse("after").unwrap();
    let start = listing::previous(&mut machine, after);
    let lines = listing::lines(&mut machine, start, 6);
    let text = Vec::from_iter(lines.iter().map(|line| line.text(&labels)));
    assert_eq!(
        text,
        [
            "jsr work",
            "inc $d019",
            "rti",
            "ldx #$14",
            "dex",
            "bne work+2"
        ]
    );
}

#[test]
fn registers_are_explained_even_if_they_cannot_be_read() {
    let (mut machine, _) = machine();
    for (chip, address, meaning) in [
        (Chip::Vic, 0xd011, "scroll 3, 25 rows"),
        (Chip::Vic, 0xd01a, "raster"),
        (Chip::Sid, 0xd404, "gate, sawtooth"),
        (Chip::Cia2, 0xdd00, "video bank $0000, serial bus"),
    ] {
        let registers = chips::registers(&mut machine, chip);
        assert_eq!(
            registers
                .iter()
                .find(|register| register.address == address)
                .unwrap()
                .meaning,
            meaning
        );
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(64), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn an_address_reads_back_as_it_is_shown(address in 0x0f00..0x1300u16, typed in "[$+ 0-9a-fé]{0,8}") {
        let labels = Labels::from_iter([(0x1000, "face"), (0x1080, "next")]);
        prop_assert_eq!(labels.parse(&labels.describe(address)), Some(address));
        if let Some(address) = labels.parse(&typed) {
            prop_assert_eq!(labels.parse(&labels.describe(address)), Some(address));
        }
    }
}
