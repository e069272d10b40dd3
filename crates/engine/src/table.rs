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
    /// A decisive score held against every legal defence.
    pub is_sound: bool,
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
/// soundness (1), bound (2), depth (6) and score (16).
#[derive(Default)]
pub(crate) struct Table {
    slots: Box<[AtomicU64]>,
}

const KEY_SHIFT: u32 = 37;

impl Table {
    pub const MAX_DEPTH: i32 = 63;

    /// `slots` must be a power of two. Memory is only touched as it is used.
    pub fn new(slots: usize) -> Table {
        Table { slots: bytemuck::zeroed_slice_box(slots) }
    }

    pub fn slots(&self) -> usize {
        self.slots.len()
    }

    #[inline]
    pub fn probe(&self, key: u64, ply: usize) -> Option<Entry> {
        let word = self.slot(key).load(Relaxed);
        let bound = match word >> 22 & 3 {
            _ if (word ^ key) >> KEY_SHIFT != 0 => return None,
            0 => return None,
            1 => Bound::Upper,
            2 => Bound::Lower,
            _ => Bound::Exact,
        };
        Some(Entry {
            mv: (word >> 25 & 0xFFF) as u16,
            is_sound: word >> 24 & 1 == 1,
            bound,
            depth: (word >> 16 & 63) as i32,
            score: shifted((word as i16).into(), -(ply as Score)),
        })
    }

    #[inline]
    pub fn store(&self, key: u64, ply: usize, entry: Entry) {
        let word = key >> KEY_SHIFT << KEY_SHIFT
            | u64::from(entry.mv) << 25
            | u64::from(entry.is_sound) << 24
            | (entry.bound as u64) << 22
            | (entry.depth.clamp(0, Table::MAX_DEPTH) as u64) << 16
            | u64::from(shifted(entry.score, ply as Score) as u16);
        self.slot(key).store(word, Relaxed);
    }

    #[inline]
    fn slot(&self, key: u64) -> &AtomicU64 {
        &self.slots[key as usize & (self.slots.len() - 1)]
    }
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
            depth: 63,
            is_sound: true,
        };
        table.store(key, 4, entry);
        assert_eq!(table.probe(key, 2), Some(Entry { score: -score::win_at(7), ..entry }));
        assert_eq!(table.probe(key ^ 1 << 63, 2), None);
        assert_eq!(table.probe(0, 0), None);
    }
}
