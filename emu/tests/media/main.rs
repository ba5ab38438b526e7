//! Our firmware, and what plugs into the C64, as programs and users meet them.

mod firmware;
mod user;
