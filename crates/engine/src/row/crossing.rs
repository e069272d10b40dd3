//! What the four lines through a point add up to.

use std::cmp::Reverse;

use wide::i16x8;

use super::shape::{self, Row, STONE};
use super::weights::{Group, ORDER_DETAILS, ORDER_ROWS, VALUE_DETAILS, VALUE_ROWS, Weights};

/// What a stone on a point would threaten: one of the bits below.
pub(super) type Kind = u8;

pub(super) const FIVE: Kind = 1;
/// An open four, or two fours.
pub(super) const OPEN_FOUR: Kind = 1 << 1;
pub(super) const FOUR_THREE: Kind = 1 << 2;
pub(super) const TWO_THREES: Kind = 1 << 3;
/// A four or more.
pub(super) const FOUR: Kind = 1 << 4;
pub(super) const TAKES: Kind = 1 << 5;
pub(super) const FLANKS: Kind = 1 << 6;
/// A four that builds on another line as well.
pub(super) const STRONG_FOUR: Kind = 1 << 7;

/// Weights differ for the mover and the other side, and by whether the mover is threatened.
pub(super) const VIEWS: usize = 4;

#[inline]
pub(super) fn view(is_mover: bool, is_threatened: bool) -> usize {
    usize::from(!is_mover) << 1 | usize::from(is_threatened)
}

/// What points add up to for one side, so that one addition keeps all of it up to date.
#[derive(Clone, Copy, Debug, PartialEq, Eq, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C, align(16))]
pub(super) struct Sums {
    /// In each view.
    pub values: [i16; VIEWS],
    /// For each [`Kind`].
    counts: [u8; 8],
}

impl Sums {
    #[inline]
    pub fn count(&self, kind: Kind) -> u8 {
        self.counts[kind.ilog2() as usize]
    }

    #[inline(always)]
    pub fn lanes(self) -> i16x8 {
        bytemuck::cast(self)
    }
}

#[derive(Clone, Copy, bytemuck::Zeroable)]
#[repr(align(32))]
pub(super) struct Crossing {
    pub sums: Sums,
    /// What it adds to a move's priority, in each view.
    pub order: [i16; VIEWS],
    pub kinds: Kind,
    /// Of rows, the best. Of details, all the flags, or a stone's greatest importance.
    pub gist: u8,
}

/// Four rows or four details, the greatest first. Which line has which makes no difference.
pub(super) type Sorted = [u8; 4];

pub(super) fn sorted(lines: u16) -> Sorted {
    let mut sorted = [0, 4, 8, 12].map(|shift| (lines >> shift & 15) as u8);
    sorted.sort_unstable_by_key(|&line| Reverse(line));
    sorted
}

/// Numbers the descending lists of one length from 0, without gaps.
#[inline]
pub(super) fn rank(descending: &[u8]) -> usize {
    let lists_below = |(index, &first): (usize, &u8)| {
        let n = usize::from(first);
        [n, n * (n + 1) / 2, n * (n + 1) * (n + 2) / 6, n * (n + 1) * (n + 2) * (n + 3) / 24][index]
    };
    descending.iter().rev().enumerate().map(lists_below).sum()
}

/// Only points that build on a stone are valued, so the size of the board adds nothing.
pub(super) fn builds(rows: Sorted) -> bool {
    rows[0] > Row::OpenOne as u8
}

impl Crossing {
    pub fn of_rows(rows: Sorted, weights: &Weights) -> Crossing {
        let reach = |first: Row, second: Row| rows[0] >= first as u8 && rows[1] >= second as u8;
        let is_open_four = reach(Row::OpenFour, Row::Dead) || reach(Row::WeakFour, Row::WeakFour);
        let kinds = [
            (FIVE, reach(Row::Five, Row::Dead)),
            (OPEN_FOUR, is_open_four),
            (FOUR_THREE, reach(Row::WeakFour, Row::WeakOpenThree)),
            (TWO_THREES, reach(Row::WeakOpenThree, Row::WeakOpenThree)),
            (FOUR, reach(Row::WeakFour, Row::Dead)),
            (STRONG_FOUR, is_open_four || reach(Row::WeakFour, Row::WeakOpenTwo)),
        ];
        let values = if builds(rows) { weigh(VALUE_ROWS, rows, weights) } else { [0; _] };
        Crossing::new(values, weigh(ORDER_ROWS, rows, weights), &kinds, rows[0])
    }

    pub fn of_details(details: Sorted, weights: &Weights, has_captures: bool) -> Crossing {
        let is_stone = details[0] >= STONE;
        let flags = details.into_iter().fold(0, |flags, detail| flags | detail);
        let has = |flag: u8| has_captures && !is_stone && flags & flag != 0;
        let importance = details.map(shape::importance).into_iter().fold(0, u8::max);
        Crossing::new(
            if has_captures && flags > 0 { weigh(VALUE_DETAILS, details, weights) } else { [0; _] },
            weigh(ORDER_DETAILS, details, weights),
            &[(TAKES, has(shape::TAKES)), (FLANKS, has(shape::FLANKS))],
            if is_stone { importance } else { flags },
        )
    }

    fn new(
        values: [i16; VIEWS],
        order: [i16; VIEWS],
        kinds: &[(Kind, bool)],
        gist: u8,
    ) -> Crossing {
        let kinds: Kind = kinds.iter().filter(|&&(_, holds)| holds).map(|&(kind, _)| kind).sum();
        let counts = std::array::from_fn(|bit| kinds >> bit & 1);
        Crossing { sums: Sums { values, counts }, order, kinds, gist }
    }
}

fn weigh(group: Group, lines: Sorted, weights: &Weights) -> [i16; VIEWS] {
    std::array::from_fn(|view| weights.sum(&group.crossing_terms(view, lines)))
}
