//! Matches between engines, refereed by the rules.
//!
//! A player of your own is an [`Entrant`]. This one moves at random:
//!
//! ```
//! use kavics_engine::arena::{self, Contender, Entrant, Match, Player};
//! use kavics_engine::gomocup::ClientError;
//! use kavics_rules::{Game, Rng, Spec};
//!
//! struct Dice;
//!
//! impl Entrant for Dice {
//!     fn sit_down(&self, _: &Game, seed: u64) -> Result<Player, ClientError> {
//!         let mut rng = Rng::with_seed(seed);
//!         Ok(Box::new(move |game| Ok(game.random_move(&mut rng).expect("the game is running"))))
//!     }
//! }
//!
//! let start = "gomoku".parse::<Spec>()?.start()?;
//! let duel = Match {
//!     contenders: [&"level=4".parse::<Contender>()?, &Dice],
//!     opening: &|number| arena::random_opening(&start, number as u64),
//!     openings: 2,
//!     sprt: None,
//!     jobs: 1,
//!     seed: 1,
//! };
//! let standing = duel.play::<ClientError>(|_bouts, _so_far| Ok(()))?;
//! assert_eq!(standing.to_string(), "+4 =0 -0");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod contender;
mod sprt;
mod standing;

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc;
use std::thread;
use std::time::{Duration, Instant};

use kavics_rules::{Game, Seat};

pub use contender::{Contender, Entrant, Player};
pub use sprt::Sprt;
pub use standing::{Elo, Standing};

use crate::gomocup::ClientError;
use crate::{Engine, Level, Limits};

/// The first contender plays each opening once from every seat, and the second takes the others.
pub struct Match<'a> {
    /// The [`Standing`] is the first one's.
    pub contenders: [&'a dyn Entrant; 2],
    /// Makes each opening, by its number from 0, as a game that is still running.
    pub opening: &'a (dyn Fn(usize) -> Game + Sync),
    /// How many to play at most.
    pub openings: usize,
    /// Ends the match as soon as it has a verdict.
    pub sprt: Option<Sprt>,
    /// How many openings are played at once, each on a thread. At least 1.
    pub jobs: usize,
    /// Gives each player of each game a seed of its own.
    pub seed: u64,
}

/// One finished game of a match.
pub struct Bout {
    /// Its place in the openings.
    pub opening: usize,
    /// The seat of the first contender.
    pub seat: Seat,
    pub game: Game,
    /// Why the loser was made to resign.
    pub forfeit: Option<String>,
    /// What each contender's moves took.
    pub effort: [Effort; 2],
}

/// What moves took together. Automatic ones are not counted.
#[derive(Clone, Copy, Debug, Default)]
pub struct Effort {
    pub moves: u32,
    pub time: Duration,
}

impl Effort {
    /// The time a move.
    pub fn mean(self) -> Duration {
        self.time / self.moves.max(1)
    }
}

/// The most even of a few openings that a weak level plays from `start`, which must be running.
pub fn random_opening(start: &Game, seed: u64) -> Game {
    const TRIES: usize = 12;
    let (mut engine, mut seeds) = (Engine::new(), fastrand::Rng::with_seed(seed));
    let try_one = |_| {
        let (mut game, limits) =
            (start.clone(), Limits::level(Level::DEFAULT).seeded(seeds.u64(..)));
        // A choice of colour is left to the contenders.
        while game.plies() < start.plies() + 3 * game.seats() && game.check("keep").is_err() {
            game.play(engine.think(&game, &limits)?.best()).ok()?;
        }
        let chance = engine.think(&game, &Limits::level(Level::new(6)?))?.chance;
        Some(((chance - 1.0 / game.seats() as f32).abs(), game))
    };
    let most_even = (0..TRIES).filter_map(try_one).min_by(|a, b| a.0.total_cmp(&b.0));
    most_even.map_or_else(|| start.clone(), |(_, game)| game)
}

impl Match<'_> {
    /// Plays the openings, and shows the games of each to `report` when they have ended. The match
    /// is cut short if `report` fails, or an engine cannot be started.
    pub fn play<E: From<ClientError>>(
        &self,
        mut report: impl FnMut(&[Bout], &Standing) -> Result<(), E>,
    ) -> Result<Standing, E> {
        let next = AtomicUsize::new(0);
        thread::scope(|scope| {
            let (sender, results) = mpsc::channel();
            for _ in 0..self.jobs.min(self.openings) {
                let (sender, next) = (sender.clone(), &next);
                let numbers = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
                let mut numbers = numbers.take_while(|&number| number < self.openings);
                scope.spawn(move || {
                    numbers.try_for_each(|number| sender.send(self.bouts(number)).ok())
                });
            }
            drop(sender);
            let mut standing = Standing::default();
            for bouts in results {
                let bouts = bouts?;
                standing.add(&bouts);
                report(&bouts, &standing)?;
                if self.sprt.is_some_and(|sprt| sprt.verdict(&standing).is_some()) {
                    break;
                }
            }
            Ok(standing)
        })
    }

    fn bouts(&self, opening: usize) -> Result<Vec<Bout>, ClientError> {
        let game = (self.opening)(opening);
        Seat::all(game.seats()).map(|seat| self.bout(opening, game.clone(), seat)).collect()
    }

    fn bout(&self, opening: usize, mut game: Game, seat: Seat) -> Result<Bout, ClientError> {
        let mut seeds =
            fastrand::Rng::with_seed(self.seed ^ ((opening as u64) << 8 | seat.index() as u64));
        let [first, second] =
            self.contenders.each_ref().map(|contender| contender.sit_down(&game, seeds.u64(..)));
        let mut players = [first?, second?];
        let (mut effort, mut forfeit) = ([Effort::default(); 2], None);
        while let Some(mover) = game.turn().seat() {
            let (contender, started) = (usize::from(mover != seat), Instant::now());
            let chosen = game.automatic_move().map(Ok).unwrap_or_else(|| {
                let chosen = players[contender](&game);
                effort[contender].moves += 1;
                effort[contender].time += started.elapsed();
                chosen.map_err(|error| error.to_string())
            });
            if let Err(reason) =
                chosen.and_then(|text| game.play(&text).map_err(|error| error.to_string()))
            {
                game.resign(mover);
                forfeit = Some(reason);
            }
        }
        Ok(Bout { opening, seat, game, forfeit, effort })
    }
}
