//! The emulated machines and their firmware.

pub mod audio;
pub mod c64;
