//! The SQLite file. Every statement is in this module.

mod accounts;
mod analyses;
mod backup;
mod checkpoints;
mod events;
mod games;
mod library;
mod migrations;
mod progress;
mod ratings;
mod tournaments;
mod users;
mod writer;

use std::fs::{self, File, OpenOptions, TryLockError};
use std::io;
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use jiff::Timestamp;
use kavics_text::Message;
use rusqlite::types::{Assign, FromSql, FromSqlError, FromSqlResult, ValueRef};
use rusqlite::{Connection, ErrorCode, Row, ToSql};
use serde::de::DeserializeOwned;
use tokio::sync::Mutex;

pub use accounts::Account;
pub use analyses::NewAnalysis;
pub use backup::back_up;
pub use events::Step;
pub use games::{Scope, StoredGame};
pub use library::{NewRecord, Shelf};
pub use progress::Standing;
pub use ratings::Ranked;
pub use tournaments::{Announcement, Upheaval};
pub use users::{Person, UserId};

use crate::token::Token;
use checkpoints::Checkpoints;
use writer::Writer;

/// Room for every statement that is prepared once.
const CACHED_STATEMENTS: usize = 64;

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
    #[error("the disk is full")]
    Full,
    #[error("another program holds it locked")]
    Busy,
    /// What was asked cannot be done, and nothing has changed.
    #[error(transparent)]
    Refused(#[from] Message),
    #[error("the session has ended")]
    SignedOut,
}

impl From<rusqlite::Error> for StoreError {
    fn from(error: rusqlite::Error) -> StoreError {
        match error.sqlite_error_code() {
            Some(ErrorCode::DiskFull) => StoreError::Full,
            Some(ErrorCode::DatabaseBusy) => StoreError::Busy,
            _ => StoreError::Failed(error.to_string()),
        }
    }
}

impl From<io::Error> for StoreError {
    fn from(error: io::Error) -> StoreError {
        StoreError::Failed(error.to_string())
    }
}

type Result<T> = std::result::Result<T, StoreError>;

#[derive(Clone)]
pub struct Store {
    writer: Writer,
    reader: Arc<Mutex<Connection>>,
}

impl Store {
    /// Creates the file, readable by its owner alone, or brings it up to date. Only one server can
    /// have it. Each commit takes `extra_commit_time` longer than it needs.
    pub fn open(path: &Path, extra_commit_time: Duration) -> Result<Store> {
        let writer = connect(path)?;
        let lock = open_private(&path.with_added_extension("lock"))?;
        lock.try_lock().map_err(|error| match error {
            TryLockError::WouldBlock => StoreError::Locked,
            TryLockError::Error(error) => error.into(),
        })?;
        Store::start(path, writer, Some(lock), extra_commit_time)
    }

    /// For work that leaves the games alone, and so can go on beside a server.
    pub fn open_beside(path: &Path) -> Result<Store> {
        Store::start(path, connect(path)?, None, Duration::ZERO)
    }

    fn start(
        path: &Path,
        mut connection: Connection,
        lock: Option<File>,
        extra_commit_time: Duration,
    ) -> Result<Store> {
        migrations::run(&mut connection)?;
        let reader = Arc::new(Mutex::new(connect(path)?));
        Ok(Store {
            writer: Writer::start(
                connection,
                Checkpoints::new(connect(path)?)?,
                lock,
                extra_commit_time,
            ),
            reader,
        })
    }

    /// Leaves everything in the one file, with nothing in SQLite's log beside it.
    pub async fn tidy_up(&self) -> Result<()> {
        self.read(checkpoints::empty_log).await?.ok_or(StoreError::Busy)
    }

    /// Does all of `work` durably, or none of it.
    async fn write<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Connection) -> rusqlite::Result<T> + Send + 'static,
    ) -> Result<T> {
        self.transact(|db| Ok(work(db)?)).await
    }

    /// As [`write`](Store::write), for work that can also refuse.
    async fn transact<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Connection) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        self.writer.run(work).await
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
    // Closing a file drops the locks that SQLite has on it, so one that is there is left alone.
    if !path.exists() {
        drop(open_private(path)?);
    }
    let connection = Connection::open(path)?;
    connection.set_prepared_statement_cache_capacity(CACHED_STATEMENTS);
    migrations::pending(&connection)?;
    Ok(connection)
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

impl ToSql for Token {
    fn to_sql(&self, slot: Assign) -> rusqlite::Result<()> {
        self.to_string().to_sql(slot)
    }
}

impl FromSql for Token {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Token> {
        Token::parse(value.as_str()?).ok_or(FromSqlError::InvalidType)
    }
}

fn public_id(row: &Row) -> rusqlite::Result<Token> {
    row.get("public_id")
}

fn moment(row: &Row, column: &str) -> rusqlite::Result<Timestamp> {
    Ok(Timestamp::from_millisecond(row.get(column)?).unwrap_or_default())
}

fn duration(row: &Row, column: &str) -> rusqlite::Result<Duration> {
    row.get::<_, i64>(column).map(|millis| Duration::from_millis(millis.unsigned_abs()))
}

fn from_json<T: DeserializeOwned>(row: &Row, column: &str) -> rusqlite::Result<T> {
    let parsed = serde_json::from_str(row.get_ref(column)?.as_str()?);
    Ok(parsed.map_err(FromSqlError::other)?)
}
