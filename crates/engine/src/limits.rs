use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use kavics_rules::Game;

use crate::Level;

/// How hard to think. A search ends at the first limit that it meets, or when it has a proof;
/// with none, it runs until it is stopped.
#[derive(Clone, Debug, Default)]
pub struct Limits {
    pub time: Option<Duration>,
    pub nodes: Option<u64>,
    /// Without a level, the engine plays at full strength.
    pub level: Option<Level>,
    /// Threads besides the caller's.
    pub helpers: usize,
    /// The same seed gives the same move, unless time or helpers are involved.
    pub seed: u64,
    /// Thinks on even where there is only one move.
    pub until_proven: bool,
    pub stop: Stop,
}

impl Limits {
    /// The most threads that an interface accepts.
    pub const MAX_THREADS: usize = 256;

    pub fn time(time: Duration) -> Limits {
        Limits { time: Some(time), ..Limits::default() }
    }

    pub fn nodes(nodes: u64) -> Limits {
        Limits { nodes: Some(nodes), ..Limits::default() }
    }

    pub fn level(level: Level) -> Limits {
        Limits { level: Some(level), ..Limits::default() }
    }

    /// A hint in a solved game is perfect.
    pub fn hint(game: &Game) -> Limits {
        if crate::is_solved(game) { Limits::level(Level::BEST) } else { Limits::advice() }
    }

    /// Enough for drawing lots or answering an offer: far beyond a person, and quick.
    pub fn advice() -> Limits {
        Limits::nodes(600_000)
    }

    #[must_use]
    pub fn seeded(self, seed: u64) -> Limits {
        Limits { seed, ..self }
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
        const NODES_A_MICROSECOND: u64 = 2;
        let by_time = self.time.map(|time| time.as_micros().try_into().unwrap_or(u64::MAX));
        let by_time = by_time.map(|micros| micros.saturating_mul(NODES_A_MICROSECOND));
        [self.nodes, self.level.map(Level::nodes), by_time]
            .into_iter()
            .flatten()
            .min()
            .unwrap_or(u64::MAX)
    }
}

/// Ends a search from another thread. Its clones are the same switch.
#[derive(Clone, Debug, Default)]
pub struct Stop(Arc<AtomicBool>);

impl Stop {
    pub fn request(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    pub fn is_requested(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}
