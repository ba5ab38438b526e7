//! Tunes: reading them from `.sid` files and raw players, finding what they touch, and hearing them.

mod bench;
mod file;
mod jukebox;
mod probe;

use anyhow::{Context, Result};
use shmupkit_assembler::{Sources, assemble};
use shmupkit_game::{Game, Mix, Music, Song, Tune, edit};
use shmupkit_runtime::{GenerateError, Program};

pub use file::Player;
pub use jukebox::Jukebox;

use crate::import::{Report, Source};

/// A tune that has been run, and can go into any game.
#[derive(Clone, Debug)]
pub struct Examined {
    pub tune: Tune,
    /// The song that the file suggests.
    pub first_song: u8,
    /// For the author.
    pub notes: Vec<String>,
}

impl Source {
    pub fn is_sid(&self) -> bool {
        file::is_sid(&self.bytes)
    }
}

impl Examined {
    /// Reads and runs a `.sid` file, or else a raw player.
    pub fn read(source: &Source) -> Result<Self> {
        (Player::read(source).and_then(Player::examine)).with_context(|| source.name.clone())
    }

    /// Adds the tune to a game. After an error, the game is as it was.
    pub fn merge_into(&self, game: &mut Game) -> Result<Report> {
        let mut changed = game.clone();
        edit::music::add(&mut changed, self.tune.clone(), self.first_song);
        // Other faults of the game are no reason to refuse the tune.
        if let Err(error @ (GenerateError::Music(_) | GenerateError::Invalid(_))) =
            Program::generate(&changed)
        {
            return Err(error.into());
        }
        let mut to_check = self.notes.clone();
        if changed.tunes.len() <= game.tunes.len() {
            to_check.push("it replaces the tune that was at the same address".into());
        }
        *game = changed;
        Ok(Report {
            recovered: vec![format!(
                "the tune {:?}: {}",
                self.tune.name,
                summary(&self.tune)
            )],
            to_check,
            ..Report::default()
        })
    }
}

/// A tune's size and cost, in a line.
pub fn summary(tune: &Tune) -> String {
    let extent = tune.extent();
    format!(
        "{} song{}, {} bytes at ${:04X}-${:04X}, up to {} cycles a call",
        tune.songs,
        if tune.songs == 1 { "" } else { "s" },
        extent.len(),
        extent.start,
        extent.end - 1,
        tune.cycles
    )
}

/// Shmupkit's own tune, which any game may use.
pub fn starter() -> Result<Tune> {
    let sources = Sources::new()
        .with("player.asm", include_str!("starter/player.asm"))
        .with("instruments.asm", include_str!("starter/instruments.asm"))
        .with("songs.asm", include_str!("starter/songs.asm"));
    let assembly = assemble(&sources, "player.asm")?;
    let player = Player {
        songs: assembly.address("SONGS").context("the tune has no songs")? as u8,
        author: "Shmupkit".into(),
        ..Player::raw("Afterburn".into(), &assembly.prg())?
    };
    Ok(player.examine()?.tune)
}

/// Makes the [`starter`] a game's only music, with each song where it was written for: the levels
/// take two in turn, and the last of several has the boss's.
pub fn use_starter(game: &mut Game, starter: Tune) {
    let [title, first, second, boss, get_ready, game_over, ending] =
        std::array::from_fn(|index| Song {
            tune: 0,
            number: index as u8 + 1,
        });
    let count = game.levels.len();
    let of_level = |level: usize| match level {
        1.. if level + 1 == count => boss,
        _ => [first, second][level % 2],
    };
    game.tunes = vec![starter];
    game.music = Music {
        in_play: Mix::Both,
        title,
        get_ready,
        game_over,
        ending,
        name_entry: ending,
        levels: (0..count).map(of_level).collect(),
        ..Music::default()
    };
}
