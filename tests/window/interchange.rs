//! Data and art go out to other tools, and come back.

use std::fs;

use eframe::egui::{Key, Modifiers};
use shmupkit_game::seuck::{self, SaveKind};
use shmupkit_game::{Game, Orientation};
use shmupkit_jobs::files;

use crate::author::Author;

fn export(author: &mut Author, target: &str, files: &[&str]) {
    author.press_with(Modifiers::COMMAND | Modifiers::SHIFT, Key::E);
    author.settle();
    author.click(target);
    author.click("Export…");
    files.iter().for_each(|file| author.choose_file(file));
}

#[test]
fn both_kinds_of_seuck_data_are_written() {
    let mut game = Game::blank(Orientation::Vertical);
    game.enemies[0].hits = 9;
    let mut author = Author::editing(&game, "Map");
    export(&mut author, "Partial saves on a disk (.d64)", &["parts"]);
    assert!(author.sees("enter them by hand"));
    author.click("Close");

    fs::write(
        author.path("mine.i"),
        SaveKind::ALL_DATA.save(&seuck::encode(&Game::default()).unwrap()),
    )
    .unwrap();
    export(
        &mut author,
        "All data, onto a copy of a save of yours (.d64 or .i)",
        &["mine.i", "all.i"],
    );
    for file in ["parts.d64", "all.i"] {
        assert_eq!(
            files::open(&author.path(file)).unwrap().enemies,
            game.enemies
        );
    }
}

#[test]
fn a_game_beyond_seuck_says_why_and_still_exchanges_art() {
    let mut game = Game::blank(Orientation::Vertical);
    game.rules.enemy_slots = 12;
    let mut author = Author::editing(&game, "Map");
    author.press_with(Modifiers::COMMAND | Modifiers::SHIFT, Key::E);
    author.settle();
    assert!(author.sees("12 enemies at once; SEUCK has 8"));
    author.click("Cancel");

    export(&mut author, "A picture of the sprites (.png)", &["ships"]);
    author.ctrl(Key::O);
    author.choose_file("ships.png");
    author.fill("First number", "10");
    author.settle();
    author.click("Close");
    assert_eq!(author.game().sprites[11].bytes, game.sprites[1].bytes);
    author.ctrl(Key::Z);
    assert!(*author.game() == game);
}
