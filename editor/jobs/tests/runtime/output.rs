//! What comes out of a build, and what is refused.

use std::process::Command;

use shmupkit_emu::Joystick;
use shmupkit_emu::c64::{C64, Config};
use shmupkit_game::*;
use shmupkit_jobs::build::{self, Format};
use shmupkit_jobs::rig::PORTS;
use shmupkit_jobs::templates;
use shmupkit_runtime::{GenerateError, Life, MAIN_FILE, Program};

use crate::games::{random_game, random_game_with_features};
use crate::support::{arena, place};

#[test]
fn the_packed_game_starts_with_run_and_plays() {
    let program = Program::generate(&random_game(0)).unwrap();
    let mut machine = C64::new(Config::default());
    machine
        .start_prg(&build::bytes(&program, Format::Prg).unwrap())
        .unwrap();
    for (held, frames) in [(Joystick::empty(), 250), (Joystick::FIRE, 20)] {
        machine.set_joystick(PORTS[0], held);
        (0..frames).for_each(|_| machine.run_frame());
    }
    assert_eq!(program.moment(machine.ram()).players[0].life, Life::Alive);
}

#[test]
fn acme_assembles_the_source_to_the_same_bytes() {
    for game in (0..3)
        .map(random_game)
        .chain((3..9).map(random_game_with_features))
    {
        let (program, folder) = (
            Program::generate(&game).unwrap(),
            tempfile::tempdir().unwrap(),
        );
        build::write_source(&program, folder.path()).unwrap();
        let acme = Command::new("acme")
            .current_dir(&folder)
            .args(["-f", "cbm", "-o", "out", MAIN_FILE])
            .output();
        let acme = acme.expect("scripts/setup installs acme");
        assert!(
            acme.status.success(),
            "{}",
            String::from_utf8_lossy(&acme.stderr)
        );
        assert!(std::fs::read(folder.path().join("out")).unwrap() == program.assembly().prg());
    }
}

#[test]
fn every_number_of_slots_builds() {
    let mut game = random_game(0);
    for slots in 1..=Rules::MAX_ENEMY_SLOTS {
        game.rules.enemy_slots = slots;
        game.rules.enemy_bullet_slots = slots.min(Rules::MAX_ENEMY_BULLET_SLOTS);
        assert_eq!(
            Program::generate(&game).unwrap().slots().enemies.len(),
            usize::from(slots)
        );
    }
}

/// A branch that reaches in one mix of features may not in another.
#[test]
fn every_mix_of_features_assembles() {
    let deluxe = templates::find("undertow").unwrap().game().unwrap();
    for seed in 100..400 {
        let mut game = random_game_with_features(seed);
        if seed % 4 == 0 {
            game.music = Music {
                levels: Vec::new(),
                ..deluxe.music.clone()
            };
            game.tunes = deluxe.tunes.clone();
            game.hi_scores = deluxe.hi_scores.clone();
        }
        if seed % 5 == 0 {
            game.hooks.kill = "nop".into();
        }
        if seed % 7 == 0 {
            game.enemies
                .iter_mut()
                .for_each(|enemy| enemy.fire = Fire::None);
        }
        if let Err(error) = Program::generate(&game) {
            panic!("seed {seed}: {error}");
        }
    }
}

#[test]
fn what_no_level_shows_takes_no_memory() {
    let mut game = arena();
    let before = Program::generate(&game).unwrap().memory().free();
    game.sprites[100].bytes.fill(0xff);
    game.map.strip_mut(300).unwrap().fill(BlockId(9));
    game.power_ups.weapons.push(Weapon::default());
    place(&mut game, 5, 100, 100).fire = Fire::Aimed;
    game.waves[0].trigger = 9000;
    assert_eq!(Program::generate(&game).unwrap().memory().free(), before);
}

#[test]
fn a_game_that_is_too_big_is_told_what_to_cut_and_by_how_much() {
    const RECORD: usize = 5;
    let with_waves = |count| {
        let mut game = arena();
        (0..count).for_each(|_| _ = place(&mut game, 0, 100, 100));
        Program::generate(&game)
    };
    let Err(error @ GenerateError::TooBig { excess, .. }) = with_waves(14_000) else {
        panic!("14,000 waves cannot fit");
    };
    assert!(error.to_string().contains("attack waves"), "{error}");
    let most = 14_000 - excess.div_ceil(RECORD);
    assert!(with_waves(most).is_ok());
    assert!(with_waves(most + 1).is_err());
}
