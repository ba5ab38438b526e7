//! The start screen: templates and recent files.

use std::sync::Arc;

use eframe::egui::{
    Align2, Color32, Rect, Response, Sense, Stroke, StrokeKind, Ui, Vec2, emath::GuiRounding, vec2,
};
use lucide_icons::Icon;
use shmupkit_game::{Game, Orientation};
use shmupkit_jobs::templates::{self, Template};

use super::{Dialog, Outcome, body};
use crate::window::art::{self, Art};
use crate::window::widgets::{buttons, form};
use crate::window::{Editor, commands, theme};

const TITLE: &str = "Welcome to Shmupkit";
const CARD: Vec2 = vec2(176.0, 146.0);
const PICTURE: Vec2 = vec2(160.0, 100.0);
const CARDS_ACROSS: usize = 3;
const RECENT_SHOWN: usize = 5;

/// The game that is open behind the start screen.
pub fn first_game() -> Game {
    templates::FIRST_EXAMPLE
        .game()
        .expect("the templates' tests open every template")
}

impl Editor {
    pub(in crate::window) fn show_start_screen(&mut self) {
        let mut cards: Vec<(Template, Option<Art>)> = templates::ALL
            .iter()
            .map(|&template| (template, None))
            .collect();
        cards.sort_by_key(|(template, _)| template.name.starts_with(templates::DEFAULT.name));
        let width = CARDS_ACROSS as f32 * (CARD.x + theme::GAP);
        let dialog = Dialog::new(TITLE, width, move |ui, editor| {
            // One picture a frame keeps the first frame quick.
            if let Some((template, art)) = cards.iter_mut().find(|(_, art)| art.is_none())
                && !ui.is_sizing_pass()
                && let Ok(game) = template.game()
            {
                *art = Some(Art::new(ui.ctx(), Arc::new(game)));
                ui.ctx().request_repaint();
            }
            body(ui, |ui| {
                form::note(
                    ui,
                    "Make a shoot 'em up for the Commodore 64, or bring an old SEUCK game back to life.",
                );
                ui.add_space(4.0);
                form::caption(ui, "Start from");
                ui.horizontal_wrapped(|ui| templates(ui, editor, &cards));
                ui.add_space(4.0);
                recent_files(ui, editor);
            });
            super::footer(ui, |ui| {
                if buttons::primary(ui, commands::OPEN.icon, commands::OPEN.name).clicked() {
                    editor.ask_to_open();
                }
                let closed = buttons::action(ui, Icon::X, "Close").clicked();
                ui.weak(
                    "You can also drop a project, a SEUCK save or a disk image on this window.",
                );
                Outcome::close_if(closed)
            })
        });
        self.show_dialog(dialog.light());
    }

    /// Whether a dialog other than the start screen is open.
    pub(in crate::window) fn is_asking(&self) -> bool {
        self.dialogs.iter().any(|dialog| dialog.title != TITLE)
    }

    pub(in crate::window) fn close_start_screen(&mut self) {
        self.dialogs.retain(|dialog| dialog.title != TITLE);
    }
}

fn templates(ui: &mut Ui, editor: &mut Editor, cards: &[(Template, Option<Art>)]) {
    for &(template, ref art) in cards {
        if card(ui, template, art.as_ref()).clicked() {
            editor
                .actions
                .push(Box::new(move |editor| match template.game() {
                    Ok(game) => editor.when_safe_to_leave(|editor| editor.start_on(game)),
                    Err(error) => editor.fail("The template could not be opened", &error),
                }));
        }
    }
}

fn card(ui: &mut Ui, template: Template, art: Option<&Art>) -> Response {
    let (rect, response) = ui.allocate_exact_size(CARD, Sense::click());
    let (painter, lit) = (ui.painter(), response.hovered() || response.has_focus());
    painter.rect(
        rect,
        8,
        theme::PANEL,
        Stroke::new(1.0, if lit { theme::ACCENT } else { theme::LINE }),
        StrokeKind::Inside,
    );
    let Some(art) = art else {
        return response.accessible_name(template.name);
    };
    let picture = Rect::from_min_size(
        (rect.min + Vec2::splat(theme::GAP)).round_to_pixels(ui.pixels_per_point()),
        PICTURE,
    );
    draw_scene(&ui.painter_at(picture), picture, art);
    let name = match (
        template.name.starts_with(templates::DEFAULT.name),
        art.game().orientation(),
    ) {
        (true, Orientation::Vertical) => "Blank, heading up",
        (true, Orientation::SidewaysLeft) => "Blank, heading right",
        (true, Orientation::SidewaysRight) => "Blank, heading left",
        (false, _) => &art.game().name,
    };
    painter.text(
        picture.center_bottom() + vec2(0.0, 19.0),
        Align2::CENTER_CENTER,
        name,
        theme::BODY,
        Color32::WHITE,
    );
    buttons::explained(response, name, template.summary)
}

/// A corner of the first level, with the first player's ship on it.
fn draw_scene(painter: &eframe::egui::Painter, rect: Rect, art: &Art) {
    let game = art.game();
    let (first_x, first_y) = game.map.position(
        (usize::from(game.levels[0].start) + 4).min(game.map.strip_count() - 1),
        1,
    );
    for (x, y) in (0..4).flat_map(|x| (0..3).map(move |y| (x, y))) {
        let block = game
            .map
            .block_at(first_x + x, first_y + y)
            .unwrap_or_default();
        art.block(
            painter,
            Rect::from_min_size(rect.min + vec2(x as f32, y as f32) * art::BLOCK, art::BLOCK),
            block,
        );
    }
    art.portrait(
        painter,
        Rect::from_center_size(rect.center(), art::SPRITE * 2.0),
        &game.objects[game.players[0].ship_object],
    );
}

fn recent_files(ui: &mut Ui, editor: &mut Editor) {
    if editor.preferences.recent.is_empty() {
        return;
    }
    form::caption(ui, "Recent");
    ui.spacing_mut().item_spacing.y = 1.0;
    for path in editor
        .preferences
        .recent
        .clone()
        .into_iter()
        .take(RECENT_SHOWN)
    {
        let name = path
            .file_name()
            .unwrap_or_default()
            .to_string_lossy()
            .into_owned();
        let folder = path.parent().unwrap_or(&path).display().to_string();
        let button =
            buttons::entry(ui, buttons::glyph(Icon::File), &name, false).shortcut_text(folder);
        if ui.add(button).accessible_name(&name).clicked() {
            editor.open_files(vec![path]);
        }
    }
}
