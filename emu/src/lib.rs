//! The emulated machines and their firmware.
