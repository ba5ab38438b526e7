//! Seeded games in which everything is random, so that no feature or combination is favoured.

use fastrand::Rng;
use shmupkit_game::*;

const BLOCKS: u8 = 24;
const SPRITES: u8 = 40;

pub fn random_game(seed: u64) -> Game {
    let rng = &mut Rng::with_seed(seed);
    let mut game = Game::blank(Orientation::ALL[seed as usize % Orientation::ALL.len()]);
    draw(&mut game, rng);
    game.players = game
        .players
        .clone()
        .map(|player| random_player(player, rng));
    game.players[0].enabled = true;
    game.levels = (0..4).map(|_| random_level(rng)).collect();
    for enemy in &mut game.enemies {
        arm(enemy, rng);
    }
    game.paths = (0..40).map(|_| random_path(rng)).collect();
    game.waves = (0..140).map(|_| random_wave(rng)).collect();
    // Still levels have only the waves at their very start.
    for (wave, level) in game
        .waves
        .iter_mut()
        .zip(game.levels.iter().cycle().take(16))
    {
        wave.trigger = 40 * level.start;
    }
    game.waves.sort_by_key(|wave| wave.trigger);
    game
}

fn pick<T: Copy>(rng: &mut Rng, choices: &[T]) -> T {
    choices[rng.usize(..choices.len())]
}

fn draw(game: &mut Game, rng: &mut Rng) {
    game.colours.background = Colour::BROWN;
    for char in &mut game.chars {
        rng.fill(&mut char.0);
    }
    for block in &mut game.blocks {
        block.set_colour_ram(pick(rng, &[1, 9, 13, 13, 14]));
        block.chars = [(); 5].map(|()| [(); 5].map(|()| CharId(rng.u8(..250))));
    }
    game.map.cells.fill_with(|| BlockId(rng.u8(..BLOCKS)));
    for sprite in &mut game.sprites[1..] {
        rng.fill(&mut sprite.bytes);
    }
    for object in &mut game.objects {
        let kinds = [
            Animation::Sequence,
            Animation::Sequence,
            Animation::Directional,
            Animation::DirectionalHold,
        ];
        object.animation = pick(rng, &kinds);
        object.colour = Colour::new(rng.u8(..));
        object.ticks_per_frame = rng.u8(1..5);
        object.length = rng.u8(1..=18);
        object.frames.fill_with(|| SpriteId(rng.u8(..SPRITES)));
    }
}

fn random_player(player: Player, rng: &mut Rng) -> Player {
    Player {
        enabled: rng.bool(),
        lives: 30,
        speed: rng.u8(1..=5),
        shots: rng.u8(1..=3),
        shot_speed: rng.u8(1..=9),
        shot_ticks: rng.u16(5..60),
        directional_fire: rng.bool(),
        first_solid_char: CharId(pick(rng, &[240, 255])),
        terrain: pick(rng, &[Terrain::Stops, Terrain::Kills]),
        ..player
    }
}

fn random_level(rng: &mut Rng) -> Level {
    let start = rng.u16(0..20);
    Level {
        kind: pick(
            rng,
            &[
                LevelKind::Still,
                LevelKind::Scroll,
                LevelKind::Scroll,
                LevelKind::Push,
            ],
        ),
        start,
        end: start + rng.u16(0..3),
        speed: pick(rng, &[1, 2, 2]),
        seconds: rng.u8(0..3),
        then: pick(rng, &[Transition::Redraw, Transition::Continue]),
        ..Level::default()
    }
}

fn arm(enemy: &mut Enemy, rng: &mut Rng) {
    let one = Fire::One(pick(rng, &Direction::COMPASS));
    let fires = [
        Fire::None,
        Fire::None,
        one,
        Fire::Straight,
        Fire::Diagonal,
        Fire::Random,
        Fire::Ahead,
    ];
    enemy.fire = pick(rng, &fires);
    enemy.fire_period = rng.u8(20..99);
    enemy.speed = pick(rng, &Enemy::SPEEDS);
    enemy.bullet_speed = pick(rng, &Enemy::SPEEDS[1..]);
    enemy.hits = rng.u16(1..4);
    enemy.points = 10 * rng.u16(..=255);
    enemy.bullet_object = ObjectId::new(rng.usize(classic::ENEMY_BULLET_OBJECTS));
    enemy.death_object = ObjectId::new(rng.usize(classic::ENEMY_DEATH_OBJECTS));
    [
        enemy.hurt_by_ship,
        enemy.kills_ship,
        enemy.hurt_by_shots,
        enemy.stops_shots,
    ] = [(); 4].map(|()| rng.u8(..4) > 0);
}

fn random_path(rng: &mut Rng) -> Path {
    let length = rng.usize(0..8);
    let run = |_| Run {
        direction: Direction::towards(rng.i32(-1..=1), rng.i32(-1..=1)),
        steps: rng.u8(1..20),
    };
    Path {
        runs: (0..length).map(run).collect(),
    }
}

fn random_wave(rng: &mut Rng) -> Wave {
    Wave {
        trigger: rng.u16(0..900),
        x: rng.u16(0..350),
        y: rng.u8(25..250),
        enemy: EnemyId::new(rng.usize(..classic::ENEMIES)),
        path: PathId(rng.u16(..40)),
    }
}
