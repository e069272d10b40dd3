//! What was played next in a collection of games, and how it scored.
//!
//! A game is the [likenesses](kavics_rules::AnyGame::likenesses) of its positions, so turned boards
//! and other orders of moves fall together. A query reads through them all: that takes a few
//! milliseconds for 100,000 games, finds a position at any depth, and needs no index to be kept.

use std::cmp::Reverse;

use foldhash::HashMap;
use jiff::civil::Date;
use kavics_records::{Record, Score};
use kavics_rules::{Game, Side, Spec};

/// Games share an explorer where their rules differ in nothing but the opening. This names it.
pub fn group(spec: &Spec) -> String {
    let free = spec.with_all(&[("opening", "free"), ("stones", "")]);
    free.as_ref().unwrap_or(spec).expanded().to_string()
}

/// What the explorer knows of a game of two. Players go by side.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub players: [String; 2],
    pub ratings: [Option<u16>; 2],
    pub date: Option<Date>,
    pub score: Option<Score>,
    pub likenesses: Vec<u64>,
}

impl Entry {
    pub fn of(record: &Record) -> Entry {
        let sides = [Side::FIRST, Side::SECOND];
        Entry {
            players: sides.map(|side| record.tags.player(side).unwrap_or_default().to_owned()),
            ratings: sides.map(|side| record.tags.rating(side)),
            date: record.tags.date(),
            score: record.score(),
            likenesses: record.game.likenesses(),
        }
    }

    /// The mean of the ratings that are known.
    fn rating(&self) -> Option<u16> {
        self.ratings.into_iter().flatten().reduce(u16::midpoint)
    }
}

/// A game that does not say what a filter asks about is left out.
#[derive(Clone, Debug, Default)]
pub struct Filter {
    /// A whole name, in any case.
    pub player: Option<String>,
    /// The side that this player had.
    pub side: Option<Side>,
    pub least_rating: Option<u16>,
    pub most_rating: Option<u16>,
    pub since: Option<Date>,
    pub until: Option<Date>,
}

impl Filter {
    fn admits(&self, entry: &Entry) -> bool {
        fn is_within<T: Ord>(value: Option<T>, least: Option<T>, most: Option<T>) -> bool {
            value >= least && (most.is_none() || (value.is_some() && value <= most))
        }
        let plays = |name: &str, side: Side| {
            self.side.is_none_or(|asked| asked == side)
                && is_same_name(&entry.players[side.index()], name)
        };
        is_within(entry.rating(), self.least_rating, self.most_rating)
            && is_within(entry.date, self.since, self.until)
            && self.player.as_ref().is_none_or(|name| Side::all(2).any(|side| plays(name, side)))
    }
}

fn is_same_name(one: &str, other: &str) -> bool {
    let is_same_letter = |(a, b): (char, char)| a == b || a.to_lowercase().eq(b.to_lowercase());
    one.len() == other.len() && one.chars().rev().zip(other.chars().rev()).all(is_same_letter)
}

/// How a number of games ended.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    /// With those that have no result.
    pub games: u32,
    /// By side.
    pub wins: [u32; 2],
    pub draws: u32,
}

impl Tally {
    fn count(&mut self, score: Option<Score>) {
        self.games += 1;
        match score {
            Some(Score::Won(side)) => self.wins[side.index().min(1)] += 1,
            Some(Score::Drawn) => self.draws += 1,
            None => {}
        }
    }
}

pub struct Findings<'a, Id> {
    /// All the games that reached the position.
    pub total: Tally,
    /// The commonest first. Of moves that are images of each other, one stands for all.
    pub moves: Vec<(String, Tally)>,
    /// The best rated first, then the latest.
    pub games: Vec<Found<'a, Id>>,
}

pub struct Found<'a, Id> {
    pub id: &'a Id,
    pub entry: &'a Entry,
    /// After how many moves the game first had the position.
    pub ply: usize,
}

/// Lists at most `most_games` of the games themselves.
pub fn explore<'a, Id>(
    entries: &'a [(Id, Entry)],
    game: &Game,
    filter: &Filter,
    most_games: usize,
) -> Findings<'a, Id> {
    let here = game.likeness();
    let (mut total, mut tallies) = (Tally::default(), HashMap::<u64, Tally>::default());
    let mut games = Vec::new();
    for (index, (_, entry)) in
        entries.iter().enumerate().filter(|(_, (_, entry))| filter.admits(entry))
    {
        let Some(ply) = entry.likenesses.iter().position(|&it| it == here) else { continue };
        total.count(entry.score);
        // A choice of colour leaves the position as it is.
        if let Some(&next) = entry.likenesses[ply..].iter().find(|&&it| it != here) {
            tallies.entry(next).or_default().count(entry.score);
        }
        games.push((Reverse((entry.rating(), entry.date, index)), ply));
    }
    if games.len() > most_games {
        games.select_nth_unstable(most_games);
        games.truncate(most_games);
    }
    games.sort_unstable();
    let sequels = game.sequels().into_iter();
    let mut moves: Vec<_> =
        sequels.filter_map(|(notation, next)| Some((notation, tallies.remove(&next)?))).collect();
    moves.sort_by_key(|(_, tally)| Reverse(tally.games));
    let found = |(Reverse((.., index)), ply): (Reverse<(_, _, usize)>, usize)| Found {
        id: &entries[index].0,
        entry: &entries[index].1,
        ply,
    };
    Findings { total, moves, games: games.into_iter().map(found).collect() }
}
