//! The 1541 with our DOS, and our KERNAL's side of the serial bus.

use crate::user::{
    assembled, assert_shows, at_prompt, enter, machine, program, run_frames, run_until,
};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use shmupkit_emu::c64::{C64, NeedsRoms};
use shmupkit_media::{D64, File, Image, Name};

/// Where [`commanding`] keeps what the drive answered.
const ANSWER: usize = 0xc000;

fn disk(files: &[(&str, Vec<u8>)]) -> D64 {
    let files: Vec<_> = files
        .iter()
        .map(|(name, bytes)| File {
            name: Name::from_text(name),
            bytes: bytes.clone(),
        })
        .collect();
    D64::with_files(&Name::from_text("test"), &files).unwrap()
}

fn data(length: usize) -> Vec<u8> {
    [0x00, 0x20]
        .into_iter()
        .chain((0..length).map(|at| (at % 251) as u8))
        .collect()
}

fn with_disk(files: &[(&str, Vec<u8>)]) -> C64 {
    let mut machine = at_prompt();
    machine.insert(&Image::Disk(disk(files))).unwrap();
    machine
}

/// Sends each command, then prints the drive's answer. `then` runs afterwards.
fn commanding(commands: &[&str], then: &str) -> Vec<u8> {
    let send = |(index, bytes)| {
        format!(
            "ldx #15 : jsr $ffc9 : ldy #0
-           lda command{index},y : jsr $ffd2 : iny : cpy #end{index} - command{index} : bne -
            jsr $ffcc : jmp end{index}
command{index} !pet {bytes}
end{index}\n"
        )
    };
    let commands: String = commands.iter().enumerate().map(send).collect();
    program(&format!(
        "lda #15 : ldx #8 : tay : jsr $ffba : lda #0 : jsr $ffbd : jsr $ffc0
        lda #2 : ldx #8 : tay : jsr $ffba : lda #1 : ldx #<hash : ldy #>hash : jsr $ffbd : jsr $ffc0
        {commands}
        ldx #15 : jsr $ffc6 : ldy #0
-       jsr $ffcf : sta {ANSWER},y : jsr $ffd2 : iny : bit $90 : bvc -
        jsr $ffcc
        {then}
        lda #15 : jmp $ffc3
hash    !pet '#'"
    ))
}

fn command(machine: &mut C64, commands: &[&str], then: &str) {
    let prg = commanding(commands, then);
    machine.ram_mut()[0x801..][..prg.len() - 2].copy_from_slice(&prg[2..]);
    enter(machine, "RUN");
}

fn saved_disk(machine: &C64) -> D64 {
    match &machine.unsaved_media()[..] {
        [Image::Disk(disk)] => disk.clone(),
        _ => panic!("no changed disk"),
    }
}

fn files(disk: &D64) -> Vec<(String, Vec<u8>)> {
    disk.directory()
        .entries
        .iter()
        .map(|entry| (entry.name.to_string(), disk.read(entry).bytes))
        .collect()
}

#[test]
fn a_disk_starts_its_first_program_and_the_drive_then_rests() {
    let image = disk(&[("game", program("lda #42 : sta 2 : jmp * : !fill 600"))]);
    for image in [Image::RawDisk(image.to_g64()), Image::Disk(image)] {
        let mut machine = machine();
        machine.autostart(&image).unwrap();
        run_until(&mut machine, C64::is_loading);
        run_until(&mut machine, |machine| machine.ram()[2] == 42);
        run_until(&mut machine, |machine| {
            !machine.is_loading() && !machine.drive_status().motor
        });
        assert!(!machine.has_unsaved_media());
    }
}

#[test]
fn files_of_awkward_lengths_load_whole() {
    for length in [1, 252, 253, 506, 700] {
        let mut machine = with_disk(&[("other", data(5)), ("data", data(length))]);
        enter(&mut machine, "LOAD\"D?T*\",8,1");
        assert_eq!(machine.ram()[0x2000..][..length], data(length)[2..]);
        assert_eq!(
            machine.ram()[0xae..0xb0],
            (0x2000 + length as u16).to_le_bytes()
        );
    }
}

#[test]
fn load_says_what_is_missing() {
    let mut machine = at_prompt();
    enter(&mut machine, "LOAD\"A\",9");
    assert_shows(&machine, "?DEVICE NOT PRESENT");
    enter(&mut machine, "LOAD\"A\",8");
    assert_shows(&machine, "?FILE NOT FOUND");
    enter(&mut machine, "?CHR$(147)");
    machine
        .insert(&Image::Disk(disk(&[("ab", data(1))])))
        .unwrap();
    enter(&mut machine, "LOAD\"A\",8");
    assert_shows(&machine, "SEARCHING FOR A\n?FILE NOT FOUND");
}

#[test]
fn load_calls_the_stop_vector_for_every_byte() {
    let boot = program(
        "lda #<hook : sta $328 : lda #>hook : sta $329
        lda #1 : ldx #8 : tay : jsr $ffba : lda #1 : ldx #<name : ldy #>name : jsr $ffbd
        lda #0 : sta count : jsr $ffd5 : jmp *
hook    inc count : lda #$30 : sta $af : rts
name    !pet 'b'
count = 2",
    );
    let mut machine = machine();
    machine
        .autostart(&Image::Disk(disk(&[("a", boot), ("b", data(100))])))
        .unwrap();
    run_until(&mut machine, |machine| {
        machine.ram()[2] == 100 && machine.ram()[0xae] == 100
    });
    assert_eq!(machine.ram()[0x3000..][..100], data(100)[2..]);
}

#[test]
fn the_directory_lists() {
    let mut machine = with_disk(&[("one", data(1)), ("sixteen letters!", data(3000))]);
    enter(&mut machine, "LOAD\"$\",8");
    enter(&mut machine, "LIST");
    assert_shows(
        &machine,
        "0 \"TEST            \" SK 2A\n1    \"ONE\"              PRG\n12   \"SIXTEEN LETTERS!\" PRG\n651 BLOCKS FREE.\n",
    );
}

#[test]
fn saved_files_come_back_in_a_new_image() {
    let names = ["A", "B", "C", "D", "E", "F", "G", "H"];
    let mut machine = with_disk(&names.map(|name| (name, data(600))));
    enter(&mut machine, "LOAD\"A\",8");
    enter(&mut machine, "SAVE\"COPY\",8");
    let mut copy = machine.ram()[0x7ff..][..602].to_vec();
    copy[..2].copy_from_slice(&[0x01, 0x08]);
    command(&mut machine, &["\"r:new=b\"", "\"s:a\""], "");
    assert_shows(&machine, "01, FILES SCRATCHED,01,00");
    let saved = files(&saved_disk(&machine));
    assert_eq!(
        (saved.len(), &saved[0], &saved[7]),
        (8, &("NEW".into(), data(600)), &("COPY".into(), copy))
    );
    enter(&mut machine, "LOAD\"$\",8");
    enter(&mut machine, "LIST");
    assert_shows(&machine, "640 BLOCKS FREE.");

    machine.mark_media_saved();
    enter(&mut machine, "SAVE\"COPY\",8");
    assert!(
        !machine.has_unsaved_media(),
        "a file is replaced only with @"
    );
    enter(&mut machine, "SAVE\"@:COPY\",8");
    assert_eq!(files(&saved_disk(&machine)).len(), 8);
    command(&mut machine, &["\"n:empty\""], "");
    assert!(saved_disk(&machine).directory().entries.is_empty());
}

#[test]
fn blocks_are_read_by_address_with_their_errors() {
    let mut machine = with_disk(&[]);
    command(
        &mut machine,
        &["\"u1:2 0 18 0\"", "\"b-p 2,145\""],
        "ldx #2 : jsr $ffc6 : jsr $ffcf : sta 2 : jsr $ffcc",
    );
    assert_eq!(machine.ram()[2], b'E');
    let mut bytes = disk(&[]).to_bytes();
    bytes.resize(683 * 257, 1);
    bytes[683 * 256 + 3] = 5;
    machine.insert(&Image::parse(&bytes).unwrap()).unwrap();
    command(&mut machine, &["\"u1 2 0 1 3\""], "");
    assert_shows(&machine, "23,READ ERROR,01,03");
}

/// Commands that put `source` at `$0500` in the drive and run it.
fn uploading(source: &str) -> Vec<String> {
    let code = assembled(&format!("* = $0500\n{source}"));
    let write =
        |(chunk, at): (&[u8], u16)| format!("\"m-w\", <{at}, >{at}, {}, {chunk:?}", chunk.len());
    code[2..]
        .chunks(32)
        .zip((0x500..).step_by(32))
        .map(write)
        .chain(["\"m-e\", 0, 5".into()])
        .collect()
}

#[test]
fn uploaded_code_reads_track_41_with_no_sync_mark() {
    let mut raw = disk(&[]).to_g64();
    raw.half_tracks.resize(84, Vec::new());
    raw.half_tracks[80] = [0x92, 0x49, 0x24].repeat(2083);
    let mut commands = uploading(
        "lda #41 : sta $0c : lda #$4c : sta $600 : lda #<job : sta $601 : lda #>job : sta $602
        lda #$e0 : sta 3
-       lda 3 : bmi -
        rts
job     ldx #0
-       bvc * : clv : lda $1c01 : sta $400,x : inx : bne -
        lda #1 : jmp $f969",
    );
    commands.push("\"m-r\", $80, 4, 3".into());
    let mut machine = at_prompt();
    machine.insert(&Image::RawDisk(raw)).unwrap();
    command(
        &mut machine,
        &commands.iter().map(String::as_str).collect::<Vec<_>>(),
        "",
    );
    assert_eq!(machine.drive_status().track, 41);
    // With no sync mark, the pattern comes at any of its three alignments.
    let mut read = machine.ram()[ANSWER..][..3].to_vec();
    read.sort_unstable();
    assert_eq!(read, [0x24, 0x49, 0x92]);
}

#[test]
fn writes_that_a_d64_cannot_hold_come_back_as_a_g64() {
    let commands = uploading(
        "sei : lda $1c00 : ora #4 : sta $1c00 : lda #$ff : sta $1c03 : lda #$ce : sta $1c0c : ldx #0
-       bvc * : clv : inx : bne -
        jmp $fe00",
    );
    let mut machine = with_disk(&[]);
    command(
        &mut machine,
        &commands.iter().map(String::as_str).collect::<Vec<_>>(),
        "",
    );
    assert!(matches!(machine.unsaved_media()[..], [Image::RawDisk(_)]));
}

#[test]
fn a_state_saved_while_loading_goes_on_the_same() {
    let mut machine = machine();
    machine
        .autostart(&Image::Disk(disk(&[("a", data(3000))])))
        .unwrap();
    run_frames(&mut machine, 80);
    let mut restored = C64::from_state(&machine.save_state()).unwrap();
    run_frames(&mut machine, 60);
    run_frames(&mut restored, 60);
    assert!(machine.is_loading() && machine.save_state() == restored.save_state());
}

#[test]
fn a_loader_that_needs_the_drive_rom_is_reported() {
    let mut machine = machine();
    machine
        .start_prg(&commanding(&["\"m-e\", $00, $e0"], ""))
        .unwrap();
    run_frames(&mut machine, 50);
    assert_eq!(machine.needs_roms(), Some(NeedsRoms::DriveRoutine(0xe000)));
}

proptest! {
    #![proptest_config(Config { cases: 12, rng_seed: RngSeed::Fixed(1541), failure_persistence: None, ..Config::default() })]

    #[test]
    fn any_surface_and_any_drive_code_leave_the_emulator_running(
        track in prop::collection::vec(any::<u8>(), 0..9000),
        writes in prop::collection::vec((prop::sample::select(&[0x1800u16, 0x1c00][..]), 0..16u16, any::<u8>()), 20),
    ) {
        let mut raw = disk(&[("a", data(1))]).to_g64();
        raw.half_tracks[..40].iter_mut().skip(1).step_by(2).for_each(|half| half.clone_from(&track));
        let stores: String = writes.iter().map(|(via, register, value)| format!("lda #{value} : sta {via} + {register} : inc $1c00\n")).collect();
        let commands = uploading(&format!("sei\n-\n{stores} jmp -"));
        let mut machine = machine();
        machine.start_prg(&commanding(&commands.iter().map(String::as_str).collect::<Vec<_>>(), "")).unwrap();
        machine.insert(&Image::RawDisk(raw)).unwrap();
        run_frames(&mut machine, 60);
        prop_assert!(machine.unsaved_media().iter().all(|image| Image::parse(&image.to_bytes()).is_ok()));
    }
}
