//! Commodore 64 program, disk, tape, cartridge and snapshot containers.

pub mod d64;
mod error;
mod name;
pub mod p00;
mod prg;
pub mod vsf;

pub use d64::D64;
pub use error::Error;
pub use name::Name;
pub use prg::{File, Prg};
