//! A finished game on a disk, tape or cartridge, behind the loaders of `loaders/`.

mod cartridge;
mod disk;
mod tape;

use shmupkit_assembler::{Assembly, Sources, assemble};
use shmupkit_media::Prg;

pub use cartridge::cartridge;
pub use disk::disk;
pub use tape::tape;

use crate::pack::{self, PackError, Segment};

#[derive(Debug, thiserror::Error)]
pub enum ReleaseError {
    #[error(transparent)]
    Pack(#[from] PackError),
    #[error(transparent)]
    Media(#[from] shmupkit_media::Error),
    #[error("the loader does not assemble: {0}")]
    Loader(#[from] Box<shmupkit_assembler::Error>),
}

type Constant = (&'static str, usize);

/// The packed game, as a loader sees it.
struct Payload {
    prg: Prg,
    entry: u16,
}

impl Payload {
    fn new(segments: &[Segment], entry: u16) -> Result<Self, ReleaseError> {
        let packed = pack::pack(segments, entry)?;
        Ok(Self {
            entry: pack::unpacker_entry(&packed),
            prg: Prg::parse(&packed)?,
        })
    }

    /// What `payload.asm` needs.
    fn constants(&self) -> [Constant; 4] {
        let sums = (self.prg.data.iter()).fold([0u8; 2], |[bytes, sums], &byte| {
            let bytes = bytes.wrapping_add(byte);
            [bytes, sums.wrapping_add(bytes)]
        });
        [
            ("GAME_START", self.prg.address.into()),
            ("GAME_END", self.prg.end()),
            ("GAME_ENTRY", self.entry.into()),
            ("GAME_CHECKSUM", u16::from_le_bytes(sums).into()),
        ]
    }
}

/// Assembles a loader's own `sources`, of which `main` includes the rest.
fn assemble_loader(
    sources: Sources,
    main: &str,
    constants: impl IntoIterator<Item = Constant>,
) -> Result<Assembly, ReleaseError> {
    let settings: String = (constants.into_iter())
        .map(|(name, value)| format!("{name} = {value}\n"))
        .collect();
    let sources = sources
        .with("settings.asm", settings)
        .with("hardware.asm", include_str!("../../engine/hardware.asm"))
        .with("machine.asm", include_str!("../../loaders/machine.asm"))
        .with("payload.asm", include_str!("../../loaders/payload.asm"));
    Ok(assemble(&sources, main).map_err(Box::new)?)
}
