//! The editor's window, as a library so that tests and benchmarks can drive it.

pub mod window;
