//! The schema. `user_version` counts the migrations that a file has had, so a released one never
//! changes: add another.

use kavics_club::Name;
use rusqlite::Connection;
use rusqlite::functions::FunctionFlags;

use super::{Result, StoreError};

/// "KVCS", which marks a file as ours.
const APPLICATION_ID: i32 = 0x4B56_4353;

const MIGRATIONS: &[&str] = &[
    "
    -- One row. The name tells this database's cookie from those of others on the same host.
    CREATE TABLE site (name TEXT NOT NULL) STRICT;
    INSERT INTO site VALUES (lower(hex(randomblob(4))));

    -- User 1 is whoever runs the server. The others are guests.
    CREATE TABLE users (id INTEGER PRIMARY KEY AUTOINCREMENT) STRICT;
    INSERT INTO users (id) VALUES (1);

    CREATE TABLE sessions (
        token_digest BLOB PRIMARY KEY,
        user INTEGER NOT NULL REFERENCES users ON DELETE CASCADE
    ) STRICT, WITHOUT ROWID;
    CREATE INDEX sessions_by_user ON sessions (user);

    -- Times are milliseconds since 1970. `setup` and `event` are JSON.
    CREATE TABLE games (
        id INTEGER PRIMARY KEY,
        public_id TEXT NOT NULL UNIQUE,
        owner INTEGER NOT NULL REFERENCES users,
        created_at INTEGER NOT NULL,
        setup TEXT NOT NULL
    ) STRICT;
    CREATE INDEX games_by_owner ON games (owner, id);

    CREATE TABLE events (
        game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
        number INTEGER NOT NULL,
        at INTEGER NOT NULL,
        event TEXT NOT NULL,
        PRIMARY KEY (game, number)
    ) STRICT, WITHOUT ROWID;
",
    "
    -- `version` counts the saves, so that two windows do not overwrite each other.
    CREATE TABLE analyses (
        public_id TEXT PRIMARY KEY,
        owner INTEGER NOT NULL REFERENCES users,
        version INTEGER NOT NULL,
        saved_at INTEGER NOT NULL,
        pgn TEXT NOT NULL
    ) STRICT;
    CREATE INDEX analyses_by_owner ON analyses (owner, saved_at);

    -- Imported games. The columns between `digest` and `pgn` are what the explorer needs of `pgn`.
    -- `score` is the side that won, or 0 for a draw; `likenesses` has eight bytes a position.
    CREATE TABLE records (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        owner INTEGER NOT NULL REFERENCES users ON DELETE CASCADE,
        digest BLOB NOT NULL,
        explorer TEXT NOT NULL,
        player_1 TEXT NOT NULL,
        player_2 TEXT NOT NULL,
        rating_1 INTEGER,
        rating_2 INTEGER,
        date TEXT,
        score INTEGER,
        likenesses BLOB NOT NULL,
        pgn TEXT NOT NULL,
        UNIQUE (owner, digest)
    ) STRICT;
    CREATE INDEX records_by_owner ON records (owner, id, explorer);

    -- Grows whenever the user's records change.
    ALTER TABLE users ADD library_stamp INTEGER NOT NULL DEFAULT 0;

    CREATE TABLE progress (
        user INTEGER NOT NULL REFERENCES users ON DELETE CASCADE,
        exercise TEXT NOT NULL,
        is_solved INTEGER NOT NULL,
        was_helped INTEGER NOT NULL,
        at INTEGER NOT NULL,
        PRIMARY KEY (user, exercise)
    ) STRICT, WITHOUT ROWID;
",
    "
    -- Milliseconds that a server has run on this file, which is the time that clocks go by.
    ALTER TABLE site ADD uptime INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE events ADD uptime INTEGER NOT NULL DEFAULT 0;

    -- Whether the game stands in the lobby.
    ALTER TABLE games ADD is_listed INTEGER NOT NULL DEFAULT 0;
    CREATE INDEX games_in_lobby ON games (created_at) WHERE is_listed;

    -- Whether the server has to look after the game though nobody has it open.
    ALTER TABLE games ADD goes_on INTEGER NOT NULL DEFAULT 0;
    CREATE INDEX games_going_on ON games (public_id) WHERE goes_on;

    -- Who has taken the seat of each person that a setup leaves to a friend.
    CREATE TABLE friends (
        game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
        person INTEGER NOT NULL,
        user INTEGER NOT NULL REFERENCES users,
        PRIMARY KEY (game, person)
    ) STRICT, WITHOUT ROWID;
    CREATE INDEX friends_by_user ON friends (user);
",
    "
    -- A user with a name has an account. `password` is an Argon2 hash. One that `is_deleted` stands in
    -- the games and tournaments of an account that is gone.
    ALTER TABLE users ADD name TEXT;
    ALTER TABLE users ADD name_key TEXT;
    ALTER TABLE users ADD password TEXT;
    ALTER TABLE users ADD signed_up_at INTEGER;
    ALTER TABLE users ADD is_bot INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE users ADD is_closed INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE users ADD is_deleted INTEGER NOT NULL DEFAULT 0;
    CREATE UNIQUE INDEX users_by_name ON users (name_key) WHERE name_key IS NOT NULL;

    -- A session with a label is a bot's token.
    ALTER TABLE sessions ADD label TEXT;

    -- A game that ended before this column is not marked.
    ALTER TABLE games ADD is_over INTEGER NOT NULL DEFAULT 0;
    -- The public id of the game that follows from it.
    ALTER TABLE games ADD sequel TEXT;
    UPDATE games SET sequel = (SELECT event ->> 'game' FROM events WHERE game = id AND event ->> 'type' = 'rematch');

    CREATE TABLE ratings (
        user INTEGER NOT NULL REFERENCES users,
        pool TEXT NOT NULL,
        at INTEGER NOT NULL,
        value REAL NOT NULL,
        deviation REAL NOT NULL,
        volatility REAL NOT NULL,
        games INTEGER NOT NULL,
        PRIMARY KEY (user, pool)
    ) STRICT, WITHOUT ROWID;
    CREATE INDEX ratings_by_pool ON ratings (pool, value);

    -- The rating that a user brought to a game, and the `change` in its value.
    CREATE TABLE rating_changes (
        game INTEGER NOT NULL REFERENCES games,
        user INTEGER NOT NULL REFERENCES users,
        pool TEXT NOT NULL,
        at INTEGER NOT NULL,
        value REAL NOT NULL,
        deviation REAL NOT NULL,
        volatility REAL NOT NULL,
        change REAL NOT NULL,
        PRIMARY KEY (game, user)
    ) STRICT, WITHOUT ROWID;
    CREATE INDEX rating_changes_by_user ON rating_changes (user, pool, at);

    -- `version` counts the changes. `terms` and `course` are JSON.
    CREATE TABLE tournaments (
        id INTEGER PRIMARY KEY,
        public_id TEXT NOT NULL UNIQUE,
        organiser INTEGER NOT NULL REFERENCES users,
        created_at INTEGER NOT NULL,
        is_listed INTEGER NOT NULL,
        version INTEGER NOT NULL,
        terms TEXT NOT NULL,
        course TEXT NOT NULL
    ) STRICT;
    CREATE INDEX tournaments_by_organiser ON tournaments (organiser);

    -- Each has an account, or a name that the organiser typed.
    CREATE TABLE entrants (
        tournament INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
        number INTEGER NOT NULL,
        user INTEGER REFERENCES users,
        name TEXT,
        PRIMARY KEY (tournament, number),
        CHECK ((user IS NULL) != (name IS NULL))
    ) STRICT, WITHOUT ROWID;
    CREATE INDEX entrants_by_user ON entrants (user);

    -- The online games that count in a tournament. `first` and `second` are entrants' numbers.
    CREATE TABLE fixtures (
        game INTEGER PRIMARY KEY REFERENCES games,
        tournament INTEGER NOT NULL REFERENCES tournaments,
        round INTEGER NOT NULL,
        leg INTEGER NOT NULL,
        first INTEGER NOT NULL,
        second INTEGER NOT NULL,
        UNIQUE (tournament, round, leg, first)
    ) STRICT;
",
    "
    -- A copy of the game's, so that running games are found without reading the ended ones.
    ALTER TABLE friends ADD is_over INTEGER NOT NULL DEFAULT 0;
    UPDATE friends SET is_over = (SELECT is_over FROM games WHERE id = game);
    CREATE TRIGGER games_end AFTER UPDATE OF is_over ON games WHEN new.is_over != old.is_over
        BEGIN UPDATE friends SET is_over = new.is_over WHERE game = new.id; END;
    CREATE INDEX friends_playing ON friends (user) WHERE NOT is_over;
    CREATE INDEX games_running ON games (owner) WHERE NOT is_over;

    CREATE INDEX records_by_date ON records (owner, date, id, player_1, player_2);

    -- The PGN of the main line alone, which is all that a list shows.
    ALTER TABLE analyses ADD cover TEXT;
",
    "
    -- Both players' names, as a search compares them.
    ALTER TABLE records ADD names TEXT NOT NULL DEFAULT '';
    UPDATE records SET names = searchable(player_1 || ' ' || player_2);
    DROP INDEX records_by_date;
    CREATE INDEX records_by_date ON records (owner, date, id, names);

    -- How many records the user has. A trigger would slow an import by a third.
    ALTER TABLE users ADD library_size INTEGER NOT NULL DEFAULT 0;
    UPDATE users SET library_size = (SELECT count(*) FROM records WHERE owner = users.id);
",
];

/// The migrations that a file has yet to have, unless it is not ours or is too new.
pub(super) fn pending(connection: &Connection) -> Result<&'static [&'static str]> {
    let number = |query: &str| connection.query_row(query, [], |row| row.get::<_, i32>(0));
    let done = number("PRAGMA user_version")? as usize;
    let is_blank = done == 0 && number("SELECT count(*) FROM sqlite_schema")? == 0;
    if !is_blank && number("PRAGMA application_id")? != APPLICATION_ID {
        return Err(StoreError::Foreign);
    }
    MIGRATIONS.get(done..).ok_or(StoreError::TooNew)
}

/// Readies the writer's connection.
pub(super) fn run(connection: &mut Connection) -> Result<()> {
    let pending = pending(connection)?;
    // Each move writes a page, so a new file gets small ones.
    connection.execute_batch(
        "PRAGMA page_size = 1024; PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;
         PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON; PRAGMA wal_autocheckpoint = 0",
    )?;
    connection.create_scalar_function("searchable", 1, FunctionFlags::SQLITE_UTF8, |call| {
        Ok(Name::plain(&call.get::<String>(0)?))
    })?;
    for (migration, version) in pending.iter().zip((MIGRATIONS.len() - pending.len()) as i32 + 1..)
    {
        let transaction = connection.transaction()?;
        transaction.execute_batch(migration)?;
        transaction.pragma_update(None, "application_id", APPLICATION_ID)?;
        transaction.pragma_update(None, "user_version", version)?;
        transaction.commit()?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A file that had these `rows` after so many migrations, brought up to date.
    fn migrated(version: usize, rows: &str) -> Connection {
        let mut db = Connection::open_in_memory().unwrap();
        db.execute_batch(&MIGRATIONS[..version].concat()).unwrap();
        db.pragma_update(None, "application_id", APPLICATION_ID).unwrap();
        db.pragma_update(None, "user_version", version as i32).unwrap();
        db.execute_batch(rows).unwrap();
        run(&mut db).unwrap();
        db
    }

    #[test]
    fn an_older_library_is_counted_and_can_be_searched() {
        let db = migrated(
            5,
            "INSERT INTO users (id) VALUES (2);
            INSERT INTO records (owner, digest, explorer, player_1, player_2, likenesses, pgn)
                VALUES (1, x'01', '', 'Őri Ágnes', 'BÉLA', x'', ''), (1, x'02', '', '', '', x'', '')",
        );
        let text = |query: &str| db.query_row(query, [], |row| row.get::<_, String>(0)).unwrap();
        assert_eq!(text("SELECT names FROM records WHERE id = 1"), "ori agnes bela");
        assert_eq!(text("SELECT group_concat(library_size) FROM users"), "2,0");
    }

    #[test]
    fn a_friends_seat_knows_whether_its_game_is_over_in_an_older_file_and_from_then_on() {
        let db = migrated(
            4,
            "INSERT INTO games (id, public_id, owner, created_at, setup, is_over)
                VALUES (1, 'a', 1, 0, '', 1), (2, 'b', 1, 0, '', 0), (3, 'c', 1, 0, '', 0);
            INSERT INTO friends SELECT id, 2, 1 FROM games",
        );
        db.execute("UPDATE games SET is_over = 1 WHERE id = 2", []).unwrap();
        let flags = db.query_row("SELECT group_concat(is_over) FROM friends", [], |row| row.get(0));
        assert_eq!(flags, Ok("1,1,0".to_owned()));
    }
}
