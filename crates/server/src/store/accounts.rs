//! Users who have a name and a password, and their bots' tokens.

use jiff::Timestamp;
use kavics_club::Name;
use kavics_text::Message;
use rusqlite::{Connection, OptionalExtension, params};

use super::tournaments::{self, Upheaval};
use super::users::{add_session, add_user, confirm, hand_over};
use super::{Person, Result, Store, UserId, moment};
use crate::token::Token;
use crate::visitor::Session;

const MOST_TOKENS: usize = 20;

pub struct Account {
    pub person: Person,
    /// Argon2's, with its salt and parameters.
    pub hash: String,
    pub signed_up_at: Timestamp,
}

impl Store {
    /// `name` may be as somebody typed it.
    pub async fn account(&self, name: &str) -> Result<Option<Account>> {
        let key = Name::key(name);
        self.read(move |db| {
            let query = format!(
                "SELECT {}, password, signed_up_at FROM users WHERE name_key = ?",
                Person::COLUMNS
            );
            let account = |row: &rusqlite::Row| {
                Ok(Account {
                    person: Person::of(row)?,
                    hash: row.get("password")?,
                    signed_up_at: moment(row, "signed_up_at")?,
                })
            };
            db.prepare_cached(&query)?.query_row([key], account).optional()
        })
        .await
    }

    /// Names the `guest`, who so keeps everything, or else a new user.
    pub async fn sign_up(
        &self,
        name: Name,
        hash: String,
        guest: Option<Session>,
    ) -> Result<Session> {
        self.transact(move |db| {
            let (name, key) = (name.to_string(), Name::key(&name.to_string()));
            if db.prepare("SELECT * FROM users WHERE name_key = ?")?.exists([&key])? {
                return Err(Message::new("name-taken").with("name", name).into());
            }
            let user = match guest {
                Some(guest) => confirm(db, guest).map(|()| guest.user)?,
                None => add_user(db)?,
            };
            let named = db.execute(
                "UPDATE users SET name = ?, name_key = ?, signed_up_at = ? WHERE id = ? AND name IS NULL",
                params![name, key, Timestamp::now().as_millisecond(), user],
            )?;
            if named == 0 {
                return Err(Message::new("error-signed-in").into());
            }
            set_password(db, user, &hash)?;
            Ok(add_session(db, user)?)
        })
        .await
    }

    /// Ends every session and token of the user, and gives a new session.
    pub async fn change_password(&self, session: Session, hash: String) -> Result<Session> {
        self.transact(move |db| {
            confirm(db, session)?;
            set_password(db, session.user, &hash)?;
            Ok(add_session(db, session.user)?)
        })
        .await
    }

    /// Ends every session and token of the user.
    pub async fn reset_password(&self, user: UserId, hash: String) -> Result<()> {
        self.write(move |db| set_password(db, user, &hash)).await
    }

    /// A closed account keeps its name and its games, but is signed out and in no list.
    pub async fn set_closed(&self, user: UserId, is_closed: bool) -> Result<()> {
        self.transact(move |db| {
            db.execute("UPDATE users SET is_closed = ? WHERE id = ?", params![is_closed, user])?;
            if is_closed { retire(db, user).map(drop) } else { Ok(()) }
        })
        .await
    }

    /// What the user shared with others stays theirs, with a nameless player in it. The rest is gone.
    pub async fn delete_account(&self, session: Session) -> Result<Upheaval> {
        self.transact(move |db| {
            confirm(db, session)?;
            let (upheaval, nobody) = (retire(db, session.user)?, add_user(db)?);
            for statement in [
                "DELETE FROM games WHERE owner = ? AND NOT EXISTS (SELECT * FROM friends WHERE game = id)",
                "DELETE FROM analyses WHERE owner = ?",
                "DELETE FROM records WHERE owner = ?",
                "DELETE FROM progress WHERE user = ?",
                "DELETE FROM ratings WHERE user = ?",
                "UPDATE users SET name = NULL, name_key = NULL, password = NULL, signed_up_at = NULL, is_bot = 0 WHERE id = ?",
            ] {
                db.execute(statement, [session.user])?;
            }
            // The operator's own row is used again.
            db.execute("UPDATE users SET is_deleted = 1 WHERE id = ?", [nobody])?;
            hand_over(db, session.user, nobody)?;
            Ok(upheaval)
        })
        .await
    }

    /// The account is a bot's from then on.
    pub async fn add_token(&self, session: Session, label: String) -> Result<Token> {
        self.transact(move |db| {
            confirm(db, session)?;
            let labels = labels(db, session.user)?;
            if labels.contains(&label) || labels.len() >= MOST_TOKENS {
                return Err(Message::new("token-refused").with("most", MOST_TOKENS).into());
            }
            let token = Token::random();
            db.execute(
                "INSERT INTO sessions VALUES (?, ?, ?)",
                params![token.digest(), session.user, label],
            )?;
            db.execute("UPDATE users SET is_bot = 1 WHERE id = ?", [session.user])?;
            Ok(token)
        })
        .await
    }

    /// Their labels.
    pub async fn tokens_of(&self, user: UserId) -> Result<Vec<String>> {
        self.read(move |db| labels(db, user)).await
    }

    /// Tells whether the user had such a token.
    pub async fn revoke_token(&self, user: UserId, label: String) -> Result<bool> {
        let statement = "DELETE FROM sessions WHERE user = ? AND label = ?";
        self.write(move |db| Ok(db.execute(statement, params![user, label])? > 0)).await
    }
}

fn set_password(db: &Connection, user: UserId, hash: &str) -> rusqlite::Result<()> {
    db.execute("UPDATE users SET password = ? WHERE id = ?", params![hash, user])?;
    end_sessions(db, user)
}

fn end_sessions(db: &Connection, user: UserId) -> rusqlite::Result<()> {
    db.execute("DELETE FROM sessions WHERE user = ?", [user]).map(drop)
}

/// Takes the user out of everything that others would wait for them in.
fn retire(db: &Connection, user: UserId) -> Result<Upheaval> {
    end_sessions(db, user)?;
    db.execute("UPDATE games SET is_listed = 0 WHERE owner = ? AND is_listed", [user])?;
    tournaments::abandon_all(db, user)
}

fn labels(db: &Connection, user: UserId) -> rusqlite::Result<Vec<String>> {
    db.prepare_cached(
        "SELECT label FROM sessions WHERE user = ? AND label IS NOT NULL ORDER BY label",
    )?
    .query_map([user], |row| row.get(0))?
    .collect()
}
