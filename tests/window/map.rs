//! Painting the map.

use eframe::egui::{Event, Key, Modifiers, PointerButton, vec2};
use shmupkit_game::edit::{Cell, waves};
use shmupkit_game::{EnemyId, Game, Orientation};

use crate::author::Author;

fn row(author: &Author, row: usize) -> String {
    author
        .game()
        .map
        .strip(row)
        .unwrap()
        .iter()
        .map(ToString::to_string)
        .collect()
}

#[test]
fn a_stroke_is_one_step_and_every_redo_shortcut_works() {
    let mut author = Author::on_blank("Map");
    let at = author.map_blocks();
    author.click("Block 7");
    author.drag(&[at(1, 2), at(3, 2), at(5, 2)]);
    assert_eq!(row(&author, 2), "07777700");
    assert!(author.sees("unsaved"));
    let redo_keys = [
        (Modifiers::COMMAND | Modifiers::SHIFT, Key::Z),
        (Modifiers::COMMAND, Key::Y),
        (Modifiers::COMMAND | Modifiers::ALT, Key::Z),
    ];
    for (modifiers, key) in redo_keys {
        author.ctrl(Key::Z);
        assert_eq!(row(&author, 2), "00000000");
        assert!(!author.sees("unsaved"));
        author.press_with(modifiers, key);
        assert_eq!(row(&author, 2), "07777700");
    }
}

#[test]
fn a_stroke_ends_when_its_page_is_left() {
    let mut author = Author::on_blank("Map");
    let at = author.map_blocks();
    let button = |pressed| Event::PointerButton {
        pos: at(0, 0),
        button: PointerButton::Primary,
        pressed,
        modifiers: Modifiers::NONE,
    };
    author.send(Event::PointerMoved(at(0, 0)));
    author.send(button(true));
    author.ctrl(Key::PageDown);
    author.send(button(false));
    author.ctrl(Key::PageUp);
    author.send(Event::PointerMoved(at(5, 0)));
    assert_eq!(row(&author, 0), "10000000");
}

#[test]
fn tools_are_on_single_keys() {
    let mut author = Author::on_blank("Map");
    let at = author.map_blocks();
    author.press(Key::R);
    author.drag(&[at(0, 0), at(7, 7), at(4, 2)]);
    author.click("Block 2");
    author.press(Key::F);
    author.drag(&[at(1, 1)]);
    author.press(Key::E);
    author.drag(&[at(0, 0)]);
    author.press(Key::I);
    author.drag(&[at(4, 2)]);
    author.press(Key::L);
    author.drag(&[at(7, 0), at(7, 1)]);
    assert_eq!(
        [2, 1, 0].map(|strip| row(&author, strip)),
        ["11111000", "12221001", "01111001"]
    );
}

#[test]
fn stamps_come_from_the_set_or_the_map_and_can_be_scattered() {
    let mut author = Author::on_blank("Map");
    let at = author.map_blocks();
    author.drag(&[
        author.rect("Block 1").center(),
        author.rect("Block 7").center(),
    ]);
    author.drag(&[at(0, 1), at(3, 1)]);
    assert_eq!([row(&author, 1), row(&author, 0)], ["12120000", "67670000"]);

    author.drag_with(
        PointerButton::Primary,
        Modifiers::ALT,
        &[at(0, 0), at(1, 0)],
    );
    author.click("Random");
    author.drag(&[at(0, 5), at(7, 5), at(7, 6), at(0, 6), at(0, 7), at(7, 7)]);
    let scattered = [5, 6, 7].map(|strip| row(&author, strip)).concat();
    assert!(
        scattered.chars().all(|block| "67".contains(block))
            && scattered.contains("66")
            && scattered.contains("77"),
        "{scattered}"
    );
}

#[test]
fn the_right_button_follows_either_habit() {
    let mut author = Author::on_blank("Map");
    let at = author.map_blocks();
    let right = |author: &mut Author, point| {
        author.drag_with(PointerButton::Secondary, Modifiers::NONE, &[point])
    };
    let block = author.rect("Block 3").center();
    right(&mut author, block);
    right(&mut author, at(0, 0));
    author.drag(&[at(1, 0)]);
    author.drag_with(PointerButton::Middle, Modifiers::NONE, &[at(0, 0)]);
    author.drag(&[at(2, 0)]);

    author.ctrl(Key::Comma);
    author.settle();
    author.click("Captures a brush");
    author.click("Close");
    right(&mut author, at(1, 0));
    author.drag(&[at(3, 0)]);
    assert_eq!(row(&author, 0), "31310000");
}

#[test]
fn a_selection_moves_copies_and_pastes_into_another_project() {
    let mut author = Author::on_blank("Map");
    let at = author.map_blocks();
    author.drag(&[at(0, 0), at(1, 0)]);
    author.press(Key::S);
    author.drag(&[at(0, 0), at(2, 0)]);
    author.drag(&[at(0, 0), at(3, 1)]);
    assert_eq!([row(&author, 1), row(&author, 0)], ["00011000", "00000000"]);
    author.send(Event::Cut);
    assert_eq!(row(&author, 1), "00000000");

    let mut other = Author {
        clipboard: author.clipboard,
        ..Author::on_blank("Map")
    };
    other.send(Event::PointerMoved(at(4, 3)));
    other.paste();
    assert_eq!(row(&other, 3), "00001100");
    other.press(Key::M);
    assert_eq!(row(&other, 3), "00000110");
}

#[test]
fn inserted_rows_take_waves_and_levels_along() {
    let mut game = Game::blank(Orientation::Vertical);
    waves::place(&mut game, EnemyId(0), Cell::new(100, 20_000)).unwrap();
    let mut author = Author::editing(&game, "Map");
    author.press(Key::S);
    author.drag(&[author.map_blocks()(0, 6)]);
    author.click("Rows");
    author.fill("How many", "10");
    author.click("Insert before row 6");
    assert_eq!(
        (author.game().waves[0].trigger, author.game().levels[0].end),
        (game.waves[0].trigger + 400, 50)
    );
    author.click("Rows");
    author.click("Delete row 6");
    assert_eq!(author.game().levels[0].end, 49);

    author.click("Rows");
    author.ctrl(Key::A);
    assert!(
        author.sees("Delete row 6"),
        "the page takes no keys meanwhile"
    );
    author.click("Map canvas");
    assert!(
        !author.sees("How many"),
        "a click elsewhere closes the menu"
    );
}

#[test]
fn the_view_zooms_pans_and_jumps() {
    let mut author = Author::on_blank("Map");
    let at = author.map_blocks();
    author.hold(Key::Space, true, Modifiers::NONE);
    author.drag(&[at(0, 4), at(0, 2), at(0, 1)]);
    author.hold(Key::Space, false, Modifiers::NONE);
    author.drag(&[at(0, 0)]);
    assert_eq!(
        row(&author, 3),
        "10000000",
        "Space panned, and painted nothing"
    );

    let middle = author.rect("Map canvas").center();
    author.send(Event::PointerMoved(middle));
    author.ctrl(Key::Plus);
    author.drag(&[middle - vec2(150.0, 0.0), middle + vec2(150.0, 0.0)]);
    assert_eq!(row(&author, 10), "00111100");

    author.ctrl(Key::Num0);
    author.drag(&[author.rect("Minimap").center_top() + vec2(0.0, 1.0)]);
    author.drag(&[middle + vec2(20.0, 0.0)]);
    assert_eq!(row(&author, 68), "00001000");
}

#[test]
fn a_sideways_map_is_shown_as_it_is_played() {
    for (orientation, towards_start) in [
        (Orientation::SidewaysLeft, -1.0),
        (Orientation::SidewaysRight, 1.0),
    ] {
        let mut author = Author::editing(&Game::blank(orientation), "Map");
        let canvas = author.rect("Map canvas");
        author
            .drag(&[canvas.center() + vec2(towards_start * (canvas.width() / 2.0 - 30.0), -80.0)]);
        assert_eq!(row(&author, 0), "10000");
    }
}
