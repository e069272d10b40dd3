use std::io;

use kavics_engine::{Limits, gomocup};

use crate::setup::Effort;

#[derive(clap::Args)]
pub struct Args {
    /// A game in which two players only place stones; START sets its size
    #[arg(default_value = "gomoku")]
    game: String,
    #[command(flatten)]
    effort: Effort,
    /// Makes a level's choices repeatable
    #[arg(long, default_value_t = fastrand::u64(..), hide_default_value = true)]
    seed: u64,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let limits: Limits = args.effort.limits(args.seed);
    Ok(gomocup::serve(args.game.parse()?, limits, io::stdin(), io::stdout())?)
}
