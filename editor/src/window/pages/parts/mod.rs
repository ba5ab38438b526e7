//! What several pages have in common.

pub mod animation;
pub mod easel;
pub mod extras;
pub mod layout;
pub mod map_view;
pub mod minimap;
pub mod pens;
pub mod references;
pub mod set_panel;
