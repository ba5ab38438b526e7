//! The list of pages.

use eframe::egui::{Key, Modifiers, RichText, ScrollArea, Ui, vec2};

use crate::window::theme;
use crate::window::widgets::buttons;
use crate::window::workspace::Workspace;

pub const WIDTH: f32 = 140.0;

pub fn show(workspace: &mut Workspace, ui: &mut Ui) {
    let count = workspace.pages.len();
    let turned = |key| ui.input_mut(|input| input.consume_key(Modifiers::COMMAND, key));
    let step = usize::from(turned(Key::PageDown)) + usize::from(turned(Key::PageUp)) * (count - 1);
    let mut wanted = (workspace.page + step) % count;
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        let mut heading = "";
        for (index, (group, page)) in workspace.pages.iter().enumerate() {
            if std::mem::replace(&mut heading, group) != *group {
                ui.add_space(if index == 0 { 6.0 } else { 12.0 });
                ui.label(
                    RichText::new(format!("  {}", group.to_uppercase()))
                        .size(10.0)
                        .extra_letter_spacing(1.0)
                        .color(theme::MUTED),
                );
            }
            let button = buttons::entry(
                ui,
                buttons::glyph(page.icon),
                page.name,
                index == workspace.page,
            );
            let response = ui.add(button.min_size(vec2(ui.available_width(), 26.0)));
            if buttons::explained(response, page.name, page.help).clicked() {
                wanted = index;
            }
        }
    });
    workspace.open_page(workspace.pages[wanted].1.name);
}
