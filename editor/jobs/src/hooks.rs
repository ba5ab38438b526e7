//! Tries an author's hooks out, so that one which never returns is reported and not shipped.

use std::sync::Arc;

use shmupkit_emu::c64::{Config, Registers};
use shmupkit_game::{Game, Hook};
use shmupkit_runtime::{GenerateError, HookError, Program};

use crate::rig::Rig;

const TICKS: usize = 4;

/// [`Program::generate`], refusing a hook that hangs or crashes when it is first called.
pub fn generate(game: &Game) -> Result<Program, GenerateError> {
    let program = Program::generate(game)?;
    if game.hooks.is_empty() {
        return Ok(program);
    }
    let program = Arc::new(program);
    match find_runaway(&program) {
        None => Ok(Arc::into_inner(program).expect("the trial has ended")),
        Some(hook) => Err(HookError {
            hook,
            line: None,
            cause: "the game hangs or crashes after calling it; a hook must return within half a \
                    second, with the stack as it found it"
                .into(),
        }
        .into()),
    }
}

fn find_runaway(program: &Arc<Program>) -> Option<Hook> {
    let hooks = &program.game().hooks;
    let mut rig = Rig::new(program.clone(), Config::default());
    rig.machine.set_drawing(false);
    rig.machine.set_sound(false);
    rig.start_game();
    if !rig.is_at("tick_start") {
        return Some(Hook::Start);
    }
    if !(0..TICKS).all(|_| rig.tick()) && !rig.is_at("title") {
        return [Hook::Tick, Hook::Kill, Hook::Start]
            .into_iter()
            .find(|&hook| hooks.has(hook));
    }
    rig.machine.set_registers(Registers {
        pc: program.find("call_hook_kill")?,
        x: program.slots().enemies.start as u8,
        y: 0,
        ..rig.machine.registers()
    });
    let returned = rig.run_to(&["hook_kill_returned"]);
    returned.is_none().then_some(Hook::Kill)
}
