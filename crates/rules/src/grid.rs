//! The geometry of the boards that row games are played on.

use std::fmt::{self, NumBuffer};
use std::ops::Range;

use crate::view::{Board, Landmark, Look, Place, Spot};

/// The most points along a side.
pub const MAX_SIZE: u8 = 20;

/// A row of cells is one longer than any board, so a wall separates each row from the next.
const STRIDE: i16 = MAX_SIZE as i16 + 1;

const COLUMN_LETTERS: &[u8] = b"ABCDEFGHJKLMNOPQRSTUVWXYZ";

/// An intersection, or a cell of the wall round the board.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Point(u16);

impl Point {
    /// Every index is below this.
    pub const COUNT: usize = 512;

    #[inline]
    const fn at(column: i16, row: i16) -> Point {
        Point(((row + 1) * STRIDE + column + 1) as u16)
    }

    /// The reverse of [`index`](Point::index).
    #[inline]
    pub const fn from_index(index: usize) -> Point {
        Point(index as u16)
    }

    /// For arrays of [`COUNT`](Point::COUNT). It is the same on boards of every size.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize % Point::COUNT
    }

    /// From 0 at the left.
    #[inline]
    pub const fn column(self) -> i16 {
        self.0 as i16 % STRIDE - 1
    }

    /// From 0 at the bottom.
    #[inline]
    pub const fn row(self) -> i16 {
        self.0 as i16 / STRIDE - 1
    }

    /// The point `steps` away. Walking off the board meets a wall first, but a jump may clear it.
    #[inline]
    #[must_use]
    pub const fn step(self, direction: Direction, steps: i16) -> Point {
        Point(self.0.wrapping_add_signed(direction.0 * steps) % Point::COUNT as u16)
    }

    /// Such as `K10`. A server writes hundreds for each move, and this is quicker than formatting.
    pub fn name(self) -> String {
        let mut name = String::with_capacity(3);
        name.push(column_letter(self.column()));
        name.push_str((self.row() + 1).format_into(&mut NumBuffer::new()));
        name
    }

    /// The column and row that text such as `K10`, `k-10` or `I9` (for J9) names.
    pub(crate) fn read_coordinates(text: &str) -> Option<(i16, i16)> {
        let (letter, rest) = text.split_at_checked(1)?;
        let letter = match letter.as_bytes()[0].to_ascii_uppercase() {
            b'I' => b'J',
            letter => letter,
        };
        let column = COLUMN_LETTERS.iter().position(|&known| known == letter)?;
        let digits = rest.trim_prefix('-');
        let row: u8 = digits.parse().ok().filter(|_| !digits.starts_with('+'))?;
        Some((column as i16, i16::from(row) - 1))
    }
}

fn column_letter(column: i16) -> char {
    COLUMN_LETTERS.get(column as usize).map_or('?', |&letter| letter.into())
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.name())
    }
}

impl fmt::Debug for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// One step along a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Direction(i16);

impl Direction {
    /// Along a row, a column, the rising diagonal and the falling one. Hex boards lack the last.
    pub const AXES: [Direction; 4] =
        [Direction(1), Direction(STRIDE), Direction(STRIDE + 1), Direction(STRIDE - 1)];

    #[inline]
    #[must_use]
    pub const fn reversed(self) -> Direction {
        Direction(-self.0)
    }
}

/// Neighbouring points along one line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Run {
    pub first: Point,
    /// From each point to the next.
    pub axis: Direction,
    /// In points.
    pub length: i16,
}

impl Run {
    #[inline]
    pub fn points(self) -> impl Iterator<Item = Point> {
        (0..self.length).map(move |steps| self.first.step(self.axis, steps))
    }

    /// The cells just before and just after it.
    pub fn ends(self) -> [Point; 2] {
        [self.first.step(self.axis, -1), self.first.step(self.axis, self.length)]
    }
}

/// Which points and lines a [`Grid`] has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    Square,
    /// A square on which diagonals do not count.
    Orthogonal,
    /// The points whose column and row differ by at most half the size.
    Hex,
}

/// A board of [`Point`]s, without its stones.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grid {
    size: i16,
    shape: Shape,
}

impl Grid {
    pub(crate) fn new(size: u8, shape: Shape) -> Grid {
        assert!(size <= MAX_SIZE);
        Grid { size: size.into(), shape }
    }

    /// How many points lie along the longest row.
    pub fn size(self) -> i16 {
        self.size
    }

    pub fn shape(self) -> Shape {
        self.shape
    }

    /// The point in this column and row, if the board has one.
    #[inline]
    pub fn point(self, column: i16, row: i16) -> Option<Point> {
        let inside = (0..self.size).contains(&column)
            && (0..self.size).contains(&row)
            && (self.shape != Shape::Hex || (column - row).abs() <= self.size / 2);
        inside.then(|| Point::at(column, row))
    }

    pub fn contains(self, point: Point) -> bool {
        self.point(point.column(), point.row()).is_some()
    }

    /// Row by row, from the bottom left.
    pub fn points(self) -> impl Iterator<Item = Point> {
        (0..self.size).flat_map(move |row| self.row(row))
    }

    /// The point that text such as `K10` names.
    pub fn named(self, text: &str) -> Option<Point> {
        Point::read_coordinates(text).and_then(|(column, row)| self.point(column, row))
    }

    /// The points of one row, from the left.
    pub fn row(self, row: i16) -> impl Iterator<Item = Point> {
        self.indices(row).map(Point::from_index)
    }

    /// Those of a row's points, which are consecutive.
    pub(crate) fn indices(self, row: i16) -> Range<usize> {
        if !(0..self.size).contains(&row) {
            return 0..0;
        }
        let reach = if self.shape == Shape::Hex { self.size / 2 } else { self.size };
        let (first, last) = ((row - reach).max(0), (row + reach).min(self.size - 1));
        Point::at(first, row).index()..Point::at(last, row).index() + 1
    }

    /// On a board of even size, the upper right of the four in the middle.
    pub fn centre(self) -> Point {
        Point::at(self.size / 2, self.size / 2)
    }

    /// One direction for each kind of line.
    #[inline]
    pub fn axes(self) -> &'static [Direction] {
        match self.shape {
            Shape::Square => &Direction::AXES,
            Shape::Hex => &Direction::AXES[..3],
            Shape::Orthogonal => &Direction::AXES[..2],
        }
    }

    /// Every line of the board, from edge to edge.
    pub fn lines(self) -> impl Iterator<Item = Run> {
        self.axes().iter().flat_map(move |&axis| {
            let firsts = self.points().filter(move |point| !self.contains(point.step(axis, -1)));
            firsts.map(move |first| {
                let length =
                    (0..).take_while(|&steps| self.contains(first.step(axis, steps))).count();
                Run { first, axis, length: length as i16 }
            })
        })
    }

    /// The fewest steps along lines from one point to the other.
    pub fn distance(self, from: Point, to: Point) -> i16 {
        let (x, y) = (to.column() - from.column(), to.row() - from.row());
        let across = if self.shape == Shape::Hex { x - y } else { 0 };
        x.abs().max(y.abs()).max(across.abs())
    }

    /// Whether a line that is drawn on the board joins the points: a square's diagonals are not.
    pub(crate) fn is_ruled(self, from: Point, to: Point) -> bool {
        let (x, y) = (to.column() - from.column(), to.row() - from.row());
        x == 0 || y == 0 || (self.shape == Shape::Hex && x == y)
    }

    /// How many ways there are to [`transform`](Grid::transform) it, the identity included.
    pub fn symmetries(self) -> usize {
        if self.shape == Shape::Hex { 12 } else { 8 }
    }

    /// Mirrors the board if `symmetry` is odd, then turns it `symmetry / 2` times.
    pub fn transform(self, point: Point, symmetry: usize) -> Point {
        // Doubled, so that the centre of an even board is a whole number.
        let last = self.size - 1;
        let (mut x, mut y) = (2 * point.column() - last, 2 * point.row() - last);
        if symmetry % 2 == 1 {
            (x, y) = (y, x);
        }
        for _ in 0..symmetry / 2 {
            (x, y) = if self.shape == Shape::Hex { (x - y, x) } else { (-y, x) };
        }
        Point::at((x + last) / 2, (y + last) / 2)
    }

    pub(crate) fn board(self) -> Board {
        let place = |point: Point| self.place(point.column(), point.row());
        let (last, half) = (self.size - 1, self.size / 2);
        let corners = match self.shape {
            Shape::Square | Shape::Orthogonal => vec![(0, 0), (last, 0), (last, last), (0, last)],
            Shape::Hex => {
                vec![(0, 0), (half, 0), (last, half), (last, last), (half, last), (0, half)]
            }
        };
        let ends = |line: Run| [line.first, line.first.step(line.axis, line.length - 1)];
        let is_drawn = |&[from, to]: &[Point; 2]| from != to && self.is_ruled(from, to);
        // The inner stars mark where the tournament rule lets the third stone begin.
        let ring = |steps: i16| {
            let star = self.centre().step(Direction::AXES[2], steps);
            (0..self.symmetries()).step_by(2).map(move |turn| self.transform(star, turn))
        };
        let rings = [0, 3, 6].into_iter().filter(|&steps| steps < half && self.size % 2 == 1);
        let mut stars: Vec<Place> = rings.flat_map(ring).map(place).collect();
        stars.dedup();
        Board {
            points: self
                .points()
                .map(|point| Spot { name: point.to_string(), place: place(point) })
                .collect(),
            lines: self.lines().map(ends).filter(is_drawn).map(|ends| ends.map(place)).collect(),
            landmarks: vec![Landmark { kind: "star", places: stars }],
            look: Look::Wood,
            labels: (0..self.size).flat_map(|index| self.labels(index)).collect(),
            corners: corners.into_iter().map(|(column, row)| self.place(column, row)).collect(),
        }
    }

    /// A column's letter and a row's number, each one step before the line begins.
    fn labels(self, index: i16) -> [Spot; 2] {
        let before = if self.shape == Shape::Hex { (index - self.size / 2).max(0) } else { 0 } - 1;
        [
            Spot { name: column_letter(index).into(), place: self.place(index, before) },
            Spot { name: (index + 1).to_string(), place: self.place(before, index) },
        ]
    }

    fn place(self, column: i16, row: i16) -> Place {
        let (x, down) = (f32::from(column), f32::from(self.size - 1 - row));
        match self.shape {
            Shape::Square | Shape::Orthogonal => Place { x, y: down },
            Shape::Hex => {
                Place { x: x + (down - f32::from(self.size / 2)) / 2.0, y: down * 0.75_f32.sqrt() }
            }
        }
    }
}
