//! Play that is carried from one program into another goes on as if nothing had happened.

use shmupkit_emu::c64::VideoStandard::Pal;
use shmupkit_game::{BlockId, EnemyId, Game, Level, Orientation, PathId, Rules, SpriteId, Wave};
use shmupkit_jobs::rig::Rig;

use crate::games::{random_game, random_game_with_features};
use crate::support::{at_title, started, steer};

const TICKS: u32 = 700;

/// The same game for as long as the test plays, with every table somewhere else.
fn with_tables_moved(game: &Game) -> Game {
    let mut moved = game.clone();
    let strip = 100;
    moved.levels.push(Level {
        start: strip,
        end: strip + 2,
        ..Level::default()
    });
    moved
        .map
        .strip_mut(usize::from(strip) + 5)
        .unwrap()
        .fill(BlockId(100));
    moved
        .waves
        .extend((0..game.enemies.len()).map(|enemy| Wave {
            trigger: 40 * strip + 20,
            x: 100,
            y: 100,
            enemy: EnemyId::new(enemy),
            path: PathId(1),
        }));
    moved
}

/// With a long last level, so that the test never reaches one added after it.
fn long_game(seed: u64) -> Game {
    let mut game = random_game(seed);
    game.levels.push(Level {
        start: 3,
        end: 20,
        ..Level::default()
    });
    game
}

/// Takes the state at `tick_start` into a new program, if this is a tick that allows it.
fn carry(rig: &Rig, game: &Game) -> Option<Rig> {
    let state = rig.program.take_state(rig.machine.ram())?;
    let mut next = at_title(game, Pal);
    next.take_over(&state);
    Some(next)
}

#[test]
fn resuming_equals_uninterrupted_play() {
    for seed in 0..6 {
        let game = long_game(seed);
        let versions = [with_tables_moved(&game), game.clone()];
        let (mut steady, mut interrupted) = (started(&game, Pal), started(&game, Pal));
        let (mut resumes, mut since_resume) = (0, 0);
        for tick in 0..TICKS {
            if tick % 23 == 0
                && let Some(next) = carry(&interrupted, &versions[resumes % 2])
            {
                assert_ne!(
                    next.program.address("waves"),
                    interrupted.program.address("waves")
                );
                (interrupted, resumes, since_resume) = (next, resumes + 1, 0);
            }
            for rig in [&mut steady, &mut interrupted] {
                steer(rig, tick);
                assert!(rig.tick());
            }
            assert_eq!(
                interrupted.moment(),
                steady.moment(),
                "seed {seed}, tick {tick}"
            );
            since_resume += 1;
            if since_resume == 10 {
                let [ours, theirs] =
                    [&interrupted, &steady].map(|rig| rig.machine.frame().pixels());
                let play_area = ..240 * steady.machine.frame().width();
                assert!(
                    ours[play_area] == theirs[play_area],
                    "seed {seed}, tick {tick}: the pictures differ"
                );
            }
        }
        assert!(resumes >= 14);
        assert!(
            steady.moment().players[0].score > 0,
            "seed {seed} tests no collision"
        );
    }
}

#[test]
fn any_mix_of_features_builds_plays_and_resumes() {
    for seed in 0..24 {
        let game = random_game_with_features(seed);
        let text = shmupkit_game::project::to_toml(&game);
        assert!(
            shmupkit_game::project::from_toml(&text).unwrap() == game,
            "seed {seed} changes when saved"
        );
        let mut steady = started(&game, Pal);
        steady.machine.set_drawing(false);
        let mut resumed = None;
        for tick in 0..400 {
            if tick >= 200 && resumed.is_none() {
                resumed = carry(&steady, &game);
            }
            for rig in resumed.iter_mut().chain([&mut steady]) {
                steer(rig, tick);
                assert!(rig.tick(), "seed {seed} stopped at tick {tick}");
            }
            if let Some(resumed) = &resumed {
                assert_eq!(
                    resumed.moment(),
                    steady.moment(),
                    "seed {seed}, tick {tick}"
                );
            }
        }
        assert!(resumed.is_some());
    }
}

#[test]
fn play_survives_edits_that_take_away_what_is_on_the_screen() {
    let edits: [fn(&mut Game); 6] = [
        |game| game.waves.clear(),
        |game| game.paths.iter_mut().for_each(|path| path.runs.truncate(1)),
        |game| game.levels.truncate(1),
        |game| game.objects.rotate_left(7),
        |game| {
            game.objects
                .iter_mut()
                .for_each(|object| object.frames.fill(SpriteId(0)))
        },
        |game| game.rules.enemy_slots = Rules::MAX_ENEMY_SLOTS,
    ];
    for (seed, edit) in (0..).zip(edits) {
        let mut game = long_game(seed);
        let mut rig = started(&game, Pal);
        for tick in 0..301 {
            steer(&mut rig, tick);
            rig.tick();
        }
        let before = rig.moment();
        edit(&mut game);
        let mut rig = carry(&rig, &game).unwrap();
        assert_eq!(rig.moment().players[0].score, before.players[0].score);
        for tick in 301..600 {
            steer(&mut rig, tick);
            assert!(rig.tick(), "edit {seed} stopped the game at tick {tick}");
        }
    }
}

#[test]
fn a_new_orientation_keeps_the_place() {
    let mut game = Game::blank(Orientation::Vertical);
    let mut rig = started(&game, Pal);
    (0..101).for_each(|_| assert!(rig.tick()));
    game.map = Game::blank(Orientation::SidewaysLeft).map;
    assert_eq!(carry(&rig, &game).unwrap().place(), rig.place());
}
