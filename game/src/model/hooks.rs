//! The author's own assembly, which the engine calls at set moments.

use std::fmt;
use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hook {
    Start,
    Tick,
    Kill,
}

impl Hook {
    pub const ALL: [Self; 3] = [Self::Start, Self::Tick, Self::Kill];

    /// As in the project file.
    pub const fn key(self) -> &'static str {
        match self {
            Self::Start => "start",
            Self::Tick => "tick",
            Self::Kill => "kill",
        }
    }
}

impl fmt::Display for Hook {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the {} hook", self.key())
    }
}

/// 6502 source in ACME's syntax, exactly as typed.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Hooks {
    #[serde(skip_serializing_if = "String::is_empty")]
    pub start: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub tick: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub kill: String,
}

impl Hooks {
    pub fn has(&self, hook: Hook) -> bool {
        !self[hook].trim().is_empty()
    }

    pub fn in_use(&self) -> impl Iterator<Item = Hook> + Clone {
        Hook::ALL.into_iter().filter(|&hook| self.has(hook))
    }

    pub fn is_empty(&self) -> bool {
        self.in_use().next().is_none()
    }

    pub(crate) fn is_default(&self) -> bool {
        *self == Self::default()
    }
}

impl Index<Hook> for Hooks {
    type Output = String;

    fn index(&self, hook: Hook) -> &String {
        match hook {
            Hook::Start => &self.start,
            Hook::Tick => &self.tick,
            Hook::Kill => &self.kill,
        }
    }
}

impl IndexMut<Hook> for Hooks {
    fn index_mut(&mut self, hook: Hook) -> &mut String {
        match hook {
            Hook::Start => &mut self.start,
            Hook::Tick => &mut self.tick,
            Hook::Kill => &mut self.kill,
        }
    }
}
