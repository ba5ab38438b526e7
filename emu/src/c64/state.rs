//! Save states: a header, then the whole machine with its ROMs in postcard's format.

use super::C64;

const MAGIC: &[u8] = b"Shmupkit C64 state\n";
/// Goes up whenever a field of any chip changes.
const VERSION: u16 = 1;

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum StateError {
    #[error("this is not a Shmupkit C64 state")]
    NotAState,
    #[error("the state has format {0}, and this Shmupkit reads format {VERSION}")]
    Version(u16),
    #[error("the state is damaged or cut short")]
    Damaged,
}

impl C64 {
    /// For rewinding, `clone` is quicker still.
    pub fn save_state(&self) -> Vec<u8> {
        let body = postcard::to_stdvec(self).expect("every part of the machine has a known length");
        [
            MAGIC,
            &VERSION.to_le_bytes(),
            &crc32fast::hash(&body).to_le_bytes(),
            &body,
        ]
        .concat()
    }

    pub fn from_state(bytes: &[u8]) -> Result<Self, StateError> {
        let rest = bytes.strip_prefix(MAGIC).ok_or(StateError::NotAState)?;
        let (&version, rest) = rest.split_first_chunk().ok_or(StateError::Damaged)?;
        if version != VERSION.to_le_bytes() {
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
