//! The game model, its project file and SEUCK's data format.

pub mod edit;
mod model;
mod names;
pub mod problems;

pub use model::*;
