//! Our firmware, and what plugs into the C64, as programs and users meet them.

mod cartridges;
mod disks;
mod firmware;
mod tapes;
mod user;
