//! Changes to a game that keep it consistent, for any front end to call.

pub mod draw;
pub mod enemies;
mod grid;
mod ground;
pub mod levels;
pub mod music;
pub mod pictures;
pub mod route;
pub mod sets;
pub mod strips;
pub mod waves;

pub use grid::{Cell, Grid, Region, Transform};
pub use ground::{Ground, STRIP_PIXELS};

/// Why an edit left the game as it was.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("There is no room for another {0}. Merge duplicates or delete one that is unused.")]
    Full(&'static str),
    #[error("A map can be at most {} blocks long.", crate::Map::MAX_STRIPS)]
    MapTooLong,
}
