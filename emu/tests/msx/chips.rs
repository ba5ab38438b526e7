//! The video and sound chips, the 8255 and the slots, against their data sheets.

use crate::rig::{answers, image, pixels, ran, run};
use shmupkit_emu::msx::{Cartridge, Config, Msx, Refresh};

/// Clears VRAM, writes each run of bytes to its address, and sets the registers.
fn showing(registers: [u8; 8], vram: &[(u16, &[u8])], then: &str) -> Msx {
    let mut program = "ld hl,0 / ld bc,$4000 / xor a / call $56 / di".to_owned();
    let control =
        |low: u16, high: u16| format!("\nld a,{low} / out ($99),a / ld a,{high} / out ($99),a");
    for &(address, bytes) in vram {
        program += &control(address & 0xff, address >> 8 | 0x40);
        program.extend(
            bytes
                .iter()
                .map(|byte| format!("\nld a,{byte} / out ($98),a")),
        );
    }
    program.extend(
        (0x80..)
            .zip(registers)
            .map(|(number, value)| control(value.into(), number)),
    );
    ran(&format!("{program}\n{then}"))
}

/// Names at $1800, colours at $2000, patterns at 0, sprites at $1b00 and $3800, on a backdrop of 4.
const fn registers(mode: [u8; 2]) -> [u8; 8] {
    [mode[0], mode[1], 0x06, 0x80, 0x00, 0x36, 0x07, 0xf4]
}
const NO_SPRITES: (u16, &[u8]) = (0x1b00, &[0xd0]);
const SOLID_SPRITE: (u16, &[u8]) = (0x3800, &[0xff; 8]);
/// Answers with the status after a whole frame.
const STATUS: &str = "in a,($99) / call wait / call wait / call answer / jr idle
    wait: ld b,0 / ld c,20 / delay: djnz delay / dec c / jr nz,delay / in a,($99) / ret";

#[test]
fn graphics_1_colours_eight_patterns_alike_and_colour_0_shows_the_backdrop() {
    let vram = [
        NO_SPRITES,
        (0x1821, &[9]),
        (9 * 8 + 2, &[0xc1]),
        (0x2001, &[0x70]),
    ];
    assert_eq!(
        pixels(&showing(registers([0, 0x40]), &vram, ""), 8, 10),
        [7, 7, 4, 4, 4, 4, 4, 7]
    );
}

#[test]
fn graphics_2_masks_its_tables_with_registers_3_and_4() {
    let vram = [
        NO_SPRITES,
        (0x0000, &[0xf0]),
        (0x1000, &[0x0f]),
        (0x2000, &[0x23]),
        (0x3000, &[0x56]),
    ];
    let last_third = |colours, patterns| {
        pixels(
            &showing([2, 0x40, 6, colours, patterns, 0x36, 7, 4], &vram, ""),
            3,
            128,
        )
    };
    assert_eq!(last_third(0xff, 0x03), [6, 5]);
    assert_eq!(last_third(0x9f, 0x03), [3, 2]);
    assert_eq!(last_third(0xff, 0x00), [5, 6]);
}

#[test]
fn graphics_2_masks_the_pattern_name_with_register_3_too() {
    let vram = [
        NO_SPRITES,
        (0x1800, &[0x81]),
        (8, &[0xf0]),
        (0x2008, &[0x23]),
    ];
    assert_eq!(
        pixels(&showing([2, 0x40, 6, 0x80, 3, 0x36, 7, 4], &vram, ""), 3, 0),
        [2, 3]
    );
}

#[test]
fn text_has_forty_cells_of_six_pixels_and_no_sprites() {
    let vram = [
        (0x1b00, &[7, 8, 0, 9][..]),
        SOLID_SPRITE,
        (0x1800 + 40, &[1, 1]),
        (8, &[0x87]),
    ];
    assert_eq!(
        pixels(&showing(registers([0, 0x50]), &vram, ""), 8, 8),
        [4, 15, 4, 4, 4, 4, 15, 15, 4]
    );
}

#[test]
fn multicolour_takes_two_bytes_of_a_pattern_for_each_row() {
    let machine = showing(
        registers([0, 0x48]),
        &[NO_SPRITES, (0x1820, &[1]), (8 + 2, &[0x12, 0x35])],
        "",
    );
    assert_eq!(
        [pixels(&machine, 3, 11), pixels(&machine, 3, 12)],
        [[1, 2], [3, 5]]
    );
}

#[test]
fn a_fifth_sprite_is_dropped_and_reported_though_one_of_the_four_is_unseen() {
    let sprites = [
        9, 0, 0, 0, 9, 10, 0, 7, 99, 0, 0, 1, 9, 20, 0, 7, 9, 30, 0, 7, 13, 40, 0, 7, 0xd0,
    ];
    let machine = showing(
        registers([0, 0x40]),
        &[(0x1b00, &sprites), SOLID_SPRITE],
        STATUS,
    );
    assert_eq!(
        [9, 10, 17, 18].map(|y| pixels(&machine, 30, y)),
        [[4], [7], [7], [4]]
    );
    assert_eq!([17, 18].map(|y| pixels(&machine, 40, y)), [[4], [7]]);
    assert_eq!(answers(&machine), [0xc0 | 5]);
}

#[test]
fn the_lower_sprite_is_in_front_and_touching_is_reported() {
    let sprites = [0xfe, 28, 0, 0x87, 0, 11, 0, 9, 0xd0, 0, 0, 0, 0, 40, 0, 9];
    let machine = showing(
        registers([0, 0x41]),
        &[(0x1b00, &sprites), SOLID_SPRITE],
        STATUS,
    );
    assert_eq!(pixels(&machine, 10, 14), [7, 7, 9]);
    assert_eq!(
        [pixels(&machine, 0, 15), pixels(&machine, 40, 5)],
        [[4], [4]]
    );
    assert_eq!(answers(&machine), [0xa0 | 2]);
}

#[test]
fn reads_run_a_byte_ahead_and_wrap_and_the_status_resets_the_latch() {
    let read = "ld a,$55 / out ($99),a / in a,($99) / ld a,$ff / out ($99),a / ld a,$3f / out ($99),a
        in a,($98) / call answer / in a,($98) / call answer / ld a,9 / out ($98),a / in a,($98) / call answer";
    let machine = showing(registers([0, 0]), &[(0x3fff, &[1, 2, 3, 4])], read);
    assert_eq!(
        (answers(&machine), &machine.vram()[..3]),
        ([1, 2, 9], &[2, 3, 9][..])
    );
}

#[test]
fn the_interrupt_comes_once_a_frame_at_either_rate() {
    for (refresh, samples) in [(Refresh::Hz60, 80_103), (Refresh::Hz50, 95_695)] {
        let cartridge = Cartridge::parse(&image("ei / sleep: halt / jr sleep")).unwrap();
        let mut machine = Msx::new(
            &cartridge,
            &Config {
                refresh,
                ..Config::default()
            },
        );
        run(&mut machine, 20);
        machine.take_samples();
        let jiffy = machine.ram()[0xfc9e];
        run(&mut machine, 100);
        assert_eq!(machine.ram()[0xfc9e] - jiffy, 100);
        assert!(machine.take_samples().len().abs_diff(samples) <= 2);
    }
}

fn second_of_sound(registers: &[(u8, u8)]) -> Vec<i16> {
    let writes = registers
        .iter()
        .map(|(register, value)| format!("ld a,{register} / ld e,{value} / call $93\n"));
    let mut machine = ran(&writes.collect::<String>());
    machine.take_samples();
    run(&mut machine, 60);
    machine.take_samples()[..48_000].to_vec()
}

fn rises(samples: &[i16]) -> usize {
    samples
        .windows(2)
        .filter(|pair| pair[0] < 0 && pair[1] >= 0)
        .count()
}

#[test]
fn tones_envelopes_and_noise_have_their_pitch() {
    // 1,789,772 Hz over 16 times the period, or 256 times for an envelope.
    assert!(rises(&second_of_sound(&[(2, 254), (7, 0xbd), (9, 15)])).abs_diff(440) <= 1);
    assert!(rises(&second_of_sound(&[(7, 0xbf), (10, 16), (11, 35), (13, 10)])).abs_diff(100) <= 1);
    // One step in four of a random signal is a rise.
    assert!(rises(&second_of_sound(&[(6, 28), (7, 0xb7), (8, 15)])).abs_diff(1000) < 100);
    assert!(
        second_of_sound(&[(0, 254), (7, 0xbe)])
            .iter()
            .all(|&sample| sample == 0)
    );
}

#[test]
fn port_c_reads_back_and_takes_single_bits() {
    let machine = ran(
        "di / ld a,$58 / out ($aa),a / ld a,15 / out ($ab),a / ld a,6 / out ($ab),a / in a,($aa) / call answer",
    );
    assert_eq!(answers(&machine), [0xd0]);
}

#[test]
fn only_slot_3_holds_what_is_written() {
    let probe = |slot| {
        format!(
            "ld a,{slot} / ld hl,$8000 / call $24 / ld a,7 / ld ($8000),a / ld a,($8000) / call answer\n"
        )
    };
    assert_eq!(
        answers(&ran(&[0, 1, 2, 3].map(probe).concat())),
        [0xff, 0xff, 0xff, 7]
    );
}
