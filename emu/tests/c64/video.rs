use crate::rig::{GRAPHICS, Rig, SCREEN};
use shmupkit_emu::c64::{Config, VicModel, VideoStandard};

/// The cycles that the VIC-II takes from a CPU that only reads, in one frame.
fn stolen_in_a_frame(standard: VideoStandard, setup: &str) -> u64 {
    let mut rig = Rig::on(standard, &format!("{setup} : jmp *"));
    rig.run_frames(2);
    let before = rig.machine.stolen_cycles();
    rig.run_frames(1);
    rig.machine.stolen_cycles() - before
}

#[test]
fn bad_lines_and_sprites_take_their_cycles() {
    let sprites = |mask: u8| {
        format!(
            "+put $d011, 0 : +put $d015, {mask} : lda #100 : !for n, 0, 7 {{ sta $d001 + 2 * n }}"
        )
    };
    for standard in [
        VideoStandard::Pal,
        VideoStandard::Ntsc,
        VideoStandard::OldNtsc,
    ] {
        assert_eq!(stolen_in_a_frame(standard, "+put $d011, 0"), 0);
        assert_eq!(stolen_in_a_frame(standard, "+put $d011, $1b"), 25 * 43);
        assert_eq!(stolen_in_a_frame(standard, &sprites(0x01)), 21 * 5);
        assert_eq!(stolen_in_a_frame(standard, &sprites(0x05)), 21 * 9);
        assert_eq!(stolen_in_a_frame(standard, &sprites(0xff)), 21 * 19);
    }
}

#[test]
fn a_sprite_that_ends_on_a_bad_line_takes_no_cycles_there() {
    let stolen = stolen_in_a_frame(VideoStandard::Pal, "+put $d015, 1 : +put $d001, 131 - 21");
    assert_eq!(stolen, 25 * 43 + 21 * 5);
}

#[test]
fn the_picture_frames_the_window() {
    for (standard, size) in [
        (VideoStandard::Pal, (384, 272)),
        (VideoStandard::Ntsc, (384, 247)),
    ] {
        let mut rig = Rig::on(standard, "+put $d020, 14 : +put $d021, 6 : jmp *");
        rig.run_frames(2);
        let frame = rig.machine.frame();
        assert_eq!((frame.width(), frame.height()), size);
        assert_eq!(
            frame.pixels().iter().filter(|&&colour| colour == 6).count(),
            320 * 200
        );
        assert_eq!(
            frame
                .pixels()
                .iter()
                .filter(|&&colour| colour == 14)
                .count(),
            size.0 * size.1 - 320 * 200
        );
        assert_eq!((rig.colour_at(24, 51), rig.colour_at(343, 250)), (6, 6));
    }
}

#[test]
fn late_writes_switch_between_text_and_multicolour_bitmap_with_no_stray_row() {
    let mut rig = Rig::new(
        "
        !macro late .line, .d016, .d011, .d018 {
            +wait .line : !fill 19, $ea
            lda #.d016 : ldx #.d011 : ldy #.d018 : sta $d016 : stx $d011 : sty $d018
        }
        +put $d021, 6
        frame +late 66, $18, $3b, $28 : +late 162, $08, $1b, $1c : jmp frame",
    );
    rig.fill(GRAPHICS, 8000, 0b0101_0101);
    rig.fill(0x0800, 1000, 0x70);
    rig.fill(SCREEN, 1000, 0);
    rig.fill(0x3000, 8, 0);
    rig.run_frames(3);
    for line in (51..66).chain(67..162).chain(163..251) {
        let colour = if (67..162).contains(&line) { 7 } else { 6 };
        // One cell of the bitmap holds the text's character.
        let right = rig
            .colours_at(24, line, 320)
            .iter()
            .filter(|&&dot| dot == colour)
            .count();
        assert!(
            right == 320 || right == 312 && (147..155).contains(&line),
            "line {line}"
        );
    }
}

#[test]
fn a_colour_changes_from_the_dot_where_the_write_lands() {
    for (vic, first_dot) in [(VicModel::Old, 6), (VicModel::New, 15)] {
        for line in [121, 128] {
            let source = format!(
                "+put $d021, 6 : +wait {line} : !fill 10, $ea : +put $d021, 2\nwritten jmp *"
            );
            let mut rig = Rig::with(
                Config {
                    vic,
                    ..Config::default()
                },
                &source,
            );
            rig.run_to("written");
            let x = 8 * (usize::from(rig.machine.raster().cycle) - 14);
            rig.run_frames(1);
            assert_eq!(rig.colours_at(x - 1, line, 3), [6, first_dot, 2]);
            assert_eq!(
                (rig.colour_at(343, line - 1), rig.colour_at(24, line + 1)),
                (6, 2)
            );
        }
    }
}

#[test]
fn a_write_on_a_bad_line_waits_for_the_bus() {
    let mut rig = Rig::new("+put $d021, 6 : +wait 67 : nop : nop : +put $d021, 2\nwritten jmp *");
    rig.run_to("written");
    assert_eq!(rig.machine.raster().line, 67);
    assert!(rig.machine.raster().cycle > 54);
    rig.run_frames(1);
    assert_eq!((rig.colour_at(330, 67), rig.colour_at(24, 68)), (6, 2));
}

#[test]
fn scroll_screen_and_bank_change_below_a_split_only() {
    let mut rig = Rig::new(
        "
        +put $dd02, 3 : +put $dd00, 2 : +put $d021, 6
        frame +wait 20 : +put $d016, $08 : +put $d018, $14
        +wait 98 : +put $d016, $0b : +put $d018, $24 : jmp frame",
    );
    // In banks 0 and 2 the font ROM would hide these characters.
    rig.fill(0x5008, 8, 0b1000_0000);
    rig.fill(0x5010, 8, 0b1100_0000);
    rig.fill(0x4400, 1000, 1);
    rig.fill(0x4800, 1000, 2);
    rig.run_frames(2);
    assert_eq!(rig.colours_at(24, 97, 8), [0, 6, 6, 6, 6, 6, 6, 6]);
    assert_eq!(rig.colours_at(24, 99, 8), [6, 6, 6, 0, 0, 6, 6, 6]);
}

#[test]
fn a_store_into_the_font_shows_from_the_cell_that_reads_it_next() {
    let mut rig =
        Rig::new("+put $d021, 6 : +wait 100 : !fill 10, $ea : +put $2001, $ff\nwritten jmp *");
    rig.run_to("written");
    let first_column = usize::from(rig.machine.raster().cycle) - 15;
    rig.run_frames(1);
    assert_eq!(rig.colours_at(24 + 8 * first_column - 1, 100, 2), [6, 0]);
    assert_eq!((rig.colour_at(24, 92), rig.colour_at(24, 108)), (6, 0));
}

#[test]
fn the_lower_border_opens() {
    let mut rig = Rig::new(
        "+put $d020, 14 : +put $d021, 6\n- +wait 249 : +put $d011, $13 : +wait 253 : +put $d011, $1b : jmp -",
    );
    rig.run_frames(3);
    assert_eq!(
        [
            rig.colour_at(100, 20),
            rig.colour_at(100, 280),
            rig.colour_at(10, 280)
        ],
        [6, 6, 14]
    );
}

#[test]
fn the_side_border_opens_by_a_write_in_cycle_56_alone() {
    for cycle in 54..=58 {
        let mut rig = Rig::new("+put $d020, 14 : +put $d021, 6 : jmp *");
        // A jammed CPU steps one cycle at a time.
        rig.run_frames(1);
        let pc = usize::from(rig.machine.registers().pc);
        rig.fill(pc, 1, 0x02);
        rig.machine
            .run_cycles(100 * 63 + cycle - u64::from(rig.machine.raster().cycle));
        rig.machine.poke(0xd016, 0);
        rig.run_frames(1);
        assert_eq!(
            rig.colour_at(360, 100),
            if cycle == 56 { 6 } else { 14 },
            "cycle {cycle}"
        );
    }
}
