//! P00: one file behind a header that keeps its C64 name.

use crate::{Error, File, Name};

const SIGNATURE: &[u8] = b"C64File\0";
const HEADER_LENGTH: usize = 26;

pub fn is_p00(bytes: &[u8]) -> bool {
    bytes.starts_with(SIGNATURE)
}

pub fn parse(bytes: &[u8]) -> Result<File, Error> {
    if !is_p00(bytes) {
        return Err(Error::WrongFormat("P00"));
    }
    let (header, contents) = bytes
        .split_at_checked(HEADER_LENGTH)
        .ok_or(Error::CutShort("P00 header"))?;
    let name = Name::from_padded(&header[SIGNATURE.len()..][..Name::MAX_LENGTH], &[0, 0xa0]);
    Ok(File {
        name,
        bytes: contents.to_vec(),
    })
}
