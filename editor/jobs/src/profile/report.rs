//! What a recording comes to.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::fmt::{self, Display, Formatter};

use serde::Serialize;
use shmupkit_runtime::{Program, STEPS_A_STRIP};

use super::{Frame, Recording};

const HEAVY_PLACES: usize = 5;
const ROUTINES_SHOWN: usize = 20;

#[derive(Clone, Debug, Serialize)]
pub struct Report {
    pub ticks: u32,
    /// The highest reached, from 1, and how many the game has.
    pub furthest_level: usize,
    pub levels: usize,
    /// Those counted: not the start, nor redraws between levels.
    pub frames: usize,
    pub late_frames: usize,
    pub busy_mean: u32,
    pub busy_max: u32,
    pub dropped_sprites: u32,
    pub refused_enemies: u32,
    pub most_enemies: u8,
    pub most_objects: u8,
    pub free_ram: usize,
    /// Costliest first.
    pub routines: Vec<Routine>,
    pub heaviest_places: Vec<HeavyPlace>,
}

#[derive(Clone, Debug, Serialize)]
pub struct Routine {
    pub name: String,
    pub cycles_a_frame: f64,
}

/// The busiest frame while one strip of the map was first on the screen.
#[derive(Clone, Debug, Serialize)]
pub struct HeavyPlace {
    /// From 1.
    pub level: usize,
    /// The map row, or column in a sideways game.
    pub strip: i32,
    pub busy: u32,
    pub objects: u8,
}

impl Report {
    pub fn new(program: &Program, recording: &Recording) -> Self {
        let frames = || recording.frames.iter().filter(|frame| !frame.held);
        let sum = |field: fn(&Frame) -> u8| frames().map(|frame| u32::from(field(frame))).sum();
        let busy: u64 = frames().map(|frame| u64::from(frame.busy)).sum();
        Self {
            ticks: recording.frames.last().map_or(0, |frame| frame.tick + 1),
            furthest_level: recording
                .frames
                .iter()
                .map(|frame| frame.place.level + 1)
                .max()
                .unwrap_or(1),
            levels: program.course().stages.len(),
            frames: frames().count(),
            late_frames: frames().filter(|frame| frame.late).count(),
            busy_mean: (busy as f64 / frames().count().max(1) as f64).round() as u32,
            busy_max: frames().map(|frame| frame.busy).max().unwrap_or(0),
            dropped_sprites: sum(|frame| frame.dropped_sprites),
            refused_enemies: sum(|frame| frame.refused_enemies),
            most_enemies: frames().map(|frame| frame.enemies).max().unwrap_or(0),
            most_objects: frames().map(|frame| frame.objects).max().unwrap_or(0),
            free_ram: program.memory().free(),
            routines: routines(program, recording),
            heaviest_places: heaviest_places(program, frames()),
        }
    }
}

fn routines(program: &Program, recording: &Recording) -> Vec<Routine> {
    let labels = program.labels();
    let spans = labels.windows(2).map(|pair| {
        let cycles = &recording.cycles_at[pair[0].0.into()..pair[1].0.into()];
        (pair[0].1, cycles.iter().sum())
    });
    let mut totals: Vec<(&str, u64)> = spans
        .chain([("interrupt entry", recording.interrupt_entry_cycles)])
        .filter(|&(_, cycles)| cycles > 0)
        .collect();
    totals.sort_by_key(|&(_, cycles)| Reverse(cycles));
    let frames = recording.frames.len().max(1) as f64;
    let routine = |(name, cycles): (&str, u64)| Routine {
        name: name.into(),
        cycles_a_frame: (10.0 * cycles as f64 / frames).round() / 10.0,
    };
    totals.into_iter().map(routine).collect()
}

fn heaviest_places<'a>(
    program: &Program,
    frames: impl Iterator<Item = &'a Frame>,
) -> Vec<HeavyPlace> {
    let mut busiest: BTreeMap<(usize, i32), &Frame> = BTreeMap::new();
    for frame in frames {
        let position = program.course().stages[frame.place.level].position(frame.place.steps);
        let entry = busiest
            .entry((frame.place.level, position / STEPS_A_STRIP))
            .or_insert(frame);
        if frame.busy > entry.busy {
            *entry = frame;
        }
    }
    let mut places: Vec<HeavyPlace> = (busiest.into_iter())
        .map(|((level, strip), frame)| HeavyPlace {
            level: level + 1,
            strip,
            busy: frame.busy,
            objects: frame.objects,
        })
        .collect();
    places.sort_by_key(|place| Reverse(place.busy));
    places.truncate(HEAVY_PLACES);
    places
}

impl Display for Report {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        writeln!(
            f,
            "Played:           {} ticks, to level {} of {}",
            self.ticks, self.furthest_level, self.levels
        )?;
        writeln!(
            f,
            "Late frames:      {} of {}",
            self.late_frames, self.frames
        )?;
        writeln!(
            f,
            "Busy cycles:      {} a frame, {} at most",
            self.busy_mean, self.busy_max
        )?;
        writeln!(f, "Dropped sprites:  {}", self.dropped_sprites)?;
        writeln!(
            f,
            "Most enemies:     {}, and {} found no slot",
            self.most_enemies, self.refused_enemies
        )?;
        writeln!(f, "Most objects:     {}", self.most_objects)?;
        writeln!(f, "Free RAM:         {} bytes", self.free_ram)?;
        writeln!(f, "\nCycles a frame, by routine")?;
        for routine in self.routines.iter().take(ROUTINES_SHOWN) {
            writeln!(f, "{:8.0}  {}", routine.cycles_a_frame, routine.name)?;
        }
        writeln!(f, "\nBusiest frames")?;
        self.heaviest_places.iter().try_for_each(|place| {
            let HeavyPlace {
                level,
                strip,
                busy,
                objects,
            } = place;
            writeln!(
                f,
                "{busy:8}  level {level}, map position {strip}, {objects} objects"
            )
        })
    }
}
