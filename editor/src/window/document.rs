//! The game being edited, and the one undo history over all of it.
//!
//! Pages change [`Document::game`] directly. The rest follows from three rules:
//! 1. [`Document::notice`] accepts what was changed, unless that would make the game invalid.
//! 2. [`Document::settle`] makes all that was accepted since the last call one step of the history.
//! 3. The window settles whenever no button is held and no text is being typed, so a stroke, a drag
//!    or a typed name is one step.

use std::collections::VecDeque;
use std::sync::Arc;

use shmupkit_game::{Game, Invalid};

const MOST_STEPS: usize = 1000;

/// A state to go back or forward to, and the page on which the change was made.
struct Step {
    game: Arc<Game>,
    page: &'static str,
}

pub struct Document {
    pub game: Game,
    accepted: Arc<Game>,
    settled: Arc<Game>,
    /// `None` for recovered work, which is on no disk as it stands.
    saved: Option<Arc<Game>>,
    unsaved: bool,
    changed_on: &'static str,
    undo: VecDeque<Step>,
    redo: Vec<Step>,
}

impl Document {
    pub fn new(game: Game) -> Self {
        let shared = Arc::new(game.clone());
        Self {
            game,
            accepted: shared.clone(),
            settled: shared.clone(),
            saved: Some(shared),
            unsaved: false,
            changed_on: "",
            undo: VecDeque::new(),
            redo: Vec::new(),
        }
    }

    /// The latest valid game. It is the same `Arc` until something changes.
    pub fn accepted(&self) -> &Arc<Game> {
        &self.accepted
    }

    /// The game as it was before the stroke or drag in progress.
    pub fn settled(&self) -> &Arc<Game> {
        &self.settled
    }

    pub fn notice(&mut self, page: &'static str) -> Result<(), Invalid> {
        if self.game == *self.accepted {
            return Ok(());
        }
        if let Err(invalid) = self.game.validate() {
            self.game = Game::clone(&self.accepted);
            return Err(invalid);
        }
        self.changed_on = page;
        self.accept(Arc::new(self.game.clone()));
        Ok(())
    }

    pub fn settle(&mut self) {
        let before = std::mem::replace(&mut self.settled, self.accepted.clone());
        if Arc::ptr_eq(&before, &self.accepted) || before == self.accepted {
            return;
        }
        if self.undo.len() == MOST_STEPS {
            self.undo.pop_front();
        }
        self.undo.push_back(Step {
            game: before,
            page: self.changed_on,
        });
        self.redo.clear();
    }

    pub fn can_undo(&self) -> bool {
        !self.undo.is_empty() || !Arc::ptr_eq(&self.settled, &self.accepted)
    }

    pub fn can_redo(&self) -> bool {
        !self.redo.is_empty()
    }

    /// Returns the page on which the undone change was made.
    pub fn undo(&mut self) -> Option<&'static str> {
        self.settle();
        let step = self.undo.pop_back()?;
        let way_back = self.go_to(step);
        self.redo.push(way_back);
        Some(self.changed_on)
    }

    pub fn redo(&mut self) -> Option<&'static str> {
        self.settle();
        let step = self.redo.pop()?;
        let way_back = self.go_to(step);
        self.undo.push_back(way_back);
        Some(self.changed_on)
    }

    fn go_to(&mut self, step: Step) -> Step {
        self.game = Game::clone(&step.game);
        self.changed_on = step.page;
        self.accept(step.game.clone());
        Step {
            game: std::mem::replace(&mut self.settled, step.game),
            page: step.page,
        }
    }

    fn accept(&mut self, game: Arc<Game>) {
        self.accepted = game;
        self.set_saved(self.saved.clone());
    }

    pub fn is_unsaved(&self) -> bool {
        self.unsaved
    }

    /// Records what the project's file now holds.
    pub fn set_saved(&mut self, saved: Option<Arc<Game>>) {
        self.unsaved = saved.as_ref() != Some(&self.accepted);
        self.saved = saved;
    }
}
