//! Compares a moment of our program with a row of a trace.

use anyhow::{Result, ensure};
use shmupkit_game::{Game, Sprite};
use shmupkit_runtime::{Actor, ActorKind, Life, Moment, Program, Slots};

use super::trace::{Object, Row};

/// The 1987 engine's slots.
const SHIPS: [usize; 2] = [0, 6];
const FIRST_SHOTS: [usize; 2] = [3, 9];
const FIRST_ENEMY: usize = 12;
const FIRST_BULLET: usize = 20;

pub fn original_slot(slots: &Slots, slot: usize) -> usize {
    let [first_shots, second_shots] = &slots.shots;
    let pools = [
        (first_shots, FIRST_SHOTS[0]),
        (second_shots, FIRST_SHOTS[1]),
        (&slots.enemies, FIRST_ENEMY),
        (&slots.bullets, FIRST_BULLET),
    ];
    let pool = pools.into_iter().find(|(pool, _)| pool.contains(&slot));
    pool.map_or_else(|| SHIPS[slot], |(pool, first)| first + slot - pool.start)
}

/// `before` is the moment a tick earlier.
pub fn compare(program: &Program, before: &Moment, now: &Moment, row: &Row) -> Result<()> {
    let place = now.place.map(|place| {
        let position = program.course().stages[place.level].position(place.steps);
        (place.level + 1, position)
    });
    same(
        "level and position",
        place,
        (row.level > 0).then_some((row.level, row.pos)),
    )?;
    same("scores", now.players.map(|player| player.score), row.score)?;
    same(
        "lives",
        now.players.map(|player| player.spare_lives),
        row.lives,
    )?;
    same(
        "states",
        now.players.map(|player| state_number(player.life)),
        row.state,
    )?;

    let slots = program.slots();
    let mut actors: Vec<_> = now
        .actors
        .iter()
        .map(|actor| (original_slot(&slots, actor.slot), actor))
        .collect();
    actors.sort_by_key(|&(slot, _)| slot);
    let ours = actors.iter().map(|&(slot, actor)| {
        (
            slot,
            kind_name(actor.kind),
            actor.object.index(),
            actor.position.x,
            actor.position.y,
        )
    });
    let theirs = row
        .obj
        .iter()
        .map(|(slot, kind, object, x, y, _)| (*slot, kind.as_str(), *object, *x, *y));
    same("objects", ours.collect::<Vec<_>>(), theirs.collect())?;
    for ((_, actor), recorded) in actors.iter().zip(&row.obj) {
        ensure!(
            has_just_appeared(program, before, actor)
                || looks_like(program.game(), actor, recorded),
            "sprite: ours is {:?} for {recorded:?}",
            actor.sprite
        );
    }
    Ok(())
}

pub fn same<T: PartialEq + std::fmt::Debug>(what: &str, ours: T, recorded: T) -> Result<()> {
    ensure!(
        ours == recorded,
        "{what}:\n  ours     {ours:?}\n  recorded {recorded:?}"
    );
    Ok(())
}

/// Such an object is not drawn, and the 1987 engine holds a frame for it that may not be in the program.
fn has_just_appeared(program: &Program, before: &Moment, actor: &Actor) -> bool {
    let is_at_its_start = |wave: &shmupkit_game::Wave| {
        actor.kind == ActorKind::Enemy(wave.enemy)
            && (wave.x, wave.y) == (actor.position.x, actor.position.y)
    };
    let was_there = |old: &Actor| {
        (old.slot, old.kind, old.position) == (actor.slot, actor.kind, actor.position)
    };
    match actor.kind {
        ActorKind::Ship => before.players[actor.slot].life == Life::Placing,
        _ => {
            !before.actors.iter().any(was_there) && program.game().waves.iter().any(is_at_its_start)
        }
    }
}

/// The program stores equal sprites once, so compare pixels.
fn looks_like(game: &Game, actor: &Actor, &(.., sprite): &Object) -> bool {
    let pixels = |sprite: Option<&Sprite>| sprite.map_or([0; Sprite::BYTES], |sprite| sprite.bytes);
    pixels(actor.sprite.map(|id| &game.sprites[id])) == pixels(game.sprites.get(sprite % 128))
}

fn state_number(life: Life) -> u8 {
    match life {
        Life::Waiting => 0,
        Life::Placing => 1,
        Life::Alive => 2,
        Life::Wreck => 3,
        Life::Out => 4,
    }
}

fn kind_name(kind: ActorKind) -> &'static str {
    match kind {
        ActorKind::Ship => "ship",
        ActorKind::Wreck => "wreck",
        ActorKind::Shot => "shot",
        ActorKind::Enemy(_) => "enemy",
        ActorKind::Explosion => "explosion",
        ActorKind::Bullet => "bullet",
    }
}
