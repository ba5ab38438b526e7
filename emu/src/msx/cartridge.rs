//! Plain cartridges, and where in their slot they belong.

use super::board::{EMPTY, SLOT_SIZE};

const SIGNATURE: &[u8] = b"AB";
const HEADER_SIZE: usize = 16;
const PAGE: usize = 0x4000;
const SMALLEST_CHIP: usize = 0x2000;
const LARGEST: usize = 3 * PAGE;

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum CartridgeError {
    #[error("this is not an MSX cartridge: it has no \"AB\" header")]
    NoHeader,
    #[error("the MSX cartridge is cut short: it ends before the code that starts it")]
    CutShort,
    #[error("this MSX cartridge holds {} KB, and Shmupkit plays only plain ones of up to 48 KB, with no mapper", .0.div_ceil(1024))]
    TooLarge(usize),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cartridge {
    bytes: Vec<u8>,
    address: usize,
}

impl Cartridge {
    pub fn parse(bytes: &[u8]) -> Result<Self, CartridgeError> {
        let header = header_offset(bytes).ok_or(CartridgeError::NoHeader)?;
        if bytes.len() > LARGEST {
            return Err(CartridgeError::TooLarge(bytes.len()));
        }
        let entry = entry(&bytes[header..]);
        // A cartridge with no entry holds a BASIC program, which must be in page 2.
        let in_page_2 = bytes.len() <= PAGE && (entry == 0 || entry >= 2 * PAGE);
        let address = if in_page_2 { 2 * PAGE } else { PAGE - header };
        if entry % PAGE >= bytes.len() && !bytes.len().is_multiple_of(SMALLEST_CHIP) {
            return Err(CartridgeError::CutShort);
        }
        Ok(Self {
            bytes: bytes.to_vec(),
            address,
        })
    }

    /// The whole slot. A small chip repeats through its page, and the page below, since it ignores the top address lines.
    pub(super) fn slot(&self) -> Vec<u8> {
        let mut slot = vec![EMPTY; SLOT_SIZE];
        let chip = self.bytes.len().next_multiple_of(SMALLEST_CHIP);
        let (first, end) = match (self.address, chip <= PAGE) {
            (PAGE, true) => (0, 2 * PAGE),
            (address, _) => (address, address + chip.max(PAGE)),
        };
        for copy in slot[first..end].chunks_mut(chip) {
            copy[..self.bytes.len()].copy_from_slice(&self.bytes);
        }
        slot
    }
}

/// The address at which the BIOS starts the cartridge.
fn entry(header: &[u8]) -> usize {
    usize::from(u16::from_le_bytes([header[2], header[3]]))
}

/// A cartridge that also fills page 0 has its header a page in. Text that happens to start with "AB" has none.
fn header_offset(bytes: &[u8]) -> Option<usize> {
    let has_header = |offset: usize| {
        let header = bytes.get(offset..offset + HEADER_SIZE);
        header.is_some_and(|header| header.starts_with(SIGNATURE))
    };
    let is_text = !bytes.contains(&0) && str::from_utf8(bytes).is_ok();
    let whole_pages = bytes.len().is_multiple_of(PAGE);
    match (has_header(0), whole_pages && has_header(PAGE)) {
        _ if is_text => None,
        (true, true) if bytes.len() == LARGEST || entry(bytes) < PAGE => Some(PAGE),
        (true, _) => Some(0),
        (false, second) => second.then_some(PAGE),
    }
}
