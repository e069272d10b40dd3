//! How likely each move is to be the best.

use kavics_rules::grid::Point;

use super::board::Board;
use super::crossing::{Crossing, FLANKS, FOUR_THREE, TAKES, TWO_THREES, view};
use super::knowledge::Tables;
use super::moves::Stone;
use super::shape;
use super::weights::{
    OFFSETS, ORDER_BEST, ORDER_FLAGS, ORDER_MIXED, ORDER_PREY, ORDER_RECENT, ORDER_SPEND,
};

/// What all the moves of a position have in common.
pub(super) struct Outlook<'b, 'a> {
    board: &'b Board<'a>,
    tables: &'a Tables,
    /// The mover, then the other side.
    pub sides: [usize; 2],
    pub views: [usize; 2],
    /// From 0 for a quiet position to 3 for one in which the other side has an open three.
    urgency: usize,
    /// Whether the mover is threatened, and whether each tally is near its goal.
    stakes: usize,
}

impl<'b, 'a> Outlook<'b, 'a> {
    #[inline]
    pub fn new(board: &'b Board<'a>) -> Outlook<'b, 'a> {
        let (mover, other, is_threatened) =
            (board.mover(), board.mover().other(), board.is_threatened());
        let faces = |kind: u8| usize::from(board.patterns.has(other, kind));
        let is_close = |side| usize::from(board.need(side) <= 1);
        Outlook {
            board,
            tables: &board.knowledge.tables,
            sides: [mover.index() & 1, other.index() & 1],
            views: [true, false].map(|is_mover| view(is_mover, is_threatened)),
            urgency: if is_threatened { 3 } else { faces(TWO_THREES).max(2 * faces(FOUR_THREE)) },
            stakes: usize::from(is_threatened) << 2 | is_close(mover) << 1 | is_close(other),
        }
    }

    /// The log-odds that `stone` is the best move, up to a constant.
    #[inline(always)]
    pub fn priority(&self, stone: Stone) -> i32 {
        let crossings = self.crossings(stone.point());
        let mut sum = 0;
        for ([rows, details], view) in crossings.into_iter().zip(self.views) {
            sum += i32::from(rows.order[view & 3]) + i32::from(details.order[view & 3]);
        }
        self.terms(stone, crossings, |term| sum += self.tables.term(term));
        sum
    }

    /// The rows and the details of a point, for the mover and then the other side.
    #[inline(always)]
    pub fn crossings(&self, point: Point) -> [[&'a Crossing; 2]; 2] {
        let (cell, tables) = (self.board.patterns.cell(point), self.tables);
        let of = |side: usize| [tables.rows(cell.rows(side)), tables.details(cell.details(side))];
        [of(self.sides[0]), of(self.sides[1])]
    }

    /// The terms of a priority that no one crossing holds.
    #[inline(always)]
    pub fn terms(&self, stone: Stone, crossings: [[&Crossing; 2]; 2], mut add: impl FnMut(usize)) {
        let ([[own_rows, own_details], [other_rows, other_details]], point) =
            (crossings, stone.point());
        let best = [own_rows.gist & 15, other_rows.gist & 15].map(usize::from);
        let flags = [own_details.gist & 7, other_details.gist & 7].map(usize::from);
        add(ORDER_BEST.at((self.urgency & 3) << 8 | best[0] << 4 | best[1]));
        add(ORDER_FLAGS.at((self.stakes & 7) << 6 | flags[0] << 3 | flags[1]));
        for (role, best) in best.into_iter().enumerate() {
            let offset = self.tables.offset(self.board.recent[role], point);
            add(ORDER_MIXED.at(role << 7 | flags[0] << 4 | best));
            add(ORDER_RECENT.at((role * OFFSETS + offset) << 4 | best));
        }
        if own_details.kinds & (TAKES | FLANKS) != 0 {
            let takes = own_details.kinds & TAKES != 0;
            let prey = self.prey(point, if takes { shape::TAKES } else { shape::FLANKS });
            add(ORDER_PREY.at((2 * self.urgency + usize::from(takes)) * 5 + prey));
            if stone.spend() > 0 {
                add(ORDER_SPEND.at(self.board.needs()));
            }
        }
    }

    /// The importance of the stones beside `point`, on the lines where it has this `flag`.
    fn prey(&self, point: Point, flag: u8) -> usize {
        let (board, mut importance) = (self.board, 0);
        let details = board.patterns.cell(point).details(self.sides[0]);
        for (axis, &direction) in board.rules.grid().axes().iter().enumerate() {
            if (details >> (4 * axis)) as u8 & flag == 0 {
                continue;
            }
            for pair in
                [[1, 2], [-1, -2]].map(|steps| steps.map(|step| point.step(direction, step)))
            {
                if pair
                    .iter()
                    .all(|&prey| board.position.stones().at(prey).is_enemy_of(board.mover()))
                {
                    let gist = |prey| {
                        self.tables.details(board.patterns.cell(prey).details(self.sides[1])).gist
                    };
                    importance = pair.map(gist).into_iter().fold(importance, u8::max);
                }
            }
        }
        importance.into()
    }
}
