//! `shmupkit import`

use std::path::PathBuf;

use anyhow::Result;
use shmupkit_game::Orientation;
use shmupkit_jobs::files;
use shmupkit_jobs::import::{self, Options, Progress, Source};

#[derive(clap::Args)]
pub struct Args {
    /// SEUCK saves, disks, tapes, snapshots, memory dumps or archives of them
    #[arg(required = true, value_name = "SOURCE")]
    sources: Vec<PathBuf>,
    /// The project file to write
    #[arg(short, long, value_name = "OUT.toml")]
    output: PathBuf,
    /// vertical, sideways-right or sideways-left [default: worked out from the game]
    #[arg(long)]
    orientation: Option<Orientation>,
    /// Which of several games to take, by name or number
    #[arg(long, value_name = "NAME")]
    entry: Option<String>,
}

pub fn run(args: Args) -> Result<()> {
    super::check_project_name(&args.output)?;
    let sources = args
        .sources
        .iter()
        .map(|path| Source::read(path))
        .collect::<Result<_>>()?;
    let options = Options {
        orientation: args.orientation,
        entry: args.entry,
    };
    let imported = import::import(sources, &options, &Progress::default())?;
    files::save(&args.output, &imported.game)?;
    super::print(imported.report)
}
