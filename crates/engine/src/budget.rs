use std::time::{Duration, Instant};

use crate::{Limits, Stop};

/// What one thread of a search may still spend.
#[derive(Clone)]
pub(crate) struct Budget {
    started: Instant,
    usual_time: Option<Duration>,
    deadline: Option<Instant>,
    stop: Stop,
    allowed: u64,
    spent: u64,
    /// The count of nodes at which the limits are next looked at.
    next_check: u64,
    /// Nodes between two looks at the clock.
    interval: u64,
    is_spent: bool,
}

impl Budget {
    /// `node_cost` is how many nodes of the row search take as long as one of this search. Levels
    /// are scaled by it, so that a level thinks about equally long in every game.
    pub fn new(limits: &Limits, started: Instant, node_cost: u64) -> Budget {
        let by_level = limits.level.map(|level| level.nodes().div_ceil(node_cost));
        Budget {
            started,
            usual_time: limits.usual_time,
            deadline: limits.time.and_then(|time| started.checked_add(time)),
            stop: limits.stop.clone(),
            allowed: limits.nodes.into_iter().chain(by_level).min().unwrap_or(u64::MAX),
            spent: 0,
            next_check: 0,
            interval: 512_u64.div_ceil(node_cost),
            is_spent: false,
        }
    }

    /// An equal share for each of `threads`.
    pub fn shared(self, threads: usize) -> Budget {
        Budget { allowed: self.allowed.div_ceil(threads as u64), ..self }
    }

    /// The same budget, which `stop` ends instead.
    pub fn stopped_by(&self, stop: &Stop) -> Budget {
        Budget { stop: stop.clone(), ..self.clone() }
    }

    /// A fresh budget of at most `nodes`, with the same deadline.
    pub fn part(&self, nodes: u64) -> Budget {
        Budget { allowed: nodes, spent: 0, next_check: 0, is_spent: false, ..self.clone() }
    }

    #[inline]
    pub fn spend(&mut self, nodes: u64) {
        self.spent += nodes;
        if self.spent >= self.next_check {
            self.check();
        }
    }

    #[cold]
    fn check(&mut self) {
        self.next_check = self.allowed.min(self.spent + self.interval);
        self.is_spent = self.spent >= self.allowed
            || self.stop.is_requested()
            || self.deadline.is_some_and(|deadline| Instant::now() >= deadline);
    }

    #[inline]
    pub fn is_spent(&self) -> bool {
        self.is_spent
    }

    /// Whether more than this `share` of a move's usual time has gone.
    pub fn is_past(&self, share: f32) -> bool {
        self.usual_time.is_some_and(|usual| self.started.elapsed().div_duration_f32(usual) >= share)
    }

    pub fn nodes(&self) -> u64 {
        self.spent
    }
}
