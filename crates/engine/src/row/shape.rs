//! What a point is to one side along one line, read from the four points on each side of it.

use kavics_rules::Side;
use kavics_rules::pente::{Captures, Pente};

/// How near a stone comes to five in a row. An open row has two ways to take its next step.
///
/// A weak row holds a run that could be captured or, where nothing is captured, has few ways to grow.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Row {
    Dead,
    One,
    OpenOne,
    WeakTwo,
    Two,
    WeakOpenTwo,
    OpenTwo,
    WeakThree,
    Three,
    WeakOpenThree,
    OpenThree,
    WeakFour,
    Four,
    OpenFour,
    Five,
}

impl Row {
    /// The row that one more stone can turn into this one.
    fn one_short(self) -> Row {
        match self {
            Row::OpenFour => Row::OpenThree,
            Row::Four => Row::Three,
            Row::OpenThree => Row::OpenTwo,
            Row::Three => Row::Two,
            Row::OpenTwo => Row::OpenOne,
            Row::Two => Row::One,
            _ => Row::Dead,
        }
    }

    /// The weak form, and the most ways to grow that a row without captures has in it.
    fn weakened(self) -> (Row, usize) {
        match self {
            Row::Two => (Row::WeakTwo, 3),
            Row::OpenTwo => (Row::WeakOpenTwo, 3),
            Row::Three => (Row::WeakThree, 2),
            Row::OpenThree => (Row::WeakOpenThree, 1),
            Row::Four => (Row::WeakFour, 0),
            row => (row, 0),
        }
    }
}

/// What else there is to know of a point, in four bits.
///
/// For an empty point these are three flags: the ones below or, where nothing is captured, whether
/// a friend stands one, two and three steps away. For a stone it is a class from [`STONE`] up.
pub(super) type Detail = u8;

/// A stone here captures.
pub(super) const TAKES: Detail = 1;
/// A stone here threatens to capture.
pub(super) const FLANKS: Detail = 1 << 1;
/// A stone here can be captured at once.
pub(super) const EXPOSES: Detail = 1 << 2;

/// A safe stone in an open two. Then come a three, an open three and a four; then a stone that can
/// be flanked, and one that is, each also as part of a three or more.
pub(super) const STONE: Detail = 8;

/// How much a row would suffer by the loss of a stone of this class, from 0 to 4.
pub(super) fn importance(detail: Detail) -> u8 {
    [1, 2, 3, 4, 0, 3, 0, 3][usize::from(detail % STONE)] * u8::from(detail >= STONE)
}

/// A point's rows for each side, then its details for each side: 16 bits each, four for a line.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Cell(pub u64);

impl Cell {
    #[inline(always)]
    pub fn rows(self, side: usize) -> u16 {
        (self.0 >> (16 * side)) as u16
    }

    #[inline(always)]
    pub fn details(self, side: usize) -> u16 {
        (self.0 >> (32 + 16 * side)) as u16
    }

    #[inline(always)]
    pub fn only_rows(self) -> Cell {
        Cell(self.0 & u64::from(u32::MAX))
    }

    /// On how many lines an empty point has any of these `flags`, counting each flag.
    #[inline]
    pub fn count(self, side: Side, flags: Detail) -> usize {
        (self.details(side.index() & 1) & (u16::from(flags) * 0x1111)).count_ones() as usize
    }
}

/// A line holds two bits a point: none for an empty one, one for each side, both for a wall.
pub(super) const WALL: u64 = 0b11;

/// How far along a line a stone has an effect.
pub(super) const REACH: i16 = 4;

const WINDOWS: usize = 1 << 18;

/// The [`Cell`] at the centre of each window of nine points, as if that were its first line.
#[derive(bytemuck::Zeroable)]
pub(super) struct Shapes([u64; WINDOWS]);

impl Shapes {
    /// Works out a table that is all zeros so far.
    pub fn fill(&mut self, rules: &Pente) {
        let rows = rows(rules.is_exact());
        let Shapes(cells) = self;
        // Only walls lie beyond a wall, which leaves 121 ways to fill each half of a window.
        let halves = |outwards: [usize; 4]| -> Vec<(usize, [u8; 2])> {
            let is_real = |half: &usize| outwards.is_sorted_by_key(|at| half >> (2 * at) & 3 == 3);
            let bits = |half: usize| (0..4).map(|at| (half >> (2 * at) & 1) << at).sum::<usize>();
            let by_side = |half: usize| (half, [bits(half) as u8, bits(half >> 1) as u8]);
            (0..256).filter(is_real).map(by_side).collect()
        };
        let lows = halves([3, 2, 1, 0]);
        for (high, high_bits) in halves([0, 1, 2, 3]) {
            for &(low, low_bits) in &lows {
                let bits = [0, 1].map(|side| high_bits[side] << 4 | low_bits[side]);
                for (side, [own, other]) in [bits, [bits[1], bits[0]]].into_iter().enumerate() {
                    let growth = rows[usize::from(own | other) << 8 | usize::from(own & !other)];
                    let [row, empty, stone] =
                        Window::new(own, other).read(growth, rules.captures()).map(u64::from);
                    cells[high << 10 | low] |= (empty << 32 | row) << (16 * side);
                    cells[high << 10 | 1 << (8 + side) | low] = stone << (32 + 16 * side);
                }
            }
        }
    }

    /// For the window that begins at the lowest bit of `line`. Zero where its centre is a wall.
    #[inline(always)]
    pub fn get(&self, line: u64) -> u64 {
        self.0[line as usize % WINDOWS]
    }
}

/// Opens a gap for the centre in the eight bits round it.
fn spread(bits: u8) -> u16 {
    u16::from(bits & 0x0F) | u16::from(bits & 0xF0) << 1
}

const CENTRE: u16 = 1 << REACH;

/// A row that is not weakened, and the number of points that take it a step further.
type Growth = (Row, u8);

/// The row of every window, by its taken points (high byte) and its own stones (low byte).
fn rows(is_exact: bool) -> Vec<Growth> {
    let mut rows = vec![(Row::Dead, 0); 1 << 16];
    // Fuller windows first, since a row is defined by what one more stone makes of it.
    for taken in (0..=u8::MAX).rev() {
        let subsets = std::iter::successors(Some(taken), |&own| Some(own.checked_sub(1)? & taken));
        for own in subsets {
            let index = usize::from(taken) << 8 | usize::from(own);
            let next = (0..8)
                .filter(|point| taken >> point & 1 == 0)
                .map(|point| rows[index | 0x101 << point].0);
            let best = next.clone().max().unwrap_or(Row::Dead);
            let ways = next.filter(|&row| row == best).count() as u8;
            let length = 1 + (own << 4).leading_ones() + (own >> 4).trailing_ones();
            let row = match (length, best, ways) {
                (6.., ..) if is_exact => Row::Dead,
                (5.., ..) => Row::Five,
                (_, Row::Five, 1) => Row::Four,
                (_, Row::Five, _) => Row::OpenFour,
                _ => best.one_short(),
            };
            rows[index] = (row, ways);
        }
    }
    rows
}

/// Nine points as bits, with a stone of ours in the centre.
#[derive(Clone, Copy)]
struct Window {
    own: u16,
    enemy: u16,
    empty: u16,
}

impl Window {
    fn new(own: u8, other: u8) -> Window {
        Window {
            own: spread(own & !other) | CENTRE,
            enemy: spread(other & !own),
            empty: spread(!(own | other)),
        }
    }

    /// The centre's row, its detail while it is empty, and its detail once the stone stands.
    fn read(self, (row, ways): Growth, captures: Captures) -> [u8; 3] {
        let Window { own, enemy, empty } = self;
        let (weak_row, few_ways) = row.weakened();
        let row_if = |is_weak: bool| if is_weak { weak_row as u8 } else { row as u8 };
        let near = own & self.unblocked();
        if captures == Captures::None {
            let has_friend = |steps: u8| near & (CENTRE << steps | CENTRE >> steps) != 0;
            let friends = (0..3).map(|flag| u8::from(has_friend(flag + 1)) << flag).sum();
            return [row_if(usize::from(ways) <= few_ways), friends, 0];
        }
        let (flanked, open) =
            (runs(captures, enemy, own, empty), runs(captures, empty, own, empty));
        let flags = [
            (TAKES, runs(captures, CENTRE, enemy, own)),
            (FLANKS, runs(captures, CENTRE, enemy, empty)),
            (EXPOSES, flanked & CENTRE),
        ];
        let is_long = u8::from(row >= Row::Three);
        let stone = match row {
            _ if flanked & CENTRE != 0 => STONE + 6 + is_long,
            _ if open & CENTRE != 0 => STONE + 4 + is_long,
            Row::OpenTwo => STONE,
            Row::Three => STONE + 1,
            Row::OpenThree => STONE + 2,
            Row::Four | Row::OpenFour | Row::Five => STONE + 3,
            _ => 0,
        };
        let flags = flags.into_iter().filter(|&(_, points)| points != 0).map(|(flag, _)| flag);
        [row_if((flanked | open) & near != 0), flags.sum(), stone]
    }

    /// The points that no enemy or wall parts from the centre.
    fn unblocked(self) -> u16 {
        (0..REACH).fold(CENTRE, |points, _| {
            (points << 1 | points | points >> 1) & (self.own | self.empty)
        })
    }
}

/// The `stones` that stand in a run of a length that can be captured, between these two ends.
fn runs(captures: Captures, end: u16, stones: u16, other_end: u16) -> u16 {
    let pairs = stones & stones >> 1;
    let between = |starts: u16, length: i16| {
        let ends = (end << 1 & other_end >> length) | (other_end << 1 & end >> length);
        if captures.lengths().contains(&length) { starts & ends } else { 0 }
    };
    let triples = between(pairs & stones >> 2, 3);
    let starts = between(pairs, 2) | triples | triples << 1;
    starts | starts << 1
}

#[cfg(test)]
mod tests {
    use kavics_rules::Spec;

    use super::*;
    use crate::row::Placing;

    /// The row and the detail of `x` on the centre of each diagram.
    fn shapes(spec: &str) -> impl Fn(&str) -> (u16, u16) {
        let game = spec.parse::<Spec>().unwrap().start().unwrap();
        let mut shapes: Box<Shapes> = bytemuck::zeroed_box();
        shapes.fill(&Placing::of(&game).unwrap().rules);
        move |diagram| {
            let bits = |point: char| ".xo#".find(point).unwrap_or(0) as u64;
            let line = diagram.chars().rev().fold(0, |line, point| line << 2 | bits(point));
            let cell = Cell(shapes.get(line));
            (cell.rows(0), cell.details(0))
        }
    }

    #[test]
    fn rows_are_named_by_what_they_threaten() {
        let [pente, gomoku, exact] = ["pente", "gomoku", "gomoku:exact=yes"].map(shapes);
        for (shapes, diagram, row) in [
            (&pente, "..xx*xx..", Row::Five),
            (&pente, ".xxx*....", Row::OpenFour),
            (&pente, "x.xx*.x..", Row::OpenFour),
            (&pente, "oxxx*....", Row::Four),
            (&pente, "#xxx*....", Row::Four),
            (&pente, "...x*.xx.", Row::WeakFour),
            (&pente, "..xx*....", Row::OpenThree),
            (&pente, ".xx.*....", Row::WeakOpenThree),
            (&pente, "o.xx*.o..", Row::Three),
            (&pente, "..x.*....", Row::OpenTwo),
            (&pente, "...x*....", Row::WeakOpenTwo),
            (&pente, "....*....", Row::OpenOne),
            (&pente, "####*....", Row::One),
            (&pente, "oxxx*o...", Row::Dead),
            (&gomoku, "...x*....", Row::OpenTwo),
            (&gomoku, ".x..*....", Row::WeakOpenTwo),
            (&gomoku, "o.xx*....", Row::WeakOpenThree),
            (&gomoku, ".xxx*xx..", Row::Five),
            (&exact, ".xxx*xx..", Row::Dead),
            (&exact, ".xxx*.x..", Row::Four),
        ] {
            assert_eq!(shapes(diagram).0, row as u16, "{diagram}");
        }
    }

    #[test]
    fn details_follow_the_capture_rule() {
        let [pairs, triples, both] = ["pente", "keryo", "keryo-org"].map(shapes);
        for (shapes, diagram, detail) in [
            (&pairs, "....*oox.", TAKES),
            (&pairs, "..oo*oox.", TAKES | FLANKS),
            (&pairs, "....*oo##", 0),
            (&pairs, "....*ooox", 0),
            (&pairs, "..ox*....", EXPOSES),
            (&pairs, "..ox*o...", 0),
            (&pairs, "..oxx....", STONE + 6),
            (&pairs, "...xx.x..", STONE + 5),
            (&pairs, "..xxx....", STONE + 2),
            (&pairs, "..xxo....", 0),
            (&triples, "....*oox.", 0),
            (&triples, "xooo*....", TAKES),
            (&both, ".ooo*xo..", FLANKS),
            (&both, "...o*xx..", EXPOSES),
        ] {
            assert_eq!(shapes(diagram).1, u16::from(detail), "{diagram}");
        }
    }
}
