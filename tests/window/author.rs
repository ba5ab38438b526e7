//! Works the editor as an author does: by clicking, dragging and typing on what it shows.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use eframe::egui::accesskit::Role;
use eframe::egui::{Event, Key, Modifiers, OutputCommand, PointerButton, Pos2, Rect, Vec2, vec2};
use egui_kittest::kittest::{NodeT, Queryable};
use egui_kittest::{Harness, Node};
use shmupkit::window::Editor;
use shmupkit_game::{Game, Orientation};
use shmupkit_jobs::files;
use tempfile::TempDir;

/// What a viewport leaves free around a picture.
const MARGIN: f32 = 16.0;
const PATIENCE: Duration = Duration::from_secs(120);

pub struct Author {
    pub window: Harness<'static, Editor>,
    pub folder: TempDir,
    pub clipboard: String,
}

pub fn window(folder: &Path, file: Option<PathBuf>) -> Harness<'static, Editor> {
    let home = folder.join("home");
    let preferences = home.join("preferences.json");
    if !preferences.exists() {
        std::fs::create_dir_all(&home).unwrap();
        std::fs::write(
            preferences,
            r#"{"sound": false, "survey": false, "system_dialogs": false}"#,
        )
        .unwrap();
    }
    let builder = Harness::builder().with_size([1280.0, 720.0]);
    builder.build_eframe(|creation| Editor::new(&creation.egui_ctx, home, file))
}

impl Author {
    pub fn at_start_screen() -> Self {
        let folder = TempDir::new().unwrap();
        let mut author = Self {
            window: window(folder.path(), None),
            folder,
            clipboard: String::new(),
        };
        author.settle();
        author
    }

    /// With `game` open from `game.toml`, on one of the pages.
    pub fn editing(game: &Game, page: &str) -> Self {
        let folder = TempDir::new().unwrap();
        let project = folder.path().join("game.toml");
        files::save(&project, game).unwrap();
        let mut author = Self {
            window: window(folder.path(), Some(project)),
            folder,
            clipboard: String::new(),
        };
        author.settle();
        author.click(page);
        author
    }

    pub fn on_blank(page: &str) -> Self {
        Self::editing(&Game::blank(Orientation::Vertical), page)
    }

    pub fn game(&self) -> &Game {
        self.window.state().game()
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// Draws a frame, a twentieth of a second after the last.
    pub fn frame(&mut self) {
        self.frame_after(0.05);
    }

    pub fn frame_after(&mut self, seconds: f64) {
        self.window.input_mut().time = Some(self.window.ctx.time() + seconds);
        self.window.step();
        for command in &self.window.output().platform_output.commands {
            if let OutputCommand::CopyText(text) = command {
                self.clipboard.clone_from(text);
            }
        }
    }

    pub fn wait_until(&mut self, what: &str, is_done: impl Fn(&Self) -> bool) {
        let began = Instant::now();
        self.frame();
        while !is_done(self) {
            assert!(began.elapsed() < PATIENCE, "gave up waiting until {what}");
            std::thread::sleep(Duration::from_millis(15));
            self.frame();
        }
    }

    /// Lets files open and dialogs take their places. Every control on show must have a name.
    pub fn settle(&mut self) {
        self.wait_until("the work is done", |author| {
            !author.window.state().is_busy()
        });
        self.frame();
        self.frame();
        self.window.check_accessibility();
    }

    pub fn wait_for_preview(&mut self) {
        self.wait_until("the preview is up to date", |author| {
            author.window.state().preview().is_up_to_date()
        });
    }

    /// The control with this name. A slider is found before its number.
    pub fn control<'a>(&'a self, name: &'a str) -> Node<'a> {
        let is_control =
            |node: &Node| !matches!(node.accesskit_node().role(), Role::Label | Role::TextRun);
        let controls = self.window.query_all_by_label(name).filter(is_control);
        let found = controls.min_by_key(|node| node.accesskit_node().role() != Role::Slider);
        found.unwrap_or_else(|| panic!("nothing on show is called {name:?}"))
    }

    pub fn sees(&self, words: &str) -> bool {
        self.window
            .query_all_by_label_contains(words)
            .next()
            .is_some()
    }

    pub fn rect(&self, name: &str) -> Rect {
        self.control(name).rect()
    }

    pub fn send(&mut self, event: Event) {
        self.window.input_mut().events.push(event);
        self.frame();
    }

    /// Presses a button at the first point, moves through the others and lets go.
    pub fn drag_with(&mut self, button: PointerButton, modifiers: Modifiers, points: &[Pos2]) {
        let event = |pos, pressed| Event::PointerButton {
            pos,
            button,
            pressed,
            modifiers,
        };
        self.window
            .input_mut()
            .events
            .push(Event::ModifiersChanged(modifiers));
        self.send(Event::PointerMoved(points[0]));
        self.send(event(points[0], true));
        points[1..]
            .iter()
            .for_each(|&point| self.send(Event::PointerMoved(point)));
        self.send(event(points[points.len() - 1], false));
        // Time passes, so that the next click is not a double click.
        self.window
            .input_mut()
            .events
            .push(Event::ModifiersChanged(Modifiers::NONE));
        self.frame_after(0.4);
    }

    pub fn drag(&mut self, points: &[Pos2]) {
        self.drag_with(PointerButton::Primary, Modifiers::NONE, points);
    }

    pub fn click(&mut self, name: &str) {
        self.drag(&[self.rect(name).center()]);
        self.settle();
    }

    pub fn shift_click(&mut self, name: &str) {
        self.drag_with(
            PointerButton::Primary,
            Modifiers::SHIFT,
            &[self.rect(name).center()],
        );
    }

    pub fn hold(&mut self, key: Key, pressed: bool, modifiers: Modifiers) {
        self.send(Event::Key {
            key,
            physical_key: None,
            pressed,
            repeat: false,
            modifiers,
        });
    }

    pub fn press_with(&mut self, modifiers: Modifiers, key: Key) {
        self.hold(key, true, modifiers);
        self.hold(key, false, modifiers);
    }

    pub fn press(&mut self, key: Key) {
        self.press_with(Modifiers::NONE, key);
    }

    pub fn ctrl(&mut self, key: Key) {
        self.press_with(Modifiers::COMMAND, key);
    }

    pub fn paste(&mut self) {
        self.send(Event::Paste(self.clipboard.clone()));
        self.frame();
    }

    /// Replaces what a text or number field holds, and presses Enter.
    pub fn fill(&mut self, name: &str, text: &str) {
        let is_field = |node: &Node| {
            matches!(
                node.accesskit_node().role(),
                Role::SpinButton | Role::TextInput | Role::MultilineTextInput
            )
        };
        let field = self.window.query_all_by_label(name).find(is_field);
        let middle = field
            .unwrap_or_else(|| panic!("no field is called {name:?}"))
            .rect()
            .center();
        self.drag(&[middle]);
        self.ctrl(Key::A);
        self.send(Event::Text(text.into()));
        self.press(Key::Enter);
        self.settle();
    }

    /// Answers the file dialog with a file of the test's folder.
    pub fn choose_file(&mut self, name: &str) {
        self.settle();
        self.fill("File path", self.path(name).to_str().unwrap());
        self.settle();
    }

    /// Finds the middle of any cell of a picture that is fitted to its canvas.
    pub fn cells(
        &self,
        canvas: &str,
        picture: Vec2,
        cell: Vec2,
    ) -> impl Fn(i32, i32) -> Pos2 + use<> {
        let rect = self.rect(canvas);
        let scale = ((rect.size() - Vec2::splat(2.0 * MARGIN)) / picture)
            .min_elem()
            .floor();
        move |x, y| {
            rect.center() + (vec2(x as f32 + 0.5, y as f32 + 0.5) * cell - picture / 2.0) * scale
        }
    }

    pub fn sprite_pixels(&self) -> impl Fn(i32, i32) -> Pos2 + use<> {
        self.cells("Sprite canvas", vec2(24.0, 21.0), vec2(2.0, 1.0))
    }

    /// Finds the middle of a block of a vertical map, by column and row, while its beginning is in view.
    pub fn map_blocks(&self) -> impl Fn(i32, i32) -> Pos2 + use<> {
        let corner = self.rect("Map canvas").center_bottom().round() - vec2(160.0, MARGIN);
        move |column, row| corner + vec2(column as f32 + 0.5, -(row as f32) - 0.5) * 40.0
    }
}
