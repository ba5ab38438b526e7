//! A digital joystick.

use serde::{Deserialize, Serialize};

bitflags::bitflags! {
    /// The switches that are closed, in the bit order of the control port.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
    pub struct Joystick: u8 {
        const UP = 0x01;
        const DOWN = 0x02;
        const LEFT = 0x04;
        const RIGHT = 0x08;
        const FIRE = 0x10;
        /// The second button of an MSX joystick. The C64 ignores it.
        const FIRE_2 = 0x20;
    }
}

/// A control port, numbered as on the case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Port {
    One,
    Two,
}
