//! A disk: the fast loader under the game's name, then the packed game.

use shmupkit_assembler::Sources;
use shmupkit_media::d64::BLOCK_SIZE;
use shmupkit_media::{D64, File, Name};

use super::{Payload, ReleaseError, Segment, assemble_loader};

/// A block starts with the link to the next.
const BYTES_A_BLOCK: usize = BLOCK_SIZE - 2;

pub fn disk(name: &Name, segments: &[Segment], entry: u16) -> Result<D64, ReleaseError> {
    let payload = Payload::new(segments, entry)?;
    let game = File {
        name: packed_name(name),
        bytes: payload.prg.to_bytes(),
    };
    let mut sources = Sources::new()
        .with("disk.asm", include_str!("../../loaders/disk.asm"))
        .with("drive.asm", include_str!("../../loaders/drive.asm"));
    sources.insert_binary("name.bin", game.name.as_bytes().to_vec());
    let blocks = ("GAME_BLOCKS", game.bytes.len().div_ceil(BYTES_A_BLOCK));
    let constants = payload.constants().into_iter().chain([blocks]);
    let loader = File {
        name: name.clone(),
        bytes: assemble_loader(sources, "disk.asm", constants)?.prg(),
    };
    Ok(D64::with_files(name, &[loader, game])?)
}

/// Never the same as `name`, and apart from other games' files on a compilation.
fn packed_name(name: &Name) -> Name {
    let name = name.as_bytes();
    let ending = if name.ends_with(b".1") { b".2" } else { b".1" };
    let stem = &name[..name.len().min(Name::MAX_LENGTH - ending.len())];
    Name::from_petscii(&[stem, ending].concat())
}
