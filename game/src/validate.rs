//! The checks after which any code may index a game's lists by the ids that it holds.

mod hi_scores;
mod music;
mod screens;

use std::fmt::Display;
use std::ops::RangeInclusive;

use crate::*;

mod features;

/// A dangling reference or an impossible value, named as the project file names it.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{place}: {cause}")]
pub struct Invalid {
    /// Such as `enemies[3]`.
    pub place: String,
    pub cause: String,
}

type Check = Result<(), String>;

/// Stays clear of the trigger that ends SEUCK's list.
const MAX_TRIGGER: u16 = u16::MAX - 1;
const MAX_LEVELS: usize = 255;

impl Game {
    /// Checks every reference and range. Whether the game fits a C64's memory is for the build to say.
    pub fn validate(&self) -> Result<(), Invalid> {
        at("the game", self.check_counts())?;
        at("rules", check_rules(&self.rules))?;
        at("title", check_title(&self.title))?;
        music::check(self)?;
        screens::check(self)?;
        hi_scores::check(&self.hi_scores)?;
        at("map", self.check_map())?;
        each("players", &self.players, |player| self.check_player(player))?;
        each("levels", &self.levels, |level| self.check_level(level))?;
        each("enemies", &self.enemies, |enemy| self.check_enemy(enemy))?;
        each("objects", &self.objects, |object| self.check_object(object))?;
        each("sounds", &self.sounds, check_sound)?;
        let mut earliest = 0;
        each("waves", &self.waves, |wave| {
            self.check_wave(wave, std::mem::replace(&mut earliest, wave.trigger))
        })?;
        each("paths", &self.paths, |path| {
            path.runs
                .iter()
                .try_for_each(|run| within("a run's length", run.steps, 1..=u8::MAX))
        })?;
        self.validate_features()?;
        each("blocks", &self.blocks, |block| self.check_block(block))
    }

    fn check_counts(&self) -> Check {
        [
            ("the number of levels", self.levels.len(), 1..=MAX_LEVELS),
            (
                "the number of enemies",
                self.enemies.len(),
                1..=EnemyId::LIMIT,
            ),
            (
                "the number of objects",
                self.objects.len(),
                1..=ObjectId::LIMIT,
            ),
            (
                "the number of sounds",
                self.sounds.len(),
                1..=SoundId::LIMIT,
            ),
            ("the number of waves", self.waves.len(), 0..=PathId::LIMIT),
            ("the number of paths", self.paths.len(), 0..=PathId::LIMIT),
            (
                "the number of blocks",
                self.blocks.len(),
                1..=BlockId::LIMIT,
            ),
            ("the number of chars", self.chars.len(), 1..=CharId::LIMIT),
            (
                "the number of sprites",
                self.sprites.len(),
                1..=SpriteId::LIMIT,
            ),
            (
                "the number of font glyphs",
                self.font.len(),
                Glyph::COUNT..=Glyph::COUNT,
            ),
        ]
        .into_iter()
        .try_for_each(|(what, count, range)| within(what, count, range))
    }

    fn check_map(&self) -> Check {
        let map = &self.map;
        if !map
            .cells
            .len()
            .is_multiple_of(map.orientation.strip_blocks())
        {
            return Err("its last strip is not whole".into());
        }
        within(
            "its length",
            map.strip_count(),
            map.orientation.screen_strips()..=Map::MAX_STRIPS,
        )?;
        let Some(cell) = map
            .cells
            .iter()
            .position(|block| block.index() >= self.blocks.len())
        else {
            return Ok(());
        };
        let breadth = map.orientation.strip_blocks();
        let (x, y) = map.position(cell / breadth, cell % breadth);
        let place = format!("block {} of row {} from the top", x + 1, y + 1);
        refers(&place, map.cells[cell].index(), "blocks", &self.blocks)
    }

    fn check_player(&self, player: &Player) -> Check {
        within("lives", player.lives, 1..=u8::MAX)?;
        within("shots", player.shots, 1..=Player::MAX_SHOTS)?;
        within("shot_ticks", player.shot_ticks, 1..=Player::MAX_SHOT_TICKS)?;
        for (key, x) in [
            ("start.x", player.start.x),
            ("area.left", player.area.left),
            ("area.right", player.area.right),
        ] {
            within(key, x, 0..=Position::MAX_X)?;
        }
        for (key, object) in [
            ("ship_object", player.ship_object),
            ("shot_object", player.shot_object),
            ("death_object", player.death_object),
        ] {
            refers(key, object.index(), "objects", &self.objects)?;
        }
        [
            ("fire_sound", player.fire_sound),
            ("death_sound", player.death_sound),
            ("start_sound", player.start_sound),
            ("extra_life_sound", player.extra_life_sound),
        ]
        .into_iter()
        .try_for_each(|(key, sound)| refers(key, sound.index(), "sounds", &self.sounds))
    }

    fn check_level(&self, level: &Level) -> Check {
        let furthest = (self.map.strip_count() - self.orientation().screen_strips()) as u16;
        within("speed", level.speed, 1..=2)?;
        within("start", level.start, 0..=furthest)?;
        within("end", level.last_strip(), level.start..=furthest)
    }

    fn check_enemy(&self, enemy: &Enemy) -> Check {
        within("hits", enemy.hits, 1..=Enemy::MAX_HITS)?;
        within("points", enemy.points, 0..=Enemy::MAX_POINTS)?;
        if !enemy.points.is_multiple_of(10) {
            return Err(format!(
                "points is {}, but must be a multiple of 10",
                enemy.points
            ));
        }
        if !Fire::all().any(|fire| fire == enemy.fire) {
            return Err(format!("{} is not a fire type", enemy.fire));
        }
        for (key, speed) in [("speed", enemy.speed), ("bullet_speed", enemy.bullet_speed)] {
            if !Enemy::SPEEDS.contains(&speed) {
                return Err(format!(
                    "{key} is {speed}, but must be one of {:?}",
                    Enemy::SPEEDS
                ));
            }
        }
        for (key, object) in [
            ("object", enemy.object),
            ("bullet_object", enemy.bullet_object),
            ("death_object", enemy.death_object),
        ] {
            refers(key, object.index(), "objects", &self.objects)?;
        }
        [
            ("fire_sound", enemy.fire_sound),
            ("death_sound", enemy.death_sound),
        ]
        .into_iter()
        .try_for_each(|(key, sound)| {
            sound.map_or(Ok(()), |sound| {
                refers(key, sound.index(), "sounds", &self.sounds)
            })
        })
    }

    fn check_object(&self, object: &Object) -> Check {
        within("ticks_per_frame", object.ticks_per_frame, 1..=u8::MAX)?;
        within("length", usize::from(object.length), 1..=Object::FRAMES)?;
        object
            .frames
            .iter()
            .try_for_each(|sprite| refers("a frame", sprite.index(), "sprites", &self.sprites))
    }

    fn check_wave(&self, wave: &Wave, earliest: u16) -> Check {
        if wave.trigger < earliest {
            return Err(format!(
                "trigger {} comes after {earliest}, but waves must be in order of trigger",
                wave.trigger
            ));
        }
        within("trigger", wave.trigger, 0..=MAX_TRIGGER)?;
        within("x", wave.x, 0..=Position::MAX_X)?;
        refers("enemy", wave.enemy.index(), "enemies", &self.enemies)?;
        refers("path", wave.path.index(), "paths", &self.paths)
    }

    fn check_block(&self, block: &Block) -> Check {
        if block.colour.number() >= Block::COLOURS {
            let allowed = &Colour::NAMES[..usize::from(Block::COLOURS)];
            return Err(format!(
                "colour is {}, but a block's must be one of {}",
                block.colour,
                allowed.join(", ")
            ));
        }
        block
            .chars
            .as_flattened()
            .iter()
            .try_for_each(|char| refers("a char", char.index(), "chars", &self.chars))
    }

    /// Lengthens the map and the lists with blanks, until all that an imported part refers to exists.
    pub(crate) fn fill_gaps(&mut self) {
        fn reach<T: Clone + Default>(list: &mut Vec<T>, indexes: impl Iterator<Item = usize>) {
            let needed = indexes.max().map_or(0, |highest| highest + 1);
            list.resize(list.len().max(needed), T::default());
        }
        let orientation = self.orientation();
        let ends = self
            .levels
            .iter()
            .map(|level| usize::from(level.last_strip()) + orientation.screen_strips());
        reach(
            &mut self.map.cells,
            ends.map(|strips| strips * orientation.strip_blocks() - 1),
        );
        reach(
            &mut self.enemies,
            self.waves.iter().map(|wave| wave.enemy.index()),
        );
        let enemy_objects = self
            .enemies
            .iter()
            .flat_map(|enemy| [enemy.object, enemy.bullet_object, enemy.death_object]);
        let player_objects = self.players.iter().map(|player| player.death_object);
        reach(
            &mut self.objects,
            enemy_objects.chain(player_objects).map(ObjectId::index),
        );
        let enemy_sounds = self
            .enemies
            .iter()
            .flat_map(|enemy| [enemy.fire_sound, enemy.death_sound])
            .flatten();
        let player_sounds = self.players.iter().map(|player| player.extra_life_sound);
        reach(
            &mut self.sounds,
            enemy_sounds.chain(player_sounds).map(SoundId::index),
        );
        reach(
            &mut self.sprites,
            self.objects
                .iter()
                .flat_map(|object| object.frames)
                .map(SpriteId::index),
        );
        reach(
            &mut self.blocks,
            self.map.cells.iter().map(|block| block.index()),
        );
        reach(
            &mut self.chars,
            self.blocks
                .iter()
                .flat_map(|block| block.chars)
                .flatten()
                .map(CharId::index),
        );
    }
}

fn check_rules(rules: &Rules) -> Check {
    within("enemy_slots", rules.enemy_slots, 1..=Rules::MAX_ENEMY_SLOTS)?;
    within(
        "enemy_bullet_slots",
        rules.enemy_bullet_slots,
        1..=Rules::MAX_ENEMY_BULLET_SLOTS,
    )
}

fn check_title(title: &Title) -> Check {
    within(
        "the number of rows",
        title.rows.len(),
        Title::ROWS..=Title::ROWS,
    )?;
    for (number, row) in (1..).zip(&title.rows) {
        if let Some(character) = row.chars().find(|&character| !Title::can_show(character)) {
            return Err(format!(
                "row {number} has {character:?}, but the font has capitals, digits and @"
            ));
        }
        within(
            &format!("the length of row {number}"),
            row.len(),
            0..=Title::COLUMNS,
        )?;
    }
    match title.effect {
        TitleEffect::Bars(bars) => refers("effect", bars.into(), "bars", &title.bars),
        TitleEffect::Plain(_) => Ok(()),
    }
}

fn check_sound(sound: &Sound) -> Check {
    within("attack", sound.attack, 0..=Sound::MAX_RATE)?;
    within("decay", sound.decay, 0..=Sound::MAX_RATE)
}

fn at(place: impl Display, check: Check) -> Result<(), Invalid> {
    check.map_err(|cause| Invalid {
        place: place.to_string(),
        cause,
    })
}

fn each<T>(list: &str, items: &[T], mut check: impl FnMut(&T) -> Check) -> Result<(), Invalid> {
    items
        .iter()
        .enumerate()
        .try_for_each(|(index, item)| at(format_args!("{list}[{index}]"), check(item)))
}

fn within<T: PartialOrd + Display>(key: &str, value: T, range: RangeInclusive<T>) -> Check {
    match (range.start(), range.end()) {
        _ if range.contains(&value) => Ok(()),
        (low, high) if low == high => Err(format!("{key} is {value}, but must be {low}")),
        (low, high) => Err(format!(
            "{key} is {value}, but must be from {low} to {high}"
        )),
    }
}

fn refers<T>(key: &str, index: usize, list: &str, items: &[T]) -> Check {
    if index < items.len() {
        Ok(())
    } else {
        Err(format!(
            "{key} is {index}, but there are {} {list}, numbered from 0",
            items.len()
        ))
    }
}
