//! SPSA: nudges all weights at random, plays the nudge against its opposite, and follows the winner.

use anyhow::ensure;
use fastrand::Rng;
use indicatif::ProgressIterator;
use kavics_engine::arena::{self, Entrant, Match, Player, Standing};
use kavics_engine::gomocup::ClientError;
use kavics_engine::{Engine, Limits};
use kavics_rules::{Game, Spec};

#[derive(clap::Args)]
pub struct Args {
    /// Variants of one family, which take turns
    #[arg(required = true)]
    games: Vec<Spec>,
    #[arg(long, default_value_t = 300)]
    rounds: usize,
    /// Nodes a move
    #[arg(long, default_value_t = 400)]
    nodes: u64,
    #[arg(long, default_value_t = 2)]
    jobs: usize,
}

/// Openings in a round, and in the final match of the result against the start.
const PAIRS: [usize; 2] = [4, 200];

/// How much of a nudge a clean sweep adopts, in the first round.
const RATE: f32 = 0.35;

struct Candidate {
    weights: Vec<f32>,
    nodes: u64,
}

impl Entrant for Candidate {
    fn sit_down(&self, _: &Game, seed: u64) -> Result<Player, ClientError> {
        let engine =
            Engine::with_weights(self.weights.iter().map(|weight| weight.round() as i32).collect());
        Ok(arena::engine_player(engine, Limits::nodes(self.nodes).seeded(seed)))
    }
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let starts: Vec<Game> = args.games.iter().map(Spec::start).collect::<Result<_, _>>()?;
    let built_in = Engine::weights(&starts[0]);
    ensure!(
        !built_in.is_empty() && starts.iter().all(|game| Engine::weights(game) == built_in),
        "the games must share weights"
    );
    let mut rng = Rng::with_seed(1);
    let first: Vec<f32> = built_in.iter().map(|&(_, weight)| weight as f32).collect();
    let mut weights = first.clone();
    for round in (0..args.rounds).progress() {
        let nudges: Vec<f32> = weights
            .iter()
            .map(|weight| (0.25 * weight.abs() + 3.0) * if rng.bool() { 1.0 } else { -1.0 })
            .collect();
        let nudged = |by: f32| {
            weights.iter().zip(&nudges).map(|(weight, nudge)| weight + by * nudge).collect()
        };
        let lead = 2.0
            * play([nudged(1.0), nudged(-1.0)], &starts, PAIRS[0], args, &mut rng)?.score() as f32
            - 1.0;
        weights = nudged(lead * RATE * (1.0 - 0.7 * round as f32 / args.rounds as f32));
    }
    built_in
        .iter()
        .zip(&weights)
        .for_each(|((name, _), weight)| println!("({name:?}, {weight:.0}),"));
    let elo = play([weights, first], &starts, PAIRS[1], args, &mut rng)?.elo();
    println!(
        "{:+.0} Elo ({:+.0} to {:+.0}) against the built-in weights",
        elo.estimate, elo.low, elo.high
    );
    Ok(())
}

fn play(
    weights: [Vec<f32>; 2],
    starts: &[Game],
    pairs: usize,
    args: &Args,
    rng: &mut Rng,
) -> Result<Standing, ClientError> {
    let [first, second] = weights.map(|weights| Candidate { weights, nodes: args.nodes });
    let openings =
        (0..pairs).map(|_| random_opening(&starts[rng.usize(..starts.len())], rng)).collect();
    Match { contenders: [&first, &second], openings, jobs: args.jobs, seed: rng.u64(..) }
        .play(|_, _| Ok(()))
}

/// A few random moves: uneven openings cancel out over a pair, and cost nothing to make.
fn random_opening(start: &Game, rng: &mut Rng) -> Game {
    let mut game = start.clone();
    for _ in 0..4 {
        game.random_move(rng).map(|text| game.play(&text));
    }
    if game.turn().seat().is_some() { game } else { start.clone() }
}
