use std::time::{Duration, Instant};

use anyhow::ensure;
use kavics_engine::{Limits, Proven};
use kavics_rules::Reason;
use kavics_text::Message;
use serde_json::json;

use crate::output::{Output, verdict};
use crate::setup::{Moves, Start};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    start: Start,
    #[command(flatten)]
    moves: Moves,
    /// Give up after this many milliseconds
    #[arg(long, value_name = "MS", default_value_t = 10_000)]
    time: u64,
}

pub fn run(args: &Args, output: &mut Output, started: Instant) -> anyhow::Result<()> {
    let game = args.moves.play(args.start.game()?)?;
    ensure!(game.seats() == 2, "only two-player games have a value");
    let is_stopped = |reason: Reason| [Reason::Repetition, Reason::Limit].contains(&reason);
    ensure!(
        game.turn().outcome().is_none_or(|outcome| is_stopped(outcome.reason)),
        Message::new("game-is-over")
    );
    let limits = Limits::time(Duration::from_millis(args.time).saturating_sub(started.elapsed()));
    let solution = kavics_engine::solve(&game, &limits.seeded(args.start.seed));
    let json = json!({
        "value": solution.value.map_or("unknown", Proven::name),
        "move": solution.line.first(),
        "plies": solution.value.and_then(Proven::plies),
        "pv": solution.line,
        "states": solution.states,
        "longest_win": solution.longest_win,
    });
    Ok(output.result(json, |_| {
        let states =
            solution.states.map(|states| format!("\n{states} positions")).unwrap_or_default();
        match solution.value {
            Some(value) => format!("{}: {}{states}", verdict(value), solution.line.join(" ")),
            None => format!("unknown after {} ms", args.time),
        }
    })?)
}
