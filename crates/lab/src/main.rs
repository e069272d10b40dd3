//! Tools for the maintainers of Kavics. Not installed.

mod baseline;
mod fit;
mod self_play;
mod train;
mod tune;
mod uct;

use clap::Parser;

#[derive(Parser)]
#[command(about)]
enum Command {
    /// Learn a row game's weights from self-play
    Train(train::Args),
    /// Improve the weights of another game by matches
    Tune(tune::Args),
    /// Play the engine against random moves or plain UCT
    Baseline(baseline::Args),
}

fn main() -> anyhow::Result<()> {
    match Command::parse() {
        Command::Train(args) => train::run(&args),
        Command::Tune(args) => tune::run(&args),
        Command::Baseline(args) => baseline::run(&args),
    }
}
