//! Users and their sessions.

use rusqlite::{Connection, OptionalExtension, params};

use super::{Result, Store};
use crate::token::Token;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct UserId(pub(super) i64);

impl UserId {
    /// Whoever runs the server.
    pub const OPERATOR: UserId = UserId(1);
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
                    "UPDATE friends SET user = ? WHERE user = ?",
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
}

fn add_session(db: &Connection, session: Token, user: UserId) -> rusqlite::Result<()> {
    db.execute("INSERT INTO sessions VALUES (?, ?)", params![session.digest(), user.0]).map(drop)
}
