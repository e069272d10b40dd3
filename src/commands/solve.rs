use std::time::{Duration, Instant};

use anyhow::{anyhow, ensure};
use kavics_engine::{Limits, Proven};
use kavics_text::Message;
use serde_json::json;

use crate::output::Output;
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
    /// Then replay a proof in Pente or Go-bang against every legal defence, however long that takes
    #[arg(long)]
    check: bool,
}

pub fn run(args: &Args, output: &mut Output, started: Instant) -> anyhow::Result<()> {
    let game = args.moves.play(args.start.game()?)?;
    ensure!(game.seats() == 2, "only two-player games have a value");
    ensure!(
        game.turn().outcome().is_none_or(|outcome| outcome.reason.is_stoppage()),
        Message::new("game-is-over")
    );
    let limits = Limits::time(Duration::from_millis(args.time).saturating_sub(started.elapsed()));
    let solution = kavics_engine::solve(&game, &limits.seeded(args.start.seed));
    let checked = args.check.then(|| solution.check(&game)).flatten().transpose();
    let is_checked = checked.map_err(|line| anyhow!("the proof fails after {line}"))?.is_some();
    let json = json!({
        "value": solution.value.map_or("unknown", Proven::name),
        "move": solution.line.first(),
        "plies": solution.value.and_then(Proven::plies),
        "pv": solution.line,
        "states": solution.states,
        "longest_win": solution.longest_win,
        "checked": is_checked,
    });
    let verdict = solution.value.map(|value| value.message(solution.states.is_some()));
    let answer = match verdict {
        Some(verdict) => Message::new("solve-found")
            .with("verdict", verdict)
            .with("line", solution.line.join(" ")),
        None => Message::new("solve-unknown").with("ms", args.time.to_string()),
    };
    output.result(json, |output| answer.text(output.lang))?;
    let count = solution
        .states
        .map(|states| Message::new("solve-states").with("count", states.to_string()));
    let check = args
        .check
        .then(|| Message::new(if is_checked { "solve-checked" } else { "solve-unchecked" }));
    Ok(count.iter().chain(&check).try_for_each(|remark| output.say(remark))?)
}
