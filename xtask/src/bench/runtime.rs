//! The generated program's cycles, as counted by the emulator.

use std::path::PathBuf;
use std::sync::Arc;

use anyhow::Result;
use shmupkit_emu::c64::VideoStandard;
use shmupkit_game::{Game, Rules};
use shmupkit_jobs::build;
use shmupkit_jobs::profile::stress::Stress;
use shmupkit_jobs::profile::{Length, Options, Report, profile};

#[derive(clap::Args)]
pub struct Args {
    /// Project files, or anything that `import` takes
    #[arg(required = true)]
    games: Vec<PathBuf>,
    /// Play all levels with two players, on PAL and on NTSC, instead of five minutes alone
    #[arg(long)]
    all_levels: bool,
    /// Also find how many enemies the stress test holds, with the first game's art
    #[arg(long)]
    stress: bool,
}

pub fn run(args: &Args) -> Result<()> {
    let runs = if args.all_levels {
        let whole_game = |standard| Options {
            length: Length::AllLevels,
            standard,
            two_players: true,
        };
        [VideoStandard::Pal, VideoStandard::Ntsc]
            .map(whole_game)
            .to_vec()
    } else {
        vec![Options::default()]
    };
    println!(
        "| Game | Video | Ticks | Levels | Late frames | Busy mean | Busy max | Most objects | Dropped sprites | Free RAM |"
    );
    for path in &args.games {
        let program = Arc::new(build::open(path)?);
        for &options in &runs {
            let Report {
                ticks,
                furthest_level,
                levels,
                late_frames,
                busy_mean,
                busy_max,
                most_objects,
                dropped_sprites,
                free_ram,
                ..
            } = profile(&program, options);
            println!(
                "| {} | {:?} | {ticks} | {furthest_level} of {levels} | {late_frames} | {busy_mean} | {busy_max} | {most_objects} | {dropped_sprites} | {free_ram} |",
                path.file_stem().unwrap_or_default().display(),
                options.standard
            );
        }
    }
    if args.stress {
        let base = shmupkit_jobs::files::open(&args.games[0])?;
        [false, true]
            .into_iter()
            .try_for_each(|firing| stress(&base, firing))?;
    }
    Ok(())
}

fn stress(base: &Game, firing: bool) -> Result<()> {
    let mut held = None;
    for enemies in 2..=Rules::MAX_ENEMY_SLOTS {
        let report = Stress { enemies, firing }.measure(base, Options::default())?;
        if report.late_frames > 0 || report.dropped_sprites > 0 {
            break;
        }
        held = Some((enemies, report.busy_mean, report.busy_max));
    }
    let (enemies, mean, max) = held.unwrap_or_default();
    let kind = if firing { "firing enemies" } else { "enemies" };
    println!(
        "Stress test: {enemies} {kind} with no late frame or lost sprite; busy {mean} a frame, {max} at most"
    );
    Ok(())
}
