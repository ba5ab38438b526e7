//! Shaping the path of an enemy. `speed` is the enemy's, in pixels a tick; points count from its start.

use super::Cell;
use crate::{Direction, Path, Run};

/// How far one step goes. An enemy that cannot move is drawn as the slowest that can.
pub fn step_pixels(speed: u8) -> i32 {
    i32::from(speed.max(1)) * i32::from(Run::TICKS_PER_STEP)
}

/// Where each run ends.
pub fn corners(path: &Path, speed: u8) -> Vec<Cell> {
    let advance = |at: &mut Cell, run: &Run| {
        let length = i32::from(run.steps) * step_pixels(speed);
        *at = *at + Cell::new(run.direction.dx() * length, run.direction.dy() * length);
        Some(*at)
    };
    path.runs.iter().scan(Cell::default(), advance).collect()
}

pub fn end(path: &Path, speed: u8) -> Cell {
    corners(path, speed).last().copied().unwrap_or_default()
}

/// Adds steps at the end, lengthening the last run if it goes the same way.
pub fn push(path: &mut Path, direction: Direction, steps: usize) {
    for _ in 0..steps {
        match path.runs.last_mut() {
            Some(last) if last.direction == direction && last.steps < u8::MAX => last.steps += 1,
            _ => path.runs.push(Run {
                direction,
                steps: 1,
            }),
        }
    }
}

/// Goes on to the reachable point nearest `target`: diagonally, then straight.
pub fn extend_to(path: &mut Path, speed: u8, target: Cell) {
    let (offset, step) = (target - end(path, speed), step_pixels(speed));
    let steps = |pixels: i32| (pixels.abs() + step / 2) / step * pixels.signum();
    let (x, y) = (steps(offset.x), steps(offset.y));
    let diagonal = x.abs().min(y.abs());
    push(path, Direction::towards(x, y), diagonal as usize);
    let (x, y) = (x - diagonal * x.signum(), y - diagonal * y.signum());
    push(path, Direction::towards(x, y), (x.abs() + y.abs()) as usize);
}

/// Follows a pointer that is drawing. It lags a little, so that a shaky hand gives long cheap runs.
pub fn follow(path: &mut Path, speed: u8, pointer: Cell) {
    const SMALLEST_SLACK: f32 = 12.0;
    /// The path keeps its direction while the pointer is within about 37 degrees of it.
    const STRAIGHT_ENOUGH: f32 = 0.8;
    let slack = SMALLEST_SLACK.max(step_pixels(speed) as f32 * 1.5);
    loop {
        let offset = pointer - end(path, speed);
        let distance = (offset.x as f32).hypot(offset.y as f32);
        if distance < slack {
            return;
        }
        let closeness = |way: &Direction| {
            let (dx, dy) = (way.dx() as f32, way.dy() as f32);
            (dx * offset.x as f32 + dy * offset.y as f32) / (dx.hypot(dy) * distance)
        };
        let current = path.runs.last().map(|run| run.direction);
        let best = Direction::COMPASS
            .into_iter()
            .max_by(|a, b| closeness(a).total_cmp(&closeness(b)));
        let way = current
            .filter(|way| closeness(way) >= STRAIGHT_ENOUGH)
            .or(best);
        push(path, way.unwrap_or(Direction::DOWN), 1);
    }
}

/// The path with the end of run `corner` moved to `target` and all other corners where they were.
pub fn with_corner_at(path: &Path, speed: u8, corner: usize, target: Cell) -> Path {
    let corners = corners(path, speed);
    let moves = |index: &usize| !path.runs[*index].direction.is_empty();
    // Waits at the corner move with it.
    let arrival = (0..=corner).rev().find(moves).unwrap_or(corner);
    let departure = (corner + 1..path.runs.len()).find(moves);
    let mut shaped = Path {
        runs: path.runs[..arrival].to_vec(),
    };
    extend_to(&mut shaped, speed, target);
    let waits = (arrival..departure.unwrap_or(path.runs.len())).filter(|index| !moves(index));
    shaped.runs.extend(waits.map(|index| path.runs[index]));
    if let Some(departure) = departure {
        extend_to(&mut shaped, speed, corners[departure]);
        shaped.runs.extend(&path.runs[departure + 1..]);
    }
    shaped
}

/// The path with each direction's parts multiplied by `by`: (-1, 1) swaps left and right.
pub fn mirrored(path: &Path, by: Cell) -> Path {
    let mirror = |run: &Run| Run {
        direction: Direction::towards(run.direction.dx() * by.x, run.direction.dy() * by.y),
        ..*run
    };
    Path {
        runs: path.runs.iter().map(mirror).collect(),
    }
}

/// The path with its shortest detour straightened, which takes fewer runs. `None` if there is none.
pub fn simplified(path: &Path) -> Option<Path> {
    let shortcut = |runs: &[Run]| {
        let mut direct = Path::default();
        extend_to(
            &mut direct,
            1,
            end(
                &Path {
                    runs: runs.to_vec(),
                },
                1,
            ),
        );
        direct.runs
    };
    let detours = path.runs.windows(3).enumerate();
    let moving = detours.filter(|(_, runs)| runs.iter().all(|run| !run.direction.is_empty()));
    let (at, runs) = moving
        .filter(|(_, runs)| shortcut(runs).len() < runs.len())
        .min_by_key(|(_, runs)| runs.iter().map(|run| usize::from(run.steps)).sum::<usize>())?;
    let mut simpler = Path::default();
    for run in path.runs[..at]
        .iter()
        .chain(&shortcut(runs))
        .chain(&path.runs[at + runs.len()..])
    {
        push(&mut simpler, run.direction, run.steps.into());
    }
    Some(simpler)
}
