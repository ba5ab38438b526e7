//! Into the player and out of it: from files, from the preview, and back with an imported game.

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};

use anyhow::Context;
use eframe::egui;
use lucide_icons::Icon;
use shmupkit_emu::c64::Config;
use shmupkit_emu::{Machine, Setup};
use shmupkit_jobs::debug::Labels;
use shmupkit_jobs::import::{Progress, Recovered, Scan, Source};
use shmupkit_jobs::player::{Content, Medium, SAMPLE_RATE, Session, Shelf};

use super::Player;
use super::running::{Gear, Transport};
use crate::window::Editor;
use crate::window::debugger::DebuggerPanel;
use crate::window::dialogs::{Answer, FileRequest};

/// Files that the player can start.
pub struct Playable {
    pub shelf: Shelf,
    pub path: PathBuf,
    /// Their programs, if any could be a packed SEUCK game.
    pub suspects: Option<Scan>,
}

/// Finds out, while a program is being played, whether it is a SEUCK game.
pub(super) struct Search {
    progress: Arc<Progress>,
    result: Receiver<Recovered>,
    found: Option<Recovered>,
}

impl Search {
    fn start(ctx: &egui::Context, scan: Scan, config: Config) -> Self {
        let ((sender, result), progress) = (mpsc::channel(), Arc::<Progress>::default());
        let (ctx, theirs) = (ctx.clone(), progress.clone());
        std::thread::spawn(move || {
            let found = scan.recover_only(&config, &theirs);
            if found.is_ok_and(|game| sender.send(game).is_ok()) {
                ctx.request_repaint();
            }
        });
        Self {
            progress,
            result,
            found: None,
        }
    }

    pub fn found(&mut self) -> Option<&Recovered> {
        self.found = self.found.take().or(self.result.try_recv().ok());
        self.found.as_ref()
    }
}

impl Drop for Search {
    fn drop(&mut self) {
        self.progress.cancel();
    }
}

impl Editor {
    /// Plays even a SEUCK game, which opening would import.
    pub(in crate::window) fn ask_to_play(&mut self) {
        self.ask_for_file(
            FileRequest::open("Play a C64 or MSX image"),
            |editor, path| {
                let read = move || {
                    let shelf = Shelf::read(vec![Source::read(&path)?])?;
                    Ok(Playable {
                        shelf,
                        path,
                        suspects: None,
                    })
                };
                editor.start_task("Opening", read, |editor, playable| {
                    editor.play(playable);
                    Ok(())
                });
            },
        );
    }

    pub(in crate::window) fn play(&mut self, playable: Playable) {
        let Playable {
            shelf,
            path,
            suspects,
        } = playable;
        let hardware = self.preferences.player.hardware.clone();
        let start = move || {
            let (setup, roms) = hardware.setup();
            Ok((Session::start(shelf, &setup)?, setup, roms))
        };
        self.start_task("Starting", start, |editor, (session, setup, roms)| {
            editor.when_media_are_safe(move |editor| {
                let search =
                    suspects.map(|scan| Search::start(&editor.ctx, scan, setup.c64.clone()));
                editor.preferences.remember(&path);
                editor.open_player(session, setup, Some(path)).search = search;
                if let Err(error) = roms {
                    editor.warn(format!("Playing without your ROM files: {error:#}."));
                }
            });
            Ok(())
        });
    }

    /// Opens the debugger on a copy of the preview's machine, stopped where the preview is.
    pub(in crate::window) fn debug_preview(&mut self) {
        let (copy, name) = (self.preview.copy(), self.workspace.name());
        let start = move || {
            let mut preview = copy.recv().ok().context("the game cannot be built")?;
            preview.set_sample_rate(SAMPLE_RATE);
            let machine = Machine::C64(preview.machine().clone().into());
            let shelf = Medium::new(name, Content::State(machine)).into();
            Ok((
                Session::start(shelf, &Setup::default())?,
                Labels::of(preview.program()),
            ))
        };
        self.start_task(
            "Starting the debugger",
            start,
            |editor, (mut session, labels)| {
                editor.when_media_are_safe(move |editor| {
                    editor.close_player();
                    session.debugger = std::mem::take(&mut editor.game_debugger);
                    session.debugger.relabel(labels);
                    let player = editor.open_player(session, Setup::default(), None);
                    (player.debugger, player.transport.gear) =
                        (Some(DebuggerPanel::default()), Gear::Paused);
                });
                Ok(())
            },
        );
    }

    fn open_player(
        &mut self,
        session: Session,
        setup: Setup,
        path: Option<PathBuf>,
    ) -> &mut Player {
        self.close_player();
        self.close_start_screen();
        self.preview.pause();
        let quick_state = self.quick_state_path(session.media().name(), path.as_deref());
        self.player.insert(Player {
            quick_state,
            session,
            setup,
            path,
            transport: Transport::default(),
            keyboard: Default::default(),
            steering: Default::default(),
            ports_swapped: false,
            holds_rewind_button: false,
            shows_keyboard: false,
            full_screen: false,
            debugger: None,
            search: None,
        })
    }

    /// Asks nothing, so the media must be safe.
    pub(in crate::window) fn close_player(&mut self) {
        if let Some(mut player) = self.player.take() {
            player.set_full_screen(&self.ctx, false);
            if player.path.is_none() {
                self.game_debugger = player.session.debugger;
            }
        }
    }

    pub(in crate::window) fn leave_player(&mut self) {
        self.when_media_are_safe(Editor::close_player);
    }

    pub(super) fn import_from_player(&mut self) {
        let Some((player, path)) = self
            .player()
            .and_then(|player| Some((player, player.path.clone()?)))
        else {
            return;
        };
        let error = match player.session.seuck_game() {
            Ok(game) => return self.edit_played_game(game),
            Err(error) => error,
        };
        let text = format!(
            "{error:#}.\n\nIf it is one, play on to its title screen and try again. Shmupkit can also look for a game among the programs in the file."
        );
        let search = Answer::new(Icon::Search, "Look in the file", |editor| {
            editor.open_or_import(vec![path], false)
        });
        self.ask(
            "There is no SEUCK game in memory",
            text,
            vec![Answer::cancel(), search],
        );
    }

    pub(super) fn edit_played_game(&mut self, game: Recovered) {
        let origin = self.player().and_then(|player| player.path.clone());
        self.when_safe_to_leave(move |editor| editor.adopt(game.game(None), origin));
    }
}
