//! The threads that the engine runs on, away from those that answer requests.

use std::mem::DropGuard;
use std::sync::Arc;
use std::sync::mpsc::{self, SyncSender};
use std::thread;
use std::time::Instant;

use kavics_engine::Limits;
use parking_lot::Mutex;
use tokio::sync::oneshot;

use crate::error::Error;
use crate::priority::Priority;
use crate::quotas::{Client, Quota, Quotas};

/// How many searches may wait for a thread.
const QUEUE_LENGTH: usize = 64;

type Job = Box<dyn FnOnce() + Send>;

#[derive(Clone)]
pub struct Thinkers {
    queue: SyncSender<Job>,
    quotas: Quotas,
}

/// The engine, at one client's cost.
#[derive(Clone)]
pub struct Thinker {
    thinkers: Thinkers,
    client: Client,
}

impl Thinkers {
    /// Runs as many searches at a time as there are cores.
    pub fn start(quotas: Quotas) -> Thinkers {
        let (queue, jobs) = mpsc::sync_channel::<Job>(QUEUE_LENGTH);
        let jobs = Arc::new(Mutex::new(jobs));
        for _ in 0..thread::available_parallelism().map_or(1, usize::from) {
            let jobs = Arc::clone(&jobs);
            thread::spawn(move || {
                std::iter::from_fn(|| jobs.lock().recv().ok()).for_each(|job| job())
            });
        }
        Thinkers { queue, quotas }
    }

    pub fn serving(&self, client: Client) -> Thinker {
        Thinker { thinkers: self.clone(), client }
    }
}

impl Thinker {
    /// Runs `work` within `limits`. Dropping the future stops the search.
    pub async fn run<T: Send + 'static>(
        &self,
        limits: Limits,
        work: impl FnOnce(&Limits) -> T + Send + 'static,
    ) -> Result<T, Error> {
        let _stop = DropGuard::new(limits.stop.clone(), |stop| stop.request());
        let ((done, result), priority) = (oneshot::channel(), Priority::at_present());
        let (quotas, client) = (self.thinkers.quotas.clone(), self.client.clone());
        let job = move || {
            if !done.is_closed() {
                let started = Instant::now();
                let apart =
                    |()| priority.spawn(move || work(&limits))?.join().map_err(|_| Error::Busy);
                let result = quotas.spend(Quota::Engine, &client, 0).and_then(apart);
                quotas.owe(Quota::Engine, &client, started.elapsed().as_millis() as u32);
                done.send(result).ok();
            }
        };
        self.thinkers.queue.try_send(Box::new(job)).map_err(|_| Error::Busy)?;
        result.await.map_err(|_| Error::Busy)?
    }
}

#[cfg(test)]
mod tests {
    use std::assert_matches;
    use std::time::Duration;

    use kavics_engine::Engine;
    use kavics_rules::Spec;

    use super::*;
    use crate::store::UserId;

    #[tokio::test]
    async fn a_full_queue_refuses_and_abandoned_searches_make_room() {
        let thinkers = Thinkers::start(Quotas::default()).serving(Client::User(UserId::OPERATOR));
        let endless = |limits: &Limits| {
            let mut game = "pente".parse::<Spec>().unwrap().start().unwrap();
            game.play("K10").unwrap();
            Engine::new().think(&game, limits)
        };
        let mut searches = tokio::task::JoinSet::new();
        for _ in 0..=QUEUE_LENGTH + thread::available_parallelism().unwrap().get() {
            let thinkers = thinkers.clone();
            searches.spawn(async move { thinkers.run(Limits::default(), endless).await });
        }
        assert_matches!(searches.join_next().await.unwrap().unwrap(), Err(Error::Busy));
        searches.shutdown().await;
        while thinkers.run(Limits::default(), |_| ()).await.is_err() {
            tokio::time::sleep(Duration::from_millis(5)).await;
        }
    }
}
