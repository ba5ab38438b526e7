//! Developer commands.

mod testbench;

use clap::Parser;

#[derive(Parser)]
enum Command {
    /// Run the core folders of a VICE-testprogs checkout
    Testbench(testbench::Args),
}

fn main() -> anyhow::Result<()> {
    match Command::parse() {
        Command::Testbench(args) => testbench::run(&args),
    }
}
