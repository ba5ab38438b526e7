//! Kinds of enemy.

use serde::{Deserialize, Serialize};

use super::{BossPart, Direction, ObjectId, Outcome, Reward, SoundId, classic};

/// Where the bullets of one volley go.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Fire {
    #[default]
    None,
    /// One bullet, in a direction of [`Direction::COMPASS`].
    One(Direction),
    /// Down, right, left and up.
    Straight,
    /// Down-left, down-right, up-left and up-right.
    Diagonal,
    Random,
    /// One bullet, the way that the enemy is travelling.
    Ahead,
    /// One bullet, at a living ship.
    Aimed,
}

/// What an enemy does at the end of its path.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Movement {
    /// Stays where it is on the ground.
    #[default]
    Stop,
    /// Follows the path again from where it is.
    Repeat,
    /// Heads for a living ship.
    Chase,
}

impl Fire {
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        Self::classic().chain([Self::Aimed])
    }

    /// Every fire type, in the order of SEUCK's numbers for them.
    pub fn classic() -> impl Iterator<Item = Self> + Clone {
        let others = [Self::Straight, Self::Diagonal, Self::Random, Self::Ahead];
        [Self::None]
            .into_iter()
            .chain(Direction::COMPASS.map(Self::One))
            .chain(others)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Enemy {
    #[serde(skip_serializing_if = "String::is_empty")]
    pub name: String,
    pub object: ObjectId,
    /// Pixels a tick, one of [`Enemy::SPEEDS`].
    pub speed: u8,
    /// Hits to kill, 1 to 256.
    pub hits: u16,
    /// A multiple of 10.
    pub points: u16,
    pub death_object: ObjectId,
    pub death_sound: Option<SoundId>,
    pub fire: Fire,
    /// Ticks between volleys. Old games also hold 0.
    pub fire_period: u8,
    pub fire_sound: Option<SoundId>,
    pub bullet_object: ObjectId,
    /// Pixels a tick, one of [`Enemy::SPEEDS`].
    pub bullet_speed: u8,
    /// Touching a ship costs the enemy a hit.
    pub hurt_by_ship: bool,
    /// Touching a ship destroys the ship.
    pub kills_ship: bool,
    /// A player's shot costs the enemy a hit.
    pub hurt_by_shots: bool,
    /// A player's shot vanishes when it hits.
    pub stops_shots: bool,
    #[serde(default, skip_serializing_if = "super::is_default")]
    pub after_path: Movement,
    /// Rounds the corners of its path.
    #[serde(default, skip_serializing_if = "super::is_default")]
    pub smooth_turns: bool,
    /// For the player who kills or collects it.
    #[serde(default, skip_serializing_if = "super::is_default")]
    pub reward: Reward,
    /// Smart bombs kill whatever else shots can hurt.
    #[serde(default, skip_serializing_if = "super::is_default")]
    pub bomb_proof: bool,
    pub boss: Option<BossPart>,
    #[serde(default, skip_serializing_if = "super::is_default")]
    pub on_death: Outcome,
}

impl Enemy {
    pub const SPEEDS: [u8; 4] = [0, 1, 2, 4];
    pub const MAX_HITS: u16 = 256;
    pub const MAX_POINTS: u16 = 2550;
}

impl Default for Enemy {
    fn default() -> Self {
        Self {
            name: String::new(),
            object: ObjectId::new(classic::ENEMY_OBJECTS.start),
            speed: 1,
            hits: 1,
            points: 100,
            death_object: ObjectId::new(classic::ENEMY_DEATH_OBJECTS.start),
            death_sound: None,
            fire: Fire::None,
            fire_period: 60,
            fire_sound: None,
            bullet_object: ObjectId::new(classic::ENEMY_BULLET_OBJECTS.start),
            bullet_speed: 2,
            hurt_by_ship: true,
            kills_ship: true,
            hurt_by_shots: true,
            stops_shots: true,
            after_path: Movement::Stop,
            smooth_turns: false,
            reward: Reward::None,
            bomb_proof: false,
            boss: None,
            on_death: Outcome::None,
        }
    }
}
