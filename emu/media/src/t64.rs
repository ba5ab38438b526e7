//! T64: an archive of programs, despite its name no tape.

use crate::fields::{u16_at, u32_at};
use crate::{Error, File, Name};

const HEADER_LENGTH: usize = 64;
const ENTRY_LENGTH: usize = 32;
const SLOT_COUNT: usize = 34;
/// Far more than fit on a tape, and it bounds what a damaged directory can ask for.
const MOST_FILES: usize = 256;

/// The text after `C64` varies with the program that wrote the file.
pub fn is_t64(bytes: &[u8]) -> bool {
    [&b"C64 tape"[..], b"C64S tape"].iter().any(|start| {
        bytes
            .get(..start.len())
            .is_some_and(|text| text.eq_ignore_ascii_case(start))
    })
}

pub fn parse(bytes: &[u8]) -> Result<Vec<File>, Error> {
    if !is_t64(bytes) {
        return Err(Error::WrongFormat("T64"));
    }
    let (header, rest) = bytes
        .split_at_checked(HEADER_LENGTH)
        .ok_or(Error::CutShort("T64 header"))?;
    let slots = rest
        .as_chunks::<ENTRY_LENGTH>()
        .0
        .iter()
        .take(usize::from(u16_at(header, SLOT_COUNT)).clamp(1, MOST_FILES));
    let entries: Vec<_> = slots.filter(|entry| entry[0] != 0).collect();
    let offset_of = |entry: &[u8; ENTRY_LENGTH]| u32_at(entry, 8) as usize;
    let file = |&entry: &&[u8; ENTRY_LENGTH]| {
        let (start, end, offset) = (u16_at(entry, 2), u16_at(entry, 4), offset_of(entry));
        // A common converter wrote wrong end addresses, so the next file's place has the last word.
        let next = entries
            .iter()
            .map(|other| offset_of(other))
            .filter(|&other| other > offset)
            .fold(bytes.len(), usize::min);
        let data = bytes
            .get(offset..next)
            .ok_or(Error::CutShort("T64 archive"))?;
        let stated = usize::from(end.wrapping_sub(start).wrapping_sub(1)) + 1;
        Ok(File {
            name: Name::from_padded(&entry[16..], &[b' ', 0xa0, 0]),
            bytes: [&start.to_le_bytes(), &data[..data.len().min(stated)]].concat(),
        })
    };
    entries.iter().map(file).collect()
}
