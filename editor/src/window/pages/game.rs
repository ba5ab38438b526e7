//! Settings of the whole game. This is also the pattern for a new page of settings.

use eframe::egui::Ui;
use lucide_icons::Icon;
use shmupkit_game::edit::strips;
use shmupkit_game::{Game, Map, Orientation, Rules, seuck};

use super::Page;
use super::parts::extras;
use crate::window::desk::Desk;
use crate::window::widgets::form;

pub fn page() -> Page {
    Page::new(
        "Game",
        Icon::SlidersHorizontal,
        "Name the game and set the rules that hold throughout.",
        show,
    )
}

fn show(ui: &mut Ui, desk: &mut Desk) {
    form::page(ui, |ui| {
        form::card(ui, "Game", |ui| {
            form::name(ui, "Name", &mut desk.game.name)
                .on_hover_text("Also the name of the file on an exported disk.");
            orientation_field(ui, desk.game);
            map_length(ui, desk);
        });
        form::card(ui, "Rules", |ui| rules(ui, &mut desk.game.rules));
        form::card(ui, extras::TITLE, |ui| {
            extras::rules(ui, &mut desk.game.rules)
        });
        form::card(ui, "Shared colours", |ui| {
            extras::shared_colours(ui, &mut desk.game.colours)
        });
    });
}

/// Returns whether the orientation was changed.
pub fn orientation_field(ui: &mut Ui, game: &mut Game) -> bool {
    let mut orientation = game.orientation();
    let ways = [
        (Orientation::Vertical, "Up"),
        (Orientation::SidewaysLeft, "Right"),
        (Orientation::SidewaysRight, "Left"),
    ];
    let help = "The map's blocks are laid out afresh in the new direction. Use it on a new game, or on an import that looks scrambled.";
    let changed = form::segments(ui, "Player heads", help, &mut orientation, &ways);
    if changed {
        seuck::reorient(game, orientation);
    }
    changed
}

fn map_length(ui: &mut Ui, desk: &mut Desk) {
    let orientation = desk.game.orientation();
    let (mut length, unit) = (
        desk.game.map.strip_count(),
        format!(" {}s", orientation.strip_noun()),
    );
    let help = format!(
        "Plain SEUCK has {}. It cannot be less than is in use.",
        orientation.classic_strips()
    );
    let shortest = strips::in_use(desk.game).max(orientation.screen_strips());
    if form::number(
        ui,
        "Map length",
        &help,
        &mut length,
        shortest..=Map::MAX_STRIPS,
        &unit,
    )
    .changed()
    {
        let filler = desk.game.map.cells.last().copied().unwrap_or_default();
        desk.game
            .map
            .cells
            .resize(length * orientation.strip_blocks(), filler);
    }
}

fn rules(ui: &mut Ui, rules: &mut Rules) {
    let help = "How many enemies and explosions there can be at once. Plain SEUCK has 8.";
    form::slider(
        ui,
        "Enemy slots",
        help,
        &mut rules.enemy_slots,
        1..=Rules::MAX_ENEMY_SLOTS,
        "",
    );
    let help = "How many enemy bullets there can be at once. Plain SEUCK has 10.";
    form::slider(
        ui,
        "Bullet slots",
        help,
        &mut rules.enemy_bullet_slots,
        1..=Rules::MAX_ENEMY_BULLET_SLOTS,
        "",
    );
    form::check(
        ui,
        "Linked players",
        "One joystick drives both ships.",
        &mut rules.linked_players,
    );
}
