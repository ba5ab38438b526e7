//! Wraps a stream in the 6502 code that unpacks it.

use shmupkit_assembler::{Sources, assemble};

use super::PackError;
use super::format::{ADDRESS, Code, KIND_STEP, NIBBLE_BITS};
use super::layout::Move;

/// Just after the BASIC line.
pub const STREAM_START: usize = 0x080e;
/// In the file, after its load address and the BASIC line's link, number and `SYS`.
const SYS_DIGITS: std::ops::Range<usize> = 7..12;
/// LOAD would write the rest of a longer file into the I/O chips.
const LOAD_LIMIT: usize = 0xd000;
/// As many as fit in the stack page beside the unpacker's tables.
const MOST_MOVES: usize = 12;

/// The PRG file. The stream starts by writing to `first_address`.
pub fn wrap(
    stream: Vec<u8>,
    first_address: u16,
    moves: Vec<Move>,
    entry: u16,
) -> Result<Vec<u8>, PackError> {
    if moves.len() > MOST_MOVES {
        return Err(PackError::Scattered);
    }
    check_end(STREAM_START + stream.len())?;
    let mut sources = Sources::new()
        .with("unpack.asm", include_str!("../../engine/unpack.asm"))
        .with("settings.asm", settings(first_address, moves, entry));
    sources.insert_binary("stream.bin", stream);
    let assembly = assemble(&sources, "unpack.asm").map_err(Box::new)?;
    check_end(assembly.flat().end())?;
    Ok(assembly.prg())
}

/// Where the BASIC line of a file from [`wrap`] jumps to.
pub fn unpacker_entry(prg: &[u8]) -> u16 {
    let digits = prg[SYS_DIGITS].iter();
    digits.fold(0, |number, digit| 10 * number + u16::from(digit - b'0'))
}

pub fn check_end(end: usize) -> Result<(), PackError> {
    match end.saturating_sub(LOAD_LIMIT) {
        0 => Ok(()),
        excess => Err(PackError::TooBig { excess }),
    }
}

fn settings(first_address: u16, moves: Vec<Move>, entry: u16) -> String {
    let constants = [
        ("STREAM_START", STREAM_START),
        ("KIND_STEP", KIND_STEP.into()),
        ("NIBBLE_BITS", NIBBLE_BITS.into()),
        ("ADDRESS", ADDRESS.into()),
        ("AFTER_MATCH", Code::AfterMatch as usize),
        ("LITERAL", Code::Literal as usize),
        ("NEAR", Code::Near as usize),
        ("FAR", Code::Far as usize),
        ("AFTER_LITERALS", Code::AfterLiterals as usize),
        ("FIRST_CURSOR", first_address.into()),
        ("ENTRY", entry.into()),
        ("MOVES", moves.len()),
    ];
    let constants = constants.map(|(name, value)| format!("{name} = {value}\n"));
    format!(
        "{}!macro moves {{\n{}}}\n",
        constants.concat(),
        move_loops(moves)
    )
}

/// One loop for all the moves of each length.
fn move_loops(mut moves: Vec<Move>) -> String {
    moves.sort_by_key(|one| one.length);
    let line = |Move { from, to, length }: &Move| format!(" +move {from}, {to}, {length}\n");
    let whole_loop = |alike: &[Move]| {
        let body: String = alike.iter().map(line).collect();
        format!(" ldy #<{}\n-\n{body} dey\n bne -\n", alike[0].length)
    };
    moves
        .chunk_by(|a, b| a.length == b.length)
        .map(whole_loop)
        .collect()
}
