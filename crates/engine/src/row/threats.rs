//! Who can win at once, and what could stop them.

use kavics_rules::Side;
use kavics_rules::grid::{Point, Run};
use kavics_rules::pente::{Breakable, Captures};
use kavics_rules::stones::Cell;

use super::board::Board;
use super::crossing::{FIVE, FLANKS, FOUR, FOUR_THREE, OPEN_FOUR, TAKES, TWO_THREES};
use super::points::PointSet;
use super::shape;

impl Board<'_> {
    /// Where the mover wins at once.
    #[inline]
    pub fn winning_point(&self) -> Option<Point> {
        self.winning_point_of(self.mover())
    }

    #[inline]
    pub fn winning_point_of(&self, side: Side) -> Option<Point> {
        let could_win = self.patterns.has(side, FIVE) | self.patterns.has(side, TAKES);
        if could_win { self.find_winning_point(side) } else { None }
    }

    fn find_winning_point(&self, side: Side) -> Option<Point> {
        let missing = usize::from(self.rules.captures().goal() - self.position.tally(side));
        let longest_run = *self.rules.captures().lengths().end() as usize;
        let wins = |&point: &Point| {
            if self.patterns.kinds(side, point) & FIVE == 0 {
                // A line takes at most one run in each direction.
                let lines = self.patterns.cell(point).count(side, shape::TAKES);
                if 2 * longest_run * lines < missing
                    || self.rules.captives(self.position.stones(), point, side).len() < missing
                {
                    return false;
                }
            } else if self.fives_are_final() || self.is_out_of_reach(side, point) {
                return true;
            }
            self.rules.wins_at(&self.position, side, point)
        };
        self.patterns.points(side, FIVE | TAKES).into_iter().find(wins)
    }

    /// Whether every five that the patterns see wins as it is made.
    #[inline]
    fn fives_are_final(&self) -> bool {
        self.rules.breakable() == Breakable::No && !self.rules.is_exact()
    }

    /// Whether nothing at all could be captured after a five of `side` on `point`.
    fn is_out_of_reach(&self, side: Side, point: Point) -> bool {
        !self.rules.is_exact() && !self.position.faces_row() && self.stays_safe(side, point)
    }

    /// Whether the other side has no capture, before or after a stone of `side` on `point`.
    #[inline]
    fn stays_safe(&self, side: Side, point: Point) -> bool {
        !self.patterns.has(side.other(), TAKES)
            && self.patterns.cell(point).count(side, shape::TAKES | shape::EXPOSES) == 0
    }

    /// If the mover is about to lose, every point that could prevent it. No other point can.
    #[inline]
    pub fn defences(&self) -> Option<PointSet> {
        let mover = self.mover();
        if self.position.faces_row() {
            return Some(self.patterns.points(mover, TAKES));
        }
        let threat = self.winning_point_of(mover.other())?;
        let mut defences = match self.rules.breakable() {
            Breakable::No if !self.patterns.has(mover, TAKES) => PointSet::default(),
            Breakable::No => self.patterns.points(mover, TAKES),
            _ => self.patterns.points(mover, TAKES | FIVE) | self.hindrances(threat, mover.other()),
        };
        defences.insert(threat);
        Some(defences)
    }

    /// The empty points on which an enemy stone would change what a stone of `side` on `point`
    /// does: by being captured, or by flanking a stone of the row that it completes.
    pub fn hindrances(&self, point: Point, side: Side) -> PointSet {
        let (rules, stones) = (self.rules, self.position.stones());
        let (axes, lengths) = (rules.grid().axes(), rules.captures().lengths());
        let row = rules.rows_through(stones, point, side).flat_map(Run::points);
        let runs =
            row.flat_map(|point| axes.iter().map(move |&axis| stones.run(point, side, axis)));
        let flanks = runs.filter(|run| lengths.contains(&run.length)).flat_map(Run::ends);
        let beside = axes.iter().flat_map(|&axis| [axis, axis.reversed()]).flat_map(|axis| {
            lengths.clone().map(move |length| Run { first: point.step(axis, 1), axis, length })
        });
        let traps = beside.filter(|run| stones.at(run.ends()[1]) == Cell::of(side));
        flanks.chain(traps.flat_map(Run::points)).collect::<PointSet>() & self.summary().empty
    }

    /// In how many plies the mover, who is not about to lose, wins by the shapes alone.
    #[inline]
    pub fn plain_win(&self) -> Option<usize> {
        let (own, other) =
            (self.patterns.sums(self.mover()), self.patterns.sums(self.mover().other()));
        if !self.fives_are_final() {
            return None;
        }
        if self.rules.captures() == Captures::None {
            let has_fork =
                own.count(FOUR_THREE) | own.count(TWO_THREES) > 0 && other.count(FOUR) == 0;
            return (own.count(OPEN_FOUR) > 0).then_some(3).or(has_fork.then_some(5));
        }
        let fours =
            (own.count(OPEN_FOUR) > 0).then(|| self.patterns.points(self.mover(), OPEN_FOUR))?;
        fours.into_iter().any(|point| self.stays_safe(self.mover(), point)).then_some(3)
    }

    /// Where a [plain win](Board::plain_win) begins. The weights have learnt nothing of such
    /// positions, so they are not asked which move it is.
    #[inline]
    pub fn winning_forks(&self) -> Option<PointSet> {
        let kinds = if self.plain_win()? == 3 { OPEN_FOUR } else { FOUR_THREE | TWO_THREES };
        Some(self.patterns.points(self.mover(), kinds) & self.legal_points())
    }

    /// Whether the other side could make an open four.
    #[inline]
    pub fn is_threatened(&self) -> bool {
        self.patterns.has(self.mover().other(), OPEN_FOUR)
    }

    pub fn legal_points(&self) -> PointSet {
        let empty = self.summary().empty;
        match self.rules.step(&self.position) {
            None => empty,
            Some(_) => empty.into_iter().filter(|&point| self.is_legal(point.into())).collect(),
        }
    }

    /// The points worth trying when the mover is not about to lose.
    #[inline]
    pub fn candidates(&self) -> PointSet {
        let (mover, summary) = (self.mover(), self.summary());
        if self.rules.step(&self.position).is_some() || summary.near.is_empty() {
            return self.opening_points();
        }
        if !self.is_threatened() {
            return summary.near & summary.empty;
        }
        self.patterns.points(mover, FOUR | TAKES | FLANKS)
            | self.patterns.points(mover.other(), FOUR)
    }

    #[cold]
    fn opening_points(&self) -> PointSet {
        let grid = self.rules.grid();
        let reach = if self.summary().near.is_empty() { 0 } else { 5 };
        let central = grid.points().filter(|&point| grid.distance(grid.centre(), point) <= reach);
        central.filter(|&point| self.is_legal(point.into())).collect()
    }
}
