use std::time::{Duration, Instant};

use kavics_engine::{Engine, Limits, Proven};
use kavics_text::Message;
use serde_json::json;

use crate::output::Output;
use crate::setup::{Effort, Moves, Start};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    start: Start,
    #[command(flatten)]
    moves: Moves,
    #[command(flatten)]
    effort: Effort,
}

pub fn run(args: &Args, output: &mut Output, started: Instant) -> anyhow::Result<()> {
    let limits = args.effort.limits(args.start.seed).or_time(Duration::from_secs(1));
    let for_lots =
        Limits { time: limits.time.map(|time| time / 2), ..Limits::advice().seeded(limits.seed) };
    let game = args.moves.play(args.start.game_within(for_lots)?)?;
    let limits =
        Limits { time: limits.time.map(|time| time.saturating_sub(started.elapsed())), ..limits };
    let thought = Engine::new().think(&game, &limits).ok_or(Message::new("game-is-over"))?;
    let ms = thought.time.as_millis() as u64;
    let json = json!({
        "spec": game.spec().to_string(),
        "move": thought.best(),
        "pv": thought.line,
        "chance": (f64::from(thought.chance) * 1000.0).round() / 1000.0,
        "proven": thought.proven.map(Proven::name),
        "depth": thought.depth,
        "nodes": thought.nodes,
        "ms": ms,
    });
    let verdict = match thought.proven {
        Some(proven) => format!("{} (proven)", proven.message(false)),
        None => format!("winning chance {:.0}%", (100.0 * thought.chance).clamp(1.0, 99.0)),
    };
    let (line, depth, nodes) = (thought.line.join(" "), thought.depth, thought.nodes);
    Ok(output.result(json, |_| {
        format!("{}\n{verdict}: {line}\ndepth {depth}, {nodes} nodes, {ms} ms", thought.best())
    })?)
}
