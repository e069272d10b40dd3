//! Users and their sessions.

use kavics_text::Message;
use rusqlite::types::{Assign, FromSql, FromSqlResult, ValueRef};
use rusqlite::{Connection, OptionalExtension, Row, ToSql, params};

use super::{Result, Store, StoreError};
use crate::token::Token;
use crate::visitor::Session;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct UserId(pub(super) i64);

impl UserId {
    /// Whoever runs the server.
    pub const OPERATOR: UserId = UserId(1);
}

impl ToSql for UserId {
    fn to_sql(&self, slot: Assign) -> rusqlite::Result<()> {
        self.0.to_sql(slot)
    }
}

impl FromSql for UserId {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<UserId> {
        value.as_i64().map(UserId)
    }
}

/// What others may know of a user.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Person {
    pub user: UserId,
    /// A guest has none.
    pub name: Option<String>,
    pub is_bot: bool,
    pub is_closed: bool,
    pub is_deleted: bool,
}

impl Person {
    /// What a query selects for [`Person::of`].
    pub(super) const COLUMNS: &str = "users.id AS user, users.name, is_bot, is_closed, is_deleted";

    pub(super) fn of(row: &Row) -> rusqlite::Result<Person> {
        Ok(Person {
            user: row.get("user")?,
            name: row.get("name")?,
            is_bot: row.get("is_bot")?,
            is_closed: row.get("is_closed")?,
            is_deleted: row.get("is_deleted")?,
        })
    }

    pub(super) fn load(db: &Connection, user: UserId) -> rusqlite::Result<Person> {
        let query = format!("SELECT {} FROM users WHERE id = ?", Person::COLUMNS);
        db.prepare_cached(&query)?.query_row([user], Person::of)
    }

    pub fn is_gone(&self) -> bool {
        self.is_closed || self.is_deleted
    }

    /// `None` for a guest.
    pub fn title(&self) -> Option<Message> {
        let id = if self.is_bot { "player-bot" } else { "player-named" };
        let named = self.name.as_deref().map(|name| Message::new(id).with("name", name));
        named.or(self.is_deleted.then(|| Message::new("player-deleted")))
    }
}

impl Store {
    /// A few random characters that stay with the file.
    pub async fn site_name(&self) -> Result<String> {
        self.read(|db| db.query_row("SELECT name FROM site", [], |row| row.get(0))).await
    }

    /// A bot's token is no cookie, and a cookie no token.
    pub async fn person_of(&self, secret: Token, is_token: bool) -> Result<Option<Person>> {
        self.read(move |db| {
            let query = format!(
                "SELECT {} FROM sessions JOIN users ON users.id = sessions.user
                 WHERE token_digest = ? AND (label IS NOT NULL) = ?",
                Person::COLUMNS
            );
            let values = params![secret.digest(), is_token];
            db.prepare_cached(&query)?.query_row(values, Person::of).optional()
        })
        .await
    }

    pub async fn add_guest(&self) -> Result<Session> {
        self.write(|db| add_session(db, add_user(db)?)).await
    }

    /// A new session for `user`, in the place of the `former` one. If that was a guest's, the user
    /// takes over all that the guest had. `hash` is the password that was checked, which may have been
    /// changed meanwhile.
    pub async fn sign_in(
        &self,
        user: UserId,
        hash: Option<String>,
        former: Option<Session>,
    ) -> Result<Session> {
        self.transact(move |db| {
            let check = "SELECT * FROM users WHERE id = ? AND password = ? AND NOT is_closed";
            if hash.is_some() && !db.prepare(check)?.exists(params![user, hash])? {
                return Err(StoreError::SignedOut);
            }
            if let Some(former) = former.filter(|&former| confirm(db, former).is_ok()) {
                end_session(db, former)?;
                let is_guest = Person::load(db, former.user)?.name.is_none();
                if is_guest && ![user, UserId::OPERATOR].contains(&former.user) {
                    hand_over(db, former.user, user)?;
                    db.execute("DELETE FROM users WHERE id = ?", [former.user])?;
                }
            }
            Ok(add_session(db, user)?)
        })
        .await
    }

    pub async fn sign_out(&self, session: Session) -> Result<()> {
        self.write(move |db| end_session(db, session)).await
    }
}

/// Fails if the session has ended since it was shown.
pub(super) fn confirm(db: &Connection, session: Session) -> Result<()> {
    let mut query = db.prepare_cached("SELECT user FROM sessions WHERE token_digest = ?")?;
    query.exists([session.secret.digest()])?.ok_or(StoreError::SignedOut)
}

pub(super) fn add_user(db: &Connection) -> rusqlite::Result<UserId> {
    db.prepare_cached("INSERT INTO users DEFAULT VALUES")?.insert([]).map(UserId)
}

pub(super) fn add_session(db: &Connection, user: UserId) -> rusqlite::Result<Session> {
    let secret = Token::random();
    db.prepare_cached("INSERT INTO sessions (token_digest, user) VALUES (?, ?)")?
        .execute(params![secret.digest(), user])?;
    Ok(Session { user, secret })
}

fn end_session(db: &Connection, session: Session) -> rusqlite::Result<()> {
    db.execute("DELETE FROM sessions WHERE token_digest = ?", [session.secret.digest()]).map(drop)
}

/// Everything but sessions and ratings.
pub(super) fn hand_over(db: &Connection, from: UserId, to: UserId) -> rusqlite::Result<()> {
    for statement in [
        "UPDATE games SET owner = ? WHERE owner = ?",
        "UPDATE friends SET user = ? WHERE user = ?",
        "UPDATE tournaments SET organiser = ? WHERE organiser = ?",
        "UPDATE entrants SET user = ? WHERE user = ?",
        "UPDATE rating_changes SET user = ? WHERE user = ?",
        "UPDATE analyses SET owner = ? WHERE owner = ?",
        "UPDATE OR IGNORE records SET owner = ? WHERE owner = ?",
        "UPDATE OR REPLACE progress SET user = ?1 WHERE user = ?2 AND exercise NOT IN
            (SELECT exercise FROM progress WHERE user = ?1 AND is_solved)",
    ] {
        db.execute(statement, [to, from])?;
    }
    [from, to].into_iter().try_for_each(|user| super::library::touch(db, user))
}
