//! `shmupkit new`

use std::path::PathBuf;

use anyhow::Result;
use clap::builder::{PossibleValue, PossibleValuesParser};
use shmupkit_jobs::{files, templates};

#[derive(clap::Args)]
pub struct Args {
    /// The project file to create; it must not exist yet
    #[arg(value_name = "OUT.toml")]
    output: PathBuf,
    /// What to start from
    #[arg(long, value_name = "NAME", default_value = templates::DEFAULT.name, value_parser = names())]
    template: String,
}

fn names() -> PossibleValuesParser {
    let choice =
        |template: &templates::Template| PossibleValue::new(template.name).help(template.summary);
    PossibleValuesParser::new(templates::ALL.iter().map(choice))
}

pub fn run(args: Args) -> Result<()> {
    super::check_project_name(&args.output)?;
    files::save_new(&args.output, &templates::find(&args.template)?.game()?)?;
    super::print(format_args!("Created {}\n", args.output.display()))
}
