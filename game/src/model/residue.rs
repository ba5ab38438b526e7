//! What an imported file held that has no bearing on the game.

/// Bytes that differed from what Shmupkit itself would write for the same game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Leftover {
    /// In SEUCK's memory.
    pub address: u16,
    pub bytes: Vec<u8>,
}

/// Stale wave bytes, unplayed levels and junk bits. Only writing SEUCK data reads them, and it
/// leaves out any that would change the game, so edits need never touch them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Residue {
    pub leftovers: Vec<Leftover>,
}
