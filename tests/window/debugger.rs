//! The debugger, on the game being edited and on other programs.

use eframe::egui::Key;
use egui_kittest::kittest::Queryable;
use shmupkit_runtime::Program;

use crate::author::Author;
use crate::player::program;

impl Author {
    fn run_to_a_stop(&mut self, words: &str) {
        self.press(Key::F5);
        self.wait_until(words, |author| author.sees(words));
    }
}

#[test]
fn a_breakpoint_on_a_label_stops_the_game_and_outlasts_an_edit() {
    let mut author = Author::on_blank("Game");
    let tick_start = |author: &Author| {
        Program::generate(author.game())
            .unwrap()
            .address("tick_start")
    };
    author.press(Key::F10);
    author.settle();
    assert!(
        author.sees("idle: "),
        "the raster chart names the runtime's routines"
    );
    author.fill("Code address", "tick_start");
    let line = format!("{:04x} ", tick_start(&author));
    let line = author
        .window
        .query_all_by_label_contains(&line)
        .next()
        .unwrap()
        .rect();
    author.drag(&[line.center()]);
    author.run_to_a_stop("Breakpoint at ");
    assert_eq!(author.c64().registers().pc, tick_start(&author));

    author.click("Back to the editor");
    author.fill("Name", "Edited");
    author.press(Key::F10);
    author.settle();
    author.run_to_a_stop("Breakpoint at ");
    assert_eq!(author.c64().registers().pc, tick_start(&author));
}

#[test]
fn memory_and_registers_are_changed_watched_and_stepped_through() {
    let source = "sei : lda #2 : sta $d020\nloop lda $c000 : cmp #$5a : bne loop : stx $c001 : jsr sub : jmp *\nsub rts";
    let mut author = Author::playing("waits.prg", &program(source));
    author.click("Debugger");
    author.click("Stop here");
    author.click("Chips");
    assert!(author.sees("red"));
    author.click("Memory");
    author.fill("Register X", "77");
    author.fill("Memory address", "$c000");
    author.fill("Byte", "5a");
    author.fill("Memory address", "c001");
    author.click("Watch this byte");
    author.run_to_a_stop("$081a changed $c001");
    assert_eq!(author.c64().ram()[0xc001], 0x77);
    let steps = [Key::F7, Key::F8].map(|key| {
        author.press(key);
        author.c64().registers().pc
    });
    assert_eq!(steps, [0x0823, 0x0820]);
}
