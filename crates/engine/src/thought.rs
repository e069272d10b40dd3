use std::cmp::Ordering;
use std::sync::Arc;
use std::time::Duration;

use kavics_text::Message;

use crate::row::Proof;
use crate::score::{self, Score};

/// What a search found, with moves in the game's notation.
#[derive(Clone, Debug, PartialEq)]
pub struct Thought<Move = String> {
    /// The best move, then the play that is expected to follow. Never empty.
    pub line: Vec<Move>,
    /// The expected score of the seat to move, from 0 to 1.
    pub chance: f32,
    /// Only where every defence was tried. Even a `chance` of 1 is an estimate without it.
    pub proven: Option<Proven>,
    /// What shows that, in a row game.
    pub proof: Option<Arc<Proof>>,
    /// The next best moves, as far as [`Limits::others`](crate::Limits::others) asks for them.
    pub others: Vec<Variation<Move>>,
    /// How many plies the search went. In exact play, the length of the line.
    pub depth: u32,
    /// The positions that all threads together looked at.
    pub nodes: u64,
    /// By the wall clock.
    pub time: Duration,
}

/// A move with the play that is expected to follow, and its mover's expected score.
#[derive(Clone, Debug, PartialEq)]
pub struct Variation<Move = String> {
    pub line: Vec<Move>,
    /// From 0 to 1.
    pub chance: f32,
}

impl Thought {
    /// The move to play.
    pub fn best(&self) -> &str {
        &self.line[0]
    }
}

impl<Move> Thought<Move> {
    /// A line with no statistics yet.
    pub(crate) fn of(line: Vec<Move>, chance: f32) -> Thought<Move> {
        Thought {
            line,
            chance,
            proven: None,
            proof: None,
            others: Vec::new(),
            depth: 0,
            nodes: 0,
            time: Duration::ZERO,
        }
    }

    pub(crate) fn win_in_one(mv: Move) -> Thought<Move> {
        Thought { proven: Some(Proven::Win { plies: 1 }), depth: 1, ..Thought::of(vec![mv], 1.0) }
    }

    pub(crate) fn map<Other>(self, convert: impl Fn(Move) -> Other) -> Thought<Other> {
        let Thought { line, chance, proven, proof, others, depth, nodes, time } = self;
        let convert = |line: Vec<Move>| line.into_iter().map(&convert).collect();
        let others = others
            .into_iter()
            .map(|Variation { line, chance }| Variation { line: convert(line), chance });
        Thought {
            line: convert(line),
            chance,
            proven,
            proof,
            others: others.collect(),
            depth,
            nodes,
            time,
        }
    }
}

/// A result for the seat to move that held against every legal defence. It takes at most `plies`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Proven {
    Win { plies: u32 },
    Loss { plies: u32 },
    Draw,
}

impl Proven {
    pub(crate) fn from_score(score: Score) -> Option<Proven> {
        let plies = (score::WIN - score.abs()) as u32;
        score::is_decisive(score).then_some(if score > 0 {
            Proven::Win { plies }
        } else {
            Proven::Loss { plies }
        })
    }

    /// For a score that is known to be exact.
    pub(crate) fn exactly(score: Score) -> Proven {
        Proven::from_score(score).unwrap_or(Proven::Draw)
    }

    /// Until the game ends, with the moves of both seats counted. `None` for a draw.
    pub fn plies(self) -> Option<u32> {
        match self {
            Proven::Win { plies } | Proven::Loss { plies } => Some(plies),
            Proven::Draw => None,
        }
    }

    /// How many moves the winner needs, if turns alternate.
    pub fn moves(self) -> Option<u32> {
        self.plies().map(|plies| plies.div_ceil(2))
    }

    /// In words. Unless the distance `is_shortest`, it is given as a bound.
    pub fn message(self, is_shortest: bool) -> Message {
        let bound =
            if is_shortest || self.moves().is_none_or(|moves| moves == 1) { "" } else { "-within" };
        Message::new(format!("verdict-{}{bound}", self.name()))
            .with("moves", self.moves().unwrap_or(0) as usize)
    }

    /// The word for it in JSON.
    pub fn name(self) -> &'static str {
        match self {
            Proven::Win { .. } => "win",
            Proven::Loss { .. } => "loss",
            Proven::Draw => "draw",
        }
    }
}

/// The better for the seat to move is the greater: a quicker win, or a slower loss.
impl Ord for Proven {
    fn cmp(&self, other: &Proven) -> Ordering {
        let worth = |proven: &Proven| match *proven {
            Proven::Win { plies } => score::win_at(plies as usize),
            Proven::Loss { plies } => -score::win_at(plies as usize),
            Proven::Draw => 0,
        };
        worth(self).cmp(&worth(other))
    }
}

impl PartialOrd for Proven {
    fn partial_cmp(&self, other: &Proven) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}
