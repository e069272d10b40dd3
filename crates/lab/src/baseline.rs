//! Matches against opponents that know nothing of a game.

use std::time::Duration;

use fastrand::Rng;
use indicatif::ProgressBar;
use kavics_engine::arena::{self, Contender, Entrant, Match, Player};
use kavics_engine::gomocup::ClientError;
use kavics_rules::{Game, Spec};

use crate::uct;

#[derive(clap::Args)]
pub struct Args {
    #[arg(required = true)]
    games: Vec<Spec>,
    /// Our engine, as in `kavics match`
    #[arg(long, default_value = "time=20")]
    engine: Contender,
    /// Milliseconds a move for plain UCT. Without it, the opponent moves at random
    #[arg(long, value_name = "MS")]
    uct: Option<u64>,
    /// Openings, each played from both sides
    #[arg(long, default_value_t = 50)]
    pairs: u64,
    #[arg(long, default_value_t = 1)]
    jobs: usize,
}

struct Baseline(Option<Duration>);

impl Entrant for Baseline {
    fn sit_down(&self, _: &Game, seed: u64) -> Result<Player, ClientError> {
        let (time, mut rng) = (self.0, Rng::with_seed(seed));
        Ok(Box::new(move |game| {
            let chosen = match time {
                Some(time) => uct::choose(game, time, &mut rng),
                None => game.random_move(&mut rng),
            };
            chosen.ok_or(ClientError::WrongGame)
        }))
    }
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    for spec in &args.games {
        let (start, baseline) = (spec.start()?, Baseline(args.uct.map(Duration::from_millis)));
        let openings = (0..args.pairs).map(|seed| arena::random_opening(&start, seed)).collect();
        let duel =
            Match { contenders: [&args.engine, &baseline], openings, jobs: args.jobs, seed: 1 };
        let progress = ProgressBar::new(duel.games() as u64);
        let standing = duel.play(|bout, _| {
            progress.inc(1);
            bout.forfeit
                .as_ref()
                .map_or(Ok(()), |reason| Err(anyhow::anyhow!("{spec} was forfeited: {reason}")))
        })?;
        progress.finish_and_clear();
        let ((low, high), [ours, theirs]) =
            (standing.interval(), standing.effort.map(|effort| effort.mean()));
        let (wins, draws, losses, score) =
            (standing.wins, standing.draws, standing.losses, standing.score());
        println!(
            "{spec}: +{wins} ={draws} -{losses}, {:.1}% ({:.1} to {:.1}); {ours:.0?} against {theirs:.0?} a move",
            100.0 * score,
            100.0 * low,
            100.0 * high
        );
    }
    Ok(())
}
