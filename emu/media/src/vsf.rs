//! VSF: a snapshot taken in VICE. Only a C64's RAM is read from it.

use crate::Error;

const SIGNATURE: &[u8] = b"VICE Snapshot File\x1a";
/// The signature, a version and the machine's name.
const HEADER_LENGTH: usize = SIGNATURE.len() + 2 + NAME_LENGTH;
/// Later versions of VICE add this, and 8 bytes of their own version, to the header.
const VERSION_MARK: &[u8] = b"VICE Version\x1a";
const VERSION_LENGTH: usize = VERSION_MARK.len() + 8;
const NAME_LENGTH: usize = 16;
/// A name, a version and a size that counts this header too.
const MODULE_HEADER_LENGTH: usize = NAME_LENGTH + 2 + 4;
const MEMORY_MODULE: &[u8] = b"C64MEM\0";
/// The CPU's port and the cartridge lines come before the RAM.
const RAM_OFFSET: usize = MODULE_HEADER_LENGTH + 4;
const RAM_LENGTH: usize = 0x1_0000;

pub fn is_vsf(bytes: &[u8]) -> bool {
    bytes.starts_with(SIGNATURE)
}

/// All 64 KB of the RAM.
pub fn ram(bytes: &[u8]) -> Result<&[u8], Error> {
    const CUT_SHORT: Error = Error::CutShort("snapshot");
    if !is_vsf(bytes) {
        return Err(Error::WrongFormat("VICE snapshot"));
    }
    let mut modules = bytes.get(HEADER_LENGTH..).ok_or(CUT_SHORT)?;
    if modules.starts_with(VERSION_MARK) {
        modules = modules.get(VERSION_LENGTH..).ok_or(CUT_SHORT)?;
    }
    while !modules.starts_with(MEMORY_MODULE) {
        if modules.is_empty() {
            return Err(Error::WrongFormat("C64 snapshot"));
        }
        let &[.., a, b, c, d] = modules
            .first_chunk::<MODULE_HEADER_LENGTH>()
            .ok_or(CUT_SHORT)?;
        let size = u32::from_le_bytes([a, b, c, d]) as usize;
        modules = modules
            .get(size.max(MODULE_HEADER_LENGTH)..)
            .ok_or(CUT_SHORT)?;
    }
    modules
        .get(RAM_OFFSET..RAM_OFFSET + RAM_LENGTH)
        .ok_or(CUT_SHORT)
}
