//! The time that clocks go by. It stands still while the server is down, so nobody is charged for that.

use std::sync::Arc;
use std::time::Duration;

use tokio::time::{Instant, sleep, sleep_until};

use crate::server::App;

/// How often the uptime is stored while a clock of minutes runs, and otherwise. A crash gives the
/// running seat back at most so much.
const NOTING: (Duration, Duration) = (Duration::from_secs(2), Duration::from_secs(300));

/// How long the server has run on this database, in all.
pub struct Uptime {
    before: Duration,
    started: Instant,
    /// Held by each table with such a clock.
    pub in_use: Arc<()>,
}

impl Uptime {
    pub fn resume(before: Duration) -> Uptime {
        Uptime { before, started: Instant::now(), in_use: Arc::default() }
    }

    /// In whole milliseconds, as it is stored, so that a game which is loaded has the same clocks.
    pub fn now(&self) -> Duration {
        self.before + Duration::from_millis(self.started.elapsed().as_millis() as u64)
    }

    pub async fn wait_until(&self, moment: Duration) {
        sleep_until(self.started + moment.saturating_sub(self.before)).await;
    }
}

pub async fn keep_noting(app: App) {
    let mut noted = app.uptime.now();
    loop {
        sleep(NOTING.0).await;
        let now = app.uptime.now();
        let is_due = Arc::strong_count(&app.uptime.in_use) > 1 || now - noted >= NOTING.1;
        if is_due && app.store.note_uptime(now).await.is_ok() {
            noted = now;
        }
    }
}
