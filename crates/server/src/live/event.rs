//! What is stored of a game, as JSON. A change to these forms needs a migration.

use serde::{Deserialize, Serialize};

use crate::token::GameId;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    /// With any opening stones that were drawn.
    pub spec: String,
    /// The text of the starting position, unless it is the usual one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub position: Option<String>,
    pub seats: Vec<Occupant>,
    /// A [`TimeControl`](kavics_club::TimeControl), if there are clocks.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub time: Option<String>,
    /// Varies the computer's play from game to game.
    pub seed: u32,
}

impl Setup {
    /// Whether people play from different screens.
    pub fn is_online(&self) -> bool {
        self.seats.iter().any(|occupant| matches!(occupant, Occupant::Friend { .. }))
    }

    /// The same rules and players, each one seat further round.
    pub fn rematch(&self) -> Setup {
        let mut seats = self.seats.clone();
        seats.rotate_right(1);
        Setup { seats, seed: fastrand::u32(..), ..self.clone() }
    }
}

/// People are counted from 1, and keep their numbers in a rematch.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Occupant {
    /// One of the people at the screen of the game's owner.
    Owner {
        person: usize,
    },
    /// Whoever takes the seat from elsewhere.
    Friend {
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
    /// A friend takes a seat.
    Sit {
        person: usize,
    },
    Move {
        notation: String,
        /// Milliseconds that are not charged to its player.
        #[serde(default, skip_serializing_if = "is_zero")]
        lag: u16,
    },
    /// Moves are taken back until this many are left.
    Undo {
        plies: usize,
    },
    Resign {
        seat: usize,
    },
    /// The running seat's time is up.
    Timeout,
    /// The game is called off before it has begun.
    Abort,
    /// The first of these is an offer, and the draw stands once every seat has said it.
    AgreeDraw {
        seat: usize,
    },
    DeclineDraw {
        seat: usize,
    },
    /// As for a draw, but computers are not asked.
    AgreeUndo {
        seat: usize,
        plies: usize,
    },
    DeclineUndo {
        seat: usize,
    },
    /// The same players have a new game.
    Rematch {
        game: GameId,
    },
}

fn is_zero(number: &u16) -> bool {
    *number == 0
}
