//! The games that a user has imported.

use kavics_club::Name;
use kavics_records::{Record, Score, pgn};
use kavics_rules::{MAX_SEATS, Side};
use kavics_study::explorer::{self, Entry};
use rusqlite::{Connection, OptionalExtension, Row, ToSql, params, params_from_iter};
use sha2::{Digest, Sha256};

use super::{Result, Store, UserId};

/// Of a search: more than two players' names have.
const MOST_WORDS: usize = 12;

/// What people type between two names.
const JOINTS: [&str; 4] = ["-", "–", "vs", "vs."];

pub struct NewRecord {
    /// Of the text as Kavics writes it, which is the same however the game was saved or typed.
    digest: [u8; 32],
    explorer: String,
    entry: Entry,
    pgn: String,
}

impl NewRecord {
    pub fn of(record: &Record) -> NewRecord {
        let (pgn, explorer) = (pgn::write(record), explorer::group(record.game.spec()));
        NewRecord { digest: Sha256::digest(&pgn).into(), explorer, entry: Entry::of(record), pgn }
    }
}

/// One page of a library.
#[derive(Default)]
pub struct Shelf {
    /// Each record's id and PGN.
    pub records: Vec<(i64, String)>,
    /// On all pages together, if there was a search.
    pub found: Option<usize>,
}

impl Store {
    /// Leaves out those that the user has. Gives how many were new, and the id of the last.
    pub async fn add_records(
        &self,
        owner: UserId,
        records: Vec<NewRecord>,
    ) -> Result<(usize, Option<i64>)> {
        self.write(move |db| {
            let mut insert = db.prepare_cached(
                "INSERT INTO records VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING",
            )?;
            let mut added = 0;
            for NewRecord { digest, explorer, entry, pgn } in &records {
                let Entry { players, ratings, date, score, likenesses } = entry;
                let date = date.map(|date| date.to_string());
                let score = score.map(|it| if let Score::Won(side) = it { side.number() as u8 } else { 0 });
                let likenesses: Vec<u8> = likenesses.iter().flat_map(|it| it.to_le_bytes()).collect();
                let names = Name::plain(&players.join(" "));
                added += insert.execute(params![
                    owner.0, digest, explorer, players[0], players[1], ratings[0], ratings[1], date, score, likenesses, pgn, names
                ])?;
            }
            if added > 0 {
                db.execute(
                    "UPDATE users SET library_stamp = library_stamp + 1, library_size = library_size + ? WHERE id = ?",
                    params![added as i64, owner],
                )?;
            }
            let id_of = |record: &NewRecord| {
                let query = "SELECT id FROM records WHERE owner = ? AND digest = ?";
                db.query_row(query, params![owner.0, record.digest], |row| row.get(0))
            };
            Ok((added, records.last().map(id_of).transpose()?))
        })
        .await
    }

    /// Its PGN.
    pub async fn record(&self, owner: UserId, id: i64) -> Result<Option<String>> {
        let query = "SELECT pgn FROM records WHERE id = ? AND owner = ?";
        self.read(move |db| db.query_row(query, [id, owner.0], |row| row.get(0)).optional()).await
    }

    pub async fn count_records(&self, owner: UserId) -> Result<u32> {
        let query = "SELECT library_size FROM users WHERE id = ?";
        self.read(move |db| db.prepare_cached(query)?.query_row([owner], |row| row.get(0))).await
    }

    /// Those in which each of the `words` is part of a player's name, whatever its case and accents.
    /// The latest played come first, and those without a date last.
    pub async fn records_of(
        &self,
        owner: UserId,
        words: &str,
        skip: u32,
        most: u32,
    ) -> Result<Shelf> {
        let words: Vec<String> = words
            .split([',', ';'])
            .flat_map(str::split_whitespace)
            .filter(|word| !JOINTS.contains(word))
            .take(MOST_WORDS)
            .map(Name::plain)
            .collect();
        let (is_search, skip, most) = (!words.is_empty(), skip as usize, most as usize);
        self.read(move |db| {
            let conditions = " AND instr(names, ?)".repeat(words.len());
            let mut all = db.prepare(&format!(
                "SELECT id FROM records WHERE owner = ?{conditions} ORDER BY date DESC, id DESC"
            ))?;
            let values = [&owner as &dyn ToSql].into_iter().chain(words.iter().map(|it| it as _));
            let ids = all.query_map(params_from_iter(values), |row| row.get(0))?;
            let needed = if is_search { usize::MAX } else { skip + most };
            let ids: Vec<i64> = ids.take(needed).collect::<rusqlite::Result<_>>()?;
            let mut text = db.prepare_cached("SELECT id, pgn FROM records WHERE id = ?")?;
            let page = ids.iter().skip(skip).take(most);
            let records = page.map(|id| text.query_row([id], |row| row.try_into()));
            let found = is_search.then_some(ids.len());
            Ok(Shelf { records: records.collect::<rusqlite::Result<_>>()?, found })
        })
        .await
    }

    /// Without an `id`, all of them.
    pub async fn delete_records(&self, owner: UserId, id: Option<i64>) -> Result<()> {
        self.write(move |db| {
            let (first, last) = id.map_or((0, i64::MAX), |id| (id, id));
            db.execute(
                "DELETE FROM records WHERE owner = ? AND id BETWEEN ? AND ?",
                [owner.0, first, last],
            )?;
            touch(db, owner)
        })
        .await
    }

    /// Grows whenever the user's records change.
    pub async fn library_stamp(&self, owner: UserId) -> Result<i64> {
        let query = "SELECT library_stamp FROM users WHERE id = ?";
        self.read(move |db| db.prepare_cached(query)?.query_row([owner.0], |row| row.get(0))).await
    }

    /// Those of one [group](explorer::group), with their ids.
    pub async fn entries_of(&self, owner: UserId, group: String) -> Result<Vec<(i64, Entry)>> {
        self.read(move |db| {
            let mut query = db.prepare_cached(
                "SELECT id, player_1, player_2, rating_1, rating_2, date, score, likenesses
                 FROM records WHERE owner = ? AND explorer = ? ORDER BY id",
            )?;
            query
                .query_map(params![owner.0, group], |row| Ok((row.get(0)?, entry(row)?)))?
                .collect()
        })
        .await
    }
}

/// For after any change to a user's records but an import, which counts as it goes.
pub(super) fn touch(db: &Connection, owner: UserId) -> rusqlite::Result<()> {
    let update = "UPDATE users SET library_stamp = library_stamp + 1,
        library_size = (SELECT count(*) FROM records WHERE owner = ?1) WHERE id = ?1";
    db.execute(update, [owner]).map(drop)
}

fn entry(row: &Row) -> rusqlite::Result<Entry> {
    let score =
        |number: u8| Side::numbered(number.into(), MAX_SEATS).map_or(Score::Drawn, Score::Won);
    let (likenesses, _) = row.get_ref(7)?.as_blob()?.as_chunks();
    Ok(Entry {
        players: [row.get(1)?, row.get(2)?],
        ratings: [row.get(3)?, row.get(4)?],
        date: row.get_ref(5)?.as_str_or_null()?.and_then(|date| date.parse().ok()),
        score: row.get::<_, Option<u8>>(6)?.map(score),
        likenesses: likenesses.iter().copied().map(u64::from_le_bytes).collect(),
    })
}
