//! The title's picture, pages and scroller, and the get-ready, game-over and end screens.

use eframe::egui::{
    ColorImage, FontId, Image, Panel, TextEdit, TextureHandle, TextureOptions, Ui, vec2,
};
use lucide_icons::Icon;
use shmupkit_game::{Bitmap, Screen, ScreenKind, Title};
use shmupkit_jobs::art::screens;
use shmupkit_jobs::import::{Report, Source};

use super::Page;
use crate::window::desk::Desk;
use crate::window::dialogs::FileRequest;
use crate::window::widgets::{buttons, form};
use crate::window::{Editor, art, theme};

const LONGEST_STAY: u8 = 60;

pub fn page() -> Page {
    let mut page = Screens::default();
    Page::new(
        "Screens",
        Icon::Image,
        "Give the title a picture, credits and a scroller; add get-ready, game-over and end screens.",
        move |ui, desk| page.show(ui, desk),
    )
}

#[derive(Default)]
struct Screens {
    kind: ScreenKind,
    shown: Option<(Bitmap, TextureHandle)>,
}

impl Screens {
    fn show(&mut self, ui: &mut Ui, desk: &mut Desk) {
        Panel::top("tabs").frame(theme::panel()).show(ui, |ui| {
            ui.horizontal(|ui| {
                let tabs = ScreenKind::ALL.map(|kind| (kind, kind.name()));
                if form::tabs(ui, &mut self.kind, &tabs) {
                    desk.preview.go_to_screen(self.kind);
                }
                if buttons::action(ui, Icon::Play, "Run it in the preview").clicked() {
                    desk.preview.run_screen(self.kind);
                }
            });
        });
        form::page(ui, |ui| {
            form::note(ui, purpose(self.kind));
            form::card(ui, "Picture", |ui| self.picture(ui, desk));
            let screen = desk.game.screen_mut(self.kind);
            form::card(ui, "Pages", |ui| pages(ui, screen));
            form::card(ui, "Scroller", |ui| {
                text_field(
                    ui,
                    "Scroller text",
                    &mut screen.scroller,
                    1,
                    Screen::LONGEST_SCROLLER,
                );
                form::note(ui, "Runs along the bottom row, round and round.");
            });
        });
    }

    fn picture(&mut self, ui: &mut Ui, desk: &mut Desk) {
        let (kind, picture) = (self.kind, &desk.game.screen(self.kind).picture);
        let has_picture = !picture.is_empty();
        if has_picture {
            self.shown.take_if(|(shown, _)| shown != picture);
            let (_, texture) =
                (self.shown).get_or_insert_with(|| (picture.clone(), texture(ui, picture)));
            let size = vec2(2.0 * Bitmap::WIDTH as f32, picture.0.len() as f32);
            ui.add(Image::new((texture.id(), size)).alt_text("The screen's picture"));
        }
        ui.horizontal(|ui| {
            if buttons::action(ui, Icon::Image, "Choose a picture").clicked() {
                desk.later(move |editor| editor.ask_for_picture(kind));
            }
            if has_picture && buttons::action(ui, Icon::Trash2, "Remove picture").clicked() {
                desk.game.screen_mut(kind).picture = Bitmap::default();
            }
        });
        form::note(
            ui,
            "A Koala file, or a PNG 320 or 160 pixels wide and up to 200 high. Text goes below it, or on the \
             next page if there is no room.",
        );
    }
}

impl Editor {
    fn ask_for_picture(&mut self, kind: ScreenKind) {
        let request = FileRequest::open("Choose a Koala or PNG picture");
        self.ask_for_file(request, move |editor, path| {
            let read = move || screens::read(&Source::read(&path)?);
            editor.start_task(
                "Reading the picture",
                read,
                move |editor, (picture, to_check)| {
                    editor.game_to_change().screen_mut(kind).picture = picture;
                    editor.preview.go_to_screen(kind);
                    if !to_check.is_empty() {
                        editor.show_report(
                            Report {
                                to_check,
                                ..Report::default()
                            },
                            false,
                        );
                    }
                    Ok(())
                },
            );
        });
    }
}

fn purpose(kind: ScreenKind) -> &'static str {
    match kind {
        ScreenKind::Title => {
            "The Front end page's message comes first, then these pages, then any hi-score table."
        }
        ScreenKind::GetReady => "Shown between the title and the game, if it has anything to show.",
        ScreenKind::GameOver => "Shown when the last ship is lost, if it has anything to show.",
        ScreenKind::Ending => {
            "With anything to show here, the last level ends the game instead of looping."
        }
    }
}

fn texture(ui: &Ui, picture: &Bitmap) -> TextureHandle {
    let pixels = picture.0.iter().flatten().copied().map(art::rgb).collect();
    let image = ColorImage::new([Bitmap::WIDTH, picture.0.len()], pixels);
    ui.ctx()
        .load_texture("picture", image, TextureOptions::NEAREST)
}

fn pages(ui: &mut Ui, screen: &mut Screen) {
    let help = "How long each page stays. With 0, it stays until fire is pressed.";
    form::slider(
        ui,
        "Time",
        help,
        &mut screen.seconds,
        0..=LONGEST_STAY,
        " s",
    );
    let mut removed = None;
    for (index, page) in screen.pages.iter_mut().enumerate() {
        ui.horizontal_top(|ui| {
            if buttons::tool(ui, Icon::Trash2, &format!("Remove page {}", index + 1), "").clicked()
            {
                removed = Some(index);
            }
            text_field(
                ui,
                &format!("Page {}", index + 1),
                page,
                Screen::MOST_ROWS,
                Title::COLUMNS,
            );
        });
    }
    if let Some(index) = removed {
        screen.pages.remove(index);
    }
    if screen.pages.len() < Screen::MOST_PAGES
        && buttons::action(ui, Icon::Plus, "Add a page").clicked()
    {
        screen.pages.push(String::new());
    }
    form::note(
        ui,
        format!("Up to 23 rows of 40, each centred: {}", Screen::CHARACTERS),
    );
}

/// As much of a row as the game can show.
pub(super) fn showable(row: &str, longest: usize) -> String {
    let letters = row.chars().filter(|&letter| Screen::can_show(letter));
    letters.take(longest).collect::<String>().to_uppercase()
}

/// With room for one row only, line breaks become spaces.
fn text_field(ui: &mut Ui, name: &str, text: &mut String, rows: usize, columns: usize) {
    let field = TextEdit::multiline(text)
        .font(FontId::monospace(12.5))
        .desired_rows(3);
    if ui
        .add(field.desired_width(f32::INFINITY))
        .accessible_name(name)
        .changed()
    {
        let typed = if rows == 1 {
            text.replace('\n', " ")
        } else {
            text.clone()
        };
        let kept: Vec<_> = (typed.split('\n').take(rows))
            .map(|row| showable(row, columns))
            .collect();
        *text = kept.join("\n");
    }
}
