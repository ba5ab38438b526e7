//! How long files take to import, and their projects to open.

use std::path::PathBuf;

use anyhow::Result;
use cpu_time::ProcessTime;
use shmupkit_jobs::files;

const RUNS: usize = 9;

#[derive(clap::Args)]
pub struct Args {
    /// Anything that `import` takes
    #[arg(required = true)]
    files: Vec<PathBuf>,
}

pub fn run(args: &Args) -> Result<()> {
    let folder = tempfile::tempdir()?;
    let project = folder.path().join("game.toml");
    println!("| File | Import | Open its project |");
    println!("|---|---|---|");
    for file in &args.files {
        files::save(&project, &files::open(file)?)?;
        let (import, open) = (milliseconds_to_open(file)?, milliseconds_to_open(&project)?);
        println!(
            "| {} | {import:.1} ms | {open:.1} ms |",
            file.file_name().unwrap_or_default().display()
        );
    }
    Ok(())
}

/// The median, in CPU time.
fn milliseconds_to_open(path: &std::path::Path) -> Result<f64> {
    let time = |_| {
        let start = ProcessTime::now();
        files::open(path).map(|_| start.elapsed())
    };
    let mut times = (0..RUNS).map(time).collect::<Result<Vec<_>>>()?;
    times.sort();
    Ok(times[RUNS / 2].as_secs_f64() * 1000.0)
}
