//! What an enemy's death does to the order of levels.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Outcome {
    #[default]
    None,
    /// A still level ends at once.
    EndLevel,
    /// Play goes to the first level with this [`Level::warp`](super::Level::warp) mark, if there is one.
    Warp(u8),
}

impl Outcome {
    /// Warp marks run from 1 to this.
    pub const WARPS: u8 = 8;
}
