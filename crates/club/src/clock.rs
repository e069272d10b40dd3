use std::time::Duration;

use kavics_rules::Seat;

use crate::TimeControl;

/// The most that a turn is refunded for its time on the network.
pub const LAG_QUOTA: Duration = Duration::from_millis(400);

/// Every seat's time, of which at most one runs. A moment is the time since some fixed one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clock {
    control: TimeControl,
    /// For the running seat, as it was when that began to run.
    left: Vec<Duration>,
    running: Option<Running>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Running {
    seat: Seat,
    since: Duration,
    /// What is left of this turn's [`LAG_QUOTA`].
    quota: Duration,
}

impl Clock {
    /// With no seat's time running.
    pub fn new(control: TimeControl, seats: usize) -> Clock {
        Clock { control, left: vec![control.initial(); seats], running: None }
    }

    pub fn control(&self) -> TimeControl {
        self.control
    }

    pub fn running(&self) -> Option<Seat> {
        self.running.map(|running| running.seat)
    }

    pub fn left(&self, seat: Seat, now: Duration) -> Duration {
        self.left[seat.index()].saturating_sub(
            self.elapsed(now).filter(|_| self.running() == Some(seat)).unwrap_or_default(),
        )
    }

    fn elapsed(&self, now: Duration) -> Option<Duration> {
        self.running.map(|running| now.saturating_sub(running.since))
    }

    /// When no move can still be in time, whatever its lag.
    pub fn deadline(&self) -> Option<Duration> {
        self.running.map(|Running { seat, since, quota }| since + self.left[seat.index()] + quota)
    }

    /// The lag that a move is refunded, if its player claims to have `thought` so long about it.
    pub fn refund(&self, now: Duration, thought: Duration) -> Duration {
        let lag = self.elapsed(now).unwrap_or_default().saturating_sub(thought);
        lag.min(self.running.map_or(Duration::ZERO, |running| running.quota))
    }

    /// Whether a move comes too late, even with its `refund`.
    pub fn is_late(&self, now: Duration, refund: Duration) -> bool {
        self.running().is_some_and(|seat| self.left(seat, now.saturating_sub(refund)).is_zero())
    }

    /// Notes a move of the running seat, after which it is the turn of `next`. A seat that moves again
    /// is still in its turn, and gets nothing yet.
    pub fn press(&mut self, next: Option<Seat>, now: Duration, refund: Duration) {
        let Some(Running { seat, quota, .. }) = self.running else { return self.switch(next, now) };
        let left = self.left(seat, now.saturating_sub(refund));
        if next == Some(seat) {
            self.left[seat.index()] = left;
            self.running = Some(Running { seat, since: now, quota: quota.saturating_sub(refund) });
        } else {
            self.switch(next, now);
            self.left[seat.index()] =
                if next.is_some() { self.control.after_turn(left) } else { left };
        }
    }

    /// Lets another seat's time run, or nobody's, though no turn has been played.
    pub fn switch(&mut self, next: Option<Seat>, now: Duration) {
        if next != self.running() {
            self.running().inspect(|&seat| self.left[seat.index()] = self.left(seat, now));
            if let (Some(seat), TimeControl::Days(_)) = (next, self.control) {
                self.left[seat.index()] = self.control.initial();
            }
            self.running = next.map(|seat| Running { seat, since: now, quota: LAG_QUOTA });
        }
    }
}
