//! Whatever is done to the window undoes to the start, redoes to the end, and survives saving.

use eframe::egui::{Event, Key, Modifiers, PointerButton, Pos2, pos2};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use shmupkit_game::{Game, Orientation, seuck};
use shmupkit_jobs::{files, templates};

use crate::author::Author;

#[derive(Clone, Debug)]
enum Deed {
    Drag(PointerButton, Modifiers, Vec<Pos2>),
    Press(Modifiers, Key),
    Send(Event),
    Paste,
}

/// Anything that can be done to a page, with the preview hidden.
fn deed() -> impl Strategy<Value = Deed> {
    let point = prop_oneof![(145..1275, 40..680), (145..900, 40..110)]
        .prop_map(|(x, y)| pos2(x as f32, y as f32));
    let button = select(vec![
        PointerButton::Primary,
        PointerButton::Primary,
        PointerButton::Primary,
        PointerButton::Secondary,
    ]);
    let held = select(vec![
        Modifiers::NONE,
        Modifiers::NONE,
        Modifiers::NONE,
        Modifiers::SHIFT,
        Modifiers::ALT,
    ]);
    let plain = "B E F L R O S M V J K P X 1 2 4 Delete Escape Left Down"
        .split(' ')
        .filter_map(Key::from_name);
    prop_oneof![
        8 => (button, held, prop::collection::vec(point, 1..3)).prop_map(|(button, held, points)| Deed::Drag(button, held, points)),
        3 => select(plain.collect::<Vec<_>>()).prop_map(|key| Deed::Press(Modifiers::NONE, key)),
        2 => select(vec![Key::A, Key::D, Key::D, Key::Z, Key::Y]).prop_map(|key| Deed::Press(Modifiers::COMMAND, key)),
        1 => select(vec![Event::Copy, Event::Cut, Event::Text("7".into())]).prop_map(Deed::Send),
        1 => Just(Deed::Paste),
    ]
}

fn perform(author: &mut Author, deed: Deed) {
    match deed {
        Deed::Drag(button, modifiers, points) => author.drag_with(button, modifiers, &points),
        Deed::Press(modifiers, key) => author.press_with(modifiers, key),
        Deed::Send(event) => author.send(event),
        Deed::Paste => author.paste(),
    }
    assert!(
        !author.sees("That change was not made"),
        "a page made the game invalid"
    );
}

fn start(orientation: Orientation) -> Game {
    let mut game = templates::FIRST_EXAMPLE.game().unwrap();
    seuck::reorient(&mut game, orientation);
    game
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 2, max_shrink_iters: 0, rng_seed: RngSeed::Fixed(64), failure_persistence: None, ..Default::default() })]

    #[test]
    fn any_edits_undo_to_the_start_and_survive_saving(
        orientation in select(Orientation::ALL.to_vec()),
        pages in prop::collection::vec(prop::collection::vec(deed(), 6), 12),
    ) {
        let start = start(orientation);
        let mut author = Author::editing(&start, "Map");
        author.press(Key::F9);
        for deeds in pages {
            deeds.into_iter().for_each(|deed| perform(&mut author, deed));
            author.ctrl(Key::PageDown);
        }
        author.press(Key::Escape);
        author.press(Key::Escape);
        author.ctrl(Key::S);
        let end = author.game().clone();
        prop_assert!(files::open(&author.path("game.toml")).unwrap() == end);

        let mut steps = 0;
        while !egui_kittest::kittest::NodeT::accesskit_node(&author.control("Undo")).is_disabled() {
            author.ctrl(Key::Z);
            steps += 1;
        }
        prop_assert!(steps > 0 && author.game() == &start);
        (0..steps).for_each(|_| author.ctrl(Key::Y));
        prop_assert!(author.game() == &end);
    }
}
