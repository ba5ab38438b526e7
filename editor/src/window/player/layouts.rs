//! Each machine's keys: where they lie, and which of the computer's keys press them.

use eframe::egui::Key;
use shmupkit_emu::Machine;

/// A key of the machine, and what it needs Shift to be, if that matters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stroke {
    pub name: &'static str,
    pub shift: Option<bool>,
}

pub struct Layout {
    /// The keys' names, row by row.
    pub rows: &'static [&'static str],
    /// Keys that are not one unit wide and marked with their name: the name, the mark and the width.
    caps: &'static [(&'static str, &'static str, f32)],
    /// The keys in the first of each pair give, with Shift, the signs in the second.
    shifted: (&'static str, &'static str),
    /// Signs that are not the name of their key.
    aliases: &'static [(char, &'static str)],
    /// The computer's keys that type no sign; with `true`, they add Shift.
    special: &'static [(Key, &'static str, bool)],
    /// The keys that games ask for, which are always on show.
    pub handy: &'static [&'static str],
    /// The firmware is sure to notice a press or a release that lasts this long.
    pub press_frames: u32,
}

#[rustfmt::skip]
const C64: Layout = Layout {
    rows: &[
        "left-arrow 1 2 3 4 5 6 7 8 9 0 + - pound home delete f1",
        "control q w e r t y u i o p @ * up-arrow restore f3",
        "run-stop a s d f g h j k l : ; = return f5",
        "commodore shift z x c v b n m , . / right-shift down right f7",
        "space",
    ],
    caps: &[
        ("left-arrow", "<-", 1.0), ("pound", "£", 1.0), ("home", "HOME", 1.0), ("delete", "DEL", 1.0),
        ("control", "CTRL", 1.4), ("up-arrow", "^", 1.0), ("restore", "RESTORE", 1.6),
        ("run-stop", "RUN/STOP", 2.0), ("return", "RETURN", 2.0),
        ("commodore", "C=", 1.0), ("shift", "SHIFT", 1.5), ("right-shift", "SHIFT", 1.5),
        ("down", "DOWN", 1.0), ("right", "RIGHT", 1.0), ("space", "SPACE", 9.0),
    ],
    shifted: ("123456789:;,./", "!\"#$%&'()[]<>?"),
    aliases: &[('£', "pound"), ('\\', "pound"), ('^', "up-arrow"), ('_', "left-arrow"), ('`', "left-arrow")],
    special: &[
        (Key::Escape, "run-stop", false), (Key::PageUp, "restore", false), (Key::Tab, "control", false),
        (Key::AltLeft, "commodore", false), (Key::Space, "space", false), (Key::Enter, "return", false),
        (Key::Backspace, "delete", false), (Key::Delete, "delete", false), (Key::Insert, "delete", true),
        (Key::Home, "home", false),
        (Key::ArrowDown, "down", false), (Key::ArrowUp, "down", true),
        (Key::ArrowRight, "right", false), (Key::ArrowLeft, "right", true),
        (Key::F1, "f1", false), (Key::F2, "f1", true), (Key::F3, "f3", false), (Key::F4, "f3", true),
        (Key::F5, "f5", false), (Key::F6, "f5", true), (Key::F7, "f7", false), (Key::F8, "f7", true),
        (Key::ShiftLeft, "shift", false), (Key::ShiftRight, "right-shift", false),
    ],
    handy: &["space", "run-stop", "restore"],
    press_frames: 2,
};

#[rustfmt::skip]
const MSX: Layout = Layout {
    rows: &[
        "f1 f2 f3 f4 f5 select stop home insert delete",
        "escape 1 2 3 4 5 6 7 8 9 0 - = \\ backspace",
        "tab q w e r t y u i o p [ ] return",
        "control a s d f g h j k l ; ' ` accent",
        "shift z x c v b n m , . / up",
        "caps graph space code left down right",
    ],
    caps: &[
        ("select", "SELECT", 1.5), ("stop", "STOP", 1.5), ("insert", "INS", 1.0), ("delete", "DEL", 1.0),
        ("escape", "ESC", 1.0), ("backspace", "BS", 1.0), ("tab", "TAB", 1.4), ("return", "RETURN", 1.6),
        ("control", "CTRL", 1.6), ("accent", "ACCENT", 1.4), ("shift", "SHIFT", 2.0),
        ("graph", "GRAPH", 1.4), ("space", "SPACE", 7.0),
    ],
    shifted: ("1234567890-=\\[];'`,./", "!@#$%^&*()_+|{}:\"~<>?"),
    aliases: &[],
    special: &[
        (Key::Escape, "escape", false), (Key::PageUp, "stop", false), (Key::PageDown, "select", false),
        (Key::Tab, "tab", false), (Key::End, "control", false), (Key::CapsLock, "caps", false),
        (Key::AltLeft, "graph", false), (Key::Menu, "code", false), (Key::Space, "space", false),
        (Key::Enter, "return", false), (Key::Backspace, "backspace", false), (Key::Delete, "delete", false),
        (Key::Insert, "insert", false), (Key::Home, "home", false),
        (Key::ArrowDown, "down", false), (Key::ArrowUp, "up", false),
        (Key::ArrowRight, "right", false), (Key::ArrowLeft, "left", false),
        (Key::F1, "f1", false), (Key::F2, "f2", false), (Key::F3, "f3", false), (Key::F4, "f4", false),
        (Key::F5, "f5", false), (Key::ShiftLeft, "shift", false), (Key::ShiftRight, "shift", false),
    ],
    handy: &["space", "stop", "select"],
    press_frames: 3,
};

impl Layout {
    pub fn of(machine: &Machine) -> &'static Self {
        match machine {
            Machine::C64(_) => &C64,
            Machine::Msx(_) => &MSX,
        }
    }

    fn names(&self) -> impl Iterator<Item = &'static str> {
        self.rows.iter().flat_map(|row| row.split(' '))
    }

    fn named(&self, sign: char) -> Option<&'static str> {
        self.names().find(|name| name.chars().eq([sign]))
    }

    /// A sign is typed as it is marked on the computer's key, wherever the machine has it.
    pub fn stroke(&self, key: Key, typed: Option<char>) -> Option<Stroke> {
        if let Some(&(_, name, shifts)) = self.special.iter().find(|(host, ..)| *host == key) {
            let shift = shifts.then_some(true);
            return Some(Stroke { name, shift });
        }
        let mut letters = key.symbol_or_name().chars();
        let sign = typed.or(letters.next().filter(|_| letters.next().is_none()))?;
        let stroke = |name, shift| Stroke { name, shift };
        if sign.is_ascii_alphabetic() {
            return Some(stroke(self.named(sign.to_ascii_lowercase())?, None));
        }
        let mut pairs = self.shifted.0.chars().zip(self.shifted.1.chars());
        if let Some((plain, _)) = pairs.find(|&(_, shifted)| shifted == sign) {
            return Some(stroke(self.named(plain)?, Some(true)));
        }
        let alias = self.aliases.iter().find(|(alias, _)| *alias == sign);
        let name = alias.map(|&(_, name)| name).or(self.named(sign))?;
        Some(stroke(name, Some(false)))
    }

    /// What a key is marked with, and its width.
    pub fn cap(&self, name: &str) -> (String, f32) {
        let cap = self.caps.iter().find(|(other, ..)| *other == name);
        cap.map_or((name.to_uppercase(), 1.0), |&(_, mark, width)| {
            (mark.into(), width)
        })
    }

    pub fn shifted_sign(&self, name: &str) -> Option<char> {
        let mut pairs = self.shifted.0.chars().zip(self.shifted.1.chars());
        let pair = pairs.find(|&(plain, _)| name.chars().eq([plain]));
        pair.map(|(_, shifted)| shifted)
    }

    /// The computer's key for one of the machine's that types no sign.
    pub fn host_key(&self, name: &str) -> Option<Key> {
        let found = self.special.iter().find(|(_, other, _)| *other == name);
        found.map(|&(key, ..)| key)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use shmupkit_emu::{c64, msx};

    use super::*;

    #[test]
    fn every_key_is_on_show_and_can_be_pressed_from_the_computers_keyboard() {
        let c64 = Machine::C64(c64::C64::new(c64::Config::default()).into()).key_names();
        for (layout, names) in [(&C64, c64), (&MSX, msx::KEY_NAMES.to_vec())] {
            let mut names = BTreeSet::from_iter(names);
            assert_eq!(BTreeSet::from_iter(layout.names()), names);
            let typed = ('!'..='~').filter_map(|sign| layout.stroke(Key::Q, Some(sign)));
            let pressed = Key::ALL.iter().filter_map(|&key| layout.stroke(key, None));
            // The MSX's dead key is only on the picture of its keyboard.
            names.remove("accent");
            assert_eq!(
                BTreeSet::from_iter(typed.chain(pressed).map(|stroke| stroke.name)),
                names
            );
        }
    }
}
