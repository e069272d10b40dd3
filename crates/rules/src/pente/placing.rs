//! What a stone does: the captures and wins of every variant are decided here.

use arrayvec::ArrayVec;

use super::{Breakable, Captures, Pente, Position};
use crate::grid::{Direction, Point, Run};
use crate::stones::{Cell, Stones};
use crate::{Outcome, Reason, Side};

/// The stones that one move captures: at most three in each of eight directions.
pub type Captives = ArrayVec<Point, 24>;

impl Pente {
    /// Places the mover's stone, which must be legal, and gives the stones that it captured.
    #[inline]
    pub fn place(&self, position: &mut Position, point: Point, spend: u8) -> Captives {
        let side = position.mover;
        let captives = self.captives(&position.stones, point, side);
        position.stones.put(point, side);
        if !captives.is_empty() {
            captives.iter().for_each(|&captive| position.stones.take(captive));
            position.tallies[side.index()] += captives.len() as u8 - 2 * spend;
            if spend > 0 {
                position.tallies[side.other().index()] -= 2 * spend;
            }
        }
        position.steps_done += u8::from(self.step(position).is_some());
        position.mover = self.next_side(position);
        self.judge(position, side, &[point]);
        captives
    }

    /// The stones that `side` would capture by playing on `point`.
    #[inline]
    pub fn captives(&self, stones: &Stones, point: Point, side: Side) -> Captives {
        let mut captives = Captives::new();
        for &axis in if self.captures == Captures::None { &[] } else { self.grid.axes() } {
            for direction in [axis, axis.reversed()] {
                let length = self.flanked(stones, point, side, direction);
                (1..length + 1).for_each(|steps| captives.push(point.step(direction, steps)));
            }
        }
        captives
    }

    /// Whether `side`, were it the mover, would win at once by playing on the empty `point`.
    pub fn wins_at(&self, position: &Position, side: Side, point: Point) -> bool {
        let faces_row = position.faces_row && side == position.mover;
        let mut next = Position { mover: side, faces_row, ..position.clone() };
        self.place(&mut next, point, 0);
        next.outcome.is_some_and(|outcome| outcome.winner == Some(next.seat_of(side)))
    }

    /// The winning rows that a stone of `side` on `point` is, or would be, part of.
    #[inline]
    pub fn rows_through(
        &self,
        stones: &Stones,
        point: Point,
        side: Side,
    ) -> impl Iterator<Item = Run> {
        let runs = stones.rows_through(self.grid, point, side, self.row);
        runs.filter(|run| run.length == self.row || !self.is_exact)
    }

    /// Every row of a winning length that `side` has, each once.
    pub(super) fn rows_of(&self, stones: &Stones, side: Side) -> impl Iterator<Item = Run> {
        let own = stones.iter().filter(move |&(_, owner)| owner == side);
        own.flat_map(move |(point, _)| {
            self.rows_through(stones, point, side).filter(move |run| run.first == point)
        })
    }

    /// How many stones are captured in one direction.
    #[inline]
    fn flanked(&self, stones: &Stones, point: Point, side: Side, direction: Direction) -> i16 {
        let cell = |steps: i16| stones.at(point.step(direction, steps));
        // Nearly every direction fails here, on one well-predicted branch.
        if !(cell(1).is_enemy_of(side) & cell(2).is_enemy_of(side)) {
            return 0;
        }
        let length = 2 + i16::from(cell(3).is_enemy_of(side));
        let is_captured = self.captures.lengths().contains(&length)
            && cell(length + 1) == Cell::of(side)
            && (!self.strict || (cell(1) == cell(2) && cell(1) == cell(length)));
        if is_captured { length } else { 0 }
    }

    /// Decides whether the game is over, after `side` has moved. Only its rows through
    /// `new_stones` count.
    #[inline]
    pub(super) fn judge(&self, position: &mut Position, side: Side, new_stones: &[Point]) {
        let stones = &position.stones;
        let by_row = if self.row == 4 { Reason::Four } else { Reason::Five };
        let win = |side: Side, reason: Reason| Outcome::win(position.seat_of(side), reason);
        let has_tally = position.tally(side) >= self.captures.goal();
        let row_survived =
            position.faces_row && self.rows_of(stones, side.other()).next().is_some();
        let (mut has_row, mut has_safe_row) = (false, false);
        for &point in new_stones {
            for row in self.rows_through(stones, point, side) {
                has_row = true;
                has_safe_row |=
                    self.breakable == Breakable::No || !self.can_break(stones, row, side);
            }
        }
        position.outcome = if row_survived && !(has_tally && self.breakable == Breakable::Yes) {
            Some(win(side.other(), by_row))
        } else if has_tally && !(has_row && self.breakable == Breakable::No) {
            Some(win(side, Reason::Captures))
        } else if has_safe_row {
            Some(win(side, by_row))
        } else {
            (stones.room() == self.spare_points).then_some(Outcome::draw(Reason::FullBoard))
        };
        position.faces_row = has_row && position.outcome.is_none();
    }

    /// Whether the opponent of `side` could capture any stone of `row` with one move.
    #[cold]
    fn can_break(&self, stones: &Stones, row: Run, side: Side) -> bool {
        let is_exposed = |run: Run| {
            let [before, after] = run.ends();
            [(before, run.axis), (after, run.axis.reversed())].into_iter().any(|(end, inwards)| {
                stones.is_empty(end) && self.flanked(stones, end, side.other(), inwards) > 0
            })
        };
        row.points().any(|point| {
            self.grid.axes().iter().any(|&axis| is_exposed(stones.run(point, side, axis)))
        })
    }

    /// The side after the mover, passing over those that have resigned.
    #[inline]
    pub(super) fn next_side(&self, position: &Position) -> Side {
        let mut side = position.mover;
        loop {
            side = if side.number() == self.players {
                Side::FIRST
            } else {
                Side::from_index(side.number())
            };
            if !position.has_resigned(side) {
                return side;
            }
        }
    }
}
