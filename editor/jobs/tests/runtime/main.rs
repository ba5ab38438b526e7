//! Generated programs, played in the emulator.

mod corpus;
mod games;
mod picture;
mod resume;
mod support;
