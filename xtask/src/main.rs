//! Developer commands.

mod replay;
mod testbench;

use clap::Parser;

#[derive(Parser)]
enum Command {
    /// Compare the generated program with a recording of the 1987 engine
    Replay(replay::Args),
    /// Run the core folders of a VICE-testprogs checkout
    Testbench(testbench::Args),
}

fn main() -> anyhow::Result<()> {
    match Command::parse() {
        Command::Replay(args) => replay::run(&args),
        Command::Testbench(args) => testbench::run(&args),
    }
}
