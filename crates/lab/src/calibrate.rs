//! Whether a row game's winning chances come true.

use fastrand::Rng;
use indicatif::ParallelProgressIterator;
use kavics_engine::{Engine, Limits};
use kavics_rules::Spec;
use rayon::prelude::*;

use crate::{files, self_play, transcript};

#[derive(clap::Args)]
pub struct Args {
    game: Spec,
    #[arg(long, default_value_t = 500)]
    games: u64,
    /// Nodes a move
    #[arg(long, default_value_t = 20_000)]
    nodes: u64,
}

/// Plays games, and prints the favourite's mean score by the chance that the search gave it.
pub fn run(args: &Args) -> anyhow::Result<()> {
    let (start, limits) = (files::free_start(&args.game)?, Limits::nodes(args.nodes));
    let play =
        |seed| self_play::play(&start, Engine::new(), &limits, 0.0, &mut Rng::with_seed(seed));
    let lines: Vec<String> =
        (0..args.games).into_par_iter().progress_count(args.games).map(play).collect();
    let mut bands: [Vec<(f32, f32)>; 5] = Default::default();
    for line in &lines {
        let (chances, mut score) = transcript::replay(start.clone(), line, |_, step| step.chance)?;
        for chance in chances.into_iter().rev() {
            let favourite =
                if chance < 0.5 { (1.0 - chance, 1.0 - score) } else { (chance, score) };
            // A certain result is left out.
            bands
                .get_mut((10.0 * favourite.0) as usize - 5)
                .into_iter()
                .for_each(|band| band.push(favourite));
            score = 1.0 - score;
        }
    }
    for band in bands.iter().filter(|band| !band.is_empty()) {
        let mean = |part: fn(&(f32, f32)) -> f32| {
            100.0 * band.iter().map(part).sum::<f32>() / band.len() as f32
        };
        println!(
            "said {:.1}%, scored {:.1}%, in {} positions",
            mean(|pair| pair.0),
            mean(|pair| pair.1),
            band.len()
        );
    }
    Ok(())
}
