//! How often the prover succeeds, and whether the checker agrees with it.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::{anyhow, ensure};
use indicatif::ParallelProgressIterator;
use kavics_engine::{Engine, Level, Limits, Proven, arena};
use kavics_records::{Record, pgn};
use kavics_rules::{Game, Spec};
use rayon::prelude::*;

use crate::files;

#[derive(clap::Args)]
pub struct ProveArgs {
    /// A PGN file. The games that were won on the board count
    games: PathBuf,
    /// How long before the end the win is to be proved
    #[arg(long, default_value_t = 9)]
    plies: usize,
    #[arg(long, value_name = "MS", default_value_t = 100)]
    time: u64,
}

pub fn prove(args: &ProveArgs) -> anyhow::Result<()> {
    let (text, usual) = (files::read(&args.games)?, "pente".parse()?);
    let before_the_end = |record: Record| {
        let mut game = record.game;
        let winner =
            game.turn().outcome().filter(|outcome| !outcome.reason.is_stoppage())?.winner?;
        game.rewind(game.plies().checked_sub(args.plies)?);
        Some((game.turn().seat()? == winner, game))
    };
    let records: Vec<Record> = pgn::read(&text, &usual).collect::<Result<_, _>>()?;
    let games: Vec<(bool, Game)> = records.into_iter().filter_map(before_the_end).collect();
    let limits = Limits::time(Duration::from_millis(args.time));
    let count = games.len();
    let winner_wins = |(is_winners_turn, game): (bool, Game)| {
        Some(
            matches!(kavics_engine::solve(&game, &limits).value?, Proven::Win { .. })
                == is_winners_turn,
        )
    };
    let verdicts: Vec<bool> = games.into_par_iter().progress().filter_map(winner_wins).collect();
    let share = |wins: bool| {
        100.0 * verdicts.iter().filter(|&&verdict| verdict == wins).count() as f64 / count as f64
    };
    println!(
        "{count} games: the winner's win was proved in {:.1}%, and the loser's in {:.1}%",
        share(true),
        share(false)
    );
    Ok(())
}

#[derive(clap::Args)]
pub struct CheckArgs {
    #[arg(required = true)]
    games: Vec<Spec>,
    /// Proofs for each
    #[arg(long, default_value_t = 100)]
    count: usize,
    /// Nodes for finding a proof
    #[arg(long, default_value_t = 5000)]
    nodes: u64,
}

/// Checks the first proof that is found in each of many games between weak levels.
pub fn check(args: &CheckArgs) -> anyhow::Result<()> {
    ensure!(args.count > 0, "--count must be at least 1");
    for spec in &args.games {
        let start = kavics_engine::start(spec, None, &Limits::advice())?;
        files::placing(&start)?;
        let check = |seed: usize| {
            let seeds = (seed..).step_by(args.count).take(100);
            let checked = seeds
                .into_iter()
                .find_map(|seed| first_proof(&start, seed as u64, args.nodes).transpose());
            checked.unwrap_or_else(|| Err(anyhow!("no proof was found in 100 games")))
        };
        let plies: Vec<u32> =
            (0..args.count).into_par_iter().progress().map(check).collect::<Result<_, _>>()?;
        let (mean, longest) = (
            f64::from(plies.iter().sum::<u32>()) / plies.len() as f64,
            plies.iter().max().unwrap_or(&0),
        );
        println!(
            "{spec}: {} proofs hold, of {mean:.1} plies on average and {longest} at most",
            plies.len()
        );
    }
    Ok(())
}

/// Gives the proof's plies.
fn first_proof(start: &Game, seed: u64, nodes: u64) -> anyhow::Result<Option<u32>> {
    let (mut game, mut engine) = (arena::random_opening(start, seed), Engine::new());
    let player = Limits::level(Level::new(4).expect("a level")).seeded(seed);
    while let Some(thought) = engine.think(&game, &player) {
        let solution = kavics_engine::solve(&game, &Limits::nodes(nodes));
        if let Some(checked) = solution.check(&game) {
            let (position, claimed) =
                (game.position_text(), solution.value.and_then(Proven::plies));
            let plies =
                checked.map_err(|refutation| anyhow!("{position}: refuted by {refutation}"))?;
            ensure!(
                Some(plies) <= claimed,
                "{position}: the proof takes {plies} plies, not {claimed:?}"
            );
            return Ok(Some(plies));
        }
        game.play(thought.best())?;
    }
    Ok(None)
}
