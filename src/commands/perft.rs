use serde_json::json;

use crate::output::Output;
use crate::setup::{Moves, Start};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    start: Start,
    /// How many moves, at most 255
    depth: u8,
    #[command(flatten)]
    moves: Moves,
}

pub fn run(args: &Args, output: &mut Output) -> anyhow::Result<()> {
    let nodes = args.moves.play(args.start.game()?)?.perft(args.depth);
    Ok(output.result(json!({"nodes": nodes}), |_| nodes)?)
}
