//! Rewards, the steps of weapon and speed, and the players' own settings of the same kind.

use shmupkit_game::{Player, Reward, Weapon};

use super::animation::{Animations, Role};
use super::motion::Speeds;
use super::sound::Sounds;
use crate::cast::Cast;
use crate::listing::{Listing, Usage};

/// The bit of a shield's count that makes its ship flash.
const FLASH_BIT: u8 = 4;

pub(super) fn write(
    cast: &Cast,
    animations: &Animations,
    speeds: &Speeds,
    sounds: &Sounds,
    listing: &mut Listing,
) {
    let (game, weapons, speed_steps) = (cast.game, cast.weapon_steps(), cast.speed_steps());
    let rewards = cast
        .mortal_enemies()
        .any(|enemy| enemy.reward != Reward::None);
    let has_steps = !weapons.is_empty() || speed_steps > 0;
    listing.constant("REWARDS", rewards);
    listing.constant("WEAPONS", weapons.len());
    listing.constant("SPEED_STEPS", speed_steps);
    listing.constant(
        "LOSES_POWER_UPS",
        has_steps && !game.power_ups.kept_on_death,
    );
    listing.constant("BOMBS", has_bombs(cast));
    listing.constant("BOMB_STOCK", cast.gives(Reward::SpareBomb));
    listing.constant("REWARD_SHIELD_TICKS", game.power_ups.shield_ticks);
    if rewards {
        listing.table(
            Usage::Objects,
            "enemy_reward",
            cast.enemies().map(|enemy| enemy.reward as u8),
        );
    }

    let auto_fire = cast.weapons().iter().any(|weapon| weapon.auto_fire > 0);
    let two_way = cast.weapons().iter().any(|weapon| weapon.two_way);
    let shields_show = cast.players.iter().any(|player| player.shield_shows);
    listing.constant("AUTO_FIRE", auto_fire);
    listing.constant("TWO_WAY_SHOTS", two_way);
    listing.constant("SHIELDS_SHOW", shields_show);
    let mut of_players = |wanted: bool, name, field: fn(&Player) -> u8| {
        if wanted {
            listing.table(Usage::Objects, name, game.players.iter().map(field));
        }
    };
    of_players(
        auto_fire || !weapons.is_empty(),
        "player_auto_fire",
        |player| player.auto_fire,
    );
    of_players(two_way || !weapons.is_empty(), "player_two_way", |player| {
        player.two_way.into()
    });
    of_players(shields_show, "player_shield_flash", |player| {
        u8::from(player.shield_shows) * FLASH_BIT
    });

    if speed_steps > 0 {
        let steps = (0..=speed_steps).flat_map(|step| {
            game.players
                .iter()
                .map(move |player| player.speed.saturating_add(step))
        });
        listing.table(
            Usage::Objects,
            "step_speed",
            steps.map(|speed| speeds.offset(speed)),
        );
    }
    if !weapons.is_empty() {
        write_weapons(cast, animations, speeds, sounds, listing);
    }
}

pub(super) fn has_bombs(cast: &Cast) -> bool {
    cast.gives(Reward::Bomb) || cast.gives(Reward::SpareBomb)
}

/// Each table has an entry for each player at each step, their own weapon being step 0.
fn write_weapons(
    cast: &Cast,
    animations: &Animations,
    speeds: &Speeds,
    sounds: &Sounds,
    listing: &mut Listing,
) {
    let players = &cast.game.players;
    let own = players.iter().map(|player| (player, player.weapon()));
    let won = (cast.weapon_steps().iter())
        .flat_map(|weapon| players.iter().map(|player| (player, weapon.clone())));
    let steps: Vec<_> = own.chain(won).collect();
    let mut column = |name, field: &dyn Fn(&Weapon) -> u8| {
        listing.table(
            Usage::Objects,
            name,
            steps.iter().map(|(_, weapon)| field(weapon)),
        );
    };
    column("step_shots", &|weapon| weapon.shots);
    column("step_shot_speed", &|weapon| {
        speeds.offset(weapon.shot_speed)
    });
    column("step_shot_ticks", &|weapon| weapon.shot_ticks as u8);
    column("step_damage", &|weapon| weapon.damage);
    column("step_auto_fire", &|weapon| weapon.auto_fire);
    column("step_two_way", &|weapon| weapon.two_way.into());
    column("step_fire_sound", &|weapon| {
        sounds.number(Some(weapon.fire_sound))
    });
    column("step_shot_animation", &|weapon| {
        animations.number(Role::Shot(weapon.shot_object))
    });
    let ships = steps
        .iter()
        .map(|(player, weapon)| weapon.ship_object.unwrap_or(player.ship_object));
    listing.table(
        Usage::Objects,
        "step_ship_animation",
        ships.map(|id| animations.number(Role::Flying(id))),
    );
}
