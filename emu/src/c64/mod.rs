//! The Commodore 64.

pub mod sid;
