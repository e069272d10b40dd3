use std::sync::OnceLock;

use kavics_rules::grid::{Grid, Point, Shape as GridShape};
use kavics_rules::pente::{Captures, Pente};

use super::points::PointSet;
use super::shape::{Row, Shapes};
use super::weights::{Group, ORDER_ROWS, VALUE_ROWS, Weights};

/// [`Weights`] worked out into the tables that a search looks things up in.
pub struct Knowledge {
    pub(super) weights: Weights,
    pub(super) shapes: Shapes,
    crossings: Box<[Crossing; 1 << 16]>,
    /// The points worth trying once there is a stone on each point.
    surroundings: Box<[PointSet]>,
}

/// What the four rows through a point add up to. Pairs are for the mover, then the other side.
#[derive(Clone, Copy, Default)]
#[repr(align(8))]
pub(super) struct Crossing {
    pub value: [i16; 2],
    /// In units of [`ORDER_UNIT`].
    pub order: [i8; 2],
    pub threats: u8,
}

pub(super) const ORDER_UNIT: i32 = Weights::ONE / 8;

/// The bits of [`Crossing::threats`], below a shape's flags.
pub(super) const FIVE: u8 = 1;
/// An open four, or two fours.
pub(super) const OPEN_FOUR: u8 = 1 << 1;
pub(super) const FOUR: u8 = 1 << 2;
/// A four that builds on another line as well.
pub(super) const STRONG_FOUR: u8 = 1 << 3;

impl Knowledge {
    pub fn new(rules: &Pente, weights: Weights) -> Knowledge {
        let mut crossings = vec![Crossing::default(); 1 << 16];
        for (index, crossing) in crossings.iter_mut().enumerate() {
            let rows = unpack(index);
            // The order of the rows makes no difference: work out one, and copy it to the others.
            if rows.iter().all(|&row| row < Row::COUNT) && rows.is_sorted_by(|a, b| a >= b) {
                *crossing = Crossing::new(rows, &weights);
            }
        }
        for index in 0..crossings.len() {
            crossings[index] = crossings[sorted(index)];
        }
        Knowledge {
            weights,
            shapes: Shapes::new(rules.captures()),
            crossings: crossings.try_into().ok().expect("the length is right"),
            surroundings: (0..Point::COUNT)
                .map(|index| surroundings(rules.grid(), Point::from_index(index)))
                .collect(),
        }
    }

    pub(crate) fn built_in(rules: &Pente) -> &'static Knowledge {
        static BUILT: [[OnceLock<Knowledge>; 4]; 3] = [const { [const { OnceLock::new() }; _] }; _];
        let text = match (rules.grid().shape(), rules.captures()) {
            (_, Captures::None) => include_str!("../../weights/gomoku.txt"),
            (GridShape::Hex, _) => include_str!("../../weights/pente-hex.txt"),
            (_, Captures::Pairs) => include_str!("../../weights/pente.txt"),
            (_, Captures::Triples) => include_str!("../../weights/keryo.txt"),
            (_, Captures::Both) => include_str!("../../weights/keryo-org.txt"),
        };
        BUILT[rules.grid().shape() as usize][rules.captures() as usize].get_or_init(|| {
            Knowledge::new(rules, text.parse().expect("the built-in weights are whole"))
        })
    }

    /// `shapes` has one side's shape on each of a point's lines, a byte each.
    #[inline]
    pub(super) fn crossing(&self, shapes: u32) -> Crossing {
        self.crossings[pack(shapes)]
    }

    /// May include walls.
    #[inline]
    pub(super) fn surroundings(&self, point: Point) -> PointSet {
        self.surroundings[point.index()]
    }
}

/// The rows of four shapes, four bits each.
#[inline]
pub(super) fn pack(shapes: u32) -> usize {
    let rows = shapes & 0x0F0F_0F0F;
    (rows | rows >> 12) as usize & 0xFFFF
}

pub(super) fn unpack(index: usize) -> [usize; 4] {
    [0, 4, 8, 12].map(|shift| index >> shift & 15)
}

/// Only points that build on a stone are valued, so the size of the board adds nothing.
pub(super) fn counts_in_value(rows: [usize; 4]) -> bool {
    rows.iter().any(|&row| row > Row::OpenOne as usize)
}

fn sorted(index: usize) -> usize {
    let order = |a: usize, b: usize| (a.max(b), a.min(b));
    let [a, b, c, d] = unpack(index);
    let ((a, b), (c, d)) = (order(a, b), order(c, d));
    let ((a, c), (b, d)) = (order(a, c), order(b, d));
    let (b, c) = order(b, c);
    a | b << 4 | c << 8 | d << 12
}

impl Crossing {
    /// The best row comes first.
    fn new(rows: [usize; 4], weights: &Weights) -> Crossing {
        let sum = |group: Group, role: usize| -> i32 {
            group.row_terms(role, rows).iter().map(|&term| weights.get(term)).sum()
        };
        let reaches = |rank: usize, row: Row| rows[rank] >= row as usize;
        let is_open_four = reaches(0, Row::OpenFour) || reaches(1, Row::LooseFour);
        let is_four = reaches(0, Row::LooseFour);
        let threats = [
            (FIVE, reaches(0, Row::Five)),
            (OPEN_FOUR, is_open_four),
            (FOUR, is_four),
            (STRONG_FOUR, is_open_four || (is_four && reaches(1, Row::LooseOpenTwo))),
        ];
        let value = |role: usize| if counts_in_value(rows) { sum(VALUE_ROWS, role) } else { 0 };
        Crossing {
            value: [0, 1].map(|role| value(role).clamp(i16::MIN.into(), i16::MAX.into()) as i16),
            order: [0, 1].map(|role| {
                (sum(ORDER_ROWS, role) / ORDER_UNIT).clamp(i8::MIN.into(), i8::MAX.into()) as i8
            }),
            threats: threats.into_iter().filter(|&(_, holds)| holds).map(|(bit, _)| bit).sum(),
        }
    }
}

/// Three steps along each line, and the knight's moves between them.
fn surroundings(grid: Grid, point: Point) -> PointSet {
    let steps = || grid.axes().iter().flat_map(|&axis| [axis, axis.reversed()]);
    let along = steps().map(|direction| point.step(direction, 3));
    let neighbours = steps().map(|direction| point.step(direction, 1));
    let within_two =
        neighbours.flat_map(|near| steps().map(move |direction| near.step(direction, 1)));
    along.chain(within_two).collect()
}
