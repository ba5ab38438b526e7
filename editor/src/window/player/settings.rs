//! The player's preferences, and their dialog.

use std::path::Path;

use eframe::egui::{Label, Ui};
use lucide_icons::Icon;
use serde::{Deserialize, Serialize};
use shmupkit_emu::c64::{CiaModel, SidModel, VicModel, VideoStandard};
use shmupkit_jobs::player::Hardware;

use crate::window::Editor;
use crate::window::dialogs::{self, Dialog, FileRequest, Outcome};
use crate::window::play::BindingsForm;
use crate::window::widgets::{buttons, form};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct PlayerPreferences {
    pub hardware: Hardware,
    pub skip_loading: bool,
    pub smooth_motion: bool,
}

impl Default for PlayerPreferences {
    fn default() -> Self {
        Self {
            hardware: Hardware::default(),
            skip_loading: true,
            smooth_motion: true,
        }
    }
}

impl Editor {
    pub(super) fn show_player_settings(&mut self) {
        let mut hardware = self.preferences.player.hardware.clone();
        let mut bindings = BindingsForm::default();
        self.show_dialog(Dialog::new("Machine and controls", 520.0, move |ui, editor| {
            let preferences = &mut editor.preferences;
            let wants_roms = dialogs::body(ui, |ui| {
                form::caption(ui, "Machine");
                chips(ui, &mut hardware);
                let wants_roms = rom_folder(ui, &mut hardware);
                ui.separator();
                form::caption(ui, "Playing");
                let help = "Run at full speed while a disk or tape is read and no music plays.";
                form::check(ui, "Skip through loading", help, &mut preferences.player.skip_loading);
                let help = "Where the display's rate is not the machine's, blend frames so that scrolling does not judder.";
                form::check(ui, "Smooth motion", help, &mut preferences.player.smooth_motion);
                ui.separator();
                form::caption(ui, "Joysticks");
                bindings.show(ui, &mut preferences.bindings, editor.preview.controls());
                wants_roms
            });
            if wants_roms {
                editor.ask_for_roms(hardware.clone());
                return Outcome::Close;
            }
            if hardware == preferences.player.hardware {
                return dialogs::close_button(ui);
            }
            dialogs::footer(ui, |ui| {
                let applied = buttons::primary(ui, Icon::RotateCcw, "Start again on this machine").clicked();
                if applied {
                    editor.change_hardware(hardware.clone());
                }
                Outcome::close_if(applied | buttons::action(ui, Icon::X, "Cancel").clicked())
            })
        }));
    }

    /// Starts again on `hardware` with the ROM folder that the user picks.
    pub(super) fn ask_for_roms(&mut self, hardware: Hardware) {
        let request = FileRequest::open("Choose any file in the folder of ROM files");
        self.ask_for_file(request, move |editor, file| {
            editor.change_hardware(Hardware {
                rom_folder: file.parent().map(Path::to_owned),
                ..hardware
            });
        });
    }

    fn change_hardware(&mut self, hardware: Hardware) {
        let build = move || {
            let (setup, roms) = hardware.setup();
            roms.map(|()| (setup, hardware))
        };
        self.start_task(
            "Reading the ROM files",
            build,
            |editor, (setup, hardware)| {
                editor.preferences.player.hardware = hardware;
                editor.with_player(|player| player.setup = setup);
                editor.restart_player();
                Ok(())
            },
        );
    }
}

fn chips(ui: &mut Ui, hardware: &mut Hardware) {
    let standards = [
        (None, "Usual"),
        (Some(VideoStandard::Pal), "PAL"),
        (Some(VideoStandard::Ntsc), "NTSC"),
        (Some(VideoStandard::OldNtsc), "Early NTSC"),
    ];
    let help = "PAL is 50 Hz and NTSC 60 Hz. The usual is PAL for the C64 and 60 Hz for the MSX.";
    form::segments(ui, "Video", help, &mut hardware.standard, &standards);
    let vics = [
        (VicModel::Old, "6569 or 6567"),
        (VicModel::New, "8565 or 8562"),
    ];
    form::segments(
        ui,
        "VIC-II",
        "The later chips are the C64C's.",
        &mut hardware.vic,
        &vics,
    );
    let sids = [(SidModel::Mos6581, "6581"), (SidModel::Mos8580, "8580")];
    form::segments(
        ui,
        "SID",
        "Sampled sounds are faint on the 8580.",
        &mut hardware.sid,
        &sids,
    );
    let cias = [(CiaModel::Old, "6526"), (CiaModel::New, "8521")];
    form::segments(
        ui,
        "CIA",
        "The 8521 interrupts a cycle sooner.",
        &mut hardware.cia,
        &cias,
    );
}

/// Returns whether the user wants to choose a folder.
fn rom_folder(ui: &mut Ui, hardware: &mut Hardware) -> bool {
    let help = "Your own KERNAL, BASIC, character, 1541 and MSX BIOS files, under any names.";
    form::row(ui, "ROM files", help, |ui| {
        let chosen = buttons::action(ui, Icon::FolderOpen, "Choose…").clicked();
        let forget = "Use Shmupkit's own firmware";
        hardware
            .rom_folder
            .take_if(|_| buttons::tool(ui, Icon::X, forget, "").clicked());
        match &hardware.rom_folder {
            Some(folder) => ui.add(Label::new(folder.display().to_string()).truncate()),
            None => ui.weak("None: Shmupkit's own firmware"),
        };
        chosen
    })
}
