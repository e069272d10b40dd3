//! Random openings, sifted by searches for the even ones.

use std::collections::HashSet;

use fastrand::Rng;
use kavics_engine::row::Placing;
use kavics_engine::{Engine, Limits, arena};
use kavics_rules::grid::Point;
use kavics_rules::{Game, Spec};
use rayon::prelude::*;

#[derive(clap::Args)]
pub struct Args {
    /// With `opening=drawn`, name the `stones`: the openings go on from those
    game: Spec,
    #[arg(long, default_value_t = 100)]
    count: usize,
    /// The nodes of the deepest of three searches
    #[arg(long, default_value_t = 200_000)]
    nodes: u64,
    /// How far from even, in percent, that search may find the chances
    #[arg(long, default_value_t = 5.0)]
    margin: f32,
    /// In a row game, instead of three to seven
    #[arg(long)]
    stones: Option<usize>,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    const BATCH: usize = 64;
    const PATIENCE: usize = 200;
    let (start, mut rng) = (args.game.start()?, Rng::with_seed(args.seed));
    let (mut seen, mut barren) = (HashSet::new(), 0);
    while seen.len() < args.count {
        let seeds: Vec<u64> = std::iter::repeat_with(|| rng.u64(..)).take(BATCH).collect();
        let even: Vec<Game> =
            seeds.into_par_iter().filter_map(|seed| even(&start, seed, args)).collect();
        barren += 1;
        for game in even {
            if seen.len() < args.count && seen.insert(game.key()) {
                println!("{}", game.notations().join(" "));
                barren = 0;
            }
        }
        anyhow::ensure!(
            barren < PATIENCE,
            "found only {} even openings; allow a wider --margin",
            seen.len()
        );
    }
    Ok(())
}

fn even(start: &Game, seed: u64, args: &Args) -> Option<Game> {
    let game = match Placing::of(start) {
        Some(_) => scattered(start, args.stones, &mut Rng::with_seed(seed))?,
        None => arena::random_opening(start, seed),
    };
    let mut engine = Engine::new();
    let mut is_even = |(divisor, slack): (u64, f32)| {
        let thought = engine.think(&game, &Limits::nodes(args.nodes.div_ceil(divisor)));
        let lead = thought.map(|thought| thought.chance - 1.0 / game.seats() as f32);
        lead.is_some_and(|lead| 100.0 * lead.abs() <= slack * args.margin)
    };
    [(100, 2.0), (10, 1.5), (1, 1.0)].into_iter().all(&mut is_even).then_some(game)
}

/// Random stones round one point: three to seven, unless `stones` says. `None` for a game that is not for a row, and where
/// the rules leave no such stone.
pub fn scattered(start: &Game, stones: Option<usize>, rng: &mut Rng) -> Option<Game> {
    let (grid, mut game) = (Placing::of(start)?.rules.grid(), start.clone());
    // Without captures the first player wins in the middle, so even openings lie nearer the edge.
    let is_free = game.automatic_move().is_none();
    let wander = if is_free { rng.i16(0..grid.size() / 2) } else { 0 };
    let within = |centre: Point, steps: i16| -> Vec<Point> {
        grid.points().filter(|&point| grid.distance(centre, point) <= steps).collect()
    };
    let focus = rng.choice(within(grid.centre(), wander))?;
    let mut points = within(focus, rng.i16(2..=4));
    for _ in 0..stones.unwrap_or_else(|| rng.usize(3..=7)) {
        game.play("keep").ok();
        rng.shuffle(&mut points);
        points.iter().find(|point| game.play(&point.to_string()).is_ok())?;
    }
    game.play("keep").ok();
    // Until the colours are settled, the engine has no chances to tell.
    let Placing { rules, position, .. } = Placing::of(&game)?;
    rules.steps_left(&position).iter().all(|step| !step.offers_colours()).then_some(game)
}
