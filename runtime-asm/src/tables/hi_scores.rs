//! The hi-score table, as the text of its page, and the name of its file.

use std::cmp::Reverse;

use shmupkit_game::{Game, Title};

use super::screens::{Passage, Text, glyphs};
use crate::listing::{Listing, Usage};

/// The space comes last, where the engine looks for it.
const ALPHABET: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.- ";
const PROMPT: [&str; 2] = ["PLAYER ", "1, ENTER YOUR NAME"];
/// Such as `" 1. "`.
const RANK_WIDTH: usize = 4;
/// A table of no more entries has a blank row after each.
const MOST_SPACED: usize = 6;
/// The prompt or the heading, and a blank row.
const HEADER_ROWS: usize = 2;
const FILE_ENDING: &str = ".HI";
const LONGEST_FILE_NAME: usize = 16;

#[derive(Clone, Copy)]
pub(super) struct Table {
    pub alone: Passage,
    pub with_prompt: Passage,
    entries: usize,
    row_step: usize,
    name_column: usize,
}

impl Table {
    /// Where each name is on the screen, when the prompt is in `first_row`.
    pub fn write_name_cells(&self, first_row: usize, listing: &mut Listing) {
        let row = |entry| first_row + 2 * HEADER_ROWS + entry * self.row_step;
        let cell = |entry| (row(entry) * Title::COLUMNS + self.name_column) as u16;
        listing.word_table(Usage::Title, "name_cell", (0..self.entries).map(cell));
    }
}

pub(super) fn write(game: &Game, text: &mut Text, listing: &mut Listing) -> Option<Table> {
    let settings = &game.hi_scores;
    let mut entries = settings.entries.clone();
    entries.sort_by_key(|entry| Reverse(entry.score));
    listing.constant("HI_SCORES", entries.len());
    listing.constant("SAVES_HI_SCORES", settings.is_on() && settings.save);
    if !settings.is_on() {
        return None;
    }

    let prompt = text.0.len();
    let entrant = text.add_centred(&PROMPT.concat()) + PROMPT[0].len();
    text.add_centred("");
    let heading = text.0.len();
    text.add_centred(&settings.heading);
    let width = usize::from(settings.name_length);
    let row_step = 1 + usize::from(entries.len() <= MOST_SPACED);
    let (mut names, mut name_column) = (Vec::new(), 0);
    for (rank, entry) in (1..).zip(&entries) {
        if rank == 1 || row_step > 1 {
            text.add_centred("");
        }
        let row = format!("{rank:2}. {:width$}  {:06}", entry.name, entry.score);
        names.push(text.add_centred(&row) + RANK_WIDTH);
        name_column = (Title::COLUMNS - row.len()) / 2 + RANK_WIDTH;
    }
    let length = text.0.len() - names[0];
    let signature = crc32fast::hash(&text.0[names[0]..]) as u16;
    text.end();

    listing.constant("HI_SCORE_OFFSET", names[0]);
    listing.constant("ENTRANT_OFFSET", entrant);
    listing.constant(
        "ENTRY_STRIDE",
        names.get(1).map_or(length, |at| at - names[0]),
    );
    listing.constant("NAME_LENGTH", width);
    listing.constant("ALPHABET_LENGTH", ALPHABET.len());
    listing.table(Usage::Title, "alphabet", glyphs(ALPHABET));
    if settings.save {
        let name = format!("0:{}", file_name(game));
        listing.constant("HI_SCORE_SIGNATURE", signature);
        listing.constant("FILE_NAME_LENGTH", name.len());
        listing.table(Usage::Title, "file_name", name.bytes());
    }
    let rows = HEADER_ROWS + (entries.len() - 1) * row_step + 1;
    Some(Table {
        alone: Passage {
            offset: heading,
            rows,
        },
        with_prompt: Passage {
            offset: prompt,
            rows: HEADER_ROWS + rows,
        },
        entries: entries.len(),
        row_step,
        name_column,
    })
}

/// Only letters and digits of the game's name, since a drive takes signs for wildcards and commands.
fn file_name(game: &Game) -> String {
    let letters = game.name.chars().filter(char::is_ascii_alphanumeric);
    let stem: String = letters
        .take(LONGEST_FILE_NAME - FILE_ENDING.len())
        .collect();
    stem.to_ascii_uppercase() + FILE_ENDING
}
