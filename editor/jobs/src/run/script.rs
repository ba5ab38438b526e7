//! Input scripts. A line is `FRAME joy1|joy2|keys NAME...`: what is held from that frame on.

use std::str::FromStr;

use anyhow::{Context, Error, Result, bail};
use shmupkit_emu::c64::{C64, Key};
use shmupkit_emu::{Joystick, Port};

const DIRECTIONS: [(&str, Joystick); 5] = [
    ("up", Joystick::UP),
    ("down", Joystick::DOWN),
    ("left", Joystick::LEFT),
    ("right", Joystick::RIGHT),
    ("fire", Joystick::FIRE),
];

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Script {
    /// In order of frame.
    changes: Vec<(u32, Held)>,
}

#[derive(Clone, Debug, PartialEq)]
enum Held {
    Joystick(Port, Joystick),
    Keys { keys: Vec<Key>, restore: bool },
}

impl Script {
    /// Call it before running each frame, counting from 0.
    pub fn apply(&self, frame: u32, machine: &mut C64) {
        let first = self.changes.partition_point(|&(at, _)| at < frame);
        for (_, held) in self.changes[first..]
            .iter()
            .take_while(|&&(at, _)| at == frame)
        {
            match held {
                Held::Joystick(port, joystick) => machine.set_joystick(*port, *joystick),
                Held::Keys { keys, restore } => {
                    machine.release_keys();
                    keys.iter().for_each(|&key| machine.set_key(key, true));
                    if *restore {
                        machine.press_restore();
                    }
                }
            }
        }
    }
}

/// Case does not matter, lines may come in any order, and `#` starts a comment.
impl FromStr for Script {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let mut changes = Vec::new();
        for (line, number) in text
            .trim_start_matches('\u{feff}')
            .to_lowercase()
            .lines()
            .zip(1u64..)
        {
            let words: Vec<_> = line
                .split('#')
                .next()
                .unwrap_or_default()
                .split_whitespace()
                .collect();
            if !words.is_empty() {
                changes.push(parse_line(&words).with_context(|| format!("line {number}"))?);
            }
        }
        changes.sort_by_key(|&(frame, _)| frame);
        Ok(Self { changes })
    }
}

fn parse_line(words: &[&str]) -> Result<(u32, Held)> {
    let [frame, device, names @ ..] = words else {
        bail!("expected a frame and then joy1, joy2 or keys");
    };
    let frame = frame
        .parse()
        .ok()
        .with_context(|| format!("{frame:?} is not a frame number"))?;
    let held = match *device {
        "joy1" => Held::Joystick(Port::One, parse_joystick(names)?),
        "joy2" => Held::Joystick(Port::Two, parse_joystick(names)?),
        "keys" => Held::Keys {
            keys: names
                .iter()
                .filter(|&&name| name != "restore")
                .map(|name| parse_key(name))
                .collect::<Result<_>>()?,
            restore: names.contains(&"restore"),
        },
        _ => bail!("{device:?} is not joy1, joy2 or keys"),
    };
    Ok((frame, held))
}

fn parse_joystick(names: &[&str]) -> Result<Joystick> {
    let switch = |name: &&str| match DIRECTIONS.iter().find(|(known, _)| known == name) {
        Some(&(_, switch)) => Ok(switch),
        None => bail!("{name:?} is not up, down, left, right or fire"),
    };
    names.iter().map(switch).collect()
}

fn parse_key(name: &str) -> Result<Key> {
    Key::from_name(name).with_context(|| {
        let named: Vec<_> = Key::ALL
            .map(Key::name)
            .into_iter()
            .filter(|name| name.len() > 1)
            .collect();
        format!(
            "{name:?} is not a key; use a letter, digit or sign, or one of {} restore",
            named.join(" ")
        )
    })
}
