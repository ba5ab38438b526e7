//! The keyboard matrix and the joysticks, which share the two ports of CIA 1.

use crate::{Joystick, Port};
use serde::{Deserialize, Serialize};

macro_rules! keys {
    ($($key:ident $name:literal)*) => {
        /// A key, in matrix order: eight to each line of port A, from bit 0 of port B up.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
        pub enum Key { $($key),* }

        impl Key {
            pub const ALL: [Self; 64] = [$(Self::$key),*];

            /// The key's name in an input script.
            pub fn name(self) -> &'static str {
                [$($name),*][self as usize]
            }
        }
    };
}

keys! {
    Delete "delete" Return "return" CursorRight "right" F7 "f7" F1 "f1" F3 "f3" F5 "f5" CursorDown "down"
    Digit3 "3" W "w" A "a" Digit4 "4" Z "z" S "s" E "e" LeftShift "shift"
    Digit5 "5" R "r" D "d" Digit6 "6" C "c" F "f" T "t" X "x"
    Digit7 "7" Y "y" G "g" Digit8 "8" B "b" H "h" U "u" V "v"
    Digit9 "9" I "i" J "j" Digit0 "0" M "m" K "k" O "o" N "n"
    Plus "+" P "p" L "l" Minus "-" Period "." Colon ":" At "@" Comma ","
    Pound "pound" Asterisk "*" Semicolon ";" Home "home" RightShift "right-shift" Equals "=" UpArrow "up-arrow" Slash "/"
    Digit1 "1" LeftArrow "left-arrow" Control "control" Digit2 "2" Space "space" Commodore "commodore" Q "q" RunStop "run-stop"
}

impl Key {
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL
            .into_iter()
            .find(|key| key.name().eq_ignore_ascii_case(name))
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Controls {
    /// For each line of port A, the lines of port B that held keys join it to.
    matrix: [u8; 8],
    joysticks: [Joystick; 2],
}

impl Controls {
    pub fn set_key(&mut self, key: Key, down: bool) {
        let (line, bit) = (&mut self.matrix[key as usize / 8], 1 << (key as usize % 8));
        *line = if down { *line | bit } else { *line & !bit };
    }

    pub fn release_keys(&mut self) {
        self.matrix = [0; 8];
    }

    pub fn set_joystick(&mut self, port: Port, joystick: Joystick) {
        self.joysticks[port as usize] = joystick - Joystick::FIRE_2;
    }

    /// The levels on ports A and B, given what the CIA puts out. A low spreads through every held key,
    /// so three keys on the corners of a rectangle make the fourth seem held.
    pub fn levels(&self, port_a: u8, port_b: u8) -> [u8; 2] {
        let mut low_a = !port_a | self.joysticks[Port::Two as usize].bits();
        let mut low_b = !port_b | self.joysticks[Port::One as usize].bits();
        let mut spreading = self.matrix != [0; 8];
        while spreading {
            let before = (low_a, low_b);
            for (line, &keys) in self.matrix.iter().enumerate() {
                if low_a & 1 << line != 0 || low_b & keys != 0 {
                    low_a |= 1 << line;
                    low_b |= keys;
                }
            }
            spreading = before != (low_a, low_b);
        }
        [!low_a, !low_b]
    }
}
