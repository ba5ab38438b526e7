//! The project file, as people save, edit and damage it.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use shmupkit_game::project::{from_toml, to_toml};
use shmupkit_game::*;

fn sample(orientation: Orientation) -> Game {
    let mut game = Game::blank(orientation);
    game.name = "Zo\u{eb}'s \"game\"\n# two".into();
    game.enemies[0].fire = Fire::One(Direction::DOWN | Direction::LEFT);
    game.sounds[0].waveform = Waveform(0x15);
    game.title.bars[0][0] = Colour::WHITE;
    game.chars[1].set_pair(1, 0, 2);
    *game.map.block_at_mut(1, 0).unwrap() = BlockId(7);
    game.paths.push(Path {
        runs: vec![
            Run {
                direction: Direction::empty(),
                steps: 1,
            },
            Run {
                direction: Direction::DOWN,
                steps: 40,
            },
        ],
    });
    game.waves.push(Wave {
        trigger: 80,
        x: 101,
        y: 50,
        enemy: EnemyId(3),
        path: PathId(0),
    });
    game
}

/// The error after replacing `old` with `new`, and the line where that was.
fn error_after(old: &str, new: &str) -> (String, usize) {
    let text = to_toml(&sample(Orientation::Vertical));
    let line = 1 + text[..text.find(old).unwrap()].matches('\n').count();
    (
        from_toml(&text.replacen(old, new, 1))
            .unwrap_err()
            .to_string(),
        line,
    )
}

#[test]
fn a_game_survives_saving_with_any_line_ends() {
    for game in Orientation::ALL.map(sample) {
        let text = to_toml(&game);
        assert!(from_toml(&text).unwrap() == game);
        let game = Game {
            name: String::new(),
            ..game
        };
        assert!(
            from_toml(&format!("\u{feff}{}", to_toml(&game).replace('\n', "\r\n"))).unwrap()
                == game
        );
    }
}

#[test]
fn it_reads_as_the_game_looks() {
    let text = to_toml(&sample(Orientation::Vertical));
    for expected in [
        "[[chars]] # 1\npixels = [\n  \".2..\",\n",
        "rows = [\n  \"  0   7   0   0   0   0   0   0\",\n",
        "  { trigger = 80, x = 101, y = 50, enemy = 3, path = 0 },\n",
        "  { runs = \"wait 1, down 40\" }, # 0\n",
        "fire = \"down-left\"",
    ] {
        assert!(text.contains(expected), "{expected}");
    }
}

#[test]
fn what_is_left_out_takes_its_default() {
    let rows = "'0 0 0 0 0 0 0 1',".repeat(45);
    let game = from_toml(&format!(
        "format = 1\n[[enemies]]\nhits = 3\n[map]\norientation = 'vertical'\nrows = [{rows}]"
    ))
    .unwrap();
    assert_eq!(
        game.enemies,
        [Enemy {
            hits: 3,
            ..Enemy::default()
        }]
    );
    assert_eq!(game.font, Game::default().font);
    assert_eq!(game.map.size(), (8, 45));
}

#[test]
fn mistakes_are_named_with_their_line() {
    for (old, new, cause) in [
        (
            "format = 1",
            "format = 2\nmusic = 3",
            "the project has format 2",
        ),
        ("hits = 1", "hitz = 1", "unknown field `hitz`"),
        ("[rules]", "[rulez]", "unknown field `rulez`"),
        ("lives = 3", "lives = 300", "300"),
        ("\"black\"", "\"mauve\"", "\"mauve\" is not a colour"),
        ("\".2..\"", "\".2.\"", "not a row of 4 pixels"),
        ("down 40", "south 40", "\"south\" is not a direction"),
        ("  0   7", "  0   x", "\"x\" is not a number"),
        ("lives = 3", "lives = ", "string"),
    ] {
        let (error, line) = error_after(old, new);
        assert!(
            error.starts_with(&format!("line {line}: ")) && error.contains(cause),
            "{line}: {error}"
        );
    }
}

#[test]
fn impossible_games_are_refused_by_name() {
    for (old, new, expected) in [
        (
            "enemy = 3",
            "enemy = 36",
            "waves[0]: enemy is 36, but there are 36 enemies, numbered from 0",
        ),
        (
            "hits = 1",
            "hits = 0",
            "enemies[0]: hits is 0, but must be from 1 to 256",
        ),
        (
            "end = 40",
            "end = 508",
            "levels[0]: end is 508, but must be from 0 to 507",
        ),
        (
            "  0   7",
            "  0 200",
            "map: block 2 of row 1 from the top is 200, but there are 128 blocks, numbered from 0",
        ),
        (
            "PRESS",
            "Press",
            "title: row 7 has 'r', but the font has capitals, digits and @",
        ),
    ] {
        assert_eq!(error_after(old, new).0, expected);
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 64, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_file_cut_short_is_refused(cut: prop::sample::Index) {
        let text = to_toml(&Game::default());
        prop_assert!(from_toml(&text[..cut.index(text.trim_end().len())]).is_err());
    }

    #[test]
    fn a_changed_number_is_refused_or_gives_a_usable_game(place: prop::sample::Index, number in 0..600u16) {
        let mut text = to_toml(&sample(Orientation::SidewaysLeft));
        let digits: Vec<_> = text.match_indices("= ").map(|(at, _)| at + 2).filter(|&at| text.as_bytes()[at].is_ascii_digit()).collect();
        let at = *place.get(&digits);
        text.replace_range(at..=at, &number.to_string());
        if let Ok(game) = from_toml(&text) {
            prop_assert_eq!(seuck::encode(&game).is_ok(), seuck::misfits(&game).is_empty());
            prop_assert!(from_toml(&to_toml(&game)).unwrap() == game);
        }
    }
}
