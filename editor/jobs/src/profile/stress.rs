//! The stress test: a game's art, one level at top speed, and enemies that cross each other for good.

use std::ops::RangeInclusive;
use std::sync::Arc;

use shmupkit_game::{
    Direction, EnemyId, Fire, Game, Level, LevelKind, Path, PathId, Rules, Run, Wave,
};
use shmupkit_runtime::{GenerateError, Program};

use super::{Length, Options, Report, record};

/// The ticks that count: all the enemies are on the screen by then.
const MEASURED: RangeInclusive<u32> = 101..=740;
const FIRST_TRIGGER: u16 = 216;

#[derive(Clone, Copy, Debug)]
pub struct Stress {
    /// From 2 to [`Rules::MAX_ENEMY_SLOTS`].
    pub enemies: u8,
    /// Downwards, every 32 ticks.
    pub firing: bool,
}

impl Stress {
    /// `base` is a vertical game, whose first enemy type is used. That stops shots and harms ships, and never dies.
    pub fn game(self, base: &Game) -> Game {
        let mut game = base.clone();
        game.rules.enemy_slots = self.enemies;
        game.rules.enemy_bullet_slots = Rules::MAX_ENEMY_BULLET_SLOTS;
        game.levels = vec![Level {
            kind: LevelKind::Scroll,
            start: 5,
            end: 30,
            speed: 2,
            ..Level::default()
        }];
        let enemy = &mut game.enemies[0];
        (enemy.speed, enemy.bullet_speed, enemy.fire_period) = (2, 2, 32);
        enemy.fire = if self.firing {
            Fire::One(Direction::DOWN)
        } else {
            Fire::None
        };
        (enemy.hurt_by_ship, enemy.hurt_by_shots) = (false, false);
        (enemy.kills_ship, enemy.stops_shots) = (true, true);

        let legs = [Direction::UP | Direction::RIGHT, Direction::LEFT].map(|direction| Run {
            direction,
            steps: 4,
        });
        let path = |first| Path {
            runs: legs.into_iter().cycle().skip(first).take(50).collect(),
        };
        game.paths = vec![path(0), path(1)];
        let last = u16::from(self.enemies) - 1;
        let wave = |i: u16| Wave {
            trigger: FIRST_TRIGGER + i,
            x: 60 + 88 * i % 220,
            y: (66 + 148 * i / last + 8 - 16 * (i % 2)) as u8,
            enemy: EnemyId(0),
            path: PathId(i % 2),
        };
        game.waves = (0..=last).map(wave).collect();
        game
    }

    pub fn measure(self, base: &Game, options: Options) -> Result<Report, GenerateError> {
        let program = Arc::new(Program::generate(&self.game(base))?);
        let options = Options {
            length: Length::Ticks(MEASURED.end() + 1),
            ..options
        };
        let mut recording = record(&program, options, |_| std::ops::ControlFlow::Continue(()));
        for frame in &mut recording.frames {
            frame.held |= !MEASURED.contains(&frame.tick);
        }
        Ok(Report::new(&program, &recording))
    }
}
