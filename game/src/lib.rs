//! The game model, its project file and SEUCK's data format.

mod model;

pub use model::*;
