//! The hi-score table, as the player fills it in and finds it again.

use shmupkit_emu::Joystick;
use shmupkit_emu::c64::VideoStandard;
use shmupkit_game::{Game, HiScores};
use shmupkit_jobs::build::{self, Format};
use shmupkit_jobs::rig::Rig;
use shmupkit_media::Image;

use crate::music::{quiet_game, run_frames, tap};
use crate::screens::text_from;
use crate::support::at_title;

fn game() -> Game {
    let mut game = quiet_game();
    game.name = "Sky: raid*".into();
    game.hi_scores.entries = HiScores::usual_entries();
    game.title.rows.fill(String::new());
    game
}

/// Plays a game that ends with these scores, in BCD, and waits for what comes next.
fn finish_with(rig: &mut Rig, scores: [u32; 2]) {
    rig.start_game();
    for (player, score) in scores.into_iter().enumerate() {
        let parts = ["score_low", "score_middle", "score_high"];
        for (part, byte) in parts.into_iter().zip(score.to_le_bytes()) {
            rig.poke(part, player, byte);
        }
        rig.poke("player_state", player, rig.program.address("OUT") as u8);
    }
    rig.poke("game_over_ticks", 0, 250);
    run_frames(rig, 80);
}

fn enter(rig: &mut Rig, moves: &[Joystick]) {
    moves.iter().for_each(|&joystick| tap(rig, joystick));
}

fn table(rig: &Rig) -> Vec<String> {
    let text = text_from(rig, 0);
    assert_eq!(text[0], "HALL OF FAME");
    text[1..].to_vec()
}

#[test]
fn both_players_enter_their_names_in_their_places() {
    let [up, down, left, fire] = [Joystick::UP, Joystick::DOWN, Joystick::LEFT, Joystick::FIRE];
    let mut game = game();
    game.players[1].enabled = true;
    let mut rig = at_title(&game, VideoStandard::Pal);
    finish_with(&mut rig, [0x1000, 0]);
    assert_eq!(table(&rig)[4], "5. KIT  001000", "a tie does not count");

    finish_with(&mut rig, [0x12340, 0x999990]);
    assert_eq!(text_from(&rig, 0)[0], "PLAYER 1, ENTER YOUR NAME");
    enter(&mut rig, &[up, fire, up, left, up, fire, fire, down, fire]);
    run_frames(&mut rig, 70);
    assert_eq!(text_from(&rig, 0)[0], "PLAYER 2, ENTER YOUR NAME");
    enter(&mut rig, &[fire; 3]);
    // The drive has no disk.
    run_frames(&mut rig, 300);
    let wanted = [
        "1. A    999990",
        "2. ACE  020000",
        "3. JET  015000",
        "4. CA-  012340",
        "5. MAX  010000",
    ];
    assert_eq!(table(&rig), wanted);
}

#[test]
fn the_table_is_kept_on_the_disk_that_the_game_came_on() {
    let mut game = game();
    game.hi_scores.name_length = HiScores::LONGEST_NAME;
    game.hi_scores.entries.extend(HiScores::usual_entries());
    let program = at_title(&game, VideoStandard::Pal).program;
    let mut disk = Image::parse(&build::bytes(&program, Format::D64).unwrap()).unwrap();
    let switched_on = |disk: &Image| {
        let mut rig = at_title(&game, VideoStandard::Pal);
        rig.machine.autostart(disk).unwrap();
        rig.machine.set_drawing(false);
        run_frames(&mut rig, 800);
        rig.machine.set_drawing(true);
        run_frames(&mut rig, 2);
        rig
    };
    for (score, best) in [
        (0x30000, "1. ACE         020000"),
        (0x40000, "1. A           030000"),
    ] {
        let mut rig = switched_on(&disk);
        assert_eq!(table(&rig)[0], best);
        finish_with(&mut rig, [score, 0]);
        enter(&mut rig, &[Joystick::FIRE; HiScores::LONGEST_NAME as usize]);
        run_frames(&mut rig, 400);
        assert_eq!(table(&rig)[1][3..], best[3..]);
        disk = rig.machine.unsaved_media().remove(0);
    }
    assert_eq!(table(&switched_on(&disk))[0], "1. A           040000");
}
