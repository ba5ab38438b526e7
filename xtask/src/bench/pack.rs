//! How small games pack, and how long packing and unpacking take.

use anyhow::{Result, ensure};
use cpu_time::ProcessTime;
use shmupkit_emu::c64::{Breakpoints, C64, Config, Roms, Stop, VideoStandard};
use shmupkit_jobs::build::{self, Format};
use std::path::PathBuf;

const LONGEST_UNPACK_SECONDS: u64 = 20;

#[derive(clap::Args)]
pub struct Args {
    /// Project files, or anything that `import` takes
    #[arg(required = true)]
    games: Vec<PathBuf>,
    /// A folder with Commodore's ROMs, to start the games on those
    #[arg(long)]
    roms: Option<PathBuf>,
}

pub fn run(args: &Args) -> Result<()> {
    let roms = args
        .roms
        .as_deref()
        .map_or(Ok(Roms::own()), Roms::from_folder)?;
    let second = u64::from(VideoStandard::Pal.clock_hz());
    println!("| Game | Bytes | As a .prg | Packing | From RUN to the game |");
    println!("|---|---|---|---|---|");
    for game in &args.games {
        let program = build::open(game)?;
        let bytes: usize = program
            .segments()
            .iter()
            .map(|segment| segment.bytes.len())
            .sum();
        let start = ProcessTime::now();
        let prg = build::bytes(&program, Format::Prg)?;
        let packing = start.elapsed().as_secs_f64();

        let mut machine = C64::new(Config {
            roms: roms.clone(),
            ..Config::default()
        });
        machine.start_prg(&prg)?;
        let (entry, typed_at) = (program.address("start"), machine.cycles());
        let stop = machine.run_until(
            &Breakpoints::from_iter([entry]),
            LONGEST_UNPACK_SECONDS * second,
        );
        ensure!(
            stop == Stop::Breakpoint(entry),
            "{} did not start: {stop:?}",
            game.display()
        );
        let unpacking = (machine.cycles() - typed_at) as f64 / second as f64;
        let name = game.file_stem().unwrap_or_default().display();
        println!(
            "| {name} | {bytes} | {} | {packing:.2} s | {unpacking:.2} s |",
            prg.len()
        );
    }
    Ok(())
}
