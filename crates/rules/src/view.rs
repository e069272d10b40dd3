//! One shape in which every game describes itself, so that interfaces need know no rules.
//!
//! Points go by their names in the game's notation.
//!
//! ```
//! let mut game = "pente".parse::<kavics_rules::Spec>()?.start()?;
//! game.play_line("K10 L10 A1 M10 N10")?;
//!
//! let (board, view) = (game.board(), game.view());
//! assert!(view.pieces.iter().all(|piece| board.place(&piece.point).is_some()));
//! assert_eq!(view.counts("captured"), [2, 0]);
//! assert_eq!(game.change_at(game.plies()).vanished.len(), 2);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use std::collections::BTreeSet;

use kavics_text::Message;

pub use crate::board::{Board, Landmark, Look, Place, Spot};
use crate::catalogue::Family;
use crate::{Outcome, Side};

/// What a position looks like.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View {
    pub pieces: Vec<Piece>,
    pub marks: Vec<Mark>,
    /// In the order of the seats.
    pub players: Vec<Player>,
    /// No choice of sides is still to come.
    pub are_sides_settled: bool,
    /// What the mover would put on the board.
    pub placing: Option<Figure>,
    /// Whose turn it is, or who won.
    pub status: Message,
    /// What restricts the move, or why the game ended.
    pub note: Option<Message>,
}

impl View {
    pub(crate) fn ended(self, outcome: Outcome, family: &Family) -> View {
        let status = match outcome.winner {
            Some(seat) => {
                Message::new("wins").with("side", self.players[seat.index()].name.clone())
            }
            None => Message::new("drawn"),
        };
        let marks = self.marks.into_iter().filter(|mark| mark.kind == MarkKind::Win).collect();
        let is_counted = outcome.winner.is_some() && outcome.reason.is_stoppage();
        let reason = family.reason_label(outcome.reason);
        let note =
            if is_counted { Message::new("reason-counted").with("reason", reason) } else { reason };
        View { status, note: Some(note), placing: None, marks, ..self }
    }

    /// What a piece is called: by its side, and by its kind where that says more.
    pub fn name_of(&self, figure: Figure) -> Message {
        let holder = self.players.iter().find(|player| player.figure.side == figure.side);
        let side = holder.expect("every side has a seat").name.clone();
        Message::new(format!("figure-{}", figure.kind)).or("figure").with("side", side)
    }

    /// The values of one counter, side 1 first, with 0 for a side that lacks it.
    pub fn counts(&self, name: &str) -> Vec<u8> {
        let mut players: Vec<&Player> = self.players.iter().collect();
        players.sort_by_key(|player| player.figure.side);
        let count = |player: &Player| {
            player.counters.iter().find(|it| it.name == name).map_or(0, |it| it.value)
        };
        players.into_iter().map(count).collect()
    }
}

/// What a piece is, wherever it stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Figure {
    pub side: Side,
    /// What it is drawn as, such as `stone` or `jasir-privileged`.
    pub kind: &'static str,
}

/// A figure on a point.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Piece {
    /// Its name on the board.
    pub point: String,
    pub figure: Figure,
}

/// The side that a seat holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Player {
    /// The piece that stands for the side.
    pub figure: Figure,
    pub name: Message,
    pub counters: Vec<Counter>,
}

/// A number that belongs to a side, such as its tally.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Counter {
    /// Its key in JSON.
    pub name: &'static str,
    pub value: u8,
    /// The value that it runs to, or 0.
    pub goal: u8,
    /// How many make one for people, who count Pente's captures in pairs.
    pub unit: u8,
    /// The whole of it in words.
    pub text: Message,
}

impl Counter {
    pub(crate) fn new(name: &'static str, value: u32, goal: u32) -> Counter {
        let (value, goal) = (value as u8, goal as u8);
        let text = Message::new(format!("counter-{name}")).with("count", value).with("goal", goal);
        Counter { name, value, goal, unit: 1, text }
    }
}

/// Something to point out: one point, or a line through several.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mark {
    pub kind: MarkKind,
    pub points: Vec<String>,
}

/// What a [`Mark`] means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MarkKind {
    /// What won the game.
    Win,
    /// What the mover has to answer.
    Threat,
    /// An empty point that the mover may not use.
    Barred,
    /// A line along which a piece attacks, or a point on which a piece would be lost.
    Fire,
    /// A piece that may not move, or the line to the one that holds it.
    Lock,
}

impl MarkKind {
    /// The word for it in JSON and stylesheets.
    pub fn name(self) -> &'static str {
        match self {
            MarkKind::Win => "win",
            MarkKind::Threat => "threat",
            MarkKind::Barred => "barred",
            MarkKind::Fire => "fire",
            MarkKind::Lock => "lock",
        }
    }
}

/// A legal move, as a person enters it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Action {
    /// As [`AnyGame::play`](crate::AnyGame::play) reads it.
    pub notation: String,
    /// The points to tap, in order.
    pub taps: Vec<String>,
    /// Present where there is nothing to tap, or another move has the same taps.
    pub label: Option<Message>,
    /// A point to tap instead of the label, once the others are tapped.
    pub label_point: Option<String>,
}

/// What a move did.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Change {
    /// The pieces that were put on the board.
    pub appeared: Vec<Piece>,
    /// The points that a piece passed through, from its start. Empty if none moved.
    pub travelled: Vec<String>,
    /// Where they stood once the travelling was done, which may be under the piece that took them.
    pub vanished: Vec<Piece>,
}

impl Change {
    pub(crate) fn between(mut before: Vec<Piece>, after: Vec<Piece>, taps: Vec<String>) -> Change {
        let travelled = if taps.len() > 1 { taps } else { Vec::new() };
        if let [from, .., to] = &travelled[..] {
            before
                .iter_mut()
                .filter(|piece| piece.point == *from)
                .for_each(|piece| piece.point.clone_from(to));
        }
        // Both lists are in the same order, and nearly the same.
        let is_same = |(one, other): &(&Piece, &Piece)| one == other;
        let start = before.iter().zip(&after).take_while(is_same).count();
        let (before, after) = (&before[start..], &after[start..]);
        let end = before.iter().rev().zip(after.iter().rev()).take_while(is_same).count();
        let (before, after) = (&before[..before.len() - end], &after[..after.len() - end]);
        let only_in = |these: &[Piece], those: &[Piece]| {
            let those: BTreeSet<_> =
                those.iter().map(|piece| (&piece.point, piece.figure.side)).collect();
            these
                .iter()
                .filter(|piece| !those.contains(&(&piece.point, piece.figure.side)))
                .cloned()
                .collect()
        };
        Change { appeared: only_in(after, before), vanished: only_in(before, after), travelled }
    }

    /// Where the move ended, if it put a piece anywhere.
    pub fn destination(&self) -> Option<&String> {
        self.travelled.last().or(self.appeared.first().map(|piece| &piece.point))
    }
}
