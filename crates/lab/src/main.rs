//! Tools for the maintainers of Kavics. Not installed.

mod fit;
mod self_play;
mod train;

use clap::Parser;

#[derive(Parser)]
#[command(about)]
enum Command {
    /// Learn a row game's weights from self-play
    Train(train::Args),
}

fn main() -> anyhow::Result<()> {
    match Command::parse() {
        Command::Train(args) => train::run(&args),
    }
}
