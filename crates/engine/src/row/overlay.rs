//! The threats of a position, for people to look at.

use kavics_rules::grid::Point;
use kavics_rules::{Game, Side};

use super::board::Board;
use super::crossing::{FIVE, FOUR, FOUR_THREE, OPEN_FOUR, TAKES, TWO_THREES};
use super::{Knowledge, Placing};

/// What a stone of `side` on `point` would do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Threat {
    pub point: String,
    pub side: Side,
    pub kind: ThreatKind,
}

/// What a [`Threat`] would make, the gravest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum ThreatKind {
    /// The end of the game, or the row that ends it.
    Win,
    /// An open four, or two fours.
    OpenFour,
    /// An open three with a four or another open three.
    Fork,
    Capture,
    /// A row that one more stone completes.
    Four,
}

impl ThreatKind {
    pub const ALL: [ThreatKind; 5] = {
        use ThreatKind::{Capture, Fork, Four, OpenFour, Win};
        [Win, OpenFour, Fork, Capture, Four]
    };

    /// The word for it in JSON.
    pub fn name(self) -> &'static str {
        ["win", "open-four", "fork", "capture", "four"][self as usize]
    }
}

/// The gravest threat of each side on each point, the gravest first. `None` unless two sides are
/// placing stones for a row.
pub fn threats(game: &Game) -> Option<Vec<Threat>> {
    let placing = Placing::of(game)?;
    let board = Board::new(&placing, Knowledge::built_in(&placing.rules));
    let threat = |side: Side, point: Point| {
        let has = |kinds| board.patterns.kinds(side, point) & kinds != 0;
        let holds = |kind: &ThreatKind| match kind {
            ThreatKind::Win => {
                has(FIVE | TAKES) && board.rules.wins_at(&board.position, side, point)
            }
            ThreatKind::OpenFour => has(OPEN_FOUR),
            ThreatKind::Fork => has(FOUR_THREE | TWO_THREES),
            ThreatKind::Capture => has(TAKES),
            ThreatKind::Four => has(FOUR),
        };
        let kind = ThreatKind::ALL.into_iter().find(holds)?;
        Some(Threat { point: point.to_string(), side, kind })
    };
    let points = board.summary().empty.into_iter().filter(|_| game.turn().seat().is_some());
    let mut threats: Vec<Threat> =
        points.flat_map(|point| Side::all(2).filter_map(move |side| threat(side, point))).collect();
    threats.sort_by_key(|threat| threat.kind);
    Some(threats)
}
