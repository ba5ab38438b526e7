//! The order of play: which stretches of the map are levels, and how each one moves.

use eframe::egui::{
    Align, Align2, CursorIcon, Layout, Rangef, Role, ScrollArea, Sense, Ui, WidgetInfo,
};
use lucide_icons::Icon;
use shmupkit_game::edit::{Ground, STRIP_PIXELS};
use shmupkit_game::{Game, Level, LevelKind, Transition};

use super::parts::extras;
use super::parts::layout;
use super::parts::map_view::{MapView, level_colour, point_at};
use super::{LEVELS, Page};
use crate::window::desk::{Choice, Desk, Target, Verb};
use crate::window::theme;
use crate::window::widgets::list::{List, Slots};
use crate::window::widgets::{buttons, form};

/// The length of a new level, in strips.
const NEW_LENGTH: u16 = 20;

const SLOTS: Slots = Slots {
    kind: "levels",
    count: |game| game.levels.len(),
    copy: |game, to, source, from| {
        game.levels[to] = on_map(game, source.levels[from].clone());
        Ok(())
    },
};

pub fn page() -> Page {
    Page::new(
        LEVELS,
        Icon::Flag,
        "Choose which stretches of the map are played, in what order and how.",
        show,
    )
    .with_old_names(&[
        (
            "Edit level parameters",
            "Type, speed, duration and what happens at the end. The last level loops.",
        ),
        (
            "Edit level map",
            "Drag the Start and End tabs beside the map.",
        ),
    ])
}

fn last_start(game: &Game) -> u16 {
    (Ground::of(&game.map).last_scroll() / STRIP_PIXELS) as u16
}

/// The level, cut down to fit the game's map.
fn on_map(game: &Game, level: Level) -> Level {
    let start = level.start.min(last_start(game));
    Level {
        start,
        end: level.end.clamp(start, last_start(game)),
        ..level
    }
}

fn show(ui: &mut Ui, desk: &mut Desk) {
    desk.picks.target = Target::Set;
    layout::side(ui, "levels", |ui| {
        let mut choice = desk.picks.level;
        let verb = SLOTS.obey(ui, desk, &mut choice);
        ui.horizontal(|ui| commands(ui, desk.game, &mut choice, verb));
        ui.scope(|ui| {
            ui.set_max_height(ui.available_height() * 0.42);
            list(ui, desk.game, &mut choice);
        });
        if std::mem::replace(&mut desk.picks.level, choice).current != choice.current {
            let scroll = i32::from(desk.game.levels[choice.current].start) * STRIP_PIXELS;
            desk.picks.camera.look_at_screen(desk.game, scroll);
        }
        ui.separator();
        ScrollArea::vertical()
            .auto_shrink(false)
            .show(ui, |ui| settings(ui, desk, choice.current));
    });
    let view = MapView::open(ui, desk);
    view.draw_scenery(desk);
    view.decorate(ui, desk);
    bounds(ui, desk, &view);
}

fn list(ui: &mut Ui, game: &Game, choice: &mut Choice) {
    let list = List {
        count: game.levels.len(),
        name: &|index| game.level_name(index),
        detail: &|index| match &game.levels[index] {
            level if level.kind == LevelKind::Still => format!("still at {}", level.start),
            level => format!("{}–{}", level.start, level.end),
        },
        picture: &|painter, rect, index| {
            _ = painter.circle_filled(rect.center(), 5.0, level_colour(index))
        },
    };
    list.show(ui, choice);
}

fn commands(ui: &mut Ui, game: &mut Game, choice: &mut Choice, verb: Option<Verb>) {
    form::caption(ui, "Levels");
    let (range, count) = (choice.range(), game.levels.len());
    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        let mut button = |enabled, icon, name| {
            ui.add_enabled_ui(enabled, |ui| buttons::tool(ui, icon, name, ""))
                .inner
                .clicked()
        };
        let (delete, later) = (
            button(range.len() < count, Icon::Trash2, "Delete level"),
            button(range.end < count, Icon::ArrowDown, "Play later"),
        );
        let (earlier, add) = (
            button(range.start > 0, Icon::ArrowUp, "Play earlier"),
            button(true, Icon::Plus, "Add level"),
        );
        let mut order: Vec<usize> = (0..count).collect();
        if delete || verb == Some(Verb::Delete) && range.len() < count {
            order.drain(range.clone());
            *choice = Choice::only(range.start.saturating_sub(1));
        } else if later {
            order[range.start..=range.end].rotate_right(1);
            *choice = Choice::run(range.start + 1, range.len());
        } else if earlier {
            order[range.start - 1..range.end].rotate_left(1);
            *choice = Choice::run(range.start - 1, range.len());
        } else if add {
            let start =
                game.levels[range.end - 1].last_strip() + game.orientation().screen_strips() as u16;
            let level = Level {
                start,
                end: start + NEW_LENGTH,
                ..Level::default()
            };
            game.levels.push(on_map(game, level));
            order.insert(range.end, count);
            *choice = Choice::only(range.end);
        } else if verb == Some(Verb::Duplicate) {
            order.splice(range.end..range.end, range.clone());
            *choice = Choice::run(range.end, range.len());
        } else {
            return;
        }
        shmupkit_game::edit::levels::rearrange(game, &order);
    });
}

fn settings(ui: &mut Ui, desk: &mut Desk, index: usize) {
    let (mut level, last) = (desk.game.levels[index].clone(), last_start(desk.game));
    let noun = desk.game.orientation().strip_noun();
    form::name(ui, "Name", &mut level.name);
    let kinds = [
        (LevelKind::Scroll, "Scroll"),
        (LevelKind::Push, "Push"),
        (LevelKind::Still, "Still"),
    ];
    let help = "Scroll: moves by itself.\nPush: moves while a ship presses on the front of its area.\nStill: one screen, for a time.";
    form::choice(
        ui,
        "Type",
        help,
        &mut level.kind,
        kinds.map(|(kind, _)| kind),
        |kind| {
            kinds
                .iter()
                .find(|(other, _)| *other == kind)
                .map_or("", |(_, name)| name)
                .into()
        },
    );
    form::segments(
        ui,
        "Speed",
        "Half a pixel or one pixel a tick. Fast halves the time of a still level.",
        &mut level.speed,
        &[(1, "Slow"), (2, "Fast")],
    );
    form::number(
        ui,
        "Start",
        &format!("The first {noun} on screen at the start."),
        &mut level.start,
        0..=last,
        "",
    );
    if level.kind == LevelKind::Still {
        form::number(ui, "Duration", "", &mut level.seconds, 0..=99, " s");
    } else {
        form::number(
            ui,
            "End",
            &format!("The first {noun} on screen at the end."),
            &mut level.end,
            level.start..=last,
            "",
        );
    }
    if index + 1 == desk.game.levels.len() {
        form::row(ui, "At the end", "", |ui| {
            ui.label(if desk.game.ends() {
                "Show the ending"
            } else {
                "Loop to level 1"
            })
        });
    } else {
        let help = "Redraw: the next level replaces the picture.\nContinue: it scrolls in behind this one.";
        form::segments(
            ui,
            "At the end",
            help,
            &mut level.then,
            &[
                (Transition::Redraw, "Redraw"),
                (Transition::Continue, "Continue"),
            ],
        );
    }
    ui.collapsing(extras::TITLE, |ui| {
        extras::level(ui, desk.game.colours, &mut level)
    });
    if level != desk.game.levels[index] {
        desk.game.levels[index] = on_map(desk.game, level);
    }
    if buttons::action(ui, Icon::Play, "Play this level").clicked() {
        desk.preview.play_level(index);
    }
    form::note(
        ui,
        "On the map, drag the tabs. Or double-click where the level starts and right-click where it ends.",
    );
}

/// Outlines the level's first and last screens, each with a tab to drag it by.
fn bounds(ui: &Ui, desk: &mut Desk, view: &MapView) {
    let index = desk.picks.level.current;
    let mut level = desk.game.levels[index].clone();
    let scrolls = level.kind != LevelKind::Still;
    let screen = view.ground.screen_length();
    let ends = [
        ("Start", &mut level.start, 0, true),
        ("End", &mut level.end, screen - STRIP_PIXELS, scrolls),
    ];
    for (name, strip, offset, _) in ends.into_iter().filter(|end| end.3) {
        let scroll = i32::from(*strip) * STRIP_PIXELS;
        view.frame(scroll, level_colour(index), "");
        let middle = view
            .beside(
                scroll + offset,
                scroll + offset + STRIP_PIXELS,
                Rangef::point(-2.0),
            )
            .center();
        let tab = eframe::egui::Rect::from_center_size(middle, [46.0, 22.0].into());
        view.painter
            .rect_filled(tab, theme::RADIUS, level_colour(index));
        view.painter.text(
            tab.center(),
            Align2::CENTER_CENTER,
            name,
            theme::BODY,
            theme::WELL,
        );
        let response = ui.interact(
            tab.intersect(view.placement.rect),
            view.response.id.with(name),
            Sense::DRAG,
        );
        response.widget_info(|| WidgetInfo::labeled(Role::Canvas, true, format!("{name} tab")));
        if let Some(pointer) = response
            .on_hover_cursor(CursorIcon::Grab)
            .interact_pointer_pos()
        {
            *strip = ((view
                .ground
                .distance(point_at(view.placement.to_picture(pointer)))
                - offset)
                / STRIP_PIXELS)
                .max(0) as u16;
        }
    }
    if view.response.double_clicked() || view.response.secondary_clicked() {
        let pointed = view
            .response
            .interact_pointer_pos()
            .map(|pointer| point_at(view.placement.to_picture(pointer)));
        let strip = pointed
            .map_or(0, |point| view.ground.distance(point) / STRIP_PIXELS)
            .max(0) as u16;
        if view.response.double_clicked() {
            level.start = strip;
        } else {
            level.end = (strip + 1).saturating_sub((screen / STRIP_PIXELS) as u16);
        }
    }
    if level != desk.game.levels[index] {
        desk.game.levels[index] = on_map(desk.game, level);
    }
}
