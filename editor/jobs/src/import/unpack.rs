//! Runs a packed or intro-linked game on the emulated C64 until its data lies unpacked in memory.
//!
//! Nothing here knows any cruncher. The data counts as unpacked once it is sound and has stopped
//! changing: soon after SEUCK's engine runs or, if that never does, after much longer.

use std::ops::RangeInclusive;

use anyhow::{Result, bail};
use shmupkit_emu::c64::{Breakpoints, C64, Config, Key, Stop};
use shmupkit_emu::{Joystick, Port};
use shmupkit_game::seuck::{self, Capture, Part};

use shmupkit_media::Image;

use super::Progress;

/// Memory is looked at, and the controls are changed, this often.
const LOOKS_PER_SECOND: u32 = 10;
/// Just under five PAL frames.
const CYCLES_PER_LOOK: u64 = 98_000;
/// In emulated seconds, not counting those in which a disk or tape is loading.
const PATIENCE_SECONDS: u32 = 90;
/// Loading included: one side of a long cassette.
const LONGEST_SECONDS: u32 = 30 * 60;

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

/// How long the game itself may take to arrive. A tape may play music as it loads, so all of it counts.
fn patience_seconds(image: &Image) -> u32 {
    let tape_cycles = match image {
        Image::Tape(tape) => tape.pulses.iter().copied().map(u64::from).sum(),
        _ => 0,
    };
    PATIENCE_SECONDS
        + (tape_cycles / CYCLES_PER_LOOK / u64::from(LOOKS_PER_SECOND)).min(LONGEST_SECONDS.into())
            as u32
}

pub(super) fn unpack(
    image: &Image,
    disk: Option<&Image>,
    config: &Config,
    progress: &Progress,
) -> Result<Sighting> {
    let mut machine = C64::new(config.clone());
    machine.set_drawing(false);
    machine.set_sound(false);
    machine.autostart(image)?;
    disk.map_or(Ok(()), |disk| machine.insert(disk))?;
    let mut engine = Breakpoints::default();
    ENGINE.for_each(|address| engine.insert(address));
    let mut sighting: Option<Sighting> = None;
    let mut looks_left = patience_seconds(image) * LOOKS_PER_SECOND;
    let mut looks = 0..LONGEST_SECONDS * LOOKS_PER_SECOND;
    while let Some(look) = looks.next().filter(|_| looks_left > 0) {
        progress.reach(look / LOOKS_PER_SECOND)?;
        let loading = machine.is_loading() || machine.drive_status().motor;
        looks_left -= u32::from(!machine.drive_status().motor);
        let playing = sighting.as_ref().is_some_and(|seen| seen.engine_ran);
        press(&mut machine, look, !loading && !playing);
        run_one_look(&mut machine, &engine, sighting.as_mut());
        sighting.take_if(|seen| loading && !seen.engine_ran);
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

fn run_one_look(machine: &mut C64, engine: &Breakpoints, sighting: Option<&mut Sighting>) {
    let end = machine.cycles() + CYCLES_PER_LOOK;
    if let Some(seen) =
        sighting.filter(|seen| !seen.engine_ran && seuck::has_engine(&seen.capture.memory))
    {
        seen.engine_ran = matches!(
            machine.run_until(engine, CYCLES_PER_LOOK),
            Stop::Breakpoint(_)
        );
    }
    // An image that is loading is started at the end of a frame.
    while machine.cycles() < end && machine.jammed_at().is_none() {
        machine.run_frame();
    }
}

/// Holds each of [`PRESSES`] in turn, with a rest before it.
fn press(machine: &mut C64, look: u32, wanted: bool) {
    machine.release_keys();
    [Port::One, Port::Two]
        .into_iter()
        .for_each(|port| machine.set_joystick(port, Joystick::empty()));
    if wanted && look >= LOOKS_PER_SECOND && look % LOOKS_PER_PRESS >= LOOKS_PER_PRESS / 2 {
        match PRESSES[(look / LOOKS_PER_PRESS) as usize % PRESSES.len()] {
            Press::Key(key) => machine.set_key(key, true),
            Press::Fire(port) => machine.set_joystick(port, Joystick::FIRE),
        }
    }
}
