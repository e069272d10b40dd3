use std::time::Duration;

use kavics_engine::{Limits, bench};
use kavics_rules::{Spec, catalogue};
use serde_json::json;

use crate::output::Output;

#[derive(clap::Args)]
pub struct Args {
    /// The games to measure, instead of all
    #[arg(value_name = "GAME")]
    games: Vec<String>,
    /// Milliseconds for each measurement
    #[arg(long, value_name = "MS", default_value_t = 500, value_parser = clap::value_parser!(u32).range(10..))]
    time: u32,
}

pub fn run(args: &Args, output: &mut Output) -> anyhow::Result<()> {
    let named: Vec<Spec> = args.games.iter().map(|game| game.parse()).collect::<Result<_, _>>()?;
    let time = Duration::from_millis(args.time.into());
    output.line(format!(
        "{:20}{:>18}{:>18}{:>12}",
        "", "playout moves/s", "search nodes/s", "signature"
    ))?;
    for spec in if named.is_empty() { catalogue::presets().collect() } else { named } {
        let game = kavics_engine::start(&spec, None, &Limits::advice())?;
        let (moves, nodes) = (bench::playout_speed(&game, time), bench::search_speed(&game, time));
        let signature = bench::signature(&game);
        let json = json!({"spec": spec.to_string(), "moves_per_second": moves as u64, "nodes_per_second": nodes as u64, "signature": signature});
        output.result(json, |_| {
            format!(
                "{:20}{:>16.2} M{:>16.2} M{signature:>12}",
                spec.to_string(),
                moves / 1e6,
                nodes / 1e6
            )
        })?;
        output.flush()?;
    }
    Ok(())
}
