//! How far users have got with puzzles and lessons.

use std::collections::HashMap;

use jiff::Timestamp;
use rusqlite::params;

use super::{Result, Store, UserId};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Standing {
    pub is_solved: bool,
    /// By a hint or a second try, before it was first solved.
    pub was_helped: bool,
    /// When it was last tried, in milliseconds since 1970.
    pub at: i64,
}

impl Store {
    /// Notes that an exercise was solved, or else that the user needed help with it.
    pub async fn note_progress(
        &self,
        user: UserId,
        exercise: String,
        is_solved: bool,
    ) -> Result<()> {
        self.write(move |db| {
            let mut upsert = db.prepare_cached(
                "INSERT INTO progress VALUES (?1, ?2, ?3, NOT ?3, ?4) ON CONFLICT DO UPDATE SET
                    was_helped = was_helped OR NOT (is_solved OR ?3), is_solved = is_solved OR ?3, at = ?4",
            )?;
            upsert.execute(params![user.0, exercise, is_solved, Timestamp::now().as_millisecond()]).map(drop)
        })
        .await
    }

    /// By exercise. Somebody who is not stored yet has none.
    pub async fn progress_of(&self, user: Option<UserId>) -> Result<HashMap<String, Standing>> {
        self.read(move |db| {
            let mut query = db.prepare_cached(
                "SELECT exercise, is_solved, was_helped, at FROM progress WHERE user = ?",
            )?;
            let rows = query.query_map([user.map(|user| user.0)], |row| {
                let (exercise, is_solved, was_helped, at) = row.try_into()?;
                Ok((exercise, Standing { is_solved, was_helped, at }))
            })?;
            rows.collect()
        })
        .await
    }
}
