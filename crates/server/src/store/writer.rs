//! The one thread that writes. It commits whatever has queued up as one transaction, and answers
//! only when that is on the disk.

use std::fs::File;
use std::mem::DropGuard;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, mpsc};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use rusqlite::{Connection, TransactionBehavior};
use tokio::sync::oneshot;

use super::checkpoints::Checkpoints;
use super::{Result, StoreError};

type Work = Box<dyn FnOnce(&Connection) -> Result<()> + Send>;

/// Dropping the last one waits until its connections are closed, since SQLite empties its log into the
/// file only when all are.
#[derive(Clone)]
pub(super) struct Writer {
    writes: mpsc::Sender<(Work, oneshot::Sender<Result<()>>)>,
    /// Dropped after `writes`, whose end the thread waits for.
    _thread: Arc<Joined>,
}

type Joined = DropGuard<JoinHandle<()>, fn(JoinHandle<()>)>;

impl Writer {
    /// The `lock` is held for as long as anything can be written.
    pub fn start(
        mut connection: Connection,
        checkpoints: Checkpoints,
        lock: Option<File>,
        extra_commit_time: Duration,
    ) -> Writer {
        let (writes, queue) = mpsc::channel::<(Work, oneshot::Sender<_>)>();
        let thread = thread::spawn(move || {
            let _lock = lock;
            checkpoints.beside(|note_commit| {
                while let Ok(first) = queue.recv() {
                    let (works, waiting): (Vec<_>, Vec<_>) =
                        [first].into_iter().chain(queue.try_iter()).unzip();
                    let results = commit(&mut connection, works)
                        .unwrap_or_else(|error| vec![Err(error); waiting.len()]);
                    thread::sleep(extra_commit_time);
                    waiting
                        .into_iter()
                        .zip(results)
                        .for_each(|(done, result)| drop(done.send(result)));
                    note_commit(&connection);
                }
            });
        });
        Writer { writes, _thread: Arc::new(DropGuard::new(thread, |thread| drop(thread.join()))) }
    }

    pub async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Connection) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let ((done, result), (keep, kept)) = (oneshot::channel(), oneshot::channel());
        let work = Box::new(|db: &Connection| work(db).map(|value| drop(keep.send(value))));
        self.writes.send((work, done)).ok();
        let stopped = |_| StoreError::Failed("the writer has stopped".into());
        result.await.map_err(stopped)??;
        kept.await.map_err(stopped)
    }
}

/// Each piece of work has its own savepoint, so that one that fails takes no other with it.
fn commit(connection: &mut Connection, works: Vec<Work>) -> Result<Vec<Result<()>>> {
    let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
    let run = |statement: &str| transaction.prepare_cached(statement)?.execute([]);
    let mut results = Vec::new();
    for work in works {
        run("SAVEPOINT work")?;
        let result = catch_unwind(AssertUnwindSafe(|| work(&transaction)));
        let result = result.unwrap_or_else(|_| Err(StoreError::Failed("a write panicked".into())));
        if let Err(error) = &result {
            // A full disk rolls the whole transaction back, and later work would commit by itself.
            if transaction.is_autocommit() {
                return Err(error.clone());
            }
            run("ROLLBACK TO work")?;
        }
        run("RELEASE work")?;
        results.push(result);
    }
    transaction.commit()?;
    Ok(results)
}
