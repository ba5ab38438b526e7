//! `shmupkit import`

use std::path::PathBuf;

use anyhow::Result;
use shmupkit_emu::c64::{Config, Roms};
use shmupkit_game::Orientation;
use shmupkit_game::art::picture::Sheet;
use shmupkit_jobs::art::Placement;
use shmupkit_jobs::files;
use shmupkit_jobs::import::{self, Options, Progress, Source};

#[derive(clap::Args)]
pub struct Args {
    /// SEUCK saves, packed games, disks, tapes, snapshots, memory dumps, archives or art; with a
    /// project among them, the others go into it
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
    /// What a picture shows: map, blocks, chars or sprites [default: judged by its size]
    #[arg(long)]
    sheet: Option<Sheet>,
    /// The number for the first sprite, block or char of the art
    #[arg(long, value_name = "N", default_value_t = 0)]
    first: u8,
    /// A folder with Commodore's ROMs, for the few packed games that need them
    #[arg(long, value_name = "DIR")]
    roms: Option<PathBuf>,
}

pub fn run(args: Args) -> Result<()> {
    super::check_project_name(&args.output)?;
    let sources = args
        .sources
        .iter()
        .map(|path| Source::read(path))
        .collect::<Result<_>>()?;
    let roms = args
        .roms
        .as_deref()
        .map(Roms::from_folder)
        .transpose()?
        .unwrap_or_else(Roms::own);
    let options = Options {
        machine: Config {
            roms,
            ..Config::default()
        },
        orientation: args.orientation,
        entry: args.entry,
        placement: Placement {
            sheet: args.sheet,
            first: args.first.into(),
        },
    };
    let imported = import::import(sources, &options, &Progress::default())?;
    let kept = files::write_keeping_old(&args.output, &files::project_bytes(&imported.game)?)?;
    super::print(imported.report)?;
    kept.map_or(Ok(()), |note| super::print(note + "\n"))
}
