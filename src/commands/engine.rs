use std::io;

use kavics_engine::{Level, Limits, gomocup};

use crate::setup::Effort;

#[derive(clap::Args)]
pub struct Args {
    /// A game in which two players only place stones; START sets its size
    #[arg(default_value = "gomoku")]
    game: String,
    #[command(flatten)]
    effort: Effort,
    /// Search from the first move on
    #[arg(long)]
    no_book: bool,
    /// Makes a level's choices repeatable
    #[arg(long, default_value_t = fastrand::u64(..), hide_default_value = true)]
    seed: u64,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let limits = args.effort.limits(args.seed);
    let limits =
        Limits { book: !args.no_book && limits.level.is_none_or(Level::knows_openings), ..limits };
    Ok(gomocup::serve(args.game.parse()?, limits, io::stdin(), io::stdout())?)
}
