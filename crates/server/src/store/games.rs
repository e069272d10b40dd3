//! Games, their events, and who sits in them.

use std::time::Duration;

use jiff::Timestamp;
use rusqlite::types::FromSqlError;
use rusqlite::{Connection, OptionalExtension, Row, params};
use serde::de::DeserializeOwned;
use serde_json::json;

use super::{Result, Store, UserId, public_id};
use crate::live::{Event, Setup, Sitting};
use crate::token::GameId;

/// The games that user `?1` owns or sits in.
const OF_USER: &str = "(owner = ?1 OR id IN (SELECT game FROM friends WHERE user = ?1))";

pub struct StoredGame {
    pub id: GameId,
    pub owner: UserId,
    pub created_at: Timestamp,
    pub setup: Setup,
    /// Who has taken the seat of each person.
    pub friends: Vec<(usize, UserId)>,
    /// Each with its [uptime](crate::uptime).
    pub events: Vec<(Duration, Event)>,
}

/// What is stored together with an event.
pub enum Sequel {
    None,
    Friend {
        person: usize,
        user: UserId,
    },
    /// A new game of the same owner and friends.
    Rematch(GameId, Setup),
}

impl Store {
    pub async fn uptime(&self) -> Result<Duration> {
        self.read(|db| db.query_row("SELECT uptime FROM site", [], |row| duration(row, "uptime")))
            .await
    }

    pub async fn note_uptime(&self, now: Duration) -> Result<()> {
        self.write(move |db| note_uptime(db, now)).await
    }

    /// A game that `is_listed` stands in the lobby.
    pub async fn add_game(
        &self,
        id: GameId,
        owner: UserId,
        setup: Setup,
        is_listed: bool,
    ) -> Result<()> {
        self.write(move |db| {
            let mut insert = db.prepare_cached(
                "INSERT INTO games (public_id, owner, created_at, setup, is_listed) VALUES (?, ?, ?, ?, ?)",
            )?;
            let now = Timestamp::now().as_millisecond();
            insert.execute(params![id.to_string(), owner.0, now, json!(setup), is_listed]).map(drop)
        })
        .await
    }

    /// Fails if the game has an event with this number already. `after` is the game after it.
    pub async fn add_event(
        &self,
        id: GameId,
        (number, now, event): (u32, Duration, Event),
        sequel: Sequel,
        after: &Sitting,
    ) -> Result<()> {
        let (has_empty_seat, goes_on) = (after.has_empty_seat(), after.goes_on_unwatched());
        self.write(move |db| {
            let run = |statement: &str, values: &[&dyn rusqlite::ToSql]| db.prepare_cached(statement)?.execute(values);
            let mut find = db.prepare_cached("SELECT id FROM games WHERE public_id = ?")?;
            let (game, at): (i64, _) = (find.query_row([id.to_string()], |row| row.get(0))?, Timestamp::now().as_millisecond());
            run("INSERT INTO events VALUES (?, ?, ?, ?, ?)", params![game, number, at, json!(event), now.as_millis() as i64])?;
            run(
                "UPDATE games SET is_listed = is_listed AND ?2, goes_on = ?3
                 WHERE id = ?1 AND (is_listed > ?2 OR goes_on != ?3)",
                params![game, has_empty_seat, goes_on],
            )?;
            match sequel {
                Sequel::None => {}
                Sequel::Friend { person, user } => {
                    run("INSERT INTO friends VALUES (?, ?, ?)", params![game, person as i64, user.0])?;
                }
                Sequel::Rematch(id, setup) => {
                    run(
                        "INSERT INTO games (public_id, owner, created_at, setup) SELECT ?, owner, ?, ? FROM games WHERE id = ?",
                        params![id.to_string(), at, json!(setup), game],
                    )?;
                    run("INSERT INTO friends SELECT ?, person, user FROM friends WHERE game = ?", params![db.last_insert_rowid(), game])?;
                }
            }
            note_uptime(db, now)
        })
        .await
    }

    pub async fn game(&self, id: GameId) -> Result<Option<StoredGame>> {
        self.read(move |db| {
            let mut query = db.prepare_cached("SELECT * FROM games WHERE public_id = ?")?;
            query.query_row([id.to_string()], |row| stored_game(db, row)).optional()
        })
        .await
    }

    /// Those that [go on unwatched](Sitting::goes_on_unwatched).
    pub async fn unwatched_games(&self) -> Result<Vec<GameId>> {
        self.read(|db| {
            db.prepare("SELECT public_id FROM games WHERE goes_on")?
                .query_map([], public_id)?
                .collect()
        })
        .await
    }

    /// Grows whenever one of the user's games does.
    pub async fn games_stamp(&self, user: UserId) -> Result<i64> {
        self.read(move |db| {
            let query = format!(
                "SELECT count(*) FROM events WHERE game IN (SELECT id FROM games WHERE {OF_USER})"
            );
            db.prepare_cached(&query)?.query_row([user.0], |row| row.get(0))
        })
        .await
    }

    /// The newest first.
    pub async fn games_of(&self, user: UserId, skip: u32, most: u32) -> Result<Vec<StoredGame>> {
        let query =
            format!("SELECT * FROM games WHERE {OF_USER} ORDER BY id DESC LIMIT ?2 OFFSET ?3");
        self.games(query, [user.0, most.into(), skip.into()]).await
    }

    /// The user's games with friends, the last moved in first.
    pub async fn online_games_of(&self, user: UserId, most: u32) -> Result<Vec<StoredGame>> {
        let query = format!(
            "SELECT * FROM games WHERE {OF_USER} AND EXISTS (SELECT * FROM friends WHERE game = id)
             ORDER BY coalesce((SELECT at FROM events WHERE game = id ORDER BY number DESC LIMIT 1), created_at) DESC LIMIT ?2"
        );
        self.games(query, [user.0, most.into()]).await
    }

    /// Those that were opened `since`, the newest first.
    pub async fn listed_games(&self, since: Timestamp, most: u32) -> Result<Vec<StoredGame>> {
        let query = "SELECT * FROM games WHERE is_listed AND created_at > ? ORDER BY created_at DESC LIMIT ?";
        self.games(query.into(), [since.as_millisecond(), most.into()]).await
    }

    async fn games<const N: usize>(
        &self,
        query: String,
        values: [i64; N],
    ) -> Result<Vec<StoredGame>> {
        self.read(move |db| {
            db.prepare_cached(&query)?
                .query_map(rusqlite::params_from_iter(values), |row| stored_game(db, row))?
                .collect()
        })
        .await
    }
}

fn note_uptime(db: &Connection, now: Duration) -> rusqlite::Result<()> {
    db.prepare_cached("UPDATE site SET uptime = max(uptime, ?)")?
        .execute([now.as_millis() as i64])
        .map(drop)
}

fn stored_game(db: &Connection, row: &Row) -> rusqlite::Result<StoredGame> {
    let mut events =
        db.prepare_cached("SELECT uptime, event FROM events WHERE game = ? ORDER BY number")?;
    let mut friends = db.prepare_cached("SELECT person, user FROM friends WHERE game = ?")?;
    let game = [row.get::<_, i64>("id")?];
    let friends =
        friends.query_map(game, |row| Ok((row.get::<_, u8>(0)?.into(), UserId(row.get(1)?))))?;
    let events =
        events.query_map(game, |row| Ok((duration(row, "uptime")?, from_json(row, "event")?)))?;
    Ok(StoredGame {
        id: public_id(row)?,
        owner: UserId(row.get("owner")?),
        created_at: Timestamp::from_millisecond(row.get("created_at")?).unwrap_or_default(),
        setup: from_json(row, "setup")?,
        friends: friends.collect::<rusqlite::Result<_>>()?,
        events: events.collect::<rusqlite::Result<_>>()?,
    })
}

fn duration(row: &Row, column: &str) -> rusqlite::Result<Duration> {
    row.get::<_, i64>(column).map(|millis| Duration::from_millis(millis.unsigned_abs()))
}

fn from_json<T: DeserializeOwned>(row: &Row, column: &str) -> rusqlite::Result<T> {
    let parsed = serde_json::from_str(row.get_ref(column)?.as_str()?);
    Ok(parsed.map_err(FromSqlError::other)?)
}
