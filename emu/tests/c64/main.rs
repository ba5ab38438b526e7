//! The whole C64, driven by small 6502 programs. Most cases are techniques that IK+ depends on.

mod catching_up;
mod controls;
mod cpu;
mod interrupts;
mod rig;
mod sound;
mod sprites;
mod states;
mod video;
