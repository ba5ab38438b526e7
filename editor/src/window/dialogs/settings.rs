//! The Preferences dialog.

use super::{Dialog, body, close_button};
use crate::window::Editor;
use crate::window::play::BindingsForm;
use crate::window::preferences::RightButton;
use crate::window::widgets::form;

impl Editor {
    pub(in crate::window) fn show_preferences(&mut self) {
        let mut bindings = BindingsForm::default();
        self.show_dialog(Dialog::new("Preferences", 520.0, move |ui, editor| {
            let preferences = &mut editor.preferences;
            body(ui, |ui| {
                form::caption(ui, "Editor");
                let habits = [(RightButton::PaintsSecondBrush, "Paints a second brush"), (RightButton::CapturesBrush, "Captures a brush")];
                form::segments(ui, "Right button", "CharPad paints with it, and Tiled captures.", &mut preferences.right_button, &habits);
                let sizes = [(0.85, "Small"), (1.0, "Normal"), (1.25, "Large"), (1.5, "Larger")];
                form::segments(ui, "Interface size", "", &mut preferences.scale, &sizes);
                let help = "Without it, Shmupkit lists files itself and lets you type a path.";
                form::check(ui, "Use the system's file dialogs", help, &mut preferences.system_dialogs);
                let help = "Play the game through, unseen, after each change. Switch it off to save a battery.";
                form::check(ui, "Measure the load in the background", help, &mut preferences.survey);
                ui.separator();
                form::caption(ui, "Joysticks");
                bindings.show(ui, &mut preferences.bindings, editor.preview.controls());
            });
            close_button(ui)
        }));
    }
}
