//! The screens round the game, read from the emulator's picture.

use shmupkit_emu::Joystick;
use shmupkit_emu::c64::VideoStandard;
use shmupkit_game::art::picture::Picture;
use shmupkit_game::*;
use shmupkit_jobs::art::{png, screens};
use shmupkit_jobs::import::Source;
use shmupkit_jobs::music;
use shmupkit_jobs::rig::Rig;
use shmupkit_runtime::Program;

use crate::games::random_game;
use crate::music::{STARTER, quiet_game, run_frames, song, songs_heard, tap, with_beeper};
use crate::support::{at_title, started};

/// The colour at a pixel of the 320 by 200 window.
pub fn pixel(rig: &Rig, x: usize, y: usize) -> u8 {
    const LEFT: usize = 32;
    const FIRST_LINE: usize = 51;
    let standard = rig.machine.standard();
    let top = FIRST_LINE - usize::from(standard.first_visible_line());
    rig.machine.frame().pixel(LEFT + x, top + y)
}

/// A row of text that starts `shift` pixels to the right, with `#` for a cell that is no character.
fn read_row(rig: &Rig, row: usize, shift: usize) -> String {
    let cell = |column: usize| {
        let line = |y| {
            (0..8).fold(0, |bits, x| {
                bits << 1 | u8::from(pixel(rig, 8 * column + x + shift, 8 * row + y) != 0)
            })
        };
        let glyph = Glyph(std::array::from_fn(line));
        let mut characters = (b' '..=b'Z').filter(|&c| Screen::can_show(c.into()));
        characters
            .find(|&c| Screen::glyph(&rig.program.game().font, c) == glyph)
            .map_or('#', char::from)
    };
    (0..Title::COLUMNS).map(cell).collect()
}

/// The rows from `first` on that hold anything.
pub fn text_from(rig: &Rig, first: usize) -> Vec<String> {
    let rows = (first..Screen::ROWS).map(|row| read_row(rig, row, 0).trim().to_owned());
    rows.filter(|row| !row.is_empty()).collect()
}

/// Each cell has three colours of its own on blue.
fn artwork(rows: usize, seed: usize) -> Bitmap {
    let picture = Picture::from_fn(320, 8 * rows, |x, y| {
        let own = (x / 8 * 5 + y / 8 * 3 + seed + (x / 2 + y) % 4) as u8;
        Some(if (x / 2 + y) % 4 == 0 {
            Colour::BLUE
        } else {
            Colour::new(own)
        })
    });
    let bytes = png::write(&picture).unwrap();
    let (bitmap, notes) = screens::read(&Source {
        name: "art.png".into(),
        bytes,
    })
    .unwrap();
    assert_eq!(notes, [""; 0]);
    bitmap
}

fn assert_shows(rig: &Rig, bitmap: &Bitmap, rows: usize) {
    for (y, line) in bitmap.0[..8 * rows].iter().enumerate() {
        let shown: Vec<u8> = (0..320).map(|x| pixel(rig, x, y)).collect();
        let wanted: Vec<u8> = line
            .iter()
            .flat_map(|colour| [colour.number(); 2])
            .collect();
        assert_eq!(shown, wanted, "line {y}");
    }
}

fn saying(text: &str) -> Screen {
    Screen {
        seconds: 2,
        pages: vec![text.into()],
        ..Screen::default()
    }
}

#[test]
fn a_logo_stays_put_while_the_pages_below_it_take_turns() {
    for (standard, second) in [(VideoStandard::Pal, 50), (VideoStandard::Ntsc, 60)] {
        let mut game = quiet_game();
        music::use_starter(&mut game, STARTER.clone());
        game.title_screen = Screen {
            picture: artwork(9, 0),
            ..saying("Code: \"me\"\n\nMusic, art - you!")
        };
        let mut rig = at_title(&game, standard);
        run_frames(&mut rig, 20);
        for page in [
            &["PRESS FIRE"][..],
            &["CODE: \"ME\"", "MUSIC, ART - YOU!"],
            &["PRESS FIRE"],
        ] {
            assert_eq!(text_from(&rig, 9), page);
            for _ in 0..2 * second + 25 {
                rig.machine.run_frame();
                assert_shows(&rig, &game.title_screen.picture, 9);
            }
        }
    }
}

#[test]
fn a_tall_picture_has_a_page_to_itself_and_the_scroller_runs_below_both() {
    let mut game = quiet_game();
    game.title_screen = Screen {
        seconds: 3,
        picture: artwork(25, 1),
        scroller: "Greetings to\nall pilots".into(),
        ..Screen::default()
    };
    let mut rig = at_title(&game, VideoStandard::Pal);
    let place = |rig: &Rig| {
        let found = |shift| Some(8 * read_row(rig, 24, shift).find("GREETINGS TO ALL")? + shift);
        (0..8).find_map(found).unwrap()
    };
    run_frames(&mut rig, 110);
    assert_shows(&rig, &game.title_screen.picture, 23);
    assert_eq!(read_row(&rig, 23, 0).trim(), "");
    let before = place(&rig);
    run_frames(&mut rig, 5);
    assert_eq!(place(&rig), before - 10);
    run_frames(&mut rig, 70);
    assert_eq!(text_from(&rig, 0)[0], "PRESS FIRE");
}

#[test]
fn get_ready_leads_into_the_game_and_game_over_out_of_it() {
    let mut game = with_beeper(quiet_game());
    (game.get_ready, game.game_over) = (saying("Get ready"), saying("Game over"));
    (game.music.get_ready, game.music.game_over) = (song(2), song(3));
    let mut rig = at_title(&game, VideoStandard::Pal);
    run_frames(&mut rig, 20);
    tap(&mut rig, Joystick::FIRE);
    run_frames(&mut rig, 20);
    assert_eq!(
        (text_from(&rig, 0), songs_heard(&mut rig)),
        (vec!["GET READY".into()], vec![2])
    );
    run_frames(&mut rig, 190);
    assert_eq!(rig.moment().players[0].life, shmupkit_runtime::Life::Alive);
    rig.poke("spare_lives", 0, 0);
    rig.poke("ship_hit", 0, 1);
    while rig.tick() {}
    run_frames(&mut rig, 20);
    tap(&mut rig, Joystick::FIRE);
    assert_eq!(
        (text_from(&rig, 0), songs_heard(&mut rig)),
        (vec!["GAME OVER".into()], vec![3])
    );
    run_frames(&mut rig, 20);
    tap(&mut rig, Joystick::FIRE);
    run_frames(&mut rig, 20);
    assert_eq!(text_from(&rig, 0), ["PRESS FIRE"]);
}

#[test]
fn the_last_level_ends_a_game_that_has_an_ending() {
    let mut game = with_beeper(quiet_game());
    game.title_screen.picture = artwork(25, 2);
    game.game_over = saying("Game over");
    game.ending = Screen {
        seconds: 0,
        picture: artwork(20, 3),
        ..saying("Well done")
    };
    game.music.ending = song(4);
    let mut rig = started(&game, VideoStandard::Pal);
    let ticks = std::iter::from_fn(|| rig.tick().then_some(()))
        .take(1000)
        .count();
    assert!((195..205).contains(&ticks), "{ticks}");
    run_frames(&mut rig, 300);
    assert_shows(&rig, &game.ending.picture, 20);
    assert_eq!(
        (text_from(&rig, 20), songs_heard(&mut rig)),
        (vec!["WELL DONE".into()], vec![4])
    );
    tap(&mut rig, Joystick::FIRE);
    run_frames(&mut rig, 20);
    assert_shows(&rig, &game.title_screen.picture, 25);
    assert_eq!(project::from_toml(&project::to_toml(&game)), Ok(game));
}

#[test]
fn a_picture_with_too_many_colours_is_mended_and_one_of_the_wrong_size_refused() {
    let read = |width, height| {
        let rainbow = Picture::from_fn(width, height, |x, y| Some(Colour::new((x + y) as u8)));
        let bytes = png::write(&rainbow).unwrap();
        screens::read(&Source {
            name: "art.png".into(),
            bytes,
        })
    };
    let (bitmap, notes) = read(160, 20).unwrap();
    assert_eq!((bitmap.rows(), bitmap.first_clash()), (3, None));
    assert!(notes[0].starts_with("120 cells"), "{notes:?}");
    assert!(format!("{:#}", read(384, 272).unwrap_err()).contains("384 by 272"));
}

#[test]
fn what_is_off_costs_no_byte_and_leaves_no_trace_in_the_file() {
    let plain = quiet_game();
    let mut unused = plain.clone();
    unused.tunes = vec![STARTER.clone()];
    unused.music.ending = song(1);
    let [plain_program, unused] = [&plain, &unused].map(|game| Program::generate(game).unwrap());
    assert_eq!(plain_program.segments(), unused.segments());
    for symbol in ["update_music", "show_screen", "enter_hi_scores"] {
        assert_eq!(plain_program.find(symbol), None);
    }
    let text = project::to_toml(&plain);
    for section in [
        "music",
        "tunes",
        "title_screen",
        "ending",
        "hi_scores",
        "panel",
    ] {
        assert!(!text.contains(&format!("[{section}]")), "{section}");
    }
}

#[test]
fn the_score_has_the_panels_colours() {
    let colours_below_the_game = |panel| {
        let mut game = Game {
            panel,
            ..quiet_game()
        };
        (game.colours.sprite_1, game.colours.sprite_2) = (Colour::GREEN, Colour::PURPLE);
        let mut rig = started(&game, VideoStandard::Pal);
        run_frames(&mut rig, 30);
        let pixels = (210..235).flat_map(|y| (0..320).map(move |x| (x, y)));
        let colours: std::collections::BTreeSet<u8> =
            pixels.map(|(x, y)| pixel(&rig, x, y)).collect();
        Vec::from_iter(colours.into_iter().map(Colour::new))
    };
    let mut panel = Panel::default();
    assert_eq!(
        colours_below_the_game(panel),
        [Colour::BLACK, Colour::LIGHT_BLUE]
    );
    panel.colours = Some([Colour::YELLOW; 2]);
    assert_eq!(
        colours_below_the_game(panel),
        [Colour::BLACK, Colour::YELLOW]
    );
    panel.multicolour = true;
    assert_eq!(
        colours_below_the_game(panel),
        [Colour::BLACK, Colour::PURPLE, Colour::GREEN, Colour::YELLOW]
    );
}

#[test]
fn any_mix_of_music_screens_and_scores_gets_from_the_title_into_play_and_back() {
    for seed in 0..9 {
        let rng = &mut fastrand::Rng::with_seed(seed);
        let mut game = random_game(seed);
        game.rules.enemy_slots = rng.u8(1..=Rules::MAX_ENEMY_SLOTS);
        game.title.effect = TitleEffect::Plain(Colour::WHITE);
        if rng.bool() {
            music::use_starter(&mut game, STARTER.clone());
            game.music.in_play = [Mix::Effects, Mix::Music, Mix::Both][rng.usize(..3)];
            game.music.effects_voice = rng.u8(1..=Music::VOICES);
        }
        for kind in ScreenKind::ALL
            .into_iter()
            .filter(|_| rng.bool())
            .collect::<Vec<_>>()
        {
            *game.screen_mut(kind) = Screen {
                seconds: 1,
                scroller: ["", "Hello"][rng.usize(..2)].into(),
                ..saying(kind.name())
            };
        }
        let logo = artwork(rng.usize(1..=20), 0);
        game.title_screen.picture = logo.clone();
        game.hi_scores.save = false;
        let best = HiScore {
            name: "TOP".into(),
            score: HiScores::MAX_SCORE,
        };
        game.hi_scores.entries = vec![best; rng.usize(..=HiScores::MOST_ENTRIES)];

        let mut rig = at_title(
            &game,
            [VideoStandard::Pal, VideoStandard::Ntsc][rng.usize(..2)],
        );
        rig.machine.set_drawing(false);
        run_frames(&mut rig, 15);
        tap(&mut rig, Joystick::FIRE);
        assert!((0..9).any(|_| rig.tick()), "seed {seed}");
        for tick in 0..40 {
            for player in 0..2 {
                rig.poke("player_state", player, rig.program.address("OUT") as u8);
            }
            rig.poke("game_over_ticks", 0, 220 + tick);
            if !rig.tick() {
                break;
            }
        }
        rig.machine.set_drawing(true);
        run_frames(&mut rig, 20);
        if !game.game_over.is_empty() {
            assert_eq!(text_from(&rig, 0)[0], "GAME OVER", "seed {seed}");
            run_frames(&mut rig, 70);
        }
        assert_shows(&rig, &logo, logo.rows());
    }
}
