//! The shapes of every empty point, kept up to date as stones come and go.

use kavics_rules::Side;
use kavics_rules::grid::{Direction, Grid, MAX_SIZE, Point};
use kavics_rules::stones::Stones;

use super::knowledge::Knowledge;
use super::points::PointSet;
use super::shape::{FLANKS, REACH, WALL};

/// All zero where there is a stone.
#[derive(Clone, Copy, Default)]
struct Cell {
    /// Each side's shapes on the point's four lines, a byte each.
    shapes: [u32; 2],
    /// What the point adds to [`Summary::values`].
    values: [i16; 4],
    /// The sets that the point is in, a byte for each side.
    kinds: u16,
}

/// The kinds of point that are tracked as sets: the bits of a crossing's threats, and two flags.
const KINDS: usize = FLANKS.ilog2() as usize + 1;

const TRACKED: u16 = u16::from_le_bytes([(1 << KINDS) - 1; 2]);

/// What the cells add up to, by side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Summary {
    sets: [[PointSet; KINDS]; 2],
    counts: [[i16; KINDS]; 2],
    /// Each side's points in turn, valued as the mover's and as the other side's.
    pub values: [i32; 4],
    pub empty: PointSet,
    /// The points round any stone that is or was on the board.
    pub near: PointSet,
}

impl Summary {
    /// The points where a stone of `side` would be of this `kind`.
    #[inline]
    pub fn points(&self, side: Side, kind: u8) -> PointSet {
        self.sets[side.index() & 1][kind.ilog2() as usize]
    }

    #[inline]
    pub fn count(&self, side: Side, kind: u8) -> i16 {
        self.counts[side.index() & 1][kind.ilog2() as usize]
    }
}

/// How far a change can be taken back to.
#[derive(Clone, Copy)]
pub(super) struct Checkpoint {
    summary: Summary,
    log_length: usize,
}

#[derive(Clone)]
pub(super) struct Patterns<'a> {
    knowledge: &'a Knowledge,
    axes: &'static [Direction],
    /// Two bits a point, after [`REACH`] walls. The points of a line lie in the order of its axis.
    lines: [u64; 256],
    /// For each point and axis, its line and how far along it the point lies.
    places: Box<[[(u8, u8); 4]; Point::COUNT]>,
    cells: Box<[Cell; Point::COUNT]>,
    summary: Summary,
    /// The earlier contents of the cells that were changed.
    log: Vec<(Point, Cell)>,
}

const _: () = assert!(2 * (MAX_SIZE as i16 + 2 * REACH) <= 64, "a line fits a word");

impl<'a> Patterns<'a> {
    pub fn new(knowledge: &'a Knowledge, grid: Grid, stones: &Stones) -> Patterns<'a> {
        let mut patterns = Patterns {
            knowledge,
            axes: grid.axes(),
            lines: [u64::MAX; _],
            places: Box::new([[(0, 0); 4]; _]),
            cells: Box::new([Cell::default(); _]),
            summary: Summary { empty: stones.empty_points().collect(), ..Summary::default() },
            log: Vec::new(),
        };
        for (line, run) in grid.lines().enumerate() {
            let axis =
                grid.axes().iter().position(|&axis| axis == run.axis).expect("lines follow axes");
            for (along, point) in run.points().enumerate() {
                patterns.places[point.index()][axis] = (line as u8, along as u8);
                patterns.lines[line] ^= WALL << (2 * (along + REACH as usize));
            }
        }
        for (point, side) in stones.iter() {
            patterns.toggle(point, side);
            patterns.summary.near |= knowledge.surroundings(point);
        }
        stones.empty_points().for_each(|point| patterns.vacate(point));
        patterns.log.clear();
        patterns
    }

    #[inline]
    pub fn summary(&self) -> &Summary {
        &self.summary
    }

    #[inline]
    pub fn shapes(&self, point: Point) -> [u32; 2] {
        self.cells[point.index()].shapes
    }

    #[inline]
    pub fn checkpoint(&self) -> Checkpoint {
        Checkpoint { summary: self.summary, log_length: self.log.len() }
    }

    /// Follows a move of `side`.
    #[inline]
    pub fn place(&mut self, point: Point, side: Side, captives: &[Point]) {
        self.toggle_move(point, side, captives);
        self.summary.empty.toggle(point);
        self.summary.near |= self.knowledge.surroundings(point);
        self.set_shapes(point, [0; 2]);
        self.refresh_around(point);
        for &captive in captives {
            self.summary.empty.toggle(captive);
            self.vacate(captive);
            self.refresh_around(captive);
        }
    }

    /// Takes back the move that followed `checkpoint`.
    #[inline]
    pub fn unplace(
        &mut self,
        checkpoint: &Checkpoint,
        point: Point,
        side: Side,
        captives: &[Point],
    ) {
        self.toggle_move(point, side, captives);
        self.summary = checkpoint.summary;
        for &(point, cell) in self.log[checkpoint.log_length..].iter().rev() {
            self.cells[point.index()] = cell;
        }
        self.log.truncate(checkpoint.log_length);
    }

    #[inline]
    fn toggle_move(&mut self, point: Point, side: Side, captives: &[Point]) {
        self.toggle(point, side);
        captives.iter().for_each(|&captive| self.toggle(captive, side.other()));
    }

    #[inline]
    fn toggle(&mut self, point: Point, side: Side) {
        for &(line, along) in &self.places[point.index()][..self.axes.len()] {
            self.lines[usize::from(line)] ^= 1 << (2 * (along + REACH as u8) + side.index() as u8);
        }
    }

    /// Gives an empty point its shapes on every line.
    fn vacate(&mut self, point: Point) {
        let mut cell = [0; 2];
        for (axis, &(line, along)) in
            self.places[point.index()][..self.axes.len()].iter().enumerate()
        {
            let shapes = self.knowledge.shapes.get(self.lines[usize::from(line)] >> (2 * along));
            cell = with_shapes(cell, axis, shapes);
        }
        self.set_shapes(point, cell);
    }

    /// Looks again at the empty points that `point` is in the windows of.
    #[inline]
    fn refresh_around(&mut self, point: Point) {
        /// The low bit of each point of a window but its centre.
        const NEIGHBOURS: u64 = 0b01_01_01_01_00_01_01_01_01;
        for (axis, &direction) in self.axes.iter().enumerate() {
            let (line, along) = self.places[point.index()][axis & 3];
            let line = self.lines[usize::from(line)];
            let window = line >> (2 * along);
            let mut empty = !(window | window >> 1) & NEIGHBOURS;
            while empty != 0 {
                let steps = (empty.trailing_zeros() / 2) as i16 - REACH;
                empty &= empty - 1;
                let neighbour = point.step(direction, steps);
                let shapes = self.knowledge.shapes.get(line >> (2 * (i16::from(along) + steps)));
                self.set_shapes(neighbour, with_shapes(self.shapes(neighbour), axis, shapes));
            }
        }
    }

    #[inline(always)]
    fn set_shapes(&mut self, point: Point, shapes: [u32; 2]) {
        let [first, second] = shapes.map(|shapes| self.knowledge.crossing(shapes));
        let kinds = [first.threats | flags(shapes[0]), second.threats | flags(shapes[1])];
        let kinds = u16::from_le_bytes(kinds) & TRACKED;
        let values = [first.value[0], first.value[1], second.value[0], second.value[1]];
        let old = std::mem::replace(&mut self.cells[point.index()], Cell { shapes, values, kinds });
        self.log.push((point, old));
        for (index, sum) in self.summary.values.iter_mut().enumerate() {
            *sum += i32::from(values[index]) - i32::from(old.values[index]);
        }
        let mut changed = kinds ^ old.kinds;
        while changed != 0 {
            let kind = changed.trailing_zeros() as usize;
            changed &= changed - 1;
            self.summary.sets[kind / 8][kind % 8].toggle(point);
            self.summary.counts[kind / 8][kind % 8] += (kinds >> kind & 1) as i16 * 2 - 1;
        }
    }
}

#[inline]
fn with_shapes(cell: [u32; 2], axis: usize, shapes: [u8; 2]) -> [u32; 2] {
    let shift = 8 * axis;
    [0, 1].map(|side| cell[side] & !(0xFF << shift) | u32::from(shapes[side]) << shift)
}

/// The flags that any of four shapes has.
#[inline]
pub(super) fn flags(shapes: u32) -> u8 {
    let halves = shapes | shapes >> 16;
    (halves | halves >> 8) as u8 & 0xF0
}
