//! The machine's ROMs: our own firmware, or the user's files.

mod font;
mod own;
mod recognise;

use super::C64;
use super::pla::Block;
pub use recognise::RomError;
use std::sync::Arc;

/// What our KERNAL holds just below the CPU's vectors.
const SIGNATURE: (u16, &[u8]) = (0xfff6, b"SHMP");

/// Cheap to clone.
#[derive(Clone, PartialEq, Eq)]
pub struct Roms {
    /// 8 KiB.
    pub kernal: Arc<[u8]>,
    /// 8 KiB.
    pub basic: Arc<[u8]>,
    /// 4 KiB.
    pub font: Arc<[u8]>,
    /// The user's 1541 ROM, of 16 KiB. Without one, the drive runs our DOS.
    pub drive: Option<Arc<[u8]>>,
}

impl Roms {
    /// Our firmware: a KERNAL, a launcher in place of BASIC, and a font.
    pub fn own() -> Self {
        own::ROMS.clone()
    }
}

/// A program has asked for something that our firmware lacks, and has been halted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NeedsRoms {
    #[error("this program needs the C64's ROM files: it is written in BASIC")]
    Basic,
    #[error("this program needs the C64's ROM files: it uses the routine at ${0:04X}")]
    Routine(u16),
}

impl C64 {
    /// Front ends should ask after each frame, and show the message.
    pub fn needs_roms(&self) -> Option<NeedsRoms> {
        let memory = &self.board.memory;
        let address = self
            .jammed_at()
            .filter(|&address| memory.block(address) == Block::Rom)?;
        let is_ours = SIGNATURE
            .1
            .iter()
            .zip(SIGNATURE.0..)
            .all(|(&byte, at)| memory.rom(at) == byte);
        is_ours.then(|| {
            if own::SYSTEM.address("needs_basic") == Some(address) {
                NeedsRoms::Basic
            } else {
                NeedsRoms::Routine(address)
            }
        })
    }
}
