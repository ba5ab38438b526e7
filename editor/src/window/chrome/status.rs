//! The status bar: memory, limits, the fit with plain SEUCK, and work in progress.

use eframe::egui::{Align, Button, Color32, Layout, Rect, RichText, Sense, Ui, vec2};
use lucide_icons::Icon;

use super::problems;
use crate::window::widgets::buttons;
use crate::window::{Editor, theme};

/// The most reasons for a misfit that its tooltip lists.
const MOST_REASONS: usize = 12;

pub fn show(editor: &mut Editor, ui: &mut Ui) {
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 14.0;
        fit(&editor.workspace.findings.misfits, ui);
        memory(editor, ui);
        for allowance in &editor.workspace.findings.allowances {
            let (used, limit) = (allowance.used, allowance.limit);
            let colour = if used > limit { theme::WARNING } else { theme::ACCENT };
            let help = format!("{used} in use. Plain SEUCK has room for {limit}; an exported game is limited by memory.");
            gauge(ui, &format!("{} {used}/{limit}", allowance.name), used as f32 / limit as f32, colour, &help);
        }
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            ui.spacing_mut().item_spacing.x = 6.0;
            editor.show_tasks(ui);
            let worst = problems::all(editor).map(|problem| problem.severity).min();
            if let Some((icon, colour)) = worst.map(problems::mark).filter(|_| !editor.preferences.preview) {
                let count = format!("Problems ({})", problems::all(editor).count());
                editor.preferences.preview |= ui.add(Button::selectable(false, (buttons::glyph(icon).color(colour), count))).clicked();
            }
        });
    });
}

fn fit(misfits: &[String], ui: &mut Ui) {
    let (icon, colour, words) = match misfits {
        [] => (Icon::CircleCheck, theme::GOOD, "Fits plain SEUCK"),
        _ => (Icon::Sparkles, theme::WARNING, "Beyond plain SEUCK"),
    };
    let label = ui.label(
        RichText::new(format!("{}  {words}", icon.unicode()))
            .size(12.5)
            .color(colour),
    );
    label.on_hover_ui(|ui| {
        ui.set_max_width(ui.spacing().tooltip_width);
        if misfits.is_empty() {
            ui.label("The 1987 editor could load and play this game.");
            return;
        }
        ui.label("It still runs on any C64, but the 1987 editor could not hold it:");
        misfits
            .iter()
            .take(MOST_REASONS)
            .for_each(|reason| _ = ui.weak(format!("• {reason}")));
    });
}

fn memory(editor: &Editor, ui: &mut Ui) {
    const RAM: f32 = 65536.0;
    match editor.preview.free_memory() {
        Some(free) => {
            let help = format!("{free} bytes of the C64's memory are free when this game runs.");
            gauge(
                ui,
                &format!("Memory {:.1} KB free", free as f32 / 1024.0),
                1.0 - free as f32 / RAM,
                theme::GOOD,
                &help,
            );
        }
        None if editor.preview.failure().is_some() => gauge(
            ui,
            "Cannot be built",
            1.0,
            theme::ERROR,
            "The preview says why.",
        ),
        None => {}
    }
}

/// Words above a thin bar.
fn gauge(ui: &mut Ui, text: &str, full: f32, colour: Color32, help: &str) {
    let galley = ui
        .painter()
        .layout_no_wrap(text.into(), theme::SMALL, theme::MUTED);
    let (rect, response) =
        ui.allocate_exact_size(vec2(galley.size().x.ceil(), 20.0), Sense::hover());
    let bar = |share: f32| {
        Rect::from_min_size(
            rect.left_bottom() - vec2(0.0, 3.0),
            vec2(rect.width() * share.min(1.0), 2.0),
        )
    };
    ui.painter().galley(rect.min, galley, theme::MUTED);
    ui.painter().rect_filled(bar(1.0), 1, theme::CONTROL);
    ui.painter().rect_filled(bar(full), 1, colour);
    response
        .widget_info(|| eframe::egui::WidgetInfo::labeled(eframe::egui::Role::Meter, true, text));
    response.on_hover_text(help);
}
