//! Lets one thread watch and stop an import that runs on another.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU32};

use anyhow::{Result, ensure};

#[derive(Debug, Default)]
pub struct Progress {
    cancelled: AtomicBool,
    seconds: AtomicU32,
}

impl Progress {
    pub fn cancel(&self) {
        self.cancelled.store(true, Relaxed);
    }

    /// How long the emulated C64 has run.
    pub fn emulated_seconds(&self) -> u32 {
        self.seconds.load(Relaxed)
    }

    /// Fails once the import is cancelled.
    pub(super) fn reach(&self, seconds: u32) -> Result<()> {
        self.seconds.store(seconds, Relaxed);
        ensure!(!self.cancelled.load(Relaxed), "the import was cancelled");
        Ok(())
    }
}
