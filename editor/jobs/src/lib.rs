//! What the window, the command line and xtask all do: import, build, preview, profile.

pub mod files;
pub mod import;
pub mod info;
pub mod templates;
