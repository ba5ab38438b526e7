//! The figures of `docs/performance.md`, a part for each section.

mod assembler;
mod emulator;
mod import;
mod msx;
mod pack;
mod runtime;
mod window;

#[derive(clap::Subcommand)]
pub enum Part {
    /// The time to assemble a large program, beside ACME
    Assembler,
    /// The C64's frames per CPU-second, beside x64sc
    Emulator(emulator::Args),
    /// The MSX's frames per CPU-second, beside openMSX
    Msx(msx::Args),
    /// The size of packed games, and the time to pack and unpack them
    Pack(pack::Args),
    /// The cycles that generated programs take
    Runtime(runtime::Args),
    /// The editor's response times, start-up and memory; needs a display
    Window(window::Args),
    /// The time to import files and to open projects
    Import(import::Args),
}

pub fn run(part: &Part) -> anyhow::Result<()> {
    match part {
        Part::Assembler => assembler::run(),
        Part::Emulator(args) => emulator::run(args),
        Part::Msx(args) => msx::run(args),
        Part::Pack(args) => pack::run(args),
        Part::Runtime(args) => runtime::run(args),
        Part::Window(args) => window::run(args),
        Part::Import(args) => import::run(args),
    }
}
