//! One table for each property of the levels, with the moment of looping as an extra last entry.

use shmupkit_game::{Game, LevelKind, Transition};

use super::scenery::Scenery;
use super::waves::Waves;
use crate::course::{Course, Stage};
use crate::listing::{Listing, Usage};

const STILL_LEVEL: u8 = 0;
const PUSH_LEVEL: u8 = 1;
const SCROLL_LEVEL: u8 = 2;
const LOOPING: u8 = 0x80;

const REDRAWS: u8 = 0x80;
const CLEARS_ENEMIES: u8 = 0x40;
const JOINS_ON: u8 = 0x01;

/// What the engine has left to count after some steps: strips, or steps in a still level.
pub(crate) fn length_counter(stage: &Stage, steps: i32) -> u16 {
    if stage.scrolls() {
        (stage.strips_scrolled(stage.steps) - stage.strips_scrolled(steps)) as u16
    } else {
        (stage.steps - steps) as u16
    }
}

pub(super) fn write(
    game: &Game,
    course: &Course,
    scenery: &Scenery,
    waves: &Waves,
    listing: &mut Listing,
) {
    let stages = || course.stages.iter();
    listing.constant("LEVELS", stages().len());
    listing.constant(
        "PUSH_LEVELS",
        stages().any(|stage| stage.kind == LevelKind::Push),
    );

    let mut column = |name, field: &dyn Fn(&Stage) -> u8, looping| {
        listing.table(Usage::Map, name, stages().map(field).chain([looping]));
    };
    column("level_kinds", &kind, LOOPING);
    column(
        "level_speeds",
        &|stage| stage.speed - 1,
        game.rules.quick_loop.into(),
    );
    column("level_entry", &|stage| entry(course, stage), CLEARS_ENEMIES);
    // While looping, the first level's first wave is next but is never due.
    let first = &course.stages[0];
    column(
        "level_pixel",
        &|stage| stage.pixel(0) as u8,
        (first.pixel(0) - 1) as u8,
    );

    let lengths = stages().map(|stage| length_counter(stage, 0));
    listing.word_table(Usage::Map, "level_length", lengths.chain([1]));
    let offsets =
        |offset: &dyn Fn(&Stage) -> usize| stages().chain([first]).map(offset).collect::<Vec<_>>();
    let records = offsets(&|stage| waves.record_from(stage.triggers().start));
    listing.address_table(Usage::Map, "level_wave", "waves", &records);
    let strips = offsets(&|stage| scenery.strip_offset(course.strips_read(stage).start));
    listing.address_table(Usage::Map, "level_strip", "map", &strips);
}

fn kind(stage: &Stage) -> u8 {
    match stage.kind {
        LevelKind::Still => STILL_LEVEL,
        LevelKind::Push => PUSH_LEVEL,
        LevelKind::Scroll => SCROLL_LEVEL,
    }
}

fn entry(course: &Course, stage: &Stage) -> u8 {
    let flag = |set: bool, bit: u8| if set { bit } else { 0 };
    flag(stage.entry == Transition::Redraw, REDRAWS)
        | flag(stage.clears_enemies, CLEARS_ENEMIES)
        | flag(course.joining_strip(stage).is_some(), JOINS_ON)
}
