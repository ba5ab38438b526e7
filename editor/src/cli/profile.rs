//! `shmupkit profile`

use std::path::PathBuf;
use std::sync::Arc;

use anyhow::Result;
use shmupkit_emu::c64::VideoStandard;
use shmupkit_jobs::build;
use shmupkit_jobs::profile::{self, Length, Options, USUAL_TICKS};

/// About five hours of play.
const MOST_TICKS: i64 = 1_000_000;

#[derive(clap::Args)]
pub struct Args {
    /// A project file, or anything that `import` takes
    game: PathBuf,
    /// How long to play, at 50 ticks a second
    #[arg(long, default_value_t = USUAL_TICKS, value_parser = clap::value_parser!(u32).range(1..=MOST_TICKS))]
    ticks: u32,
    /// Play until the last level has ended
    #[arg(long, conflicts_with = "ticks")]
    all_levels: bool,
    /// Let the second player join
    #[arg(long)]
    two_players: bool,
    /// Use an NTSC machine
    #[arg(long)]
    ntsc: bool,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args) -> Result<()> {
    let options = Options {
        length: if args.all_levels {
            Length::AllLevels
        } else {
            Length::Ticks(args.ticks)
        },
        standard: if args.ntsc {
            VideoStandard::Ntsc
        } else {
            VideoStandard::Pal
        },
        two_players: args.two_players,
    };
    let program = Arc::new(build::open(&args.game)?);
    super::print_as(args.json, &profile::profile(&program, options))
}
