//! Starting games and working their joysticks.

use std::sync::Arc;

use shmupkit_emu::c64::{Config, VideoStandard};
use shmupkit_game::{Game, LevelKind};
use shmupkit_jobs::profile::script;
use shmupkit_jobs::rig::Rig;
use shmupkit_runtime::Program;

pub fn at_title(game: &Game, standard: VideoStandard) -> Rig {
    let config = Config {
        standard,
        ..Config::default()
    };
    let mut rig = Rig::new(Arc::new(Program::generate(game).unwrap()), config);
    rig.machine.set_sound(false);
    rig
}

/// Before its first tick.
pub fn started(game: &Game, standard: VideoStandard) -> Rig {
    let mut rig = at_title(game, standard);
    rig.start_game();
    rig
}

/// Sets both joysticks as the profiler's script has them at a tick.
pub fn steer(rig: &mut Rig, tick: u32) {
    let stages = &rig.program.course().stages;
    let pushing = rig
        .place()
        .is_some_and(|place| stages[place.level].kind == LevelKind::Push);
    let towards = pushing.then_some(rig.program.game().orientation());
    for player in 0..2 {
        rig.set_joystick(player, script::joystick(player, tick, towards));
    }
}
