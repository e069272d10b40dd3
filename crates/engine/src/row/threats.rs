//! Who can win at once, and what could stop them.

use kavics_rules::Side;
use kavics_rules::grid::{Point, Run};
use kavics_rules::pente::Breakable;
use kavics_rules::stones::Cell;

use super::board::Board;
use super::knowledge::{FIVE, FOUR, OPEN_FOUR, STRONG_FOUR};
use super::points::PointSet;
use super::shape::{FLANKS, TAKES};

impl Board<'_> {
    /// Where the mover wins at once.
    #[inline]
    pub fn winning_point(&self) -> Option<Point> {
        self.winning_point_of(self.mover())
    }

    #[inline]
    fn winning_point_of(&self, side: Side) -> Option<Point> {
        let summary = self.summary();
        if summary.count(side, FIVE) + summary.count(side, TAKES) == 0 {
            return None;
        }
        let fives = summary.points(side, FIVE);
        let missing = usize::from(self.rules.captures().goal() - self.position.tally(side));
        let could_win = |&point: &Point| {
            fives.contains(point)
                || self.rules.captives(self.position.stones(), point, side).len() >= missing
        };
        let mut points = (fives | summary.points(side, TAKES)).into_iter().filter(could_win);
        points.find(|&point| self.rules.wins_at(&self.position, side, point))
    }

    /// If the mover is about to lose, every point that could prevent it. No other point can.
    #[inline]
    pub fn defences(&self) -> Option<PointSet> {
        let (mover, summary) = (self.mover(), self.summary());
        if self.position.faces_row() {
            return Some(summary.points(mover, TAKES));
        }
        let threat = self.winning_point_of(mover.other())?;
        let mut defences = summary.points(mover, TAKES);
        defences.insert(threat);
        if self.rules.breakable() != Breakable::No {
            defences |=
                summary.points(mover, FIVE) | self.exposures(threat) | self.sacrifices(threat);
        }
        Some(defences)
    }

    /// The points from which the mover would flank a stone of the row that `threat` completes.
    fn exposures(&self, threat: Point) -> PointSet {
        let (rules, stones, attacker) = (self.rules, self.position.stones(), self.mover().other());
        let row = rules.rows_through(stones, threat, attacker).flat_map(|row| row.points());
        let runs = row.flat_map(|point| {
            rules.grid().axes().iter().map(move |&axis| stones.run(point, attacker, axis))
        });
        let capturable = runs.filter(|run| rules.captures().lengths().contains(&run.length));
        capturable.flat_map(|run| run.ends()).collect::<PointSet>() & self.summary().empty
    }

    /// The points where the mover's stone would be captured from `threat`, which may open a way to
    /// the row.
    fn sacrifices(&self, threat: Point) -> PointSet {
        let attacker = Cell::of(self.mover().other());
        let directions = self.rules.grid().axes().iter().flat_map(|&axis| [axis, axis.reversed()]);
        let runs = directions.flat_map(|axis| {
            self.rules.captures().lengths().map(move |length| Run {
                first: threat.step(axis, 1),
                axis,
                length,
            })
        });
        let flanked = runs.filter(|run| self.position.stones().at(run.ends()[1]) == attacker);
        flanked.flat_map(Run::points).collect::<PointSet>() & self.summary().empty
    }

    /// Whether the other side could make an open four.
    #[inline]
    pub fn is_threatened(&self) -> bool {
        self.summary().count(self.mover().other(), OPEN_FOUR) > 0
    }

    pub fn legal_points(&self) -> PointSet {
        match self.rules.step(&self.position) {
            None => self.summary().empty,
            Some(_) => self
                .summary()
                .empty
                .into_iter()
                .filter(|&point| self.is_legal(point.into()))
                .collect(),
        }
    }

    /// The points worth trying when the mover is not about to lose.
    #[inline]
    pub fn candidates(&self) -> PointSet {
        let (mover, summary) = (self.mover(), self.summary());
        if self.rules.step(&self.position).is_some() || summary.near == PointSet::default() {
            return self.opening_points();
        }
        if !self.is_threatened() {
            return summary.near & summary.empty;
        }
        let counters = summary.points(mover, FOUR)
            | summary.points(mover, TAKES)
            | summary.points(mover, FLANKS);
        counters | summary.points(mover.other(), FOUR)
    }

    #[cold]
    fn opening_points(&self) -> PointSet {
        let grid = self.rules.grid();
        let reach = if self.summary().near == PointSet::default() { 0 } else { 5 };
        let central = grid.points().filter(|&point| grid.distance(grid.centre(), point) <= reach);
        central.filter(|&point| self.is_legal(point.into())).collect()
    }

    /// The moves that leave the other side next to no choice.
    #[inline]
    pub fn attacks(&self) -> PointSet {
        let (mover, summary) = (self.mover(), self.summary());
        let attacks = summary.points(mover, STRONG_FOUR);
        if self.captures_needed(mover) == 1 {
            attacks | summary.points(mover, FLANKS)
        } else {
            attacks
        }
    }
}
