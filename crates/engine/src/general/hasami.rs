use kavics_rules::Side;
use kavics_rules::classic::hasami::{BOARD, Hasami, ROW_DIRECTIONS};
use kavics_rules::classic::{Bits, Move, Position};

use super::{Judge, Weight, moves_to, weigh};
use crate::score::Score;

impl Judge for Hasami {
    const WEIGHTS: &[Weight] = &[
        ("piece", 364),
        ("threat", 66),
        ("contact", 6),
        ("reach", 5),
        ("advanced", 27),
        ("row-2", 23),
        ("row-3", 40),
        ("row-4", 352),
        ("hunt-near", 18),
        ("hunt-far", 14),
        ("trade", 4),
    ];

    fn evaluate(&self, position: &Position<()>, weights: &[Score]) -> Score {
        let (mover, pieces) = (position.mover(), |side: Side| position.pieces(side).count());
        let standing = |side: Side| {
            let (own, enemy) = (position.pieces(side), position.pieces(side.other()));
            let (reach, ambushes) = (self.reach(position, own), self.ambushes(position, side));
            let [two, three, four] = rows(own, self.row_squares(side) - enemy);
            // The side that is ahead has to close in, or the game is drawn.
            let prey = if pieces(side) > pieces(side.other()) { enemy } else { Bits::NONE };
            let near = BOARD.spread(prey | BOARD.spread(prey, 4), 4);
            let far = BOARD.spread(near | BOARD.spread(near, 4), 4);
            let traded = if prey.any() { 18 - pieces(side.other()) } else { 0 };
            let [threats, contact, reach, advanced, near, far] = [
                reach & ambushes,
                ambushes,
                reach,
                own & self.row_squares(side),
                own & near,
                own & (near | far),
            ]
            .map(Bits::count);
            weigh(
                [
                    pieces(side),
                    threats,
                    contact,
                    reach,
                    advanced,
                    two,
                    three,
                    four,
                    near,
                    far,
                    traded,
                ],
                weights,
            )
        };
        standing(mover) - standing(mover.other())
    }

    fn loud_moves(&self, position: &Position<()>) -> Option<impl Fn(&Move) -> bool> {
        moves_to(self.ambushes(position, position.mover()) & self.reach(position, position.own()))
    }
}

/// How many stretches of five within `open` hold at least two, three and four of `own`.
#[inline]
fn rows(own: Bits, open: Bits) -> [u32; 3] {
    let mut counts = [0; 3];
    for direction in if open.any() { &ROW_DIRECTIONS[..] } else { &[] } {
        // By the last square of a stretch: whether it is open, and holds at least 1, 2, 3, 4.
        let mut holds = [open, own & open, Bits::NONE, Bits::NONE, Bits::NONE];
        for _ in 1..5 {
            let before = holds.map(|stretches| BOARD.shift(stretches, *direction) & open);
            holds = std::array::from_fn(|least| {
                before[least] | (before[least.saturating_sub(1)] & own)
            });
        }
        counts = std::array::from_fn(|index| counts[index] + holds[index + 2].count());
    }
    counts
}
