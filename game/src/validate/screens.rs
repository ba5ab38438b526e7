//! The checks on the screens' text and pictures.

use super::{Check, Invalid, at, within};
use crate::{Char, Game, Screen, ScreenKind, Title};

pub(super) fn check(game: &Game) -> Result<(), Invalid> {
    (ScreenKind::ALL.into_iter())
        .try_for_each(|kind| at(kind.key(), check_screen(game.screen(kind))))
}

fn check_screen(screen: &Screen) -> Check {
    let pages = screen.pages.len();
    within("the number of pages", pages, 0..=Screen::MOST_PAGES)?;
    for (number, page) in (1..).zip(&screen.pages) {
        let rows = format!("the number of rows of page {number}");
        within(&rows, page.trim().lines().count(), 0..=Screen::MOST_ROWS)?;
        for (row, text) in (1..).zip(page.lines()) {
            let place = format!("row {row} of page {number}");
            check_text(&place, text.trim(), Title::COLUMNS)?;
        }
    }
    let scroller = screen.scroller.replace(['\r', '\n'], " ");
    check_text("the scroller", &scroller, Screen::LONGEST_SCROLLER)?;

    let lines = screen.picture.0.len();
    within("the picture's height", lines, 0..=Screen::ROWS * Char::SIDE)?;
    if !lines.is_multiple_of(Char::SIDE) {
        return Err(format!(
            "the picture's height is {lines}, but must be a multiple of 8"
        ));
    }
    match screen.picture.first_clash() {
        None => Ok(()),
        Some((column, row)) => Err(format!(
            "cell {} of row {} of the picture has more than three colours besides the one that all share",
            column + 1,
            row + 1
        )),
    }
}

pub(super) fn check_text(place: &str, text: &str, longest: usize) -> Check {
    if let Some(character) = text.chars().find(|&character| !Screen::can_show(character)) {
        return Err(format!(
            "{place} has {character:?}, but the font has {}",
            Screen::CHARACTERS
        ));
    }
    within(&format!("the length of {place}"), text.len(), 0..=longest)
}
