//! Moves as the search handles them, and the order in which it tries them.

use kavics_rules::grid::Point;
use kavics_rules::pente::Move;

use super::board::Board;
use super::order::Outlook;
use super::points::PointSet;
use super::weights::UNIT;
use crate::root::take_greatest;

/// A placement in the 12 bits that the table has for it: the point, then the pairs spent.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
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
    /// The priority of a move that is certain to be the best.
    certainty: i32,
}

impl MoveQueue {
    /// Replaces the contents with every move on `points`. `bonus` adds to a point's priority.
    #[inline]
    pub fn fill(&mut self, board: &Board, points: PointSet, bonus: impl Fn(Point) -> i32) {
        let outlook = Outlook::new(board);
        self.entries.clear();
        let entry = |stone: Stone, priority: i32| {
            (priority + bonus(stone.point())) << 12 | i32::from(stone.0)
        };
        for point in points {
            self.entries.push(entry(point.into(), outlook.priority(point.into())));
        }
        if board.rules.has_choice() {
            self.entries
                .extend(board.spending(points).map(|stone| entry(stone, outlook.priority(stone))));
        }
        self.certainty = log_sum_exp(&self.entries);
    }

    pub fn into_sorted(mut self) -> Vec<Stone> {
        self.entries.sort_unstable();
        self.entries.into_iter().rev().map(|entry| Stone(entry as u16 & 0xFFF)).collect()
    }

    /// The best move that is left, with its surprise: minus the logarithm of its probability.
    #[inline]
    pub fn pop(&mut self) -> Option<(Stone, i32)> {
        let best = take_greatest(&mut self.entries)?;
        Some((Stone(best as u16 & 0xFFF), self.certainty - (best >> 12)))
    }
}

/// Within 0.06, by reading a float's bits as its logarithm. The sum is of integers, so that it is
/// quick and the same on every machine.
#[inline]
fn log_sum_exp(entries: &[i32]) -> i32 {
    const BITS_A_UNIT: i32 = ((1 << 23) as f64 * std::f64::consts::LOG2_E) as i32 / UNIT;
    const ONE: i32 = 65_536_f32.to_bits() as i32;
    let top = entries.iter().fold(i32::MIN, |top, &entry| top.max(entry)) >> 12;
    let exp = |entry: &i32| {
        let bits = ONE + ((entry >> 12) - top).max(-12 * UNIT) * BITS_A_UNIT;
        f32::from_bits(bits as u32) as i32
    };
    top + ((entries.iter().map(exp).sum::<i32>() as f32).to_bits() as i32 - ONE) / BITS_A_UNIT
}
