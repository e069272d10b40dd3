use jiff::Timestamp;
use rusqlite::types::FromSqlError;
use rusqlite::{Connection, OptionalExtension, Row, params};
use serde::de::DeserializeOwned;
use serde_json::json;

use super::{Result, Store};
use crate::live::{Event, Setup};
use crate::token::{GameId, Token};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct UserId(pub(super) i64);

impl UserId {
    /// Whoever runs the server.
    pub const OPERATOR: UserId = UserId(1);
}

pub struct StoredGame {
    pub id: GameId,
    pub owner: UserId,
    pub created_at: Timestamp,
    pub setup: Setup,
    pub events: Vec<Event>,
}

impl Store {
    /// A few random characters that stay with the file.
    pub async fn site_name(&self) -> Result<String> {
        self.read(|db| db.query_row("SELECT name FROM site", [], |row| row.get(0))).await
    }

    pub async fn user_of(&self, session: Token) -> Result<Option<UserId>> {
        self.read(move |db| {
            let mut query =
                db.prepare_cached("SELECT user FROM sessions WHERE token_digest = ?")?;
            query.query_row([session.digest()], |row| row.get(0).map(UserId)).optional()
        })
        .await
    }

    pub async fn add_guest(&self, session: Token) -> Result<()> {
        self.write(move |db| {
            db.execute("INSERT INTO users DEFAULT VALUES", [])?;
            add_session(db, session, UserId(db.last_insert_rowid()))
        })
        .await
    }

    /// Gives `session` to the operator, who takes over everything of the `guest` that they were.
    pub async fn sign_in_operator(&self, session: Token, guest: Option<UserId>) -> Result<()> {
        self.write(move |db| {
            if let Some(guest) = guest.filter(|&guest| guest != UserId::OPERATOR) {
                for statement in [
                    "UPDATE games SET owner = ? WHERE owner = ?",
                    "UPDATE analyses SET owner = ? WHERE owner = ?",
                    "UPDATE OR IGNORE records SET owner = ? WHERE owner = ?",
                    "UPDATE OR REPLACE progress SET user = ?1 WHERE user = ?2 AND exercise NOT IN
                        (SELECT exercise FROM progress WHERE user = ?1 AND is_solved)",
                ] {
                    db.execute(statement, [UserId::OPERATOR.0, guest.0])?;
                }
                super::library::touch(db, UserId::OPERATOR)?;
                db.execute("DELETE FROM users WHERE id = ?", [guest.0])?;
            }
            add_session(db, session, UserId::OPERATOR)
        })
        .await
    }

    pub async fn add_game(&self, id: GameId, owner: UserId, setup: Setup) -> Result<()> {
        self.write(move |db| {
            let mut insert = db.prepare_cached(
                "INSERT INTO games (public_id, owner, created_at, setup) VALUES (?, ?, ?, ?)",
            )?;
            insert
                .execute(params![
                    id.to_string(),
                    owner.0,
                    Timestamp::now().as_millisecond(),
                    json!(setup)
                ])
                .map(drop)
        })
        .await
    }

    /// Fails if the game has an event with this number already.
    pub async fn add_event(&self, game: GameId, number: u32, event: Event) -> Result<()> {
        self.write(move |db| {
            let mut insert = db.prepare_cached(
                "INSERT INTO events VALUES ((SELECT id FROM games WHERE public_id = ?), ?, ?, ?)",
            )?;
            insert
                .execute(params![
                    game.to_string(),
                    number,
                    Timestamp::now().as_millisecond(),
                    json!(event)
                ])
                .map(drop)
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

    pub async fn owner_of(&self, game: GameId) -> Result<Option<UserId>> {
        self.read(move |db| {
            let mut query = db.prepare_cached("SELECT owner FROM games WHERE public_id = ?")?;
            query.query_row([game.to_string()], |row| row.get(0).map(UserId)).optional()
        })
        .await
    }

    /// Grows whenever one of the user's games does.
    pub async fn games_stamp(&self, owner: UserId) -> Result<i64> {
        self.read(move |db| {
            let mut query = db.prepare_cached(
                "SELECT count(*) FROM games JOIN events ON game = games.id WHERE owner = ?",
            )?;
            query.query_row([owner.0], |row| row.get(0))
        })
        .await
    }

    /// The newest first.
    pub async fn games_of(&self, owner: UserId, skip: u32, most: u32) -> Result<Vec<StoredGame>> {
        self.read(move |db| {
            let mut query = db.prepare_cached(
                "SELECT * FROM games WHERE owner = ? ORDER BY id DESC LIMIT ? OFFSET ?",
            )?;
            query.query_map(params![owner.0, most, skip], |row| stored_game(db, row))?.collect()
        })
        .await
    }
}

fn add_session(db: &Connection, session: Token, user: UserId) -> rusqlite::Result<()> {
    db.execute("INSERT INTO sessions VALUES (?, ?)", params![session.digest(), user.0]).map(drop)
}

fn stored_game(db: &Connection, row: &Row) -> rusqlite::Result<StoredGame> {
    let mut events =
        db.prepare_cached("SELECT event FROM events WHERE game = ? ORDER BY number")?;
    Ok(StoredGame {
        id: public_id(row)?,
        owner: UserId(row.get("owner")?),
        created_at: Timestamp::from_millisecond(row.get("created_at")?).unwrap_or_default(),
        setup: from_json(row, "setup")?,
        events: events
            .query_map([row.get::<_, i64>("id")?], |row| from_json(row, "event"))?
            .collect::<rusqlite::Result<_>>()?,
    })
}

pub(super) fn public_id(row: &Row) -> rusqlite::Result<Token> {
    Ok(Token::parse(row.get_ref("public_id")?.as_str()?).ok_or(FromSqlError::InvalidType)?)
}

fn from_json<T: DeserializeOwned>(row: &Row, column: &str) -> rusqlite::Result<T> {
    let parsed = serde_json::from_str(row.get_ref(column)?.as_str()?);
    Ok(parsed.map_err(FromSqlError::other)?)
}
