use std::fmt;
use std::ops::Range;
use std::str::FromStr;

use super::crossing::{Sorted, VIEWS, rank};
use crate::score::LOGIT;

/// The numbers that a row game is judged by, as `kavics-lab` learns them from self-play.
///
/// The evaluation and the priority of a move are both sums of weights, in log-odds times
/// [`Weights::ONE`]. As text, each group is a line: its name, then its numbers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Weights(pub Vec<i16>);

/// Odds of e to 1, in the evaluation's sums and in priorities.
pub(super) const UNIT: i32 = 2 * LOGIT;

/// A weight for each line of a crossing, one for its best two together, and one for its best three.
const CROSSING_TERMS: [usize; 3] = [16, 136, 816];

const CROSSING: usize = CROSSING_TERMS[0] + CROSSING_TERMS[1] + CROSSING_TERMS[2];

/// Captures that a side still needs, from one to this many or more.
pub(super) const NEEDS: usize = 8;

/// The ways in which one point can lie from another that are told apart.
pub(super) const OFFSETS: usize = 12;

/// Neighbouring weights with one meaning.
#[derive(Clone, Copy)]
pub(super) struct Group {
    name: &'static str,
    start: usize,
    end: usize,
}

impl Group {
    const fn then(self, name: &'static str, length: usize) -> Group {
        Group { name, start: self.end, end: self.end + length }
    }

    #[inline]
    pub const fn at(self, index: usize) -> usize {
        debug_assert!(self.start + index < self.end);
        self.start + index
    }

    pub fn crossing_terms(self, view: usize, lines: Sorted) -> [usize; 6] {
        let [singles, pairs, _] = CROSSING_TERMS;
        let [a, b, c, d] = lines.map(usize::from);
        [a, b, c, d, singles + rank(&lines[..2]), singles + pairs + rank(&lines[..3])]
            .map(|term| self.at(view * CROSSING + term))
    }

    fn range(self) -> Range<usize> {
        self.start..self.end
    }
}

/// What each empty point is worth to a side, by its rows.
pub(super) const VALUE_ROWS: Group = Group { name: "value-rows", start: 0, end: VIEWS * CROSSING };
/// What each point and stone is worth to a side, by its details.
pub(super) const VALUE_DETAILS: Group = VALUE_ROWS.then("value-details", VIEWS * CROSSING);
/// Both tallies together.
pub(super) const VALUE_TALLIES: Group = VALUE_DETAILS.then("value-tallies", NEEDS * NEEDS);
/// For each side: its tally; then by its tally, each point that captures and each that flanks.
pub(super) const VALUE_NEED: Group = VALUE_TALLIES.then("value-need", 2 * 3 * NEEDS);
/// For each side, which kinds of threat it can make.
pub(super) const VALUE_THREATS: Group = VALUE_NEED.then("value-threats", 2 * 32);
/// Which kinds of threat both sides can make, together.
pub(super) const VALUE_TENSION: Group = VALUE_THREATS.then("value-tension", 32 * 32);

/// What a move makes, and what it denies the other side.
pub(super) const ORDER_ROWS: Group = VALUE_TENSION.then("order-rows", VIEWS * CROSSING);
pub(super) const ORDER_DETAILS: Group = ORDER_ROWS.then("order-details", VIEWS * CROSSING);
/// Both sides' best rows on the point, by how urgent the position is.
pub(super) const ORDER_BEST: Group = ORDER_DETAILS.then("order-best", 4 * 16 * 16);
/// Both sides' flags on the point, by what the tallies make of captures.
pub(super) const ORDER_FLAGS: Group = ORDER_BEST.then("order-flags", 8 * 8 * 8);
/// The mover's flags with each side's best row.
pub(super) const ORDER_MIXED: Group = ORDER_FLAGS.then("order-mixed", 2 * 8 * 16);
/// For each side: where the point lies from its last stone, with its best row there.
pub(super) const ORDER_RECENT: Group = ORDER_MIXED.then("order-recent", 2 * OFFSETS * 16);
/// How important the stones are that the move captures or flanks, by how urgent the position is.
pub(super) const ORDER_PREY: Group = ORDER_RECENT.then("order-prey", 4 * 2 * 5);
/// Spending a capture on the other side's tally, by both tallies.
pub(super) const ORDER_SPEND: Group = ORDER_PREY.then("order-spend", NEEDS * NEEDS);

const GROUPS: [Group; 14] = [
    VALUE_ROWS,
    VALUE_DETAILS,
    VALUE_TALLIES,
    VALUE_NEED,
    VALUE_THREATS,
    VALUE_TENSION,
    ORDER_ROWS,
    ORDER_DETAILS,
    ORDER_BEST,
    ORDER_FLAGS,
    ORDER_MIXED,
    ORDER_RECENT,
    ORDER_PREY,
    ORDER_SPEND,
];

impl Weights {
    pub const COUNT: usize = ORDER_SPEND.end;

    /// Fine, because a position adds up the same weight hundreds of times.
    pub const ONE: i32 = 4 * UNIT;

    pub fn zero() -> Weights {
        Weights(vec![0; Weights::COUNT])
    }

    /// In [`UNIT`]s.
    pub(super) fn sum(&self, terms: &[usize]) -> i16 {
        let sum: f32 = terms.iter().map(|&term| f32::from(self.0[term])).sum();
        (sum * UNIT as f32 / Weights::ONE as f32).round() as i16
    }
}

impl fmt::Display for Weights {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for group in GROUPS {
            f.write_str(group.name)?;
            self.0[group.range()].iter().try_for_each(|weight| write!(f, " {weight}"))?;
            writeln!(f)?;
        }
        Ok(())
    }
}

impl FromStr for Weights {
    type Err = String;

    fn from_str(text: &str) -> Result<Weights, String> {
        let mut weights = Weights::zero();
        for group in GROUPS {
            let line = text.lines().find_map(|line| line.strip_prefix(group.name));
            let numbers: Option<Vec<i16>> = line
                .and_then(|line| line.split_whitespace().map(|word| word.parse().ok()).collect());
            let numbers = numbers.filter(|numbers| numbers.len() == group.range().len());
            let missing =
                || format!("expected a line `{}` with {} numbers", group.name, group.range().len());
            weights.0[group.range()].copy_from_slice(&numbers.ok_or_else(missing)?);
        }
        Ok(weights)
    }
}
