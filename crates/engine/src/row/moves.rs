//! Moves as the search handles them, and the order in which it tries them.

use kavics_rules::grid::Point;
use kavics_rules::pente::Move;

use super::board::Board;
use super::points::PointSet;
use super::shape::TAKES;
use crate::root::take_greatest;

/// A placement in the 12 bits that the table has for it: the point, then the pairs spent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Stone(pub u16);

impl Stone {
    /// A wall, so never a legal move.
    pub const NONE: Stone = Stone(0);

    #[inline]
    pub fn new(point: Point, spend: u8) -> Stone {
        Stone(point.index() as u16 | u16::from(spend) << 9)
    }

    #[inline]
    pub fn point(self) -> Point {
        Point::from_index(usize::from(self.0) % Point::COUNT)
    }

    #[inline]
    pub fn spend(self) -> u8 {
        (self.0 >> 9) as u8
    }
}

impl From<Point> for Stone {
    #[inline]
    fn from(point: Point) -> Stone {
        Stone::new(point, 0)
    }
}

impl From<Stone> for Move {
    #[inline]
    fn from(stone: Stone) -> Move {
        Move::Place { point: stone.point(), spend: stone.spend() }
    }
}

/// Moves that come out best first.
#[derive(Clone, Default)]
pub(super) struct MoveQueue {
    /// The priority above the 12 bits of the stone, so that the largest number is the best move.
    entries: Vec<i32>,
}

impl MoveQueue {
    /// Replaces the contents with every move on `points`. `bonus` adds to a point's priority.
    #[inline]
    pub fn fill(&mut self, board: &Board, points: PointSet, bonus: impl Fn(Point) -> i32) {
        let situation = board.situation();
        let entry = |stone: Stone| {
            (board.priority(stone.point(), situation) + bonus(stone.point())) << 12
                | i32::from(stone.0)
        };
        self.entries.clear();
        self.entries.extend(points.into_iter().map(|point| entry(point.into())));
        if board.rules.has_choice() {
            for point in points & board.summary().points(board.mover(), TAKES) {
                let spends = 1..=board.rules.most_spend(&board.position, point);
                self.entries.extend(spends.map(|spend| entry(Stone::new(point, spend))));
            }
        }
    }

    /// The best move that is left, with its priority.
    #[inline]
    pub fn pop(&mut self) -> Option<(Stone, i32)> {
        let best = take_greatest(&mut self.entries)?;
        Some((Stone(best as u16 & 0xFFF), best >> 12))
    }
}
