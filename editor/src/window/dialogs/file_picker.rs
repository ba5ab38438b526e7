//! Asking for a file: with the system's dialog, or where there is none, with one of our own.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use eframe::egui::text::{CCursor, CCursorRange};
use eframe::egui::{Key, ScrollArea, TextEdit, Ui, vec2};
use lucide_icons::Icon;
use shmupkit_jobs::files;

use super::{Answer, Dialog, Outcome, footer};
use crate::window::widgets::buttons;
use crate::window::{Editor, theme};

/// Nobody cancels a dialog this quickly: it means that the system has none to show.
const NO_DIALOG: Duration = Duration::from_millis(700);
const MOST_ENTRIES: usize = 5000;

type Then = Box<dyn FnOnce(&mut Editor, PathBuf)>;

#[derive(Clone)]
pub struct FileRequest {
    title: String,
    /// The name to suggest, and the endings allowed; the first is added to a name without one.
    saving: Option<(String, Vec<&'static str>)>,
    /// A file in the folder to start in, if that is not the project's.
    beside: Option<PathBuf>,
}

impl FileRequest {
    pub fn open(title: &str) -> Self {
        Self {
            title: title.into(),
            saving: None,
            beside: None,
        }
    }

    pub fn save(title: &str, stem: &str, endings: &[&'static str]) -> Self {
        Self {
            title: title.into(),
            saving: Some((format!("{stem}.{}", endings[0]), endings.to_vec())),
            beside: None,
        }
    }

    pub fn beside(self, beside: Option<PathBuf>) -> Self {
        Self { beside, ..self }
    }

    fn with_ending(&self, mut path: PathBuf) -> PathBuf {
        if let Some((_, endings)) = self
            .saving
            .as_ref()
            .filter(|(_, endings)| !endings.contains(&files::extension(&path).as_str()))
        {
            path.as_mut_os_string().push(format!(".{}", endings[0]));
        }
        path
    }

    fn ask_system(&self, folder: &Path) -> Option<PathBuf> {
        let dialog = rfd::FileDialog::new()
            .set_title(&self.title)
            .set_directory(folder);
        match &self.saving {
            Some((name, endings)) => dialog
                .set_file_name(name)
                .add_filter(endings.join(", "), endings)
                .save_file(),
            None => dialog.pick_file(),
        }
    }
}

impl Editor {
    /// Calls `then` with the file chosen. The author has agreed to replace one that is to be saved.
    pub(in crate::window) fn ask_for_file(
        &mut self,
        request: FileRequest,
        then: impl FnOnce(&mut Editor, PathBuf) + 'static,
    ) {
        let known = (request.beside.as_ref())
            .or(self.workspace.origin.as_ref())
            .or(self.preferences.recent.first());
        let folder = known
            .and_then(|file| file.parent())
            .filter(|folder| folder.is_dir())
            .map(Path::to_owned);
        let folder = folder
            .or_else(|| std::env::current_dir().ok())
            .unwrap_or_default();
        if !self.preferences.system_dialogs {
            return self.show_picker(request, &folder, Box::new(then));
        }
        let (asked, start) = (request.clone(), folder.clone());
        let ask = move || {
            let began = Instant::now();
            Ok((asked.ask_system(&start), began.elapsed()))
        };
        self.start_task("Choosing a file", ask, move |editor, (chosen, took)| {
            match chosen {
                Some(path) if request.with_ending(path.clone()) == path => then(editor, path),
                Some(path) => editor.confirm(&request, path, Box::new(then)),
                None if took < NO_DIALOG => editor.show_picker(request, &folder, Box::new(then)),
                None => {}
            }
            Ok(())
        });
    }

    fn show_picker(&mut self, request: FileRequest, folder: &Path, then: Then) {
        let name = request.saving.as_ref().map_or("", |(name, _)| name);
        let mut picker = Picker {
            typed: folder.join(name).display().to_string(),
            listed: None,
            wants_focus: true,
            request,
        };
        let mut then = Some(then);
        self.show_dialog(Dialog::new(
            picker.request.title.clone(),
            560.0,
            move |ui, editor| {
                let (outcome, chosen) = picker.show(ui);
                if let Some((path, then)) = chosen.and_then(|path| Some((path, then.take()?))) {
                    editor.confirm(&picker.request, path, then);
                }
                outcome
            },
        ));
    }

    fn confirm(&mut self, request: &FileRequest, path: PathBuf, then: Then) {
        let path = request.with_ending(path);
        if request.saving.is_none() || !path.exists() {
            return self.actions.push(Box::new(|editor| then(editor, path)));
        }
        let text = format!("{} already exists.", path.display());
        let replace = Answer::new(Icon::Save, "Replace", |editor| then(editor, path));
        self.ask("Replace the file?", text, vec![Answer::cancel(), replace]);
    }
}

struct Picker {
    request: FileRequest,
    typed: String,
    /// A folder and what is in it, folders first.
    listed: Option<(PathBuf, Vec<(bool, String)>)>,
    wants_focus: bool,
}

impl Picker {
    /// Takes a path as a shell or a file manager writes it.
    fn path(&self) -> PathBuf {
        let typed = self.typed.trim().trim_matches(['"', '\'']);
        let from_home = typed
            .strip_prefix("~/")
            .zip(std::env::home_dir())
            .map(|(rest, home)| home.join(rest));
        let path = from_home.unwrap_or_else(|| typed.into());
        std::path::absolute(&path).unwrap_or(path)
    }

    fn show(&mut self, ui: &mut Ui) -> (Outcome, Option<PathBuf>) {
        let mut accepted = self.field(ui);
        let path = self.path();
        let folder = if path.is_dir() {
            &path
        } else {
            path.parent().unwrap_or(&path)
        };
        accepted |= self.listing(ui, folder);
        let (icon, verb) = if self.request.saving.is_some() {
            (Icon::Save, "Save here")
        } else {
            (Icon::FolderOpen, "Open")
        };
        let path = self.path();
        let usable = if self.request.saving.is_some() {
            !path.is_dir() && path.parent().is_some_and(Path::is_dir)
        } else {
            path.is_file()
        };
        let cancelled = footer(ui, |ui| {
            accepted |= ui
                .add_enabled_ui(usable, |ui| buttons::primary(ui, icon, verb))
                .inner
                .clicked();
            let cancelled = buttons::action(ui, Icon::X, "Cancel").clicked();
            if !usable && !path.is_dir() {
                ui.weak(if self.request.saving.is_some() {
                    "There is no such folder."
                } else {
                    "There is no such file."
                });
            }
            cancelled
        });
        self.wants_focus |= accepted;
        (
            Outcome::close_if(cancelled || accepted && usable),
            (accepted && usable).then_some(path),
        )
    }

    /// Returns whether Enter was pressed.
    fn field(&mut self, ui: &mut Ui) -> bool {
        let end = CCursor::new(self.typed.chars().count());
        let mut shown = TextEdit::singleline(&mut self.typed)
            .margin(vec2(8.0, 6.0))
            .desired_width(f32::INFINITY)
            .show(ui);
        let response = shown.response.response.accessible_name("File path");
        if !ui.is_sizing_pass() && std::mem::take(&mut self.wants_focus) {
            response.request_focus();
            shown
                .state
                .cursor
                .set_char_range(Some(CCursorRange::one(end)));
            shown.state.store(ui.ctx(), response.id);
        }
        response.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter))
    }

    /// Returns whether a file was double-clicked.
    fn listing(&mut self, ui: &mut Ui, folder: &Path) -> bool {
        self.listed.take_if(|(listed, _)| listed != folder);
        let (_, entries) = self
            .listed
            .get_or_insert_with(|| (folder.to_owned(), list(folder)));
        let mut clicked = None;
        theme::well()
            .corner_radius(theme::RADIUS)
            .inner_margin(4)
            .show(ui, |ui| {
                ui.spacing_mut().item_spacing.y = 0.0;
                let scroller = ScrollArea::vertical()
                    .id_salt(folder)
                    .auto_shrink(false)
                    .max_height(280.0)
                    .min_scrolled_height(280.0);
                scroller.show_rows(ui, theme::CONTROL_HEIGHT, entries.len(), |ui, rows| {
                    for (is_file, name) in &entries[rows] {
                        let icon = buttons::glyph(if *is_file { Icon::File } else { Icon::Folder })
                            .color(if *is_file {
                                theme::MUTED
                            } else {
                                theme::ACCENT
                            });
                        let button = buttons::entry(ui, icon, name, false);
                        let response = ui.add(button).accessible_name(name);
                        if response.clicked() {
                            clicked = Some((*is_file, name.clone(), response.double_clicked()));
                        }
                    }
                });
            });
        let Some((is_file, name, twice)) = clicked else {
            return false;
        };
        let target = if name == ".." {
            folder.parent().unwrap_or(folder).to_owned()
        } else {
            folder.join(name)
        };
        let typed = self.path();
        let kept = typed
            .file_name()
            .filter(|_| self.request.saving.is_some() && !typed.is_dir())
            .unwrap_or_default();
        self.typed = if is_file { target } else { target.join(kept) }
            .display()
            .to_string();
        self.wants_focus = true;
        is_file && twice
    }
}

fn list(folder: &Path) -> Vec<(bool, String)> {
    let entries = std::fs::read_dir(folder)
        .into_iter()
        .flatten()
        .flatten()
        .take(MOST_ENTRIES);
    let named = entries.filter_map(|entry| {
        Some((
            !entry.path().is_dir(),
            entry.file_name().into_string().ok()?,
        ))
    });
    let mut listed: Vec<_> = named.filter(|(_, name)| !name.starts_with('.')).collect();
    listed.sort_by_cached_key(|(is_file, name)| (*is_file, name.to_lowercase()));
    listed.insert(0, (false, "..".into()));
    listed
}
