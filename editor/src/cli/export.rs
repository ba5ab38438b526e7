//! `shmupkit export`

use std::path::PathBuf;

use anyhow::Result;
use shmupkit_game::art::picture::Sheet;
use shmupkit_jobs::export::{self, Options};
use shmupkit_jobs::files;
use shmupkit_jobs::import::Source;

#[derive(clap::Args)]
pub struct Args {
    /// A project file, or anything that `import` takes
    game: PathBuf,
    /// Ends in .d64 (SEUCK's partial saves), .i (all data), .ctm (CharPad), .spd (SpritePad) or .png
    #[arg(short, long, value_name = "OUT")]
    output: PathBuf,
    /// An "all data" save of your own, for a .i or .d64 to take SEUCK's code from
    #[arg(long, value_name = "ALL-DATA-FILE")]
    onto: Option<PathBuf>,
    /// Which of several saves in that file, by name or number
    #[arg(long, value_name = "NAME", requires = "onto")]
    entry: Option<String>,
    /// What a .png shows: map, blocks, chars or sprites [default: map]
    #[arg(long)]
    sheet: Option<Sheet>,
}

pub fn run(args: Args) -> Result<()> {
    let game = files::open(&args.game)?;
    let options = Options {
        onto: args.onto.as_deref().map(Source::read).transpose()?,
        entry: args.entry,
        sheet: args.sheet,
    };
    let notes = export::export(&game, &args.output, &options)?;
    notes
        .iter()
        .try_for_each(|note| super::print(format_args!("{note}\n")))
}
