//! Generations of self-play, each followed by fitting the weights to it.

use std::fs;
use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{Context, anyhow};
use fastrand::Rng;
use indicatif::ParallelProgressIterator;
use kavics_engine::row::{self, Knowledge, Weights};
use kavics_rules::Spec;
use rayon::prelude::*;

use crate::{fit, self_play};

#[derive(clap::Args)]
pub struct Args {
    game: Spec,
    /// Where the weights are written after each generation
    output: PathBuf,
    /// Weights to start from, instead of zeros
    #[arg(long)]
    from: Option<PathBuf>,
    /// The nodes a move in each generation
    #[arg(long, value_delimiter = ',', default_value = "200,500,1000,3000,3000")]
    nodes: Vec<u64>,
    /// Games in each generation
    #[arg(long, default_value_t = 2000)]
    games: u64,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let start = args.game.with("opening", "free").as_ref().unwrap_or(&args.game).start()?;
    let (rules, _) = row::placing(&start)
        .context("only two-player row games are trained; the others are tuned")?;
    let mut weights = match &args.from {
        Some(path) => {
            let text = fs::read_to_string(path)
                .with_context(|| format!("cannot read {}", path.display()))?;
            text.parse().map_err(|error: String| anyhow!(error))?
        }
        None => Weights::ZERO,
    };
    let mut rng = Rng::with_seed(args.seed);
    for &nodes in &args.nodes {
        let knowledge = Arc::new(Knowledge::new(&rules, weights.clone()));
        let seeds: Vec<u64> = (0..args.games).map(|_| rng.u64(..)).collect();
        let play = |&seed: &u64| {
            self_play::play(start.clone(), &knowledge, nodes, &mut Rng::with_seed(seed))
        };
        let mut lessons: Vec<_> =
            seeds.par_iter().progress_count(args.games).flat_map_iter(play).collect();
        let loss = fit::fit(&mut weights, &mut lessons, &mut rng);
        println!(
            "{nodes} nodes: {} positions, value loss {:.4}, order loss {:.3}",
            lessons.len(),
            loss.value,
            loss.order
        );
        fs::write(&args.output, weights.to_string())
            .with_context(|| format!("cannot write {}", args.output.display()))?;
    }
    Ok(())
}
