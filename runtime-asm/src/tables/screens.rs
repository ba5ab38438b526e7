//! The pages of the screens round the game, their text and their scrollers.

use shmupkit_game::{Bitmap, Char, Game, Glyph, Screen, ScreenKind, Title};

use super::bitmaps::Bitmaps;
use super::hi_scores;
use super::music::{self, Songs};
use crate::GenerateError;
use crate::listing::{Listing, Usage};
use crate::memory::Plan;

const END_OF_TEXT: u8 = 0xff;
/// A glyph's number is its character's code less this.
const FIRST_CHARACTER: u8 = b' ';
const LAST_CHARACTER: u8 = b'Z';
/// In the order of [`music::songs_of_screens`].
const SCREENS: [&str; 5] = [
    "TITLE_PAGES",
    "GET_READY_SCREEN",
    "GAME_OVER_SCREEN",
    "ENDING_SCREEN",
    "NAME_ENTRY_SCREEN",
];

/// Whether the game needs more than SEUCK's title.
pub(super) fn are_needed(game: &Game) -> bool {
    game.hi_scores.is_on() || (ScreenKind::ALL.iter()).any(|&kind| !game.screen(kind).is_empty())
}

pub(super) fn glyphs(text: &str) -> impl Iterator<Item = u8> {
    (text.bytes()).map(|byte| byte.to_ascii_uppercase().saturating_sub(FIRST_CHARACTER))
}

/// Some rows in the table `screen_text`.
#[derive(Clone, Copy)]
pub(super) struct Passage {
    pub offset: usize,
    pub rows: usize,
}

/// The table `screen_text`, which starts with a passage of no rows.
pub(super) struct Text(pub Vec<u8>);

impl Text {
    const NOTHING: Passage = Passage { offset: 0, rows: 0 };

    /// Returns the offset of the row's first glyph.
    pub fn add_row(&mut self, column: usize, glyphs: &[u8]) -> usize {
        self.0.extend([column as u8, glyphs.len() as u8]);
        self.0.extend(glyphs);
        self.0.len() - glyphs.len()
    }

    /// As [`Self::add_row`].
    pub fn add_centred(&mut self, row: &str) -> usize {
        self.add_row(
            (Title::COLUMNS - row.len()) / 2,
            &Vec::from_iter(glyphs(row)),
        )
    }

    pub fn end(&mut self) {
        self.0.push(END_OF_TEXT);
    }

    fn add_page(&mut self, page: &str) -> Passage {
        let (offset, rows) = (self.0.len(), page.trim().lines());
        rows.clone()
            .for_each(|row| _ = self.add_centred(row.trim()));
        self.end();
        Passage {
            offset,
            rows: rows.count(),
        }
    }

    /// The title's message keeps its columns, and the glyphs that SEUCK gives its signs.
    fn add_message(&mut self, game: &Game, font: &mut Vec<Glyph>) -> Passage {
        let rows = &game.title.rows;
        let is_written = |row: &String| !row.trim().is_empty();
        let Some((first, last)) =
            (rows.iter().position(is_written)).zip(rows.iter().rposition(is_written))
        else {
            return Self::NOTHING;
        };
        let offset = self.0.len();
        for row in &rows[first..=last] {
            let mut number = |character| {
                let glyph = game.font[Title::glyph(character)];
                let known = font.iter().position(|&known| known == glyph);
                known.unwrap_or_else(|| {
                    font.push(glyph);
                    font.len() - 1
                }) as u8
            };
            let glyphs: Vec<u8> = row.trim().bytes().map(&mut number).collect();
            self.add_row(row.len() - row.trim_start().len(), &glyphs);
        }
        self.end();
        Passage {
            offset,
            rows: last + 1 - first,
        }
    }
}

struct Page {
    bitmap: u8,
    first_row: usize,
    text: Passage,
}

/// The rows that a screen's picture and pages may fill.
fn room(screen: &Screen) -> usize {
    if screen.scroller.trim().is_empty() {
        Screen::ROWS
    } else {
        Screen::MOST_ROWS
    }
}

/// Text goes below the picture. If some has no room there, the picture has a page to itself first.
fn lay_out(screen: &Screen, passages: &[Passage], bitmaps: &mut Bitmaps) -> Vec<Page> {
    let room = room(screen);
    let lines = &screen.picture.0;
    let picture = Bitmap(lines[..lines.len().min(room * Char::SIDE)].to_vec());
    let below = picture.rows() + usize::from(!picture.is_empty());
    let bitmap = bitmaps.number(picture);
    let page = |text: Passage| {
        let (bitmap, top) = if below + text.rows <= room || text.rows == 0 {
            (bitmap, below.min(room))
        } else {
            (Bitmaps::NONE, 0)
        };
        Page {
            bitmap,
            first_row: top + (room - top - text.rows) / 2,
            text,
        }
    };
    let written = passages.iter().copied().filter(|text| text.rows > 0);
    let mut pages: Vec<Page> = written.map(page).collect();
    if !pages.iter().any(|page| page.bitmap == bitmap) {
        pages.insert(0, page(Text::NOTHING));
    }
    pages
}

pub(super) fn write(
    game: &Game,
    songs: &Songs,
    plan: &mut Plan,
    listing: &mut Listing,
) -> Result<(), GenerateError> {
    listing.constant("SCREENS", are_needed(game));
    listing.constant("GAME_ENDS", game.ends());
    let mut text = Text(vec![END_OF_TEXT]);
    let table = hi_scores::write(game, &mut text, listing);
    if !are_needed(game) {
        return Ok(());
    }
    let mut font: Vec<Glyph> = (FIRST_CHARACTER..=LAST_CHARACTER)
        .map(|character| Screen::glyph(&game.font, character))
        .collect();
    let mut bitmaps = Bitmaps::default();
    let mut screens = Vec::new();
    for kind in ScreenKind::ALL {
        let screen = game.screen(kind);
        let mut passages: Vec<_> = (screen.pages.iter().map(|page| text.add_page(page))).collect();
        if kind == ScreenKind::Title {
            passages.insert(0, text.add_message(game, &mut font));
            passages.extend(table.map(|table| table.alone));
        }
        screens.push((screen, lay_out(screen, &passages, &mut bitmaps)));
    }
    let plain = Screen::default();
    let name_entry = Vec::from_iter(table.map(|table| table.with_prompt));
    screens.push((&plain, lay_out(&plain, &name_entry, &mut bitmaps)));
    if let Some(table) = table {
        table.write_name_cells(screens[SCREENS.len() - 1].1[0].first_row, listing);
    }

    listing.constant("HAS_GET_READY", !game.get_ready.is_empty());
    listing.constant("HAS_GAME_OVER", !game.game_over.is_empty());
    let numbers = music::songs_of_screens(game).map(|song| songs.number(song));
    listing.table(Usage::Title, "screen_songs", numbers);
    listing.table(Usage::Title, "screen_text", text.0);
    super::title::write_font(font.iter().map(|glyph| glyph.0), listing);
    write_pages(&screens, listing);
    write_scrollers(&screens, listing);
    bitmaps.write(plan, listing)
}

fn write_pages(screens: &[(&Screen, Vec<Page>)], listing: &mut Listing) {
    for (number, name) in SCREENS.into_iter().enumerate() {
        listing.constant(name, number);
    }
    let ends = screens.iter().scan(0, |end, (_, pages)| {
        *end += pages.len() as u8;
        Some(*end)
    });
    listing.table(Usage::Title, "screen_pages", [0].into_iter().chain(ends));
    let seconds = screens.iter().map(|(screen, _)| screen.seconds);
    listing.table(Usage::Title, "screen_seconds", seconds);
    let pages = || screens.iter().flat_map(|(_, pages)| pages);
    listing.table(Usage::Title, "page_bitmap", pages().map(|page| page.bitmap));
    let first_rows = pages().map(|page| page.first_row as u8);
    listing.table(Usage::Title, "page_first_row", first_rows);
    let offsets: Vec<_> = pages().map(|page| page.text.offset).collect();
    listing.address_table(Usage::Title, "page_text", "screen_text", &offsets);
}

fn write_scrollers(screens: &[(&Screen, Vec<Page>)], listing: &mut Listing) {
    /// Between a scroller's end and its start.
    const GAP: usize = 20;
    let rooms = || screens.iter().map(|(screen, _)| room(screen) as u8);
    let is_needed = rooms().any(|rows| usize::from(rows) < Screen::ROWS);
    listing.constant("SCROLLERS", is_needed);
    if !is_needed {
        return;
    }
    let (mut text, mut offsets) = (Vec::new(), Vec::new());
    for (screen, _) in screens {
        offsets.push(text.len());
        if room(screen) < Screen::ROWS {
            text.extend(glyphs(screen.scroller.trim()).chain([0; GAP]));
            text.push(END_OF_TEXT);
        }
    }
    listing.table(Usage::Title, "screen_text_rows", rooms());
    listing.table(Usage::Title, "scroller_text", text);
    listing.address_table(Usage::Title, "screen_scroller", "scroller_text", &offsets);
}
