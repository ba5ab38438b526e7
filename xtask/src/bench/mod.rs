//! The figures of `docs/performance.md`, a part for each section.

mod emulator;

#[derive(clap::Subcommand)]
pub enum Part {
    /// The C64's frames per CPU-second, beside x64sc
    Emulator(emulator::Args),
}

pub fn run(part: &Part) -> anyhow::Result<()> {
    match part {
        Part::Emulator(args) => emulator::run(args),
    }
}
