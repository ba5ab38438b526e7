//! Runs a packed or intro-linked game on the emulated C64 until its data lies unpacked in memory.
//!
//! Nothing here knows any cruncher. The data counts as unpacked once it is sound and has stopped
//! changing: soon after SEUCK's engine runs or, if that never does, after much longer.

use std::ops::RangeInclusive;

use anyhow::{Result, bail};
use shmupkit_emu::c64::{Breakpoints, C64, Config, Key, Stop};
use shmupkit_emu::{Joystick, Port};
use shmupkit_game::seuck::{self, Capture, Part};

use super::Progress;
use super::entries::Content;

/// Memory is looked at, and the controls are changed, this often.
const LOOKS_PER_SECOND: u32 = 10;
const CYCLES_PER_LOOK: u64 = 100_000;
/// In emulated seconds, not counting those in which a disk or tape is loading.
const PATIENCE_SECONDS: u32 = 90;

const ENGINE: RangeInclusive<u16> = 0x4000..=0x657f;
/// How many looks the data must stay the same for.
const SETTLED_WITH_ENGINE_RUNNING: u32 = 5;
const SETTLED_WITH_NO_ENGINE: u32 = 6 * LOOKS_PER_SECOND;
/// A front end may have moved data aside while it waits.
const SETTLED_WITH_ENGINE_IDLE: u32 = 20 * LOOKS_PER_SECOND;

#[derive(Clone, Copy)]
enum Press {
    Key(Key),
    Fire(Port),
}

/// What intros, notes and trainers wait for, tried in turn.
const PRESSES: [Press; 6] = [
    Press::Key(Key::Space),
    Press::Fire(Port::Two),
    Press::Key(Key::Space),
    Press::Key(Key::N),
    Press::Fire(Port::One),
    Press::Key(Key::Return),
];
const LOOKS_PER_PRESS: u32 = 4;

/// Sound data, and for how many looks it has stayed the same.
pub(super) struct Sighting {
    pub capture: Capture,
    looks: u32,
    pub engine_ran: bool,
}

impl Sighting {
    fn is_settled(&self) -> bool {
        self.looks
            >= match (self.engine_ran, seuck::has_engine(&self.capture.memory)) {
                (true, _) => SETTLED_WITH_ENGINE_RUNNING,
                (false, true) => SETTLED_WITH_ENGINE_IDLE,
                (false, false) => SETTLED_WITH_NO_ENGINE,
            }
    }

    fn is_still_in(&self, ram: &[u8]) -> bool {
        Part::ALL
            .iter()
            .flat_map(|part| part.areas())
            .all(|area| ram[area.clone()] == self.capture.memory[area.clone()])
    }
}

fn start(program: &Content, config: &Config) -> Result<C64> {
    let mut machine = C64::new(config.clone());
    if let Content::Program(prg) = program {
        machine.start_prg(prg)?;
    }
    Ok(machine)
}

pub(super) fn unpack(program: &Content, config: &Config, progress: &Progress) -> Result<Sighting> {
    let mut machine = start(program, config)?;
    machine.set_drawing(false);
    machine.set_sound(false);
    let mut engine = Breakpoints::default();
    ENGINE.for_each(|address| engine.insert(address));
    let mut sighting: Option<Sighting> = None;
    for look in 0..PATIENCE_SECONDS * LOOKS_PER_SECOND {
        progress.reach(look / LOOKS_PER_SECOND)?;
        let playing = sighting.as_ref().is_some_and(|seen| seen.engine_ran);
        press(
            &mut machine,
            (look / LOOKS_PER_PRESS) as usize,
            !playing && look % LOOKS_PER_PRESS >= LOOKS_PER_PRESS / 2,
        );
        let end = machine.cycles() + CYCLES_PER_LOOK;
        if let Some(seen) = sighting
            .as_mut()
            .filter(|seen| !seen.engine_ran && seuck::has_engine(&seen.capture.memory))
        {
            seen.engine_ran = matches!(
                machine.run_until(&engine, CYCLES_PER_LOOK),
                Stop::Breakpoint(_)
            );
        }
        machine.run_cycles(end.saturating_sub(machine.cycles()));
        sighting = observe(&machine.ram()[..], sighting);
        let jam = machine.jammed_at();
        if let Some(seen) = sighting.take_if(|seen| seen.is_settled() || jam.is_some()) {
            return Ok(seen);
        }
        if let Some(need) = machine.needs_roms() {
            bail!("{need}");
        }
        if let Some(address) = jam {
            bail!(
                "not a SEUCK game: it crashed at ${address:04X} before any SEUCK data appeared; it is another program, or is damaged"
            );
        }
    }
    match sighting {
        Some(seen) => Ok(seen),
        None => bail!(
            "not a SEUCK game: no SEUCK data appeared in {PATIENCE_SECONDS} seconds of running it. It is another program, or was built with another \
             engine such as SEUCK Redux or Shmupkit; import the author's data instead. If it only waits for a key, open it \
             in Shmupkit's window, play on to its title screen and press \"Import from here\""
        ),
    }
}

fn observe(ram: &[u8], before: Option<Sighting>) -> Option<Sighting> {
    let capture = Capture::of_ram(ram);
    match before {
        Some(seen) if seen.is_still_in(ram) => Some(Sighting {
            capture,
            looks: seen.looks + 1,
            ..seen
        }),
        _ => seuck::check_data(&capture.memory)
            .is_ok()
            .then_some(Sighting {
                capture,
                looks: 0,
                engine_ran: false,
            }),
    }
}

fn press(machine: &mut C64, turn: usize, down: bool) {
    match PRESSES[turn % PRESSES.len()] {
        Press::Key(key) => machine.set_key(key, down),
        Press::Fire(port) => machine.set_joystick(
            port,
            if down {
                Joystick::FIRE
            } else {
                Joystick::empty()
            },
        ),
    }
}
