use std::ops::{BitAnd, BitOr, BitOrAssign, BitXor, BitXorAssign, Sub};

/// A point or square of a [`Layout`](super::Layout), by its place in that.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Square(pub(super) u8);

impl Square {
    /// Every index is below this.
    pub const COUNT: usize = 128;

    /// For arrays of [`COUNT`](Square::COUNT).
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize % Square::COUNT
    }
}

/// A set of squares, which gives them up in their order. `a - b` has those of `a` that `b` lacks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Bits(pub(super) u128);

impl Bits {
    pub const NONE: Bits = Bits(0);

    #[inline]
    pub const fn any(self) -> bool {
        self.0 != 0
    }

    #[inline]
    pub fn has(self, square: Square) -> bool {
        (self & square.into()).any()
    }

    #[inline]
    pub const fn count(self) -> u32 {
        match self.words() {
            (low, 0) => low.count_ones(),
            (low, high) => low.count_ones() + high.count_ones(),
        }
    }

    /// Whether it has at least two.
    #[inline]
    pub const fn has_two(self) -> bool {
        self.0 & self.0.wrapping_sub(1) != 0
    }

    /// The square with the lowest index.
    #[inline]
    pub fn first(self) -> Option<Square> {
        self.any().then(|| Square(self.0.trailing_zeros() as u8))
    }

    /// The square with the highest index.
    #[inline]
    pub fn last(self) -> Option<Square> {
        self.0.checked_ilog2().map(|index| Square(index as u8))
    }

    /// The square that has `rank` others before it. There must be that many.
    #[inline]
    pub(super) fn select(self, mut rank: u32) -> Square {
        const ONES: u64 = 0x0101_0101_0101_0101;
        let (low, high) = self.words();
        let (word, base) = match low.count_ones() {
            below if high != 0 && rank >= below => {
                rank -= below;
                (high, 64)
            }
            _ => (low, 0),
        };
        // Counts the bits up to each byte at once, then walks the one byte that holds the answer.
        let pairs = word - (word >> 1 & (0x55 * ONES));
        let nibbles = (pairs & (0x33 * ONES)) + (pairs >> 2 & (0x33 * ONES));
        let sums = ((nibbles + (nibbles >> 4)) & (0x0F * ONES)).wrapping_mul(ONES);
        let shift = ((sums + (0x7F - u64::from(rank)) * ONES) & (0x80 * ONES)).trailing_zeros() - 7;
        let rest = rank - (sums << 8 >> shift) as u8 as u32;
        let byte = (0..7).fold(word >> shift, |bits, skipped| {
            bits & bits.wrapping_sub(u64::from(skipped < rest))
        });
        Square((base + shift + byte.trailing_zeros()) as u8)
    }

    #[inline]
    pub(super) const fn words(self) -> (u64, u64) {
        (self.0 as u64, (self.0 >> 64) as u64)
    }

    #[inline]
    pub fn map<T>(self, each: impl FnMut(Square) -> T) -> impl Iterator<Item = T> {
        self.into_iter().map(each)
    }
}

impl From<Square> for Bits {
    #[inline]
    fn from(square: Square) -> Bits {
        Bits(1 << square.index())
    }
}

impl<T: Into<Bits>> FromIterator<T> for Bits {
    #[inline]
    fn from_iter<I: IntoIterator<Item = T>>(parts: I) -> Bits {
        parts.into_iter().fold(Bits::NONE, |bits, part| bits | part.into())
    }
}

impl IntoIterator for Bits {
    type Item = Square;
    type IntoIter = Members;

    #[inline]
    fn into_iter(self) -> Members {
        Members(self)
    }
}

/// The squares of a [`Bits`].
#[derive(Clone)]
pub struct Members(Bits);

impl Iterator for Members {
    type Item = Square;

    #[inline]
    fn next(&mut self) -> Option<Square> {
        let square = self.0.first()?;
        self.0.0 &= self.0.0 - 1;
        Some(square)
    }
}

macro_rules! operators {
    ($($name:ident $method:ident |$a:ident, $b:ident| $bits:expr;)*) => {$(
        impl $name for Bits {
            type Output = Bits;

            #[inline]
            fn $method(self, other: Bits) -> Bits {
                let ($a, $b) = (self.0, other.0);
                Bits($bits)
            }
        }
    )*};
}

operators! {
    BitAnd bitand |a, b| a & b;
    BitOr bitor |a, b| a | b;
    BitXor bitxor |a, b| a ^ b;
    Sub sub |a, b| a & !b;
}

impl BitOrAssign for Bits {
    #[inline]
    fn bitor_assign(&mut self, other: Bits) {
        self.0 |= other.0;
    }
}

impl BitXorAssign for Bits {
    #[inline]
    fn bitxor_assign(&mut self, other: Bits) {
        self.0 ^= other.0;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn selecting_agrees_with_counting_off() {
        let mut rng = fastrand::Rng::with_seed(1);
        for _ in 0..500 {
            let bits =
                Bits((rng.u128(..) & rng.u128(..) | rng.u128(..) << 100 >> 90) >> rng.u32(..128));
            assert!((0..bits.count()).map(|rank| bits.select(rank)).eq(bits));
        }
    }
}
