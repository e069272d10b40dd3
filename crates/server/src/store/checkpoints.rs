//! Copying SQLite's log into the file. Left to the writer, that would hold up a crowded server's
//! moves several times a second.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use rusqlite::Connection;

/// So many more copies are made before the writer's turn, each of what came in during the one before.
const CATCHING_UP: usize = 3;

pub(super) struct Checkpoints {
    connection: Connection,
    /// From a commit until it is copied, together with those that have followed.
    delay: Duration,
    /// After so long without a commit the log is emptied, and what was deleted is gone from it too.
    lull: Duration,
    /// In pages. The log starts again only once all of it is copied, which takes a pause in the
    /// writing. So the writer copies the last of a log that is this long.
    long_log: i64,
}

impl Checkpoints {
    pub fn new(connection: Connection) -> rusqlite::Result<Checkpoints> {
        // Waiting for a reader would hold up the writer.
        connection.busy_timeout(Duration::ZERO)?;
        connection.pragma_update(None, "synchronous", "FULL")?;
        let (delay, lull) = (Duration::from_millis(500), Duration::from_secs(30));
        Ok(Checkpoints { connection, delay, lull, long_log: 32_000 })
    }

    /// Runs `write`, which is to call its argument after each commit.
    pub fn beside(self, write: impl FnOnce(&dyn Fn(&Connection))) {
        let ((commit, commits), is_writers_turn) = (mpsc::channel(), &AtomicBool::new(false));
        thread::scope(|scope| {
            scope.spawn(move || self.follow(&commits, is_writers_turn));
            write(&move |writer| {
                if is_writers_turn.swap(false, Ordering::Relaxed) {
                    copy(writer, "PASSIVE");
                }
                commit.send(()).ok();
            });
        });
    }

    /// Until the writer is gone.
    fn follow(&self, commits: &Receiver<()>, is_writers_turn: &AtomicBool) -> Option<!> {
        let comes_within = |time: Duration| match commits.recv_timeout(time) {
            Err(RecvTimeoutError::Disconnected) => None,
            heard => Some(heard.is_ok()),
        };
        loop {
            while !comes_within(self.lull)? {
                copy(&self.connection, "TRUNCATE");
            }
            let due = Instant::now() + self.delay;
            while let Some(rest) = due.checked_duration_since(Instant::now()) {
                comes_within(rest)?;
            }
            if (0..=CATCHING_UP).all(|_| copy(&self.connection, "PASSIVE") >= self.long_log) {
                is_writers_turn.store(true, Ordering::Relaxed);
            }
        }
    }
}

/// Gives the length of the log. What cannot be copied now stays in it, which is as safe.
fn copy(connection: &Connection, mode: &str) -> i64 {
    checkpoint(connection, mode).map_or(0, |(_, length)| length)
}

/// Whether it could be done, which another program's reading or writing can prevent.
pub(super) fn empty_log(connection: &Connection) -> rusqlite::Result<bool> {
    loop {
        match checkpoint(connection, "TRUNCATE")? {
            (true, -1) => thread::sleep(Duration::from_millis(5)),
            (is_blocked, _) => return Ok(!is_blocked),
        }
    }
}

/// Whether it was blocked, and the length of the log, which is -1 if another checkpoint is under way.
fn checkpoint(connection: &Connection, mode: &str) -> rusqlite::Result<(bool, i64)> {
    let pragma = format!("PRAGMA wal_checkpoint({mode})");
    connection.query_row(&pragma, [], |row| Ok((row.get(0)?, row.get(1)?)))
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn the_log_starts_again_though_the_writing_never_pauses_and_is_emptied_when_it_does() {
        let folder = tempfile::tempdir().unwrap();
        let open = || Connection::open(folder.path().join("k.db")).unwrap();
        let log = || fs::read(folder.path().join("k.db-wal")).unwrap();
        let writer = open();
        let setup =
            "PRAGMA journal_mode = WAL; PRAGMA wal_autocheckpoint = 0; CREATE TABLE t (x); BEGIN";
        writer.execute_batch(setup).unwrap();
        let moment = Duration::from_millis(5);
        let eager = Checkpoints {
            delay: moment,
            lull: 200 * moment,
            long_log: 1,
            ..Checkpoints::new(open()).unwrap()
        };
        eager.beside(|note_commit| {
            let mut tries = (0..6_000).map(|_| thread::sleep(moment));
            // The log's header counts its restarts. A write follows each commit before a copy can.
            assert!(tries.any(|()| {
                writer.execute_batch("INSERT INTO t VALUES (1); COMMIT").unwrap();
                note_commit(&writer);
                writer.execute_batch("BEGIN; INSERT INTO t VALUES (2)").unwrap();
                log().get(12..16).is_some_and(|restarts| restarts != [0; 4])
            }));
            writer.execute_batch("COMMIT").unwrap();
            assert!(tries.any(|()| log().is_empty()));
        });
    }
}
