//! SEUCK data that has been found, on its way to being a game.

use anyhow::{Result, anyhow};
use shmupkit_game::seuck::{self, Capture, OrientationGuess, Part};
use shmupkit_game::{Game, Orientation};

use super::{Imported, Report};

#[derive(Clone, Debug)]
pub struct Recovered {
    pub name: String,
    pub guess: OrientationGuess,
    pub(crate) capture: Capture,
    /// What is known from the containers.
    report: Report,
}

impl Recovered {
    pub(super) fn new(name: String, capture: Capture, report: Report) -> Self {
        Self {
            name,
            guess: seuck::guess_orientation(&capture.memory),
            capture,
            report,
        }
    }

    /// "Import from here": takes the game from the 64 KB of a running C64.
    pub fn from_ram(name: &str, ram: &[u8]) -> Result<Self> {
        let capture = Capture::of_ram(ram);
        seuck::check_data(&capture.memory)
            .map_err(|reason| anyhow!("{name}: not a SEUCK game: {reason}"))?;
        Ok(Self::new(name.to_owned(), capture, Report::default()))
    }

    /// Whether every part of a game is there. If not, it is more use merged into another game.
    pub fn is_whole(&self) -> bool {
        self.capture.is_whole()
    }

    /// A new game, in the orientation guessed unless one is given. Missing parts are a blank game's.
    pub fn game(&self, orientation: Option<Orientation>) -> Imported {
        let mut game = Game {
            name: self.name.clone(),
            ..Game::blank(orientation.unwrap_or(self.guess.orientation))
        };
        let mut report = self.merge_into(&mut game);
        let parts = self.capture.parts();
        report.missing.extend(
            Part::ALL
                .into_iter()
                .filter(|part| !parts.contains(part))
                .map(|part| part.name().to_owned()),
        );
        if let (None, Some(doubt)) = (orientation, &self.guess.doubt)
            && parts.contains(&Part::Background)
        {
            report.to_check.push(format!(
                "the orientation is taken to be {}: {doubt}",
                self.guess.orientation
            ));
        }
        Imported { game, report }
    }

    /// Replaces the parts of a game that were found, and keeps the rest.
    pub fn merge_into(&self, game: &mut Game) -> Report {
        let (memory, parts) = (&self.capture.memory, self.capture.parts());
        let mut report = self.report.clone();
        let cut = parts.iter().filter(|&&part| !self.capture.has_all_of(part));
        report
            .damaged
            .extend(cut.map(|part| format!("{}: cut short, and the rest is blank", part.name())));
        report
            .damaged
            .extend(seuck::decode_parts(memory, &parts, game));
        if parts.contains(&Part::Background) {
            report.damaged.extend(seuck::scenery_damage(memory, game));
        }
        report
            .recovered
            .extend(parts.into_iter().map(|part| describe(part, game)));
        report.left_behind.extend(seuck::additions(memory));
        report
    }
}

fn describe(part: Part, game: &Game) -> String {
    let detail = match part {
        Part::Sprites => game
            .sprites
            .iter()
            .filter(|sprite| !sprite.is_blank())
            .count()
            .to_string(),
        Part::Background => game.orientation().to_string(),
        Part::Waves => format!("{} enemies on {} paths", game.waves.len(), game.paths.len()),
        Part::Levels => game.levels.len().to_string(),
        Part::Objects | Part::Sounds | Part::Font | Part::Settings => {
            return part.name().to_owned();
        }
    };
    format!("{} ({detail})", part.name())
}
