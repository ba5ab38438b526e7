//! Save states: a header, then a whole machine with its ROMs in postcard's format.

use crate::c64::C64;
use crate::msx::Msx;
use serde::Serialize;
use serde::de::DeserializeOwned;

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum StateError {
    #[error("this is not a Shmupkit state")]
    NotAState,
    #[error("the state has format {0}, which this Shmupkit does not read")]
    Version(u16),
    #[error("the state is damaged or cut short")]
    Damaged,
}

struct Format {
    magic: &'static [u8],
    /// Goes up whenever a field of any chip changes.
    version: u16,
}

const C64_FORMAT: Format = Format {
    magic: b"Shmupkit C64 state\n",
    version: 1,
};
const MSX_FORMAT: Format = Format {
    magic: b"Shmupkit MSX state\n",
    version: 1,
};

impl Format {
    fn write(&self, machine: &impl Serialize) -> Vec<u8> {
        let body =
            postcard::to_stdvec(machine).expect("every part of the machine has a known length");
        let checksum = crc32fast::hash(&body);
        [
            self.magic,
            &self.version.to_le_bytes(),
            &checksum.to_le_bytes(),
            &body,
        ]
        .concat()
    }

    fn read<T: DeserializeOwned>(&self, bytes: &[u8]) -> Result<T, StateError> {
        let rest = bytes
            .strip_prefix(self.magic)
            .ok_or(StateError::NotAState)?;
        let (&version, rest) = rest.split_first_chunk().ok_or(StateError::Damaged)?;
        if version != self.version.to_le_bytes() {
            return Err(StateError::Version(u16::from_le_bytes(version)));
        }
        match rest.split_first_chunk() {
            Some((&checksum, body)) if checksum == crc32fast::hash(body).to_le_bytes() => {
                postcard::from_bytes(body).map_err(|_| StateError::Damaged)
            }
            _ => Err(StateError::Damaged),
        }
    }
}

impl C64 {
    /// For rewinding, `clone` is quicker still.
    pub fn save_state(&self) -> Vec<u8> {
        C64_FORMAT.write(self)
    }

    pub fn from_state(bytes: &[u8]) -> Result<Self, StateError> {
        C64_FORMAT.read(bytes)
    }
}

impl Msx {
    pub fn save_state(&self) -> Vec<u8> {
        MSX_FORMAT.write(self)
    }

    pub fn from_state(bytes: &[u8]) -> Result<Self, StateError> {
        MSX_FORMAT.read(bytes)
    }
}
