//! The checks on tunes, and on the songs chosen from them.

use super::{Check, Invalid, at, each, refers, within};
use crate::{Game, Music, Song, Tune};

const MEMORY: usize = 0x1_0000;
/// An opcode and an address.
const STORE_LENGTH: usize = 3;
/// The CPU's port lies below.
const FIRST_SCRATCH: u16 = 2;

pub(super) fn check(game: &Game) -> Result<(), Invalid> {
    let count = within("the number of tunes", game.tunes.len(), 0..=Tune::LIMIT);
    at("the game", count)?;
    each("tunes", &game.tunes, check_tune)?;
    let music = &game.music;
    let voice = within("effects_voice", music.effects_voice, 1..=Music::VOICES);
    at("music", voice)?;
    for (key, song) in music.of_screens() {
        at(format_args!("music.{key}"), check_song(game, song))?;
    }
    each("music.levels", &music.levels, |&song| {
        check_song(game, song)
    })
}

fn check_tune(tune: &Tune) -> Check {
    let extent = tune.extent();
    within("songs", tune.songs, 1..=u8::MAX)?;
    within(
        "the length of data",
        extent.len(),
        1..=MEMORY - extent.start,
    )?;
    if !Tune::RATES.contains(&tune.rate) {
        return Err(format!("rate is {}, but must be 50 or 60", tune.rate));
    }
    if !extent.contains(&tune.init.into()) {
        return Err(format!("init is ${:04x}, outside data", tune.init));
    }
    let is_inside = |store: usize| extent.start <= store && store + STORE_LENGTH <= extent.end;
    if let Some(store) = (tune.sid_stores.iter()).find(|&&store| !is_inside(store.into())) {
        return Err(format!("sid_stores has ${store:04x}, outside data"));
    }
    let mut next = usize::from(FIRST_SCRATCH);
    for range in &tune.scratch {
        if range.is_empty() || usize::from(*range.start()) < next {
            return Err("scratch must be in ascending order, from $0002".into());
        }
        next = usize::from(*range.end()) + 1;
    }
    Ok(())
}

fn check_song(game: &Game, song: Song) -> Check {
    if song.is_silence() {
        return Ok(());
    }
    refers("tune", song.tune.into(), "tunes", &game.tunes)?;
    let songs = game.tunes[usize::from(song.tune)].songs;
    within("song", song.number, 0..=songs)
}
