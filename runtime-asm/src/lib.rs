//! The 6502 engine and the generator that fits it to one game.

pub mod pack;
