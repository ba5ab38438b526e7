//! Generated programs, played in the emulator.

mod corpus;
mod features;
mod games;
mod hi_scores;
mod hooks;
mod music;
mod output;
mod picture;
mod release;
mod resume;
mod rules;
mod screens;
mod support;
