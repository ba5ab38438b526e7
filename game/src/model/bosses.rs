//! Enemies that are parts of one boss.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum BossRole {
    /// Has its own hits, and explodes with the rest.
    #[default]
    Part,
    /// Its death destroys the whole group.
    WeakSpot,
    /// A weak spot whose hits count against every other such part.
    SharedHits,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BossPart {
    /// From 1 to [`BossPart::GROUPS`]. Bosses that are never on the screen together may share one.
    pub group: u8,
    #[serde(default)]
    pub role: BossRole,
}

impl BossPart {
    pub const GROUPS: u8 = 7;
}
