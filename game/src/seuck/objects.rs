//! The objects, and the "enemy bits" that are saved with them.

use std::ops::Range;

use super::{Memory, area, countdown, replace_first};
use crate::{Animation, Colour, Enemy, Fire, Game, Object, ObjectId, SoundId, SpriteId, classic};

const OBJECT_RECORD: usize = Object::FRAMES + 2;
const ENEMY_RECORD: usize = 7;
/// On the first frame past the end of a sequence.
const END_MARK: u8 = 0x80;
const DIRECTIONAL: u8 = 0x10;
const HOLD: u8 = 0x20;
const POINTS_UNIT: u16 = 10;

pub fn read(memory: &Memory, game: &mut Game) {
    replace_first(
        &mut game.objects,
        memory[area::OBJECTS].as_chunks().0.iter().map(read_object),
    );
    let records = memory[area::ENEMIES].as_chunks().0.iter();
    replace_first(
        &mut game.enemies,
        records.zip(classic::ENEMY_OBJECTS).map(read_enemy),
    );
}

pub fn write(game: &Game, memory: &mut Memory) {
    let spare = Object::default();
    for (slot, record) in memory[area::OBJECTS]
        .as_chunks_mut()
        .0
        .iter_mut()
        .enumerate()
    {
        *record = object_record(game.objects.get(slot).unwrap_or(&spare));
    }
    let spare = Enemy::default();
    for (slot, record) in memory[area::ENEMIES]
        .as_chunks_mut()
        .0
        .iter_mut()
        .enumerate()
    {
        *record = enemy_record(game.enemies.get(slot).unwrap_or(&spare));
    }
}

fn read_object(&[frames @ .., ticks, style]: &[u8; OBJECT_RECORD]) -> Object {
    let animation = match (style & DIRECTIONAL != 0, style & HOLD != 0) {
        (false, _) => Animation::Sequence,
        (true, false) => Animation::Directional,
        (true, true) => Animation::DirectionalHold,
    };
    let marked = (1..Object::FRAMES).find(|&frame| frames[frame] & END_MARK != 0);
    let length = marked
        .filter(|_| animation == Animation::Sequence)
        .unwrap_or(Object::FRAMES);
    // Spare frames are often padded with $FF, which names no sprite.
    let sprite = |frame: usize| match frames[frame] & !END_MARK {
        sprite if frame >= length && usize::from(sprite) >= classic::SPRITES => SpriteId(0),
        sprite => SpriteId(sprite),
    };
    Object {
        colour: Colour::new(style),
        animation,
        ticks_per_frame: ticks.max(1),
        length: length as u8,
        frames: std::array::from_fn(sprite),
        ..Object::default()
    }
}

fn object_record(object: &Object) -> [u8; OBJECT_RECORD] {
    let mut record = [0; OBJECT_RECORD];
    let [frames @ .., ticks, style] = &mut record;
    *frames = object.frames.map(|sprite| sprite.0 & !END_MARK);
    if let Some(first_spare) = frames.get_mut(object.shown_frames().len()) {
        *first_spare |= END_MARK;
    }
    *ticks = object.ticks_per_frame;
    *style = object.colour.number()
        | match object.animation {
            Animation::Sequence => 0,
            Animation::Directional => DIRECTIONAL,
            Animation::DirectionalHold => DIRECTIONAL | HOLD,
        };
    record
}

fn nibbles(byte: u8) -> (usize, usize) {
    (usize::from(byte & 0x0f), usize::from(byte >> 4))
}

fn from_nibbles(low: usize, high: usize) -> u8 {
    (low & 0x0f | high << 4) as u8
}

fn read_enemy(
    (&[sounds, fire, fire_period, flags, objects, _, points], object): (&[u8; ENEMY_RECORD], usize),
) -> Enemy {
    let sound = |number: usize, slots: Range<usize>| {
        let index = slots.start + number.checked_sub(1)?;
        (index < classic::SOUNDS).then(|| SoundId::new(index))
    };
    let (fire_sound, death_sound) = nibbles(sounds);
    let (fire, hits) = nibbles(fire);
    let (death_object, bullet_object) = nibbles(objects);
    Enemy {
        name: String::new(),
        object: ObjectId::new(object),
        speed: Enemy::SPEEDS[usize::from(flags >> 4 & 3)],
        hits: countdown(hits as u8),
        points: u16::from(points) * POINTS_UNIT,
        death_object: ObjectId::new(classic::ENEMY_DEATH_OBJECTS.start + death_object),
        death_sound: sound(death_sound, classic::ENEMY_EXPLOSION_SOUNDS),
        fire: Fire::classic().nth(fire).unwrap_or_default(),
        fire_period,
        fire_sound: sound(fire_sound, classic::ENEMY_FIRE_SOUNDS),
        bullet_object: ObjectId::new(classic::ENEMY_BULLET_OBJECTS.start + bullet_object),
        bullet_speed: Enemy::SPEEDS[usize::from(flags >> 6)],
        hurt_by_ship: flags & 1 != 0,
        kills_ship: flags & 2 != 0,
        hurt_by_shots: flags & 4 != 0,
        stops_shots: flags & 8 != 0,
        ..Enemy::default()
    }
}

fn enemy_record(enemy: &Enemy) -> [u8; ENEMY_RECORD] {
    let sound = |sound: Option<SoundId>, slots: Range<usize>| {
        sound.map_or(0, |sound| (sound.index() + 1).saturating_sub(slots.start))
    };
    let object = |object: ObjectId, slots: Range<usize>| object.index().saturating_sub(slots.start);
    let speed = |speed| {
        Enemy::SPEEDS
            .iter()
            .position(|&known| known == speed)
            .unwrap_or(0)
    };
    let fire = Fire::classic()
        .position(|fire| fire == enemy.fire)
        .unwrap_or(0);
    let switches = [
        enemy.stops_shots,
        enemy.hurt_by_shots,
        enemy.kills_ship,
        enemy.hurt_by_ship,
    ];
    let switches = switches
        .into_iter()
        .fold(0, |bits, on| bits << 1 | usize::from(on));
    [
        from_nibbles(
            sound(enemy.fire_sound, classic::ENEMY_FIRE_SOUNDS),
            sound(enemy.death_sound, classic::ENEMY_EXPLOSION_SOUNDS),
        ),
        from_nibbles(fire, usize::from(enemy.hits)),
        enemy.fire_period,
        from_nibbles(
            switches,
            speed(enemy.speed) | speed(enemy.bullet_speed) << 2,
        ),
        from_nibbles(
            object(enemy.death_object, classic::ENEMY_DEATH_OBJECTS),
            object(enemy.bullet_object, classic::ENEMY_BULLET_OBJECTS),
        ),
        0,
        (enemy.points / POINTS_UNIT) as u8,
    ]
}
