//! Each kind of cartridge board.

use crate::user::{assembled, at_prompt, machine, run_frames};
use shmupkit_emu::c64::C64;
use shmupkit_media::Image;
use shmupkit_media::crt::{Chip, ChipKind, Crt, Hardware};

fn chip(bank: u16, address: u16, data: Vec<u8>) -> Chip {
    Chip {
        kind: ChipKind::Rom,
        bank,
        address,
        data,
    }
}

fn cartridge(hardware: Hardware, chips: Vec<Chip>) -> Crt {
    Crt {
        name: "TEST".into(),
        hardware,
        exrom_low: true,
        game_low: false,
        chips,
    }
}

/// Bank N is full of N + 1. The machine has not run, so all ROMs are banked in.
fn numbered(hardware: Hardware, banks: u16) -> C64 {
    let chips = (0..banks)
        .map(|bank| chip(bank, 0x8000, vec![bank as u8 + 1; 0x2000]))
        .collect();
    holding(&Image::Cartridge(cartridge(hardware, chips)))
}

fn holding(image: &Image) -> C64 {
    let mut machine = machine();
    machine.autostart(image).unwrap();
    machine
}

#[test]
fn a_plain_cartridge_starts_by_its_mark_and_leaves_with_the_next_program() {
    let rom = assembled(
        "* = $8000\n!word start, start : !pet \"CBM80\"\nstart lda $bfff : sta 2 : jmp *\n* = $bfff\n!byte 42",
    );
    let mut machine = holding(&Image::Cartridge(Crt {
        game_low: true,
        ..cartridge(Hardware::PLAIN, vec![chip(0, 0x8000, rom[2..].to_vec())])
    }));
    run_frames(&mut machine, 1);
    assert_eq!(machine.ram()[2], 42);
    machine
        .autostart(&Image::parse(&[0, 0xc0, 0x60]).unwrap())
        .unwrap();
    assert_eq!(machine.ram()[0x38], 0xa0);
}

#[test]
fn ultimax_shows_its_rom_to_the_cpu_and_the_vic() {
    let rom = assembled(
        "* = $f000\nstart lda #$1b : sta $d011 : lda #8 : sta $d016 : lda #$1e : sta $d018 : lda #7 : sta $d800 : lda #0 : sta $400 : jmp *
        * = $f800\n!fill 8, $ff\n* = $fffc\n!word start, start",
    );
    let image = Crt {
        exrom_low: false,
        game_low: true,
        ..cartridge(Hardware::PLAIN, vec![chip(0, 0xf000, rom[2..].to_vec())])
    };
    let mut machine = holding(&Image::Cartridge(image));
    machine.set_drawing(true);
    run_frames(&mut machine, 3);
    assert_eq!(machine.frame().row(36)[32..40], [7; 8]);
}

#[test]
fn boards_switch_banks_and_switch_off() {
    for (hardware, off) in [
        (Hardware::OCEAN, None),
        (Hardware::MAGIC_DESK, Some(0x80)),
        (Hardware::GMOD2, Some(0x40)),
        (Hardware::EASYFLASH, None),
    ] {
        let mut machine = numbered(hardware, 8);
        machine.ram_mut()[0x9000] = 99;
        machine.poke(0xde00, 5);
        assert_eq!(machine.peek(0x9000), 6);
        if let Some(off) = off {
            machine.poke(0xde00, off);
            assert_eq!(machine.peek(0x9000), 99);
        }
        machine.reset();
        assert_eq!(machine.peek(0x9000), 1);
    }
}

#[test]
fn easyflash_saves_come_back_in_a_new_image() {
    let mut machine = numbered(Hardware::EASYFLASH, 9);
    let mut write = |pairs: &[(u16, u8)]| {
        pairs
            .iter()
            .for_each(|&(address, value)| machine.poke(address, value))
    };
    let unlock = [(0x8555, 0xaa), (0x82aa, 0x55)];
    for step in [
        &[(0xde00, 8)][..],
        &unlock,
        &[(0x8555, 0x80)],
        &unlock,
        &[(0x8000, 0x30)],
        &unlock,
        &[(0x8555, 0xa0), (0x8123, 42), (0x8124, 0)],
    ] {
        write(step);
    }
    let mut machine = holding(&Image::parse(&machine.unsaved_media()[0].to_bytes()).unwrap());
    assert_eq!(machine.peek(0x8123), 1);
    machine.poke(0xde00, 8);
    assert_eq!([machine.peek(0x8123), machine.peek(0x8124)], [42, 0xff]);
}

/// Selects a GMod2's EEPROM, sends the digits and gives the last 16 bits that it answered.
fn exchange(machine: &mut C64, bits: &str) -> u16 {
    machine.poke(0xde00, 0);
    bits.bytes()
        .filter(u8::is_ascii_digit)
        .fold(0, |word, bit| {
            [0x40, 0x60]
                .into_iter()
                .for_each(|clock| machine.poke(0xde00, clock | (bit & 1) << 4));
            word << 1 | u16::from(machine.peek(0xde00) >> 7)
        })
}

#[test]
fn gmod2_saves_come_back_in_a_new_image() {
    let mut machine = numbered(Hardware::GMOD2, 1);
    let write = "1 01 0000000101 1100101011111110";
    exchange(&mut machine, write);
    assert!(
        !machine.has_unsaved_media(),
        "writing must be enabled first"
    );
    exchange(&mut machine, "1 00 1100000000");
    exchange(&mut machine, write);
    let mut machine = holding(&Image::parse(&machine.unsaved_media()[0].to_bytes()).unwrap());
    assert_eq!(
        exchange(&mut machine, "1 10 0000000101 0000000000000000"),
        0xcafe
    );
}

#[test]
fn what_cannot_be_emulated_is_refused_and_the_machine_runs_on() {
    let mut machine = at_prompt();
    let mut refusal = |hardware, chip| {
        machine
            .insert(&Image::Cartridge(cartridge(hardware, vec![chip])))
            .unwrap_err()
            .to_string()
    };
    assert!(
        refusal(Hardware(1), chip(0, 0x8000, vec![0]))
            .starts_with("cartridge type 1 is not emulated")
    );
    assert!(refusal(Hardware::OCEAN, chip(999, 0x8000, vec![0])).contains("bank 999"));
    assert!(refusal(Hardware::PLAIN, chip(0, 0xf000, vec![0; 0x4000])).contains("$F000"));
}
