use crate::Seat;

/// Who acts next, or how the game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    Of(Seat),
    Over(Outcome),
}

impl Turn {
    /// `None` once the game is over.
    pub fn seat(self) -> Option<Seat> {
        match self {
            Turn::Of(seat) => Some(seat),
            Turn::Over(_) => None,
        }
    }

    /// `None` while the game runs.
    pub fn outcome(self) -> Option<Outcome> {
        match self {
            Turn::Of(_) => None,
            Turn::Over(outcome) => Some(outcome),
        }
    }
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    /// `None` in a draw.
    pub winner: Option<Seat>,
    pub reason: Reason,
}

impl Outcome {
    pub const fn win(winner: Seat, reason: Reason) -> Outcome {
        Outcome { winner: Some(winner), reason }
    }

    pub const fn draw(reason: Reason) -> Outcome {
        Outcome { winner: None, reason }
    }
}

/// Why a game ended. [`Family::reason_label`](crate::catalogue::Family::reason_label) words it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// A row of five.
    Five,
    /// A row of four, which wins in some games of Pente for many.
    Four,
    /// The winner has captured enough.
    Captures,
    /// The loser cannot move.
    Blocked,
    /// The winner has done what the game asks, such as reaching the far side.
    Goal,
    /// The top of Piramis is reached.
    Apex,
    /// Nobody can move, and those who have arrived are counted.
    Arrivals,
    /// No point is left to place on.
    FullBoard,
    /// A position has stood for the third time.
    Repetition,
    /// As many moves as the option `limit` allows have made no progress.
    Limit,
    Resignation,
    /// The loser's clock has run out.
    Time,
    /// The players have agreed to a draw.
    Agreement,
}

impl Reason {
    /// The word for it in JSON and records.
    pub fn name(self) -> &'static str {
        match self {
            Reason::Five => "five",
            Reason::Four => "four",
            Reason::Captures => "captures",
            Reason::Blocked => "blocked",
            Reason::Goal => "goal",
            Reason::Apex => "apex",
            Reason::Arrivals => "arrivals",
            Reason::Limit => "limit",
            Reason::FullBoard => "full-board",
            Reason::Repetition => "repetition",
            Reason::Resignation => "resignation",
            Reason::Time => "time",
            Reason::Agreement => "agreement",
        }
    }

    /// Whether the players or a clock ended the game, rather than a move.
    pub fn is_off_the_board(self) -> bool {
        matches!(self, Reason::Resignation | Reason::Time | Reason::Agreement)
    }

    /// Whether the game was stopped for going nowhere.
    pub fn is_stoppage(self) -> bool {
        matches!(self, Reason::Repetition | Reason::Limit)
    }
}
