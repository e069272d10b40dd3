//! What a stone would make along one line, read from the four points on each side of it.

use kavics_rules::pente::Captures;

/// How near a stone comes to five in a row. An open row has two ways to take its next step.
///
/// In a loose row some of the stones stand as a run that could be captured.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Row {
    Dead,
    One,
    OpenOne,
    LooseTwo,
    Two,
    LooseOpenTwo,
    OpenTwo,
    LooseThree,
    Three,
    LooseOpenThree,
    OpenThree,
    LooseFour,
    Four,
    OpenFour,
    Five,
}

impl Row {
    pub const COUNT: usize = Row::Five as usize + 1;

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

    fn loosened(self) -> Row {
        match self {
            Row::Two => Row::LooseTwo,
            Row::OpenTwo => Row::LooseOpenTwo,
            Row::Three => Row::LooseThree,
            Row::OpenThree => Row::LooseOpenThree,
            Row::Four => Row::LooseFour,
            row => row,
        }
    }
}

/// A [`Row`] in the low four bits, and these flags above it.
pub(super) type Shape = u8;

/// The stone captures.
pub(super) const TAKES: Shape = 1 << 4;
/// The stone threatens to capture.
pub(super) const FLANKS: Shape = 1 << 5;
/// The stone can be captured at once.
pub(super) const EXPOSES: Shape = 1 << 6;

/// A line holds two bits a point: none for an empty one, one for each side, both for a wall.
pub(super) const WALL: u64 = 0b11;

/// How far along a line a stone has an effect.
pub(super) const REACH: i16 = 4;

/// The shape for each side, by the eight points round the centre of a window.
pub(super) struct Shapes(Box<[[Shape; 2]; 1 << 16]>);

impl Shapes {
    pub fn new(captures: Captures) -> Shapes {
        let rows = rows();
        let mut shapes: Box<[[Shape; 2]; 1 << 16]> = bytemuck::zeroed_box();
        // Only walls lie beyond a wall, which leaves 121 ways to fill each half of a window.
        let is_wall = |half: usize, steps: usize| half >> (2 * steps) & 3 == 3;
        let is_real = |half: usize, outwards: [usize; 4]| {
            outwards.is_sorted_by_key(|&steps| is_wall(half, steps))
        };
        let lows: Vec<usize> = (0..256).filter(|&half| is_real(half, [3, 2, 1, 0])).collect();
        for high in (0..256).filter(|&half| is_real(half, [0, 1, 2, 3])) {
            for index in lows.iter().map(|low| high << 8 | low) {
                let [first, second] = [0, 1].map(|side| every_other_bit(index >> side));
                let shape = |own: u8, other: u8| {
                    let row = rows[usize::from(own | other) << 8 | usize::from(own & !other)];
                    Window::new(own, other).shape(row, captures)
                };
                shapes[index] = [shape(first, second), shape(second, first)];
            }
        }
        Shapes(shapes)
    }

    /// The shapes at the centre of the window that begins at the lowest bit of `line`.
    #[inline]
    pub fn get(&self, line: u64) -> [Shape; 2] {
        self.0[(line & 0xFF | line >> 2 & 0xFF00) as usize]
    }
}

fn every_other_bit(bits: usize) -> u8 {
    (0..8).fold(0, |packed, index| packed | (bits >> (2 * index) & 1) << index) as u8
}

/// Opens a gap for the centre in the eight bits round it.
fn spread(bits: u8) -> u16 {
    u16::from(bits & 0x0F) | u16::from(bits & 0xF0) << 1
}

const CENTRE: u16 = 1 << REACH;

/// The solid row of every window, by its taken points (high byte) and its own stones (low byte).
fn rows() -> Vec<Row> {
    let mut rows = vec![Row::Dead; 1 << 16];
    // Fuller windows first, since a row is defined by what one more stone makes of it.
    for taken in (0..=u8::MAX).rev() {
        let subsets = std::iter::successors(Some(taken), |&own| Some(own.checked_sub(1)? & taken));
        for own in subsets {
            let index = usize::from(taken) << 8 | usize::from(own);
            let next = (0..8)
                .filter(|point| taken >> point & 1 == 0)
                .map(|point| rows[index | 0x101 << point]);
            let stones = spread(own) | CENTRE;
            rows[index] = match next.clone().filter(|&row| row == Row::Five).count() {
                _ if (0..=4).any(|start| stones >> start & 0b11111 == 0b11111) => Row::Five,
                0 => next.map(Row::one_short).max().unwrap_or(Row::Dead),
                1 => Row::Four,
                _ => Row::OpenFour,
            };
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

    fn shape(self, row: Row, captures: Captures) -> Shape {
        let Window { own, enemy, empty } = self;
        let (mut flags, mut is_loose) = (0, false);
        for length in captures.lengths() {
            // The points of every run of this length that has `before` and `after` at its ends.
            let runs = |before: u16, stones: u16, after: u16| {
                let starts = (0..length)
                    .fold(before << 1 & after >> length, |starts, n| starts & stones >> n);
                (0..length).fold(0, |points, n| points | starts << n)
            };
            let either_way = |end: u16, stones: u16, other_end: u16| {
                runs(end, stones, other_end) | runs(other_end, stones, end)
            };
            flags |= if either_way(CENTRE, enemy, own) != 0 { TAKES } else { 0 };
            flags |= if either_way(CENTRE, enemy, empty) != 0 { FLANKS } else { 0 };
            flags |= if either_way(enemy, own, empty) & CENTRE != 0 { EXPOSES } else { 0 };
            is_loose |= either_way(empty | enemy, own, empty) & self.unblocked() != 0;
        }
        flags | (if is_loose { row.loosened() } else { row }) as Shape
    }

    /// The points that no enemy or wall parts from the centre.
    fn unblocked(self) -> u16 {
        (0..REACH).fold(CENTRE, |points, _| {
            (points << 1 | points | points >> 1) & (self.own | self.empty)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The shape of an `x` on the `*`.
    fn shape(captures: Captures, diagram: &str) -> Shape {
        let bits = |point: char| ".xo#".find(point).unwrap_or(0) as u64;
        Shapes::new(captures)
            .get(diagram.chars().rev().fold(0, |line, point| line << 2 | bits(point)))[0]
    }

    #[test]
    fn rows_are_named_by_what_they_threaten() {
        for (diagram, row) in [
            ("..xx*xx..", Row::Five),
            (".xxx*....", Row::OpenFour),
            ("x.xx*.x..", Row::OpenFour),
            ("oxxx*....", Row::Four),
            ("#xxx*....", Row::Four),
            ("...x*.xx.", Row::LooseFour),
            ("..xx*....", Row::OpenThree),
            (".xx.*....", Row::LooseOpenThree),
            ("o.xx*.o..", Row::Three),
            ("..x.*....", Row::OpenTwo),
            ("...x*....", Row::LooseOpenTwo),
            ("....*....", Row::OpenOne),
            ("####*....", Row::One),
            ("oxxx*o...", Row::Dead),
        ] {
            assert_eq!(shape(Captures::Pairs, diagram), row as Shape, "{diagram}");
        }
    }

    #[test]
    fn flags_follow_the_capture_rule() {
        for (captures, diagram, flags) in [
            (Captures::Pairs, "....*oox.", TAKES),
            (Captures::Pairs, "..oo*oox.", TAKES | FLANKS),
            (Captures::Pairs, "....*oo##", 0),
            (Captures::Pairs, "....*ooox", 0),
            (Captures::Pairs, "..ox*....", EXPOSES),
            (Captures::Pairs, "..ox*o...", 0),
            (Captures::Triples, "....*oox.", 0),
            (Captures::Triples, "xooo*....", TAKES),
            (Captures::Both, ".ooo*xo..", FLANKS),
            (Captures::Both, "...o*xx..", EXPOSES),
        ] {
            assert_eq!(shape(captures, diagram) & 0xF0, flags, "{diagram}");
        }
    }
}
