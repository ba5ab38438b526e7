//! Packs memory into a PRG file that unpacks and starts itself on a stock C64.

mod code;
mod codebook;
mod fields;
mod format;
mod image;
mod layout;
mod matches;
mod parse;
mod prices;
mod program;
mod stream;

pub(crate) use layout::memory_of;
pub(crate) use program::unpacker_entry;
pub use shmupkit_assembler::Segment;

use codebook::Codebook;
use image::{CHUNKS, Image, address_of};
use matches::Matches;
use prices::Prices;
use program::STREAM_START;
use stream::Stream;

/// Zero page and the stack belong to the unpacker.
const LOWEST_ADDRESS: usize = 0x0200;
/// Rounds of parsing at the prices of the last round's codes.
const ROUNDS: usize = 5;
/// Room left between the stream's start and the lowest byte unpacked; nearly always enough.
const MARGIN: usize = 16;

#[derive(Debug, thiserror::Error)]
pub enum PackError {
    #[error("there is nothing to pack")]
    Empty,
    #[error("${start:04X}-${:04X} is outside $0200-$FFFF, which is all that can be packed", end - 1)]
    OutOfRange { start: usize, end: usize },
    #[error("two parts of the program both use ${address:04X}")]
    Overlap { address: usize },
    #[error("unpacking needs {needed} unused bytes of memory, and the program leaves only {free}")]
    NoRoom { needed: usize, free: usize },
    #[error(
        "the program's lowest bytes, or the unused memory to unpack them in, lie in too many pieces"
    )]
    Scattered,
    #[error("the packed program is too big for LOAD by at least {excess} bytes")]
    TooBig { excess: usize },
    #[error("the unpacker does not assemble: {0}")]
    Unpacker(#[from] Box<shmupkit_assembler::Error>),
}

/// A PRG file for `LOAD` and `RUN` that puts `segments` in RAM and jumps to `entry`.
///
/// The program is entered with interrupts off, `$01` = `$35` and `$D011` = 0 (screen blank). The
/// stack pointer and all memory outside the segments are left undefined. Bytes below `$081E` cost a
/// little extra, and need as much unused memory elsewhere.
pub fn pack(segments: &[Segment], entry: u16) -> Result<Vec<u8>, PackError> {
    let memory = layout::memory_of(segments)?;
    let mut margin = MARGIN;
    loop {
        let (memory, moves) = layout::lay_out(memory.clone(), STREAM_START + margin)?;
        let image = Image::new(&memory);
        let first_address = address_of(image.pieces.first().ok_or(PackError::Empty)?.start);
        let stream = compress(&image);
        program::check_end(STREAM_START + stream.bytes.len())?;
        match STREAM_START as isize - stream.highest_start {
            ..=0 => return program::wrap(stream.bytes, first_address, moves, entry),
            overrun => margin = 2 * margin + overrun as usize,
        }
    }
}

fn compress(image: &Image) -> Stream {
    let matches = Matches::find(image);
    let mut prices = vec![Prices::guess(); CHUNKS];
    let mut round = || {
        let fields = fields::spell(image, &parse::parse(image, &matches, &prices));
        let codebook = Codebook::fit(&fields);
        prices = codebook.prices();
        stream::write(&fields, &codebook)
    };
    (1..ROUNDS).fold(round(), |best, _| {
        std::cmp::min_by_key(best, round(), |stream| stream.bytes.len())
    })
}
