//! What an imported file held that has no bearing on the game.

use serde::{Deserialize, Serialize};

/// Bytes that differed from what Shmupkit itself would write for the same game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Leftover {
    /// In SEUCK's memory.
    pub address: u16,
    #[serde(with = "hex")]
    pub bytes: Vec<u8>,
}

/// Stale wave bytes, unplayed levels and junk bits. Only writing SEUCK data reads them, and it
/// leaves out any that would change the game, so edits need never touch them.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Residue {
    pub leftovers: Vec<Leftover>,
    /// Of the game's SEUCK data as imported, to tell whether it has been edited since.
    pub checksum: u32,
}

impl Residue {
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }
}
