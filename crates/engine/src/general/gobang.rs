//! Go-bang once the stones run out: a row is as near as the moves that it still takes.

use kavics_rules::Side;
use kavics_rules::gobang::{Gobang, Move, Position, SLIDES};
use kavics_rules::grid::{Point, Run};
use kavics_rules::stones::{Cell, Stones};

use super::{Indexed, Judge, SLOTS, Weight};
use crate::score::Score;

/// Rows that take more moves than this count for nothing.
const FARTHEST: usize = 7;

impl Judge for Gobang {
    /// A row by the moves that it takes: the mover's, then the other side's.
    const WEIGHTS: &[Weight] = &[
        ("own-1", 1504),
        ("own-2", 312),
        ("own-3", 173),
        ("own-4", 39),
        ("own-5", 11),
        ("own-6", 8),
        ("own-7", 7),
        ("other-1", -858),
        ("other-2", -240),
        ("other-3", -132),
        ("other-4", -29),
        ("other-5", -11),
        ("other-6", -1),
        ("other-7", -3),
    ];

    fn evaluate(&self, position: &Position, weights: &[Score]) -> Score {
        let (stones, mut score) = (position.stones(), 0);
        let in_hand = self.in_hand(position).map_or(usize::MAX, usize::from);
        for &stretch in self.stretches() {
            let mut counts = [0_u8; Cell::KINDS];
            stretch.points().for_each(|point| counts[stones.at(point).index()] += 1);
            for side in Side::all(2)
                .filter(|side| counts[side.index()] >= 2 && counts[side.other().index()] <= 1)
            {
                let role = usize::from(side != position.mover());
                let moves =
                    moves_to_fill(stones, stretch, side, in_hand.saturating_add(side.index()) / 2);
                score += if (1..=FARTHEST).contains(&moves) {
                    weights[role * FARTHEST + moves - 1]
                } else {
                    0
                };
            }
        }
        score
    }

    fn node_cost(&self) -> u64 {
        1 + self.stretches().len() as u64 / 100
    }
}

/// A guess: one move for a gap that a stone in hand or next to it can fill, and more for any other.
#[inline]
fn moves_to_fill(stones: &Stones, stretch: Run, side: Side, in_hand: usize) -> usize {
    let is_helper = |point: Point| {
        stones.at(point) == Cell::of(side) && !stretch.points().any(|member| member == point)
    };
    let (mut moves, mut far_gaps) = (0, 0);
    for gap in stretch.points().filter(|&point| stones.at(point) != Cell::of(side)) {
        moves += if stones.is_empty(gap) { 1 } else { 4 };
        far_gaps += usize::from(!SLIDES.iter().any(|&direction| is_helper(gap.step(direction, 1))));
    }
    moves + far_gaps.saturating_sub(in_hand)
}

impl Indexed for Move {
    #[inline]
    fn slot(&self) -> usize {
        match *self {
            Move::Place(to) => to.index(),
            Move::Slide(from, to) => (31 * from.index() + to.index()) % SLOTS,
            Move::Pass => 0,
        }
    }
}
