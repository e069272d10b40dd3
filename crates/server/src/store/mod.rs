//! The SQLite file. Every statement is in this module.
//!
//! One thread writes. It commits whatever has queued up as one transaction, and answers only when
//! that is on the disk.

mod analyses;
mod backup;
mod games;
mod library;
mod migrations;
mod progress;
mod users;

use std::fs::{self, File, OpenOptions, TryLockError};
use std::path::Path;
use std::sync::{Arc, mpsc};
use std::{io, thread};

use rusqlite::types::FromSqlError;
use rusqlite::{Connection, Row, TransactionBehavior};
use tokio::sync::{Mutex, oneshot};

pub use backup::back_up;
pub use games::{Sequel, StoredGame};
pub use library::NewRecord;
pub use progress::Standing;
pub use users::UserId;

use crate::token::Token;

#[derive(Clone, Debug, thiserror::Error)]
pub enum StoreError {
    #[error("{0}")]
    Failed(String),
    #[error("another Kavics is using it")]
    Locked,
    #[error("it was written by a newer Kavics")]
    TooNew,
    #[error("it belongs to another program")]
    Foreign,
}

impl From<rusqlite::Error> for StoreError {
    fn from(error: rusqlite::Error) -> StoreError {
        StoreError::Failed(error.to_string())
    }
}

impl From<io::Error> for StoreError {
    fn from(error: io::Error) -> StoreError {
        StoreError::Failed(error.to_string())
    }
}

type Result<T> = std::result::Result<T, StoreError>;

type Work = Box<dyn FnOnce(&Connection) -> rusqlite::Result<()> + Send>;

struct Write {
    work: Work,
    done: oneshot::Sender<Result<()>>,
}

#[derive(Clone)]
pub struct Store {
    writes: mpsc::Sender<Write>,
    reader: Arc<Mutex<Connection>>,
}

impl Store {
    /// Creates the file, readable by its owner alone, or brings it up to date. Only one server can
    /// have it.
    pub fn open(path: &Path) -> Result<Store> {
        let writer = connect(path)?;
        let lock = open_private(&path.with_added_extension("lock"))?;
        lock.try_lock().map_err(|error| match error {
            TryLockError::WouldBlock => StoreError::Locked,
            TryLockError::Error(error) => error.into(),
        })?;
        Store::start(path, writer, Some(lock))
    }

    /// For work that leaves the games alone, and so can go on beside a server.
    pub fn open_beside(path: &Path) -> Result<Store> {
        Store::start(path, connect(path)?, None)
    }

    fn start(path: &Path, mut writer: Connection, lock: Option<File>) -> Result<Store> {
        migrations::run(&mut writer)?;
        let reader = Arc::new(Mutex::new(Connection::open(path)?));
        let (writes, queue) = mpsc::channel::<Write>();
        thread::spawn(move || {
            let _held_while_writing = lock;
            while let Ok(first) = queue.recv() {
                let (works, waiting): (Vec<_>, Vec<_>) = [first]
                    .into_iter()
                    .chain(queue.try_iter())
                    .map(|write| (write.work, write.done))
                    .unzip();
                let results = commit(&mut writer, works)
                    .unwrap_or_else(|error| vec![Err(error); waiting.len()]);
                waiting.into_iter().zip(results).for_each(|(done, result)| drop(done.send(result)));
            }
        });
        Ok(Store { writes, reader })
    }

    /// Does all of `work` durably, or none of it.
    async fn write<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Connection) -> rusqlite::Result<T> + Send + 'static,
    ) -> Result<T> {
        let ((done, result), (keep, kept)) = (oneshot::channel(), oneshot::channel());
        let work = Box::new(|db: &Connection| work(db).map(|value| drop(keep.send(value))));
        self.writes.send(Write { work, done }).ok();
        let stopped = |_| StoreError::Failed("the writer has stopped".into());
        result.await.map_err(stopped)??;
        kept.await.map_err(stopped)
    }

    async fn read<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Connection) -> rusqlite::Result<T> + Send + 'static,
    ) -> Result<T> {
        let reader = Arc::clone(&self.reader).lock_owned().await;
        let reading = tokio::task::spawn_blocking(move || work(&reader));
        Ok(reading.await.map_err(|error| StoreError::Failed(error.to_string()))??)
    }
}

/// Refuses a file that is not ours, before anything is written to it or beside it.
fn connect(path: &Path) -> Result<Connection> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    drop(open_private(path)?);
    let connection = Connection::open(path)?;
    migrations::pending(&connection)?;
    Ok(connection)
}

/// Each piece of work has its own savepoint, so that one that fails takes no other with it.
fn commit(connection: &mut Connection, works: Vec<Work>) -> Result<Vec<Result<()>>> {
    let mut transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
    let mut results = Vec::new();
    for work in works {
        let savepoint = transaction.savepoint()?;
        let result = work(&savepoint).and_then(|()| savepoint.commit()).map_err(StoreError::from);
        // A full disk rolls the whole transaction back, and later work would commit by itself.
        if transaction.is_autocommit() {
            result.clone()?;
        }
        results.push(result);
    }
    transaction.commit()?;
    Ok(results)
}

/// For a file that only its owner can read.
fn private() -> OpenOptions {
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options
}

fn open_private(path: &Path) -> io::Result<File> {
    private().create(true).append(true).open(path)
}

fn public_id(row: &Row) -> rusqlite::Result<Token> {
    Ok(Token::parse(row.get_ref("public_id")?.as_str()?).ok_or(FromSqlError::InvalidType)?)
}
