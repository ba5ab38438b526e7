//! Plays the user's own Yie Ar Kung-Fu cartridge, and checks it against what its disassembly says that it does.

use anyhow::{Context, Result, ensure};
use shmupkit_emu::msx::{Config, Msx};
use shmupkit_emu::{Joystick, Port};
use std::path::PathBuf;

/// The CRC-32 of the build whose behaviour is known. The other has quicker opponents.
const KNOWN_BUILD: u32 = 0x8a12_ec4f;

const SCENE: usize = 0xe000;
const SCORE: usize = 0xe049;
const LIVES: usize = 0xe050;
const STAGE: usize = 0xe051;
const OPPONENT: usize = 0xe054;
const IN_BONUS_STAGE: usize = 0xe058;
const ENERGY: usize = 0xe116;
const OPPONENT_ENERGY: usize = 0xe117;
const Y: usize = 0xe160;
const X: usize = 0xe161;
const OBJECTS_HIT: usize = 0xe275;

const TITLE: u8 = 1;
const DEMO: u8 = 2;
const PLAY_START: u8 = 3;
const SET_UP: u8 = 4;
const FIGHT: u8 = 5;
const FULL_ENERGY: u8 = 0x24;
const HIT_ENERGY: u8 = 4;
const FLOOR: u8 = 0x87;

/// No wait in the game is as long.
const PATIENCE: usize = 4000;
const IDLE: Joystick = Joystick::empty();

/// What to hold, and for how many frames.
type Move = &'static [(Joystick, usize)];
const PUNCH: Move = &[(Joystick::FIRE, 12)];
const STRIKES: [(&str, Move, u32); 5] = [
    ("punch", PUNCH, 100),
    (
        "high kick",
        &[(Joystick::UP.union(Joystick::RIGHT), 12)],
        300,
    ),
    (
        "low kick",
        &[(Joystick::DOWN.union(Joystick::RIGHT), 12)],
        300,
    ),
    (
        "low punch",
        &[(Joystick::DOWN.union(Joystick::FIRE), 12)],
        500,
    ),
    (
        "flying kick",
        &[
            (Joystick::UP.union(Joystick::FIRE), 6),
            (IDLE, 18),
            (Joystick::FIRE, 28),
        ],
        500,
    ),
];

type Check = fn(Game) -> Result<()>;

#[derive(clap::Args)]
pub struct Args {
    /// The 16 KB image
    cartridge: PathBuf,
    /// A BIOS file to use in place of ours
    #[arg(long)]
    bios: Option<PathBuf>,
}

pub fn run(args: &Args) -> Result<()> {
    let config = args
        .bios
        .as_deref()
        .map_or(Ok(Config::default()), super::config_with_bios)?;
    let mut game = Game(Msx::new(&super::read_cartridge(&args.cartridge)?, &config));
    let checksum = crc32fast::hash(&super::read(&args.cartridge)?);
    ensure!(
        checksum == KNOWN_BUILD,
        "nothing was checked: the image's CRC-32 is {checksum:08X}, and the checks are for {KNOWN_BUILD:08X}"
    );
    game.title().context("the title")?;
    game.first_fight().context("starting a game")?;
    let checks: [(&str, Check); 6] = [
        ("walking", Game::walks),
        ("jumping", Game::jumps),
        ("the points for each strike", Game::strikes),
        ("the points for a win", Game::wins),
        ("the bonus stage", Game::bonus_stage),
        ("extra lives", Game::extra_lives),
    ];
    let mut failed = 0;
    for (name, check) in checks {
        let outcome = check(game.clone());
        failed += usize::from(outcome.is_err());
        println!(
            "{name}: {}",
            outcome.map_or_else(|error| format!("{error:#}"), |()| "passed".into())
        );
    }
    ensure!(failed == 0, "{failed} of {} checks failed", checks.len());
    Ok(())
}

fn decimal(bcd: u8) -> u32 {
    u32::from(bcd >> 4) * 10 + u32::from(bcd & 15)
}

#[derive(Clone)]
struct Game(Msx);

impl Game {
    fn at(&self, address: usize) -> u8 {
        self.0.ram()[address]
    }

    fn expect(&self, address: usize, value: u8) -> Result<()> {
        ensure!(
            self.at(address) == value,
            "${address:04X} holds ${:02X}, not ${value:02X}",
            self.at(address)
        );
        Ok(())
    }

    /// A tile's number is its ASCII code less $20.
    fn expect_text(&self, address: usize, text: &str) -> Result<()> {
        let shown: String = self.0.vram()[address..][..text.len()]
            .iter()
            .map(|tile| char::from(tile.wrapping_add(b' ')))
            .collect();
        ensure!(shown == text, "the screen shows {shown:?}, not {text:?}");
        Ok(())
    }

    fn score(&self) -> u32 {
        self.0.ram()[SCORE..][..3]
            .iter()
            .rev()
            .fold(0, |score, &pair| score * 100 + decimal(pair))
    }

    fn hold(&mut self, joystick: Joystick, frames: usize) {
        self.0.set_joystick(Port::One, joystick);
        (0..frames).for_each(|_| self.0.run_frame());
        self.0.take_samples();
    }

    /// Returns how many frames it took.
    fn hold_until(&mut self, joystick: Joystick, address: usize, value: u8) -> Result<usize> {
        let frames = (1..=PATIENCE).find(|_| {
            self.hold(joystick, 1);
            self.at(address) == value
        });
        self.0.lack().map_or(Ok(()), Err)?;
        frames.with_context(|| format!("${address:04X} never came to hold ${value:02X}"))
    }

    /// The byte at `address` after each frame.
    fn watch(&mut self, joystick: Joystick, address: usize, frames: usize) -> Vec<u8> {
        let after_frame = |_| {
            self.hold(joystick, 1);
            self.at(address)
        };
        (0..frames).map(after_frame).collect()
    }

    /// Tries the move at every moment until it lands, and returns what it scored.
    fn land(&mut self, strike: Move) -> Result<u32> {
        for _ in 0..PATIENCE / 2 {
            let mut attempt = self.clone();
            strike
                .iter()
                .for_each(|&(joystick, frames)| attempt.hold(joystick, frames));
            attempt.hold(IDLE, 40);
            if attempt.at(OPPONENT_ENERGY) < self.at(OPPONENT_ENERGY) {
                let points = attempt.score() - self.score();
                *self = attempt;
                return Ok(points);
            }
            self.0.ram_mut()[ENERGY] = FULL_ENERGY;
            self.hold(IDLE, 2);
        }
        anyhow::bail!("the strike never landed")
    }

    /// Ends the bout with one punch, and returns what came after the punch's own points.
    fn win(&mut self, energy: u8) -> Result<u32> {
        self.0.ram_mut()[OPPONENT_ENERGY] = HIT_ENERGY;
        self.land(PUNCH)?;
        self.0.ram_mut()[ENERGY] = energy;
        let before = self.score();
        self.hold_until(IDLE, SCENE, SET_UP)?;
        self.hold_until(IDLE, SCENE, FIGHT)?;
        Ok(self.score() - before)
    }

    fn title(&mut self) -> Result<()> {
        self.hold_until(IDLE, SCENE, TITLE)?;
        self.expect_text(0x3a09, "PUSH SPACE KEY")?;
        let frames = self.clone().hold_until(IDLE, SCENE, DEMO)?;
        ensure!(
            frames.abs_diff(256) <= 1,
            "the demo came after {frames} frames"
        );
        Ok(())
    }

    fn first_fight(&mut self) -> Result<()> {
        self.0.hold_keys(&["space"]);
        self.hold_until(IDLE, SCENE, PLAY_START)?;
        self.0.hold_keys(&[]);
        self.hold_until(IDLE, SCENE, SET_UP)?;
        self.hold_until(IDLE, SCENE, FIGHT)?;
        let start = [
            (OPPONENT, 0),
            (STAGE, 1),
            (LIVES, 2),
            (ENERGY, FULL_ENERGY),
            (OPPONENT_ENERGY, FULL_ENERGY),
            (X, 0x30),
            (Y, FLOOR),
        ];
        start
            .into_iter()
            .try_for_each(|(address, value)| self.expect(address, value))?;
        self.expect_text(0x3897, "WANG")
    }

    fn walks(mut self) -> Result<()> {
        self.hold_until(Joystick::LEFT, X, 0x2e)?;
        let path = self.watch(Joystick::LEFT, X, 16);
        let expected: Vec<u8> = (1..=16)
            .map(|frame| (0x2e - frame / 2 * 2).max(0x22))
            .collect();
        ensure!(path == expected, "walking left went through {path:02X?}");
        // Past the opponent, where nothing is in the way.
        self.0.ram_mut()[X] = 0xd8;
        self.hold(Joystick::RIGHT, 16);
        self.expect(X, 0xde)
    }

    fn jumps(mut self) -> Result<()> {
        self.hold(Joystick::UP, 4);
        let path = self.watch(IDLE, Y, 60);
        let in_the_air = path.iter().filter(|&&y| y != FLOOR).count();
        let right = path.iter().min() == Some(&0x5e)
            && (46..=52).contains(&in_the_air)
            && path.last() == Some(&FLOOR);
        ensure!(right, "the jump went through {path:02X?}");
        Ok(())
    }

    fn strikes(self) -> Result<()> {
        for (name, strike, expected) in STRIKES {
            let points = self.clone().land(strike).context(name)?;
            ensure!(points == expected, "a {name} scored {points}");
        }
        Ok(())
    }

    fn wins(self) -> Result<()> {
        for (energy, extra) in [(FULL_ENERGY, 5000), (FULL_ENERGY - HIT_ENERGY, 0)] {
            let mut game = self.clone();
            let points = game.win(energy)?;
            ensure!(
                points == 200 * u32::from(energy) + extra,
                "a win with {energy} units left scored {points}"
            );
            game.expect(OPPONENT, 1)?;
        }
        Ok(())
    }

    fn bonus_stage(mut self) -> Result<()> {
        (0..2).try_for_each(|_| self.win(FULL_ENERGY).map(drop))?;
        self.expect(IN_BONUS_STAGE, 1)?;
        let (before, mut objects) = (self.score(), 0);
        for turn in 0..PATIENCE {
            if self.at(SCENE) != FIGHT {
                break;
            }
            objects = decimal(self.at(OBJECTS_HIT));
            self.hold(if turn % 16 < 8 { Joystick::FIRE } else { IDLE }, 1);
        }
        let points = self.score() - before;
        ensure!(
            points == 100 * objects + if objects == 20 { 3000 } else { 0 },
            "{objects} objects scored {points}"
        );
        self.hold_until(IDLE, OPPONENT, 2).map(drop)
    }

    fn extra_lives(mut self) -> Result<()> {
        for (ten_thousands, lives) in [(1, 2), (2, 3), (3, 3), (4, 4), (6, 4)] {
            self.0.ram_mut()[SCORE..][..3].copy_from_slice(&[0x00, 0x99, ten_thousands]);
            self.land(PUNCH)?;
            self.expect(LIVES, lives)
                .with_context(|| format!("at {} points", self.score()))?;
        }
        Ok(())
    }
}
