//! The emulated machines and their firmware.

pub mod audio;
pub mod c64;
mod joystick;
mod picture;

pub use joystick::{Joystick, Port};
pub use picture::{Palette, Picture};
