use crate::rig::{GRAPHICS, Rig, SCREEN};
use shmupkit_emu::c64::VideoStandard;

const POINTERS: usize = SCREEN + 0x3f8;
/// The data of sprite pointer 32.
const SHAPES: usize = 0x0800;

#[test]
fn reused_sprites_join_into_bands() {
    for standard in [VideoStandard::Pal, VideoStandard::Ntsc] {
        let mut rig = Rig::on(
            standard,
            "
            !macro band .y, .pointer {
                +wait .y - 3 : lda #.y : !for n, 0, 5 { sta $d001 + 2 * n }
                +wait .y : lda #.pointer : !for n, 0, 5 { sta $07f8 + n }
            }
            !for n, 0, 5 { +put $d000 + 2 * n, 40 + 24 * n : +put $d027 + n, 1 }
            +put $d015, $3f
            frame +band 165, 32 : +band 186, 33 : +band 207, 34 : +band 228, 35 : jmp frame",
        );
        // Each of the 84 rows shows its own number.
        for row in 0..84 {
            rig.fill(SHAPES + row / 21 * 64 + row % 21 * 3, 3, row as u8 + 1);
        }
        rig.run_frames(3);
        for line in 160..251 {
            let expected = if (166..250).contains(&line) {
                line as u8 - 165
            } else {
                0
            };
            for byte in rig.colours_at(40, line, 6 * 24).chunks(8) {
                assert_eq!(
                    byte.iter().fold(0, |bits, dot| bits << 1 | dot),
                    expected,
                    "{standard:?} line {line}"
                );
            }
        }
    }
}

#[test]
fn a_sprite_takes_a_new_colour_while_on_display() {
    let mut rig = Rig::new(
        "+put $d000, 200 : +put $d001, 125 : +put $d015, 1 : +put $d027, 1 : +wait 134 : +put $d027, 2 : jmp *",
    );
    rig.fill(POINTERS, 1, 32);
    rig.fill(SHAPES, 63, 0xff);
    rig.run_frames(1);
    assert_eq!(
        [125, 126, 133, 134, 146, 147].map(|line| rig.colour_at(200, line)),
        [0, 1, 1, 2, 2, 0]
    );
}

#[test]
fn sprites_behind_a_multicolour_bitmap_show_through_two_of_its_colours() {
    let mut rig = Rig::new("
        +put $d011, $3b : +put $d016, $18 : +put $d015, 3 : +put $d01b, 3 : +put $d01d, 2
        +put $d000, 40 : +put $d002, 40 : +put $d001, 100 : +put $d003, 100 : +put $d027, 1 : +put $d028, 2 : jmp *");
    rig.fill(GRAPHICS, 8000, 0b00_01_10_11);
    rig.fill(SCREEN, 1000, 0x45);
    rig.fill(POINTERS, 2, 32);
    rig.fill(SHAPES, 63, 0xff);
    rig.run_frames(1);
    assert_eq!(rig.colours_at(56, 110, 8), [1, 1, 1, 1, 5, 5, 0, 0]);
    assert_eq!(rig.colours_at(80, 110, 8), [2, 2, 2, 2, 5, 5, 0, 0]);
    assert_eq!(rig.colours_at(88, 110, 8), [0, 0, 4, 4, 5, 5, 0, 0]);
}

/// Sprites 0 and 1 overlap by one dot, sprite 2 just misses them, and sprite 3 touches a character.
fn colliding(rest: &str) -> Rig {
    let mut rig = Rig::new(&format!(
        "
        +put $d000, 100 : +put $d002, 123 : +put $d004, 147 : +put $d006, 31 : +put $d015, 15
        lda #100 : sta $d001 : sta $d003 : sta $d005 : +put $d007, 57
        {rest}"
    ));
    rig.fill(POINTERS, 4, 32);
    rig.fill(SHAPES, 63, 0xff);
    rig.fill(SCREEN, 1, 1);
    rig.fill(GRAPHICS + 8, 8, 0xff);
    rig
}

#[test]
fn collisions_collect_and_clear_on_reading_whether_drawn_or_not() {
    for drawing in [true, false] {
        let mut rig =
            colliding("+wait 250\nread ldx $d01e : ldy $d01f : lda $d01e : ora $d01f\ndone jmp *");
        rig.machine.set_drawing(drawing);
        rig.run_to("read");
        assert_eq!(
            [0xd01e, 0xd01f, 0xd01e].map(|register| rig.machine.peek(register)),
            [3, 8, 3]
        );
        rig.run_to("done");
        let registers = rig.machine.registers();
        assert_eq!((registers.x, registers.y, registers.a), (3, 8, 0));
    }
}

#[test]
fn a_collision_interrupts_as_the_beam_passes_it() {
    let mut rig = colliding("+vector $fffe, irq : +put $d01a, 4 : cli : jmp *\nirq");
    rig.run_to("irq");
    assert_eq!(rig.machine.raster().line, 101);
    assert!((38..=40).contains(&rig.machine.raster().cycle));
}
