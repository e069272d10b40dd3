use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use kavics_rules::Game;

use crate::Level;

/// How hard to think. A search ends at the first limit that it meets, or when it has a proof;
/// with none, as by default, it runs until it is [stopped](Stop).
///
/// ```
/// use std::time::Duration;
/// use kavics_engine::{Engine, Limits};
///
/// let mut game = "pente".parse::<kavics_rules::Spec>()?.start()?;
/// game.play_line("K10 L9 N10")?;
///
/// // The three best moves, within 20,000 nodes and a minute.
/// let limits = Limits { nodes: Some(20_000), others: 2, ..Limits::time(Duration::from_secs(60)) };
/// let thought = Engine::new().think(&game, &limits).expect("the game is running");
/// assert_eq!(thought.others.len(), 2);
/// assert!(thought.others.iter().all(|other| other.chance <= thought.chance));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Limits {
    /// The most that the move may take.
    pub time: Option<Duration>,
    /// What a move should take on average. A search that is sure of its move ends sooner.
    pub usual_time: Option<Duration>,
    /// Positions to search. Unlike time, it gives the same move on any machine.
    pub nodes: Option<u64>,
    /// Plies. The selective searches see further along some lines, and less far along others.
    pub depth: Option<u32>,
    /// Without a level, the engine plays at full strength.
    pub level: Option<Level>,
    /// Plays from the opening book, where there is one.
    pub book: bool,
    /// Threads besides the caller's.
    pub helpers: usize,
    /// How many moves besides the best get a line and a chance. Only alpha-beta searches give any.
    pub others: usize,
    /// The same seed gives the same move, unless time or helpers are involved.
    pub seed: u64,
    /// Thinks on even where there is only one move.
    pub until_proven: bool,
    /// Ends the search from another thread.
    pub stop: Stop,
}

impl Limits {
    /// The most threads that an interface accepts.
    pub const MAX_THREADS: usize = 256;

    /// At full strength, for at most this long.
    pub fn time(time: Duration) -> Limits {
        Limits { time: Some(time), ..Limits::default() }
    }

    /// At full strength. On one thread, a new engine then plays the same move on every machine.
    pub fn nodes(nodes: u64) -> Limits {
        Limits { nodes: Some(nodes), ..Limits::default() }
    }

    /// As the level plays in a game: with the book, if it knows one.
    pub fn level(level: Level) -> Limits {
        Limits { level: Some(level), book: level.knows_openings(), ..Limits::default() }
    }

    /// A hint in a solved game is perfect, and in another takes at most a second.
    pub fn hint(game: &Game) -> Limits {
        let brief = Limits { time: Some(Duration::from_secs(1)), ..Limits::advice() };
        if crate::is_solved(game) { Limits::level(Level::BEST) } else { brief }
    }

    /// Enough for drawing lots or answering an offer: far beyond a person, and quick.
    pub fn advice() -> Limits {
        Limits::nodes(600_000)
    }

    /// The same limits, with another [`seed`](Limits::seed).
    #[must_use]
    pub fn seeded(self, seed: u64) -> Limits {
        Limits { seed, ..self }
    }

    /// These limits, within a clock that has `left`, and gains `increment` after each move.
    #[must_use]
    pub fn on_clock(self, left: Duration, increment: Duration) -> Limits {
        const MOVES_TO_COME: u32 = 12;
        /// For the move to arrive.
        const RESERVE: Duration = Duration::from_millis(20);
        let left = left.saturating_sub(RESERVE);
        let usual = (left / MOVES_TO_COME).saturating_add(increment).min(left / 2);
        let most = usual.saturating_mul(3).min(left / 2);
        let time = Some(self.time.map_or(most, |time| time.min(most)));
        Limits { time, usual_time: Some(usual), ..self }
    }

    /// These limits, or `time` if there are none.
    #[must_use]
    pub fn or_time(self, time: Duration) -> Limits {
        if self.expected_nodes() == u64::MAX {
            Limits { time: self.time.or(Some(time)), ..self }
        } else {
            self
        }
    }

    /// About how many nodes of the row search fit, for sizing and dividing its work.
    pub(crate) fn expected_nodes(&self) -> u64 {
        const NODES_A_MICROSECOND: u64 = 3;
        let by_time = self.time.map(|time| time.as_micros().try_into().unwrap_or(u64::MAX));
        let by_time = by_time.map(|micros| micros.saturating_mul(NODES_A_MICROSECOND));
        [self.nodes, self.level.map(Level::nodes), by_time]
            .into_iter()
            .flatten()
            .min()
            .unwrap_or(u64::MAX)
    }
}

/// Ends a search from another thread. Its clones are the same switch, which stays thrown.
///
/// ```
/// use std::{thread, time::Duration};
/// use kavics_engine::{Engine, Limits};
///
/// let game = "hasami".parse::<kavics_rules::Spec>()?.start()?;
/// let limits = Limits::default();
/// let thought = thread::scope(|scope| {
///     let search = scope.spawn(|| Engine::new().think(&game, &limits));
///     thread::sleep(Duration::from_millis(50));
///     limits.stop.request();
///     search.join().expect("the search does not panic")
/// });
/// game.check(thought.expect("the game is running").best())?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Stop(Arc<AtomicBool>);

impl Stop {
    /// Returns at once. The search soon gives the best move that it has.
    pub fn request(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    pub fn is_requested(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}
