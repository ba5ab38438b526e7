//! Generated programs, played in the emulator.

mod corpus;
mod games;
mod hooks;
mod picture;
mod release;
mod resume;
mod support;
