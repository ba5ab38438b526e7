//! Commodore 64 program, disk, tape, cartridge and snapshot containers.

pub mod crt;
pub mod d64;
mod error;
mod fields;
pub mod g64;
mod image;
mod name;
pub mod p00;
mod prg;
pub mod t64;
pub mod tap;
pub mod vsf;

pub use crt::Crt;
pub use d64::D64;
pub use error::Error;
pub use g64::G64;
pub use image::Image;
pub use name::Name;
pub use prg::{File, Prg};
pub use tap::Tap;
