//! The transposition table, which threads share without locks.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use crate::score::{self, Score};

/// What a search learnt about one position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Entry {
    /// The best move in 12 bits of the search's choosing, or 0.
    pub mv: u16,
    pub score: Score,
    pub bound: Bound,
    pub depth: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Bound {
    Upper = 1,
    Lower = 2,
    Exact = 3,
}

impl Bound {
    pub fn of(score: Score, alpha: Score, beta: Score) -> Bound {
        match score {
            _ if score >= beta => Bound::Lower,
            _ if score > alpha => Bound::Exact,
            _ => Bound::Upper,
        }
    }
}

impl Entry {
    /// Whether the score answers a search of this window.
    pub fn settles(self, alpha: Score, beta: Score) -> bool {
        match self.bound {
            Bound::Upper => self.score <= alpha,
            Bound::Lower => self.score >= beta,
            Bound::Exact => true,
        }
    }
}

/// Each slot is one word, so it cannot tear. From the top: 27 bits of the key, then the move (12),
/// bound (2), depth (7) and score (16). A key has two slots to choose from.
#[derive(Default)]
pub(crate) struct Table {
    buckets: Box<[[AtomicU64; 2]]>,
}

const KEY_SHIFT: u32 = 37;

impl Table {
    pub const SLOT_BYTES: usize = size_of::<AtomicU64>();

    pub const MAX_DEPTH: i32 = 127;

    /// `slots` must be a power of two. Memory is only touched as it is used.
    pub fn new(slots: usize) -> Table {
        Table { buckets: bytemuck::zeroed_slice_box(slots / 2) }
    }

    pub fn slots(&self) -> usize {
        2 * self.buckets.len()
    }

    #[inline]
    pub fn probe(&self, key: u64, ply: usize) -> Option<Entry> {
        let [first, second] = self.bucket(key).each_ref().map(|slot| slot.load(Relaxed));
        let word = if holds(first, key) { first } else { second };
        let bound = match word >> 23 & 3 {
            _ if !holds(word, key) => return None,
            0 => return None,
            1 => Bound::Upper,
            2 => Bound::Lower,
            _ => Bound::Exact,
        };
        let score = shifted((word as i16).into(), -(ply as Score));
        Some(Entry { mv: (word >> 25 & 0xFFF) as u16, bound, depth: depth(word), score })
    }

    /// Replaces the key's own entry, or else the shallower one. An entry that is spared again and
    /// again ages: it counts as shallower, until it gives way too.
    #[inline]
    pub fn store(&self, key: u64, ply: usize, entry: Entry) {
        const AGEING_ODDS: u64 = 8;
        let word = key >> KEY_SHIFT << KEY_SHIFT
            | u64::from(entry.mv) << 25
            | (entry.bound as u64) << 23
            | (entry.depth.clamp(0, Table::MAX_DEPTH) as u64) << 16
            | u64::from(shifted(entry.score, ply as Score) as u16);
        let bucket = self.bucket(key);
        let old = bucket.each_ref().map(|slot| slot.load(Relaxed));
        let worth =
            |word: u64| if holds(word, key) { -2 } else { depth(word) - i32::from(word == 0) };
        let index = usize::from(worth(old[1]) < worth(old[0]));
        bucket[index].store(word, Relaxed);
        let spared = old[index ^ 1];
        if worth(old[index]) >= 0
            && depth(spared) > 0
            && (key >> KEY_SHIFT).is_multiple_of(AGEING_ODDS)
        {
            bucket[index ^ 1].store(spared - (1 << 16), Relaxed);
        }
    }

    #[inline]
    fn bucket(&self, key: u64) -> &[AtomicU64; 2] {
        &self.buckets[key as usize & (self.buckets.len() - 1)]
    }
}

#[inline]
fn holds(word: u64, key: u64) -> bool {
    (word ^ key) >> KEY_SHIFT == 0
}

#[inline]
fn depth(word: u64) -> i32 {
    (word >> 16) as i32 & Table::MAX_DEPTH
}

/// The table counts the distance to a win from the position, and a search from its root.
fn shifted(score: Score, plies: Score) -> Score {
    if score::is_decisive(score) { score + plies * score.signum() } else { score }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_entry_comes_back_with_its_distance_counted_from_the_new_root() {
        let (table, key) = (Table::new(16), 0xDEAD_BEEF_0000_0003);
        let entry = Entry {
            mv: 0xFFF,
            score: -score::win_at(9),
            bound: Bound::Upper,
            depth: Table::MAX_DEPTH,
        };
        table.store(key, 4, entry);
        assert_eq!(table.probe(key, 2), Some(Entry { score: -score::win_at(7), ..entry }));
        assert_eq!(table.probe(key ^ 1 << 63, 2), None);
        assert_eq!(table.probe(0, 0), None);
    }

    #[test]
    fn a_deep_entry_outlasts_a_few_shallow_ones_but_not_for_ever() {
        let table = Table::new(2);
        let entry = |depth| Entry { mv: 1, score: 0, bound: Bound::Exact, depth };
        let crowd = |keys: std::ops::Range<u64>| {
            keys.for_each(|key| table.store(key << KEY_SHIFT, 0, entry(1)))
        };
        table.store(1 << 63, 0, entry(10));
        crowd(1..20);
        assert!(table.probe(1 << 63, 0).is_some());
        crowd(20..200);
        assert!(table.probe(1 << 63, 0).is_none());
    }
}
