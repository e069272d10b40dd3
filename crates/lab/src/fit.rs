//! From games of self-play to weights.

use std::path::PathBuf;

use anyhow::ensure;
use fastrand::Rng;
use kavics_engine::row::{self, Knowledge, Placing, Sample, Weights};
use kavics_rules::{Game, Rules, Spec};
use rayon::prelude::*;

use crate::model::{Lesson, Loss, Model};
use crate::{files, transcript};

/// One game in this many is kept for measuring the fit.
const HELD_BACK: usize = 16;

#[derive(clap::Args)]
pub struct Args {
    game: Spec,
    /// Where the weights are written
    output: PathBuf,
    /// Files from `play`
    #[arg(required = true)]
    games: Vec<PathBuf>,
    /// The weights to start from, and to stay near where the games say little
    #[arg(long, value_name = "FILE", default_value = "zero")]
    from: PathBuf,
    #[arg(long, default_value_t = 6)]
    epochs: usize,
    /// How much of a position's target is its own search's chance; the rest is the next position's
    /// target, and in the end the result
    #[arg(long, default_value_t = 0.3)]
    trust: f32,
    /// How many positions it takes to move a weight from where it starts
    #[arg(long, default_value_t = 20.0)]
    caution: f32,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let start = files::free_start(&args.game)?;
    let knowledge = Knowledge::new(&files::placing(&start)?.rules, &Weights::zero());
    let texts: Vec<String> =
        args.games.iter().map(|path| files::read(path)).collect::<Result<_, _>>()?;
    let lines: Vec<&str> = texts.iter().flat_map(|text| text.lines()).collect();
    let read = |line: &&str| lessons(start.clone(), line, &knowledge, args.trust);
    let (mut studied, mut held_back) = (Vec::new(), Vec::new());
    for (number, lessons) in lines.par_iter().map(read).collect::<Vec<_>>().into_iter().enumerate()
    {
        if number % HELD_BACK == 0 { &mut held_back } else { &mut studied }.extend(lessons?);
    }
    ensure!(!studied.is_empty(), "there are too few games");
    let mut model = Model::new(&files::weights(&args.from)?, &studied, args.caution);
    model.study(&mut studied, args.epochs, &mut Rng::with_seed(1));
    let Loss { value, order, hits } = model.loss(&held_back);
    println!(
        "{} positions; on others, value loss {value:.4}, order loss {order:.3}, best move first {:.1}%",
        studied.len(),
        100.0 * hits
    );
    files::write(&args.output, &model.weights().to_string())
}

fn lessons(
    start: Game,
    line: &str,
    knowledge: &Knowledge,
    trust: f32,
) -> anyhow::Result<Vec<Lesson>> {
    let confidence = row::confidence(&files::placing(&start)?.rules);
    let (steps, mut future) = transcript::replay(start, line, |game, step| {
        let sample = |placing: Placing| {
            Sample::new(&placing, knowledge, placing.rules.read_move(step.best).ok()?)
        };
        (Placing::of(game).and_then(sample), step)
    })?;
    let lesson = |(sample, step): (Option<Sample>, transcript::Step)| {
        let chance = 1.0 / (1.0 + (1.0 / step.chance - 1.0).powf(confidence.recip()));
        let target =
            if step.has_slipped { chance } else { trust * chance + (1.0 - trust) * future };
        future = 1.0 - target;
        Some(Lesson { sample: sample?, target })
    };
    Ok(steps.into_iter().rev().filter_map(lesson).collect())
}
