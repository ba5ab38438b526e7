//! Which enemies take hits together, and which die with their group or to a bomb.

use shmupkit_game::{BossRole, Enemy, Player};

use super::power_ups::has_bombs;
use crate::cast::Cast;
use crate::listing::{Listing, Usage};

const VITAL: u8 = 0x80;
const SHARES_HITS: u8 = 0x40;
const BOMB_DOOM: u8 = 0x80;

pub(super) fn write(cast: &Cast, listing: &mut Listing) {
    let bosses = cast.enemies().any(|enemy| enemy.boss.is_some());
    let dooms = bosses || has_bombs(cast);
    listing.constant("BOSSES", bosses);
    listing.constant("DOOMS", dooms);
    if bosses {
        listing.table(Usage::Objects, "enemy_role", cast.enemies().map(role));
    }
    if dooms {
        listing.table(Usage::Objects, "enemy_dooms", cast.enemies().map(doom_bits));
    }
    if bosses || !cast.weapon_steps().is_empty() {
        let shot_slots = cast.game.players.len() * usize::from(Player::MAX_SHOTS);
        listing.table(Usage::Objects, "shot_damage", vec![1; shot_slots]);
    }
}

/// Equal for parts that share their hits.
fn role(enemy: &Enemy) -> u8 {
    enemy.boss.map_or(0, |part| match part.role {
        BossRole::Part => 0,
        BossRole::WeakSpot => VITAL,
        BossRole::SharedHits => VITAL | SHARES_HITS | part.group,
    })
}

fn doom_bits(enemy: &Enemy) -> u8 {
    let group = enemy.boss.map_or(0, |part| 1 << (part.group - 1));
    if enemy.hurt_by_shots && !enemy.bomb_proof {
        group | BOMB_DOOM
    } else {
        group
    }
}
