//! An author's own assembly, built in and played.

use shmupkit_emu::c64::VideoStandard;
use shmupkit_game::{Game, Hook, Orientation, project, seuck};
use shmupkit_jobs::hooks;
use shmupkit_runtime::{GenerateError, HookError, Program};

use crate::games::random_game;
use crate::support::{started, steer};

const MANUAL: &str = include_str!("../../../../docs/hooks.md");

fn with_hook(hook: Hook, text: &str) -> Game {
    let mut game = Game::blank(Orientation::Vertical);
    game.hooks[hook] = text.into();
    game
}

fn error(hook: Hook, text: &str) -> HookError {
    match hooks::generate(&with_hook(hook, text)).err() {
        Some(GenerateError::Hook(error)) => error,
        other => panic!("{text}: {other:?}"),
    }
}

#[test]
fn the_start_hook_runs_once_a_game_and_the_tick_hook_every_tick() {
    let mut game = with_hook(
        Hook::Start,
        "lda #9 : sta spare_lives : inc my_games : rts\nmy_games !byte 0\nmy_ticks !byte 0",
    );
    game.hooks.tick = "inc my_ticks".into();
    let mut rig = started(&game, VideoStandard::Pal);
    assert_eq!(rig.peek("spare_lives", 0), 9);
    assert!((0..20).all(|_| rig.tick()));
    assert_eq!([rig.peek("my_games", 0), rig.peek("my_ticks", 0)], [1, 20]);
    rig.start_game();
    assert_eq!(rig.peek("my_games", 0), 2);
}

#[test]
fn the_kill_hook_is_told_of_each_kill_and_registers_are_the_hooks_to_change() {
    let plain = random_game(0);
    let mut hooked = plain.clone();
    let clobber = "lda #$ff : tax : tay : sta temp : sta pointer : sta pointer + 1";
    hooked.hooks.start = clobber.into();
    hooked.hooks.tick = clobber.into();
    hooked.hooks.kill = format!(
        "sta my_kill : stx my_kill + 1 : sty my_kill + 2 : {clobber} : rts\nmy_kill !fill 3"
    );
    let mut rig = started(&hooked, VideoStandard::Pal);
    let mut kills = 0;
    for tick in 0..600 {
        steer(&mut rig, tick);
        rig.raise_shields();
        while rig.run_to(&["kill_enemy", "tick_start"]) == Some("kill_enemy") {
            let before = rig.machine.registers();
            let enemy = rig.program.enemy(rig.peek("obj_type", before.x.into()));
            rig.run_to(&["hook_kill_returned"]).unwrap();
            let told = [0, 1, 2].map(|index| rig.peek("my_kill", index));
            assert_eq!(told, [enemy.unwrap().index() as u8 + 1, before.x, before.y]);
            while rig.machine.registers().pc != before.pc + 3 {
                rig.machine.step();
            }
            let after = rig.machine.registers();
            assert_eq!((after.x, after.y), (before.x, before.y));
            kills += 1;
        }
    }
    assert!(kills > 0);
    assert!(rig.is_at("tick_start"));
}

#[test]
fn blank_hooks_cost_nothing_and_others_are_beyond_seuck() {
    let segments = |text| {
        let program = Program::generate(&with_hook(Hook::Tick, text)).unwrap();
        program.segments().to_vec()
    };
    assert!(segments("") == segments(" \n\t"));
    assert!(seuck::misfits(&with_hook(Hook::Tick, " \n")).is_empty());
    assert_eq!(
        seuck::misfits(&with_hook(Hook::Tick, "nop")),
        ["the tick hook has code"]
    );
}

#[test]
fn the_project_file_keeps_hooks_as_typed() {
    for text in ["nop\n\trts\n", "\n!text \"'''\\\"\"\"\" ; é\r\nrts", " "] {
        let game = with_hook(Hook::Kill, text);
        assert!(project::from_toml(&project::to_toml(&game)).unwrap() == game);
    }
}

#[test]
fn errors_point_at_the_hooks_own_line() {
    for (line, cause) in [
        ("lda nowhere", "nowhere is not defined"),
        ("lda #256", "does not fit"),
        ("* = $1000", "* = cannot"),
        ("!source \"tick.asm\"", "cannot be included"),
        ("!binary \"Cargo.toml\"", "cannot be included"),
        ("!while 1 { }", "loop never end"),
        ("!macro again { +again } : +again", "nested"),
        ("!fill 65535", "past $ffff"),
        ("}", "expected a statement"),
        ("!if 1 {", "to close this block"),
        ("tick_start rts", "tick_start is taken"),
        ("blocks rts", "blocks is taken"),
        ("engine_end rts", "engine_end is taken"),
        ("!set SLOTS = 3", "SLOTS is taken"),
        ("+zero_page ~my_table, 250", "zero page is full"),
    ] {
        let error = error(Hook::Kill, &format!("nop\r\n; tick_start\r\n{line}\r\nnop"));
        assert_eq!((error.hook, error.line), (Hook::Kill, Some(3)), "{error}");
        assert!(error.cause.contains(cause), "{error}");
    }
}

#[test]
fn a_hook_that_does_not_return_is_refused() {
    for hook in Hook::ALL {
        for text in ["jmp *", "!byte 2"] {
            assert_eq!(error(hook, text).hook, hook, "{text}");
        }
    }
}

#[test]
fn a_hook_that_leaves_no_room_is_named() {
    let error = Program::generate(&with_hook(Hook::Tick, "!fill 50000")).err();
    assert!(error.unwrap().to_string().contains("hooks (50001 bytes)"));
}

#[test]
fn the_manuals_names_and_examples_work() {
    let mut game = random_game(0);
    let rows = MANUAL.lines().filter(|line| line.starts_with("| `"));
    let cells = rows.filter_map(|row| row.split('|').nth(1));
    let names = cells.flat_map(|cell| cell.split('`').skip(1).step_by(2));
    game.hooks.tick = names
        .filter(|name| !Hook::ALL.map(Hook::key).contains(name) || *name == "tick")
        .map(|name| format!("!set my_name = {name}\n"))
        .collect();
    assert!(game.hooks.tick.contains("spare_lives"));
    hooks::generate(&game).unwrap();

    let example = MANUAL
        .split("```")
        .nth(1)
        .unwrap()
        .trim_start_matches("toml");
    let text =
        project::to_toml(&random_game(0)).replacen("\n[rules]", &format!("{example}\n[rules]"), 1);
    let game = project::from_toml(&text).unwrap();
    assert_eq!(game.hooks.in_use().count(), 3);
    hooks::generate(&game).unwrap();
}
