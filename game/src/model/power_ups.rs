//! Rewards for killing or collecting an enemy, and the weapons that they lead to.

use serde::{Deserialize, Serialize};

use super::{ObjectId, Player, SoundId};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Reward {
    #[default]
    None,
    /// The next of [`PowerUps::weapons`].
    Weapon,
    /// A pixel a tick faster.
    Speed,
    Life,
    Shield,
    /// A smart bomb goes off at once.
    Bomb,
    /// A smart bomb to set off later, with the Commodore key.
    SpareBomb,
}

impl Reward {
    pub const NAMED: [(Self, &str); 7] = [
        (Self::None, "None"),
        (Self::Weapon, "Next weapon"),
        (Self::Speed, "More speed"),
        (Self::Life, "Extra life"),
        (Self::Shield, "Shield"),
        (Self::Bomb, "Smart bomb"),
        (Self::SpareBomb, "Spare smart bomb"),
    ];
}

/// What a ship fires.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Weapon {
    pub shot_object: ObjectId,
    /// Replaces the player's own ship.
    pub ship_object: Option<ObjectId>,
    pub fire_sound: SoundId,
    pub shots: u8,
    pub shot_speed: u8,
    pub shot_ticks: u16,
    /// Hits that each shot costs an enemy, at least 1.
    pub damage: u8,
    /// As [`Player::auto_fire`].
    pub auto_fire: u8,
    pub two_way: bool,
}

impl Default for Weapon {
    fn default() -> Self {
        Player::new(0, Default::default()).weapon()
    }
}

impl Player {
    /// The weapon that the player starts with.
    pub fn weapon(&self) -> Weapon {
        Weapon {
            shot_object: self.shot_object,
            ship_object: None,
            fire_sound: self.fire_sound,
            shots: self.shots,
            shot_speed: self.shot_speed,
            shot_ticks: self.shot_ticks,
            damage: 1,
            auto_fire: self.auto_fire,
            two_way: self.two_way,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct PowerUps {
    /// How many speed rewards have an effect.
    pub speed_steps: u8,
    /// How long a shield reward lasts.
    pub shield_ticks: u8,
    /// Weapon and speed steps outlast the ship.
    pub kept_on_death: bool,
    /// The steps after a player's own weapon.
    pub weapons: Vec<Weapon>,
}

impl PowerUps {
    pub const MAX_WEAPONS: usize = 8;
    pub const MAX_SPEED_STEPS: u8 = 4;
}

impl Default for PowerUps {
    fn default() -> Self {
        Self {
            speed_steps: 2,
            shield_ticks: 250,
            kept_on_death: false,
            weapons: Vec::new(),
        }
    }
}
