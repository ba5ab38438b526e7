//! Generated programs, played in the emulator.

mod corpus;
mod games;
mod hi_scores;
mod hooks;
mod music;
mod picture;
mod release;
mod resume;
mod screens;
mod support;
