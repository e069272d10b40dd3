use std::collections::BTreeMap;
use std::sync::Mutex;

use kavics_rules::grid::{Direction, Grid, Point, Shape};
use kavics_rules::pente::{Captures, Pente};

use super::crossing::{Crossing, rank, sorted};
use super::points::PointSet;
use super::shape::{REACH, Shapes};
use super::weights::Weights;

/// [`Weights`] worked out into the tables that a search looks things up in.
pub struct Knowledge {
    pub(super) tables: Box<Tables>,
    /// The points worth trying once there is a stone on each point.
    surroundings: Box<[PointSet; Point::COUNT]>,
}

/// In one block, so that a hot loop needs one pointer for all of them.
#[derive(bytemuck::Zeroable)]
pub(super) struct Tables {
    pub shapes: Shapes,
    /// Where four lines' rows or details stand in the two tables below. Only the first 3,876
    /// places of those are ever touched; the rest spare a check of the index.
    ranks: [u16; 1 << 16],
    rows: [Crossing; 1 << 16],
    details: [Crossing; 1 << 16],
    terms: [i16; Weights::COUNT],
    /// By the difference of two points' indices.
    offsets: [u8; Point::COUNT],
}

impl Knowledge {
    pub fn new(rules: &Pente, weights: &Weights) -> Knowledge {
        let mut tables: Box<Tables> = bytemuck::zeroed_box();
        tables.shapes.fill(rules);
        tables.terms = std::array::from_fn(|term| weights.sum(&[term]));
        tables.offsets = offsets(rules.grid());
        for packed in 0..=u16::MAX {
            let lines = sorted(packed);
            let rank = rank(&lines);
            tables.ranks[usize::from(packed)] = rank as u16;
            if lines.map(u16::from) == [0, 4, 8, 12].map(|shift| packed >> shift & 15) {
                let has_captures = rules.captures() != Captures::None;
                tables.rows[rank] = Crossing::of_rows(lines, weights);
                tables.details[rank] = Crossing::of_details(lines, weights, has_captures);
            }
        }
        let around = |index: usize| surroundings(rules.grid(), Point::from_index(index));
        Knowledge { tables, surroundings: Box::new(std::array::from_fn(around)) }
    }

    pub fn built_in(rules: &Pente) -> &'static Knowledge {
        static BUILT: Mutex<BTreeMap<[u8; 4], &Knowledge>> = Mutex::new(BTreeMap::new());
        let (shape, captures) = (rules.grid().shape(), rules.captures());
        let text = match (shape, captures) {
            (_, Captures::None) => include_str!("../../weights/gomoku.txt"),
            (Shape::Hex, _) => include_str!("../../weights/pente-hex.txt"),
            _ if rules.has_choice() => include_str!("../../weights/pente-mtte.txt"),
            (_, Captures::Pairs) => include_str!("../../weights/pente.txt"),
            (_, Captures::Triples) => include_str!("../../weights/keryo.txt"),
            (_, Captures::Both) => include_str!("../../weights/keryo-org.txt"),
        };
        let key = [shape as u8, captures as u8, rules.has_choice().into(), rules.is_exact().into()];
        BUILT.lock().expect("building tables does not panic").entry(key).or_insert_with(|| {
            let weights = text.parse().expect("the built-in weights are whole");
            Box::leak(Box::new(Knowledge::new(rules, &weights)))
        })
    }

    /// May include walls.
    #[inline]
    pub(super) fn surroundings(&self, point: Point) -> PointSet {
        self.surroundings[point.index()]
    }
}

impl Tables {
    #[inline(always)]
    pub fn rows(&self, rows: u16) -> &Crossing {
        &self.rows[usize::from(self.ranks[usize::from(rows)])]
    }

    #[inline(always)]
    pub fn details(&self, details: u16) -> &Crossing {
        &self.details[usize::from(self.ranks[usize::from(details)])]
    }

    /// One weight, in the unit of the sums.
    #[inline(always)]
    pub fn term(&self, term: usize) -> i32 {
        self.terms[term].into()
    }

    /// How `point` lies from `origin`: 0 for far away.
    #[inline(always)]
    pub fn offset(&self, origin: Point, point: Point) -> usize {
        self.offsets[point.index().wrapping_sub(origin.index()) % Point::COUNT].into()
    }
}

fn directions(grid: Grid) -> impl Iterator<Item = Direction> {
    grid.axes().iter().flat_map(|&axis| [axis, axis.reversed()])
}

/// Three steps along each line, and the knight's moves between them.
fn surroundings(grid: Grid, point: Point) -> PointSet {
    let steps = |from: Point, count: i16| directions(grid).map(move |way| from.step(way, count));
    steps(point, 3).chain(steps(point, 1).flat_map(|near| steps(near, 1))).collect()
}

/// 1 to 4 steps along a line, 5 to 8 for those along a square board's diagonal, and 9 to 11 for
/// points off the lines.
fn offsets(grid: Grid) -> [u8; Point::COUNT] {
    let [across, up, ..] = Direction::AXES;
    let origin = Point::from_index(0).step(across, 2 * REACH).step(up, 2 * REACH);
    let mut offsets = [0; _];
    for (x, y) in (-REACH..=REACH).flat_map(|x| (-REACH..=REACH).map(move |y| (x, y))) {
        let point = origin.step(across, x).step(up, y);
        let steps = grid.distance(origin, point);
        let offset = match directions(grid).any(|way| origin.step(way, steps) == point) {
            _ if steps > REACH => 0,
            true if grid.shape() == Shape::Square && x * y != 0 => REACH + steps,
            true => steps,
            false => (7 + steps).max(9),
        };
        offsets[point.index().wrapping_sub(origin.index()) % Point::COUNT] = offset as u8;
    }
    offsets
}
