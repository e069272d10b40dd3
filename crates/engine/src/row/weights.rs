use std::fmt;
use std::ops::Range;
use std::str::FromStr;

use super::shape::Row;

/// The numbers that a row game is judged by, as `kavics-lab` learns them from self-play.
///
/// The evaluation and the priority of a move are both sums of weights, in log-odds times
/// [`Weights::ONE`]. As text, each group is a line: its name, then its numbers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Weights(pub [i16; Weights::COUNT]);

/// One weight for each row, and one for each two rows that cross.
const ROW_TERMS: usize = Row::COUNT + Row::COUNT * (Row::COUNT + 1) / 2;

/// Captures that a side still needs, from one to this many or more.
pub(super) const NEEDS: usize = 8;

/// Neighbouring weights with one meaning. Most have the mover's half first, then the other side's.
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
        self.start + index
    }

    /// The terms of the four rows through one point, for the mover (0) or the other side (1).
    pub fn row_terms(self, role: usize, rows: [usize; 4]) -> [usize; 10] {
        let crossing = |a: usize, b: usize| {
            let (low, high) = (rows[a].min(rows[b]), rows[a].max(rows[b]));
            Row::COUNT + high * (high + 1) / 2 + low
        };
        let [a, b, c, d] = rows;
        [
            a,
            b,
            c,
            d,
            crossing(0, 1),
            crossing(0, 2),
            crossing(0, 3),
            crossing(1, 2),
            crossing(1, 3),
            crossing(2, 3),
        ]
        .map(|term| self.at(role * ROW_TERMS + term))
    }

    fn range(self) -> Range<usize> {
        self.start..self.end
    }
}

/// What each empty point is worth to a side.
pub(super) const VALUE_ROWS: Group = Group { name: "value-rows", start: 0, end: 2 * ROW_TERMS };
/// The tally, by the captures still needed.
pub(super) const VALUE_NEED: Group = VALUE_ROWS.then("value-need", 2 * NEEDS);
/// Each point that captures, by the captures still needed.
pub(super) const VALUE_TAKES: Group = VALUE_NEED.then("value-takes", 2 * NEEDS);
/// Each point that threatens a capture, by the captures still needed.
pub(super) const VALUE_FLANKS: Group = VALUE_TAKES.then("value-flanks", 2 * NEEDS);
/// Which sides can make an open four, and which can capture.
pub(super) const VALUE_TENSION: Group = VALUE_FLANKS.then("value-tension", 16);
/// What a move makes, and what it denies the other side.
pub(super) const ORDER_ROWS: Group = VALUE_TENSION.then("order-rows", 2 * ROW_TERMS);
/// Both sides' capture flags on the point, in each of four situations.
pub(super) const ORDER_FLAGS: Group = ORDER_ROWS.then("order-flags", 4 * 64);

const GROUPS: [Group; 7] =
    [VALUE_ROWS, VALUE_NEED, VALUE_TAKES, VALUE_FLANKS, VALUE_TENSION, ORDER_ROWS, ORDER_FLAGS];

impl Weights {
    pub const COUNT: usize = ORDER_FLAGS.end;

    /// Finer than a score, because a position adds up hundreds of weights.
    pub const ONE: i32 = 8 * crate::score::LOGIT;

    pub const ZERO: Weights = Weights([0; Weights::COUNT]);

    #[inline]
    pub(super) fn get(&self, term: usize) -> i32 {
        self.0[term].into()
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
        let mut weights = Weights::ZERO;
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
