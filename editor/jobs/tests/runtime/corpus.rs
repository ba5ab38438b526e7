//! Real games, measured as `docs/performance.md` describes.

use std::path::Path;
use std::sync::Arc;

use shmupkit_emu::c64::VideoStandard::{Ntsc, Pal};
use shmupkit_game::Game;
use shmupkit_jobs::build::{self, Format};
use shmupkit_jobs::files;
use shmupkit_jobs::profile::stress::Stress;
use shmupkit_jobs::profile::{Options, profile};
use shmupkit_runtime::Program;

use crate::picture::{bad_frames, summary};

fn game(name: &str) -> Game {
    let data = std::env::var("SHMUPKIT_TEST_DATA").unwrap();
    files::open(&Path::new(&data).join(format!("seuck/corpus/{name}.p00"))).unwrap()
}

#[test]
#[ignore = "needs SHMUPKIT_TEST_DATA"]
fn six_games_take_half_of_redux_s_cycles_and_are_never_late() {
    let names = ["game1", "game2", "game3", "game4", "vios", "zap-fight"];
    let busy = names.map(|name| {
        let report = profile(
            &Arc::new(Program::generate(&game(name)).unwrap()),
            Options::default(),
        );
        assert_eq!(report.late_frames, 0, "{name}");
        report.busy_mean
    });
    assert!(busy.iter().sum::<u32>() <= 6 * 4730, "{busy:?}");
}

#[test]
#[ignore = "needs SHMUPKIT_TEST_DATA"]
fn the_stress_test_holds_thirty_enemies_or_ten_that_fire() {
    for (enemies, firing) in [(30, false), (10, true)] {
        let report = Stress { enemies, firing }
            .measure(&game("game1"), Options::default())
            .unwrap();
        assert_eq!(
            (
                report.most_enemies,
                report.late_frames,
                report.dropped_sprites
            ),
            (enemies, 0, 0)
        );
    }
}

#[test]
#[ignore = "needs SHMUPKIT_TEST_DATA"]
fn game1_is_small_and_leaves_room() {
    let program = Program::generate(&game("game1")).unwrap();
    assert!(build::bytes(&program, Format::Prg).unwrap().len() <= 16_300);
    assert!(program.memory().free() >= 24_000);
}

#[test]
#[ignore = "needs SHMUPKIT_TEST_DATA"]
fn real_games_are_drawn_as_computed() {
    for (name, standard) in [
        ("game2", Pal),
        ("game3", Ntsc),
        ("aeon-flux", Ntsc),
        ("sideways-left-demo", Pal),
    ] {
        let bad = bad_frames(&game(name), standard, 2000, 13);
        assert!(bad.is_empty(), "{name}: {}", summary(&bad));
    }
}
