use std::time::{Duration, Instant};

use kavics_engine::{Engine, Limits, Proven};
use kavics_text::Message;
use serde_json::json;

use crate::output::{Output, rounded};
use crate::setup::{Effort, Moves, Start};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    start: Start,
    #[command(flatten)]
    moves: Moves,
    #[command(flatten)]
    effort: Effort,
    /// Show this many moves, each with its line
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u16).range(1..))]
    lines: u16,
    /// Take a move from the opening book, if it has one
    #[arg(long, conflicts_with = "lines")]
    book: bool,
}

pub fn run(args: &Args, output: &mut Output, started: Instant) -> anyhow::Result<()> {
    let limits = args.effort.limits(args.start.seed).or_time(Duration::from_secs(1));
    let for_lots =
        Limits { time: limits.time.map(|time| time / 2), ..Limits::advice().seeded(limits.seed) };
    let game = args.moves.play(args.start.game_within(for_lots)?)?;
    let limits = Limits {
        time: limits.time.map(|time| time.saturating_sub(started.elapsed())),
        others: usize::from(args.lines) - 1,
        book: args.book,
        ..limits
    };
    let thought = Engine::new().think(&game, &limits).ok_or(Message::new("game-is-over"))?;
    let ms = thought.time.as_millis() as u64;
    let others = thought.others.iter().map(
        |other| json!({"move": other.line[0], "pv": other.line, "chance": rounded(other.chance)}),
    );
    let json = json!({
        "spec": game.spec().to_string(),
        "move": thought.best(),
        "pv": thought.line,
        "chance": rounded(thought.chance),
        "others": others.collect::<Vec<_>>(),
        "proven": thought.proven.map(Proven::name),
        "depth": thought.depth,
        "nodes": thought.nodes,
        "ms": ms,
    });
    let estimate =
        |chance: f32| format!("winning chance {:.0}%", (100.0 * chance).clamp(1.0, 99.0));
    let verdict = match thought.proven {
        Some(proven) => format!("{} (proven)", proven.message(false)),
        None => estimate(thought.chance),
    };
    let others: String = thought
        .others
        .iter()
        .map(|other| format!("{}: {}\n", estimate(other.chance), other.line.join(" ")))
        .collect();
    let (line, depth, nodes) = (thought.line.join(" "), thought.depth, thought.nodes);
    Ok(output.result(json, |_| {
        format!(
            "{}\n{verdict}: {line}\n{others}depth {depth}, {nodes} nodes, {ms} ms",
            thought.best()
        )
    })?)
}
