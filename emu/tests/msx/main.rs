//! The MSX, driven by cartridges of our own.

mod bios;
mod cartridges;
mod chips;
mod habits;
mod rig;
mod z80;
