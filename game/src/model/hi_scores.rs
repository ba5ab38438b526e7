//! The table of best scores.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct HiScore {
    pub name: String,
    pub score: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct HiScores {
    pub heading: String,
    /// How many letters a player enters.
    pub name_length: u8,
    /// Keep the table in a file on drive 8, when there is one.
    pub save: bool,
    /// What the table starts with, in any order. With none, the game has no table.
    pub entries: Vec<HiScore>,
}

impl HiScores {
    pub const MOST_ENTRIES: usize = 10;
    pub const LONGEST_NAME: u8 = 10;
    pub const MAX_SCORE: u32 = 999_999;

    pub fn is_on(&self) -> bool {
        !self.entries.is_empty()
    }

    pub fn is_default(&self) -> bool {
        *self == Self::default()
    }

    /// Entries for a table that has just been switched on.
    pub fn usual_entries() -> Vec<HiScore> {
        let names = ["ACE", "JET", "MAX", "ZAP", "KIT"];
        let entry = |(name, thousands): (&str, u32)| HiScore {
            name: name.into(),
            score: 1000 * thousands,
        };
        names
            .into_iter()
            .zip([20, 15, 10, 5, 1])
            .map(entry)
            .collect()
    }
}

impl Default for HiScores {
    fn default() -> Self {
        Self {
            heading: "HALL OF FAME".into(),
            name_length: 3,
            save: true,
            entries: Vec::new(),
        }
    }
}
