//! The checks on the hi-score table.

use super::screens::check_text;
use super::{Check, Invalid, at, each, within};
use crate::{HiScores, Title};

pub(super) fn check(table: &HiScores) -> Result<(), Invalid> {
    at("hi_scores", check_settings(table))?;
    each("hi_scores.entries", &table.entries, |entry| {
        check_text("the name", &entry.name, table.name_length.into())?;
        within("score", entry.score, 0..=HiScores::MAX_SCORE)
    })
}

fn check_settings(table: &HiScores) -> Check {
    check_text("the heading", &table.heading, Title::COLUMNS)?;
    within("name_length", table.name_length, 1..=HiScores::LONGEST_NAME)?;
    let entries = table.entries.len();
    within("the number of entries", entries, 0..=HiScores::MOST_ENTRIES)
}
