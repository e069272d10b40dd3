//! With three or more players, the first to meet a threat must answer it.

use std::collections::BTreeSet;

use super::{Illegal, Pente, Position};
use crate::Side;
use crate::grid::{Direction, Point};
use crate::stones::{Cell, Stones};

/// A threat that restricts the mover.
pub(super) struct Duty {
    /// The only legal points. Never empty.
    pub answers: Vec<Point>,
    /// What there is to answer: winning points, each alone, or the stones of open threes.
    pub threats: Vec<Vec<Point>>,
    /// The rule that any other move breaks.
    pub neglect: Illegal,
}

/// One side's stones on a whole line of the board: bit *n* is *n* steps from its first point.
#[derive(Clone, Copy)]
struct Line {
    first: Point,
    axis: Direction,
    side: Side,
    own: u32,
    empty: u32,
}

impl Line {
    /// The empty points that would complete exactly `length` in a row.
    fn completions(self, length: i16) -> u32 {
        let with_gap = |gap: i16| {
            let cell = |index: i16| (if index == gap { self.empty } else { self.own }) >> index;
            let bounded = !(self.own << 1) & !(self.own >> length);
            (0..length).fold(bounded, |starts, index| starts & cell(index)) << gap
        };
        (0..length).fold(0, |points, gap| points | with_gap(gap))
    }

    /// The stones of an open three: one more near them would leave two ways to make five.
    fn open_three(self) -> u32 {
        let is_double_threat = |&fourth: &i16| {
            let after =
                Line { own: self.own | 1 << fourth, empty: self.empty & !(1 << fourth), ..self };
            after.completions(5).count_ones() >= 2
        };
        let near_a_stone =
            self.empty & (self.own << 1 | self.own >> 1 | self.own << 2 | self.own >> 2);
        let within_a_row = |fourth: i16| 0x1FF << fourth >> 4;
        bits(near_a_stone)
            .filter(is_double_threat)
            .fold(0, |stones, fourth| stones | self.own & within_a_row(fourth))
    }

    fn points(self, mask: u32) -> impl Iterator<Item = Point> {
        bits(mask).map(move |steps| self.first.step(self.axis, steps))
    }
}

fn bits(mask: u32) -> impl Iterator<Item = i16> {
    let rests = std::iter::successors(Some(mask), |rest| Some(rest & rest.wrapping_sub(1)));
    rests.take_while(|&rest| rest != 0).map(|rest| rest.trailing_zeros() as i16)
}

/// What the sides that are still playing threaten.
struct Threats {
    /// Where a side would win at once.
    wins: BTreeSet<(Side, Point)>,
    /// The lines on which a side has an open three, with its stones.
    threes: Vec<(Line, u32)>,
}

impl Pente {
    #[inline]
    pub(super) fn duty(&self, position: &Position) -> Option<Duty> {
        (self.duty && self.step(position).is_none()).then(|| self.find_duty(position))?
    }

    fn find_duty(&self, position: &Position) -> Option<Duty> {
        let mover = position.mover;
        let now = self.threats(position, |_| true);
        if now.wins.iter().any(|&(side, _)| side == mover) {
            return None;
        }
        let threes: Vec<_> =
            now.threes.into_iter().filter(|(line, _)| line.side != mover).collect();
        let (blocks, threats, neglect): (BTreeSet<Point>, Vec<Vec<Point>>, _) =
            if !now.wins.is_empty() {
                let points: BTreeSet<Point> = now.wins.iter().map(|&(_, point)| point).collect();
                let threats = points.iter().map(|&point| vec![point]).collect();
                (points, threats, Illegal::IgnoresWinningPoint)
            } else if !threes.is_empty() {
                let blocks = threes.iter().flat_map(|(line, _)| line.points(line.empty)).collect();
                let threats =
                    threes.iter().map(|&(line, stones)| line.points(stones).collect()).collect();
                (blocks, threats, Illegal::IgnoresOpenThree)
            } else {
                return None;
            };
        // A stone removes a threat only by standing in its way, or by capturing.
        let might_answer = |point: &Point| {
            blocks.contains(point) || !self.captives(&position.stones, *point, mover).is_empty()
        };
        let answers = |&point: &Point| {
            let mut next = position.clone();
            self.place(&mut next, point, 0);
            let left = self.threats(&next, |side| side != mover);
            match now.wins.len() {
                0 => left.wins.is_empty() && left.threes.len() < threes.len(),
                wins => left.wins.len() < wins,
            }
        };
        let answers: Vec<Point> =
            position.stones.empty_points().filter(might_answer).filter(answers).collect();
        (!answers.is_empty()).then_some(Duty { answers, threats, neglect })
    }

    fn threats(&self, position: &Position, counts: impl Fn(Side) -> bool) -> Threats {
        let counts = |side: Side| counts(side) && !position.has_resigned(side);
        let mut threats = Threats { wins: BTreeSet::new(), threes: Vec::new() };
        for line in
            self.crowded_lines(&position.stones).into_iter().filter(|line| counts(line.side))
        {
            threats
                .wins
                .extend(line.points(line.completions(self.row)).map(|point| (line.side, point)));
            let stones = if self.row == 5 { line.open_three() } else { 0 };
            if stones != 0 {
                threats.threes.push((line, stones));
            }
        }
        let stones = &position.stones;
        for (flank, side) in stones.iter().filter(|&(_, side)| counts(side)) {
            let directions = self.grid.axes().iter().flat_map(|&axis| [axis, axis.reversed()]);
            for direction in directions
                .filter(|&direction| stones.at(flank.step(direction, 1)).is_enemy_of(side))
            {
                let beyond =
                    self.captures.lengths().map(|length| flank.step(direction, length + 1));
                let fills_tally = |&point: &Point| {
                    stones.is_empty(point)
                        && position.tally(side) + self.captives(stones, point, side).len() as u8
                            >= self.captures.goal()
                };
                threats.wins.extend(beyond.filter(fills_tally).map(|point| (side, point)));
            }
        }
        threats
    }

    /// The lines on which a side has at least three stones.
    fn crowded_lines(&self, stones: &Stones) -> Vec<Line> {
        let mut lines = Vec::new();
        for &run in self.lines.iter() {
            let mut masks = [0_u32; Cell::KINDS];
            run.points()
                .enumerate()
                .for_each(|(steps, point)| masks[stones.at(point).index()] |= 1 << steps);
            let (first, axis, empty) = (run.first, run.axis, masks[Cell::EMPTY.index()]);
            for side in Side::all(self.players) {
                let own = masks[side.index()];
                if bits(own).nth(2).is_some() {
                    lines.push(Line { first, axis, side, own, empty });
                }
            }
        }
        lines
    }
}
