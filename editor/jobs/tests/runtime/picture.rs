//! Every frame shows what the tick before it computed, pixel for pixel: scenery, colours, the edges of
//! the play area, and each sprite that a crowd did not push out.

use std::ops::Range;

use shmupkit_emu::Picture;
use shmupkit_emu::c64::VideoStandard::{self, Ntsc, OldNtsc, Pal};
use shmupkit_game::{Block, Game, Orientation, Sprite};
use shmupkit_jobs::rig::Rig;
use shmupkit_runtime::{Actor, ActorKind, Moment, Place, Program, STEPS_A_STRIP};

use crate::games::random_game;
use crate::support::{started, steer};

/// Sprite X of a picture's first column.
const LEFT: i32 = -8;
const FIRST_TEXT_LINE: i32 = 48;
/// Scores start below this line on every machine.
const ABOVE_PANEL: i32 = 257;
const MOST_ON_TOP_EDGE: usize = 5;
const MOST_ON_BOTTOM_EDGE: usize = 2;

/// What a tick handed over.
#[derive(Clone)]
struct Scene {
    place: Place,
    /// With the colour that each has, which lags a tick behind a kill.
    sprites: Vec<(Actor, u8)>,
}

fn play_area(orientation: Orientation) -> (Range<i32>, Range<i32>) {
    if orientation.is_sideways() {
        (31..335, 48..248)
    } else {
        (24..344, 57..248)
    }
}

/// The colour of the scenery at each position in the play area.
fn scenery(program: &Program, place: Place) -> impl Fn(i32, i32) -> u8 {
    const SIDE: i32 = Block::PIXELS as i32;
    let (game, course) = (program.game(), program.course());
    let stage = &course.stages[place.level];
    let scrolled = stage.position(place.steps).rem_euclid(STEPS_A_STRIP) / 2;
    let (window, incoming) = (
        course.window(place),
        course.incoming_strip(stage, place.steps),
    );
    move |x, line| {
        // Pixels from the edge where scenery comes in, and along that edge.
        let (depth, across) = match game.orientation() {
            Orientation::Vertical => (line - FIRST_TEXT_LINE, x - 24),
            Orientation::SidewaysRight => (x - 24, line - FIRST_TEXT_LINE),
            Orientation::SidewaysLeft => (350 - x, line - FIRST_TEXT_LINE),
        };
        let (age, into) = (
            (depth - scrolled).div_euclid(SIDE),
            (depth - scrolled).rem_euclid(SIDE),
        );
        let block_in = |strip: i32| {
            &game.blocks[game.map.strip(strip as usize).unwrap()[(across / SIDE) as usize]]
        };
        let shown = usize::try_from(age).ok().map(|age| window[age]);
        let coloured = block_in(shown.map_or(incoming, |shown| shown.strip));
        let block = Block {
            name: String::new(),
            chars: shown
                .filter(|_| into < 8)
                .map_or(coloured, |shown| block_in(shown.last_line_from))
                .chars,
            ..*coloured
        };
        let (x, y) = match game.orientation() {
            Orientation::Vertical => (across % SIDE, into),
            Orientation::SidewaysRight => (into, across % SIDE),
            Orientation::SidewaysLeft => (SIDE - 1 - into, across % SIDE),
        };
        game.block_pixel(&block, x as usize, y as usize).number()
    }
}

fn sprite_pixel(game: &Game, (actor, colour): &(Actor, u8), x: i32, line: i32) -> Option<u8> {
    let column = usize::try_from(x - i32::from(actor.position.x)).ok()? / 2;
    let row = usize::try_from(line - i32::from(actor.position.y) - 1).ok()?;
    let sprite = &game.sprites[actor
        .sprite
        .filter(|_| column < Sprite::WIDTH && row < Sprite::HEIGHT)?];
    let colours = game
        .colours
        .for_sprites(shmupkit_game::Colour::new(*colour));
    Some(colours[usize::from(sprite.pair(column, row))]?.number())
}

/// The positions at which the picture is wrong. Where sprites overlap, any of them may be in front.
fn faults(rig: &Rig, picture: &Picture, scene: &Scene) -> Vec<(i32, i32)> {
    let game = rig.program.game();
    let (columns, lines) = play_area(game.orientation());
    let scenery = scenery(&rig.program, scene.place);
    let first_line = i32::from(rig.machine.standard().first_visible_line());
    let mut faults = Vec::new();
    for line in first_line..ABOVE_PANEL {
        let crosses =
            |(actor, _): &&(Actor, u8)| (1..=21).contains(&(line - i32::from(actor.position.y)));
        let on_line: Vec<_> = scene.sprites.iter().filter(crosses).collect();
        // The line after an edge can start late when sprites on the edge take too much of the CPU's time.
        let edge = line - 1;
        let on_edge =
            |(actor, _): &&(Actor, u8)| (0..=21).contains(&(edge - i32::from(actor.position.y)));
        let limit = if line == lines.start {
            MOST_ON_TOP_EDGE
        } else {
            MOST_ON_BOTTOM_EDGE
        };
        if [lines.start, lines.end].contains(&line)
            && scene.sprites.iter().filter(on_edge).count() > limit
        {
            continue;
        }
        for (x, &seen) in (LEFT..).zip(picture.row((line - first_line) as usize)) {
            let mut sprites = on_line
                .iter()
                .filter_map(|sprite| sprite_pixel(game, sprite, x, line))
                .peekable();
            let right = if !columns.contains(&x) || !lines.contains(&line) {
                seen == 0
            } else if sprites.peek().is_some() {
                sprites.any(|colour| colour == seen)
            } else {
                seen == scenery(x, line)
            };
            if !right {
                faults.push((x, line));
            }
        }
    }
    faults
}

fn scene(rig: &Rig, Moment { place, actors, .. }: Moment) -> Option<Scene> {
    let appearing = rig.program.address("APPEARING") as u8;
    let is_drawn = |actor: &Actor| {
        (34..rig.peek("undrawn_y", 0)).contains(&actor.position.y)
            && (actor.kind != ActorKind::Ship || rig.peek("player_state", actor.slot) != appearing)
    };
    let coloured = |actor: Actor| (actor, rig.peek("obj_colour", actor.slot));
    Some(Scene {
        place: place?,
        sprites: actors.into_iter().filter(is_drawn).map(coloured).collect(),
    })
}

/// Plays with both joysticks, checks every `stride`th frame, and returns the ticks and faults of bad ones.
pub fn bad_frames(
    game: &Game,
    standard: VideoStandard,
    ticks: u32,
    stride: u32,
) -> Vec<(u32, Vec<(i32, i32)>)> {
    let mut rig = started(game, standard);
    rig.open_walls();
    let (mut built, mut taken, mut shown): (Option<Scene>, Option<Scene>, Option<Scene>) =
        Default::default();
    let (mut tick, mut frame, mut bad) = (0, 0, Vec::new());
    while tick < ticks {
        match rig.run_to(&[
            "tick_start",
            "show_picture",
            "sprite_dropped",
            "take_picture",
            "frame_top",
        ]) {
            Some("tick_start") => {
                tick += 1;
                steer(&mut rig, tick);
                rig.raise_shields();
            }
            Some("show_picture") => built = scene(&rig, rig.moment()),
            Some("sprite_dropped") => {
                let slot = usize::from(rig.machine.registers().x);
                assert!(
                    slot >= rig.program.slots().enemies.start,
                    "a ship or shot was dropped"
                );
                built
                    .iter_mut()
                    .for_each(|scene| scene.sprites.retain(|(actor, _)| actor.slot != slot));
            }
            Some("take_picture") if rig.peek("picture_ready", 0) != 0 => taken = built.take(),
            Some("frame_top") => {
                frame += 1;
                if let Some(scene) =
                    std::mem::replace(&mut shown, taken.clone()).filter(|_| frame % stride == 0)
                {
                    rig.machine.run_cycles(0);
                    let faults = faults(&rig, rig.machine.frame(), &scene);
                    bad.extend((!faults.is_empty()).then_some((tick, faults)));
                }
            }
            stop => assert!(stop.is_some(), "the game has stopped"),
        }
    }
    bad
}

pub fn summary(bad: &[(u32, Vec<(i32, i32)>)]) -> String {
    let line = |(tick, faults): &(u32, Vec<_>)| {
        format!(
            "\n  tick {tick}: {} pixels, {:?} to {:?}",
            faults.len(),
            faults[0],
            faults[faults.len() - 1]
        )
    };
    format!(
        "{} bad frames{}",
        bad.len(),
        bad.iter().take(12).map(line).collect::<String>()
    )
}

#[test]
fn frames_show_their_tick_in_every_orientation_and_standard() {
    for (seed, standard) in (0..).zip([Pal, Pal, Pal, Ntsc, Ntsc, Ntsc, OldNtsc]) {
        let bad = bad_frames(&random_game(seed), standard, 500, 5);
        assert!(
            bad.is_empty(),
            "seed {seed}, {standard:?}: {}",
            summary(&bad)
        );
    }
}
