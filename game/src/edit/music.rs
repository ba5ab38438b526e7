//! Adding and removing tunes, with the songs that refer to them.

use crate::{Game, Mix, Music, Song, Tune};

/// Adds a tune, in place of any that lie at the same addresses: most likely its older versions, whose
/// places it takes over. The game's first tune starts on the title screen and in every level.
pub fn add(game: &mut Game, tune: Tune, first_song: u8) {
    let overlaps = |other: &Tune| {
        other.extent().start < tune.extent().end && tune.extent().start < other.extent().end
    };
    let replaced: Vec<bool> = game.tunes.iter().map(overlaps).collect();
    let song = Song {
        tune: game.tunes.len() as u8,
        number: first_song,
    };
    if game.tunes.is_empty() {
        (game.music.title, game.music.levels) = (song, vec![song]);
        game.music.in_play = Mix::Both;
    }
    game.music.map_songs(|old| {
        if old.is_silence() || replaced.get(usize::from(old.tune)) != Some(&true) {
            old
        } else if old.number <= tune.songs {
            Song {
                number: old.number,
                ..song
            }
        } else {
            song
        }
    });
    game.tunes.push(tune);
    for index in (0..replaced.len()).rev().filter(|&index| replaced[index]) {
        remove(game, index);
    }
    let cannot_lend =
        |song: &Song| !song.is_silence() && !game.tunes[usize::from(song.tune)].can_lend_a_voice();
    if game.music.in_play == Mix::Both && game.music.levels.iter().any(cannot_lend) {
        game.music.in_play = Mix::Music;
    }
}

/// Whatever played one of its songs falls silent.
pub fn remove(game: &mut Game, index: usize) {
    game.tunes.remove(index);
    game.music.map_songs(|song| match usize::from(song.tune) {
        tune if tune == index => Song::SILENCE,
        tune => Song {
            tune: song.tune - u8::from(tune > index),
            ..song
        },
    });
    if game.tunes.is_empty() {
        game.music = Music::default();
    }
}
