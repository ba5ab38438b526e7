//! Dialogs for exchanging art and data with other tools.

mod export;
mod placement;

pub use placement::placement_form;
