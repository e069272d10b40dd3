//! What is stored of a game, as JSON. A change to these forms needs a migration.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    /// With any opening stones that were drawn.
    pub spec: String,
    /// The text of the starting position, unless it is the usual one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub position: Option<String>,
    pub seats: Vec<Occupant>,
    /// Varies the computer's play from game to game.
    pub seed: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Occupant {
    /// One of the people at the screen of the game's owner, counted from 1.
    Owner {
        person: usize,
    },
    Computer {
        level: u8,
    },
}

/// Seats count from 1.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Event {
    Move {
        notation: String,
    },
    /// Moves are taken back until this many are left.
    Undo {
        plies: usize,
    },
    Resign {
        seat: usize,
    },
    /// The first of these is an offer, and the draw stands once every seat has said it.
    AgreeDraw {
        seat: usize,
    },
    DeclineDraw {
        seat: usize,
    },
}
