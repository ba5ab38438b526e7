//! `shmupkit info`

use std::path::PathBuf;

use anyhow::Result;
use shmupkit_jobs::files;
use shmupkit_jobs::info::Info;

#[derive(clap::Args)]
pub struct Args {
    /// A project file, or anything that `import` takes
    game: PathBuf,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args) -> Result<()> {
    super::print_as(args.json, &Info::of(&files::open(&args.game)?))
}
