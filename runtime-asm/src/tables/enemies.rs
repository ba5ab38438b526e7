//! One table for each property of the enemy types, and their volleys.

use shmupkit_game::{Animation, Direction, Enemy, Fire, Game};

use super::animation::{Animations, Role};
use super::motion::{Speeds, direction_number};
use super::sound::Sounds;
use crate::cast::{Cast, can_die, fires};
use crate::listing::{Listing, Usage};

const AT_RANDOM: u8 = 9;
const AHEAD: u8 = 10;
const AS_FACING: u8 = 11;
const AIMED: u8 = 12;
const VOLLEY_END: u8 = 0xff;

/// How often, out of 256, the 1987 engine fires each way of [`Direction::COMPASS`].
const RANDOM_WEIGHTS: [u8; 8] = [20, 17, 86, 31, 28, 12, 15, 47];
const EVEN_WEIGHTS: [u8; 8] = [32; 8];

pub(super) fn write(
    cast: &Cast,
    animations: &Animations,
    speeds: &Speeds,
    sounds: &Sounds,
    listing: &mut Listing,
) {
    let rules = &cast.game.rules;
    listing.constant("ENEMY_SLOTS", rules.enemy_slots);
    listing.constant("BULLET_SLOTS", rules.enemy_bullet_slots);

    let mut column = |name, field: &dyn Fn(&Enemy) -> u8| {
        listing.table(Usage::Objects, name, cast.enemies().map(field));
    };
    let if_mortal = |enemy: &Enemy, value: u8| if can_die(enemy) { value } else { 0 };
    column("enemy_animation", &|enemy| {
        animations.number(Role::Flying(enemy.object))
    });
    column("enemy_speed", &|enemy| speeds.offset(enemy.speed));
    column("enemy_hits", &|enemy| enemy.hits as u8);
    column("enemy_contact", &contact_bits);
    column("enemy_explosion", &|enemy| {
        if_mortal(enemy, animations.number(Role::Once(enemy.death_object)))
    });
    column("enemy_death_sound", &|enemy| {
        if_mortal(enemy, sounds.number(enemy.death_sound))
    });
    listing.word_table(
        Usage::Objects,
        "enemy_points",
        cast.enemies().map(|enemy| bcd(enemy.points)),
    );

    let any_fire = cast.enemies().any(fires);
    listing.constant("ENEMIES_FIRE", any_fire);
    listing.constant("SHOOTABLE_BULLETS", any_fire && rules.shootable_bullets);
    if any_fire {
        write_fire(cast, animations, speeds, sounds, listing);
    }
}

fn write_fire(
    cast: &Cast,
    animations: &Animations,
    speeds: &Speeds,
    sounds: &Sounds,
    listing: &mut Listing,
) {
    let mut volleys: Vec<Vec<u8>> = cast
        .firing_enemies()
        .map(|enemy| volley(cast.game, enemy))
        .collect();
    volleys.sort_unstable();
    volleys.dedup();
    let mut column = |name, field: &dyn Fn(&Enemy) -> u8| {
        let values = cast
            .enemies()
            .map(|enemy| if fires(enemy) { field(enemy) } else { 0 });
        listing.table(Usage::Objects, name, values);
    };
    column("enemy_fire_period", &|enemy| enemy.fire_period.max(1));
    column("enemy_fire_sound", &|enemy| sounds.number(enemy.fire_sound));
    column("enemy_bullet", &|enemy| {
        animations.number(Role::Bullet(enemy.bullet_object))
    });
    column("enemy_bullet_speed", &|enemy| {
        speeds.offset(enemy.bullet_speed)
    });
    // Counted from 1, since 0 is no fire.
    column("enemy_volley", &|enemy| {
        let own = volley(cast.game, enemy);
        let before = volleys.iter().take_while(|&other| *other != own);
        before.map(Vec::len).sum::<usize>() as u8 + 1
    });
    listing.table(Usage::Objects, "volleys", volleys.concat());

    let random = cast.enemies().any(|enemy| enemy.fire == Fire::Random);
    listing.constant("RANDOM_FIRE", random);
    if random {
        let weights = if cast.game.rules.even_random_fire {
            EVEN_WEIGHTS
        } else {
            RANDOM_WEIGHTS
        };
        let thresholds = (0..weights.len()).map(|count| weights[..count].iter().sum());
        listing.table(Usage::Objects, "random_thresholds", thresholds);
        listing.table(
            Usage::Objects,
            "random_directions",
            Direction::COMPASS.map(direction_number),
        );
    }
}

fn volley(game: &Game, enemy: &Enemy) -> Vec<u8> {
    use Direction as D;
    let holds = game.objects[enemy.object].animation == Animation::DirectionalHold;
    let mut codes = match enemy.fire {
        Fire::None => Vec::new(),
        Fire::One(direction) => vec![direction_number(direction)],
        Fire::Straight => [D::DOWN, D::RIGHT, D::LEFT, D::UP]
            .map(direction_number)
            .into(),
        Fire::Diagonal => [
            D::DOWN | D::LEFT,
            D::DOWN | D::RIGHT,
            D::UP | D::LEFT,
            D::UP | D::RIGHT,
        ]
        .map(direction_number)
        .into(),
        Fire::Random => vec![AT_RANDOM],
        // In 1987 a fire sound made the enemy forget the way it faced, and games rely on that.
        Fire::Ahead if holds && enemy.fire_sound.is_none() => vec![AS_FACING],
        Fire::Ahead => vec![AHEAD],
        Fire::Aimed => vec![AIMED],
    };
    codes.push(VOLLEY_END);
    codes
}

fn contact_bits(enemy: &Enemy) -> u8 {
    u8::from(enemy.hurt_by_shots) << 7
        | u8::from(enemy.stops_shots) << 6
        | u8::from(enemy.kills_ship) << 1
        | u8::from(enemy.hurt_by_ship)
}

fn bcd(number: u16) -> u16 {
    (0..4)
        .map(|digit| (number / 10u16.pow(digit) % 10) << (4 * digit))
        .sum()
}
