use std::ops::{BitAnd, BitOr, BitOrAssign, Sub};

use kavics_rules::grid::Point;
use wide::u8x16;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct PointSet([u64; Point::COUNT / 64]);

impl PointSet {
    /// The points whose byte has any of these `bits`.
    #[inline]
    pub fn where_any(bytes: &[u8; Point::COUNT], bits: u8) -> PointSet {
        let (chunks, _) = bytes.as_chunks::<16>();
        let lacking = |chunk: [u8; 16]| {
            (u8x16::from_array(chunk) & u8x16::splat(bits)).simd_eq(u8x16::ZERO).to_bitmask()
        };
        let word = |word: usize| {
            (0..4).fold(0, |mask, part| {
                mask | u64::from(lacking(chunks[4 * word + part])) << (16 * part)
            })
        };
        PointSet(std::array::from_fn(|index| !word(index)))
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    #[inline]
    pub fn contains(&self, point: Point) -> bool {
        self.0[point.index() / 64] >> (point.index() % 64) & 1 == 1
    }

    #[inline]
    pub fn insert(&mut self, point: Point) {
        self.0[point.index() / 64] |= 1 << (point.index() % 64);
    }

    #[inline]
    pub fn toggle(&mut self, point: Point) {
        self.0[point.index() / 64] ^= 1 << (point.index() % 64);
    }

    #[inline]
    fn zip(self, other: PointSet, combine: impl Fn(u64, u64) -> u64) -> PointSet {
        PointSet(std::array::from_fn(|index| combine(self.0[index], other.0[index])))
    }
}

impl BitOr for PointSet {
    type Output = PointSet;

    #[inline]
    fn bitor(self, other: PointSet) -> PointSet {
        self.zip(other, |a, b| a | b)
    }
}

impl BitOrAssign for PointSet {
    #[inline]
    fn bitor_assign(&mut self, other: PointSet) {
        *self = *self | other;
    }
}

impl BitAnd for PointSet {
    type Output = PointSet;

    #[inline]
    fn bitand(self, other: PointSet) -> PointSet {
        self.zip(other, |a, b| a & b)
    }
}

impl Sub for PointSet {
    type Output = PointSet;

    #[inline]
    fn sub(self, other: PointSet) -> PointSet {
        self.zip(other, |a, b| a & !b)
    }
}

impl FromIterator<Point> for PointSet {
    fn from_iter<I: IntoIterator<Item = Point>>(points: I) -> PointSet {
        let mut set = PointSet::default();
        points.into_iter().for_each(|point| set.insert(point));
        set
    }
}

impl IntoIterator for PointSet {
    type Item = Point;
    type IntoIter = Points;

    #[inline]
    fn into_iter(self) -> Points {
        let live = self.0.iter().rev().fold(0, |live, &word| live << 1 | u8::from(word != 0));
        Points { words: self.0, live }
    }
}

pub(super) struct Points {
    words: [u64; Point::COUNT / 64],
    /// A bit for each word that is not empty, which spares a branch for each that is.
    live: u8,
}

impl Iterator for Points {
    type Item = Point;

    #[inline]
    fn next(&mut self) -> Option<Point> {
        let index = self.live.trailing_zeros() as usize;
        let word = self.words.get_mut(index)?;
        let bit = word.trailing_zeros() as usize;
        *word &= *word - 1;
        self.live &= !(u8::from(*word == 0) << index);
        Some(Point::from_index(index * 64 + bit))
    }
}
