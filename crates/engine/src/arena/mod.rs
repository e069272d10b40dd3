//! Matches between engines, refereed by the rules.

mod contender;
mod standing;

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc;
use std::thread;
use std::time::{Duration, Instant};

use kavics_rules::{Game, Seat};

pub use contender::{Contender, Entrant, Player, engine_player};
pub use standing::{Elo, Standing};

use crate::gomocup::ClientError;
use crate::{Engine, Level, Limits};

/// The first contender plays each opening once from every seat, and the second takes the others.
pub struct Match<'a> {
    pub contenders: [&'a dyn Entrant; 2],
    /// Games that are still running.
    pub openings: Vec<Game>,
    /// How many games are played at once.
    pub jobs: usize,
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

#[derive(Clone, Copy, Debug, Default)]
pub struct Effort {
    pub moves: u32,
    pub time: Duration,
}

impl Effort {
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
    pub fn games(&self) -> usize {
        self.openings.iter().map(|game| game.seats()).sum()
    }

    /// Plays every game, and shows each to `report` as it ends. The match is cut short if `report`
    /// fails, or an engine cannot be started.
    pub fn play<E: From<ClientError>>(
        &self,
        mut report: impl FnMut(&Bout, &Standing) -> Result<(), E>,
    ) -> Result<Standing, E> {
        let seats = |(opening, game): (usize, &Game)| {
            Seat::all(game.seats()).map(move |seat| (opening, seat))
        };
        let schedule: Vec<(usize, Seat)> =
            self.openings.iter().enumerate().flat_map(seats).collect();
        let next = AtomicUsize::new(0);
        thread::scope(|scope| {
            let (sender, bouts) = mpsc::channel();
            for _ in 0..self.jobs.clamp(1, schedule.len().max(1)) {
                let (sender, schedule, next) = (sender.clone(), &schedule, &next);
                let pairings =
                    std::iter::from_fn(|| schedule.get(next.fetch_add(1, Ordering::Relaxed)));
                scope.spawn(move || {
                    pairings
                        .map(|&(opening, seat)| self.bout(opening, seat))
                        .try_for_each(|bout| sender.send(bout).ok())
                });
            }
            drop(sender);
            let mut standing = Standing::default();
            for bout in bouts {
                let bout = bout?;
                standing.add(&bout);
                report(&bout, &standing)?;
            }
            Ok(standing)
        })
    }

    fn bout(&self, opening: usize, seat: Seat) -> Result<Bout, ClientError> {
        let mut game = self.openings[opening].clone();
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
