//! A position of the rules with its patterns beside it.

use kavics_rules::grid::Point;
use kavics_rules::pente::{Captives, Pente, Position};
use kavics_rules::{Rules, Side};

use super::knowledge::{Knowledge, OPEN_FOUR, ORDER_UNIT};
use super::moves::Stone;
use super::patterns::{Checkpoint, Patterns, Summary, flags};
use super::shape::{FLANKS, TAKES};
use super::weights::{
    NEEDS, ORDER_FLAGS, VALUE_FLANKS, VALUE_NEED, VALUE_TAKES, VALUE_TENSION, Weights,
};
use crate::score::{self, LOGIT, MAX_ESTIMATE, Score};

#[derive(Clone)]
pub(super) struct Board<'a> {
    pub rules: &'a Pente,
    pub knowledge: &'a Knowledge,
    pub position: Position,
    pub patterns: Patterns<'a>,
    /// The keys of the positions that led here. Only under `choice` can one come round again.
    trail: Option<Vec<u64>>,
}

/// What it takes to take a move back.
pub(super) struct Undo {
    position: Position,
    checkpoint: Checkpoint,
    point: Point,
    captives: Captives,
}

impl<'a> Board<'a> {
    pub fn new(rules: &'a Pente, knowledge: &'a Knowledge, position: Position) -> Board<'a> {
        let patterns = Patterns::new(knowledge, rules.grid(), position.stones());
        Board { rules, knowledge, position, patterns, trail: None }
    }

    /// Makes a return to any of the `earlier` positions, or to one from here on, a draw.
    pub fn recall(&mut self, earlier: &[Position]) {
        self.trail = self.rules.has_choice().then(|| earlier.iter().map(Position::key).collect());
    }

    #[inline]
    pub fn summary(&self) -> &Summary {
        self.patterns.summary()
    }

    #[inline]
    pub fn mover(&self) -> Side {
        self.position.mover()
    }

    #[inline(always)]
    pub fn play(&mut self, stone: Stone) -> Undo {
        let (position, checkpoint, side) =
            (self.position.clone(), self.patterns.checkpoint(), self.mover());
        if let Some(trail) = &mut self.trail {
            trail.push(position.key());
        }
        let captives = self.rules.place(&mut self.position, stone.point(), stone.spend());
        self.patterns.place(stone.point(), side, &captives);
        Undo { position, checkpoint, point: stone.point(), captives }
    }

    #[inline(always)]
    pub fn undo(&mut self, undo: &Undo) {
        self.position.clone_from(&undo.position);
        self.patterns.unplace(&undo.checkpoint, undo.point, undo.position.mover(), &undo.captives);
        self.trail.as_mut().map(Vec::pop);
    }

    pub fn is_legal(&self, stone: Stone) -> bool {
        self.rules.check(&self.position, stone.into()).is_ok()
    }

    /// The score of a game that is over, or going round in a circle.
    #[inline]
    pub fn result(&self, ply: usize) -> Option<Score> {
        let Some(outcome) = self.position.outcome() else {
            return self.trail.as_ref()?.contains(&self.position.key()).then_some(0);
        };
        let mover = self.position.seat_of(self.mover());
        Some(outcome.winner.map_or(0, |winner| {
            if winner == mover { score::win_at(ply) } else { -score::win_at(ply) }
        }))
    }

    /// How many more captures `side` needs, if each takes as little as it can.
    #[inline]
    pub fn captures_needed(&self, side: Side) -> u8 {
        let captures = self.rules.captures();
        let missing = captures.goal().saturating_sub(self.position.tally(side));
        if *captures.lengths().start() == 2 { missing.div_ceil(2) } else { missing.div_ceil(3) }
    }

    #[inline]
    pub fn evaluate(&self) -> Score {
        let (mover, values) = (self.mover().index() & 1, &self.summary().values);
        let mut sum = values[2 * mover] + values[2 * (mover ^ 1) + 1];
        self.value_terms(|term, count| sum += self.knowledge.weights.get(term) * i32::from(count));
        (sum / (Weights::ONE / LOGIT)).clamp(-MAX_ESTIMATE, MAX_ESTIMATE)
    }

    /// The terms of the evaluation that belong to no one point, each with its count.
    #[inline]
    pub fn value_terms(&self, mut add: impl FnMut(usize, i16)) {
        let mut tension = 0;
        for (role, side) in [self.mover(), self.mover().other()].into_iter().enumerate() {
            let count = |kind: u8| self.summary().count(side, kind);
            let need = role * NEEDS + usize::from(self.captures_needed(side)).clamp(1, NEEDS) - 1;
            add(VALUE_NEED.at(need), 1);
            add(VALUE_TAKES.at(need), count(TAKES));
            add(VALUE_FLANKS.at(need), count(FLANKS));
            tension = tension << 2
                | usize::from(count(OPEN_FOUR) > 0) << 1
                | usize::from(count(TAKES) > 0);
        }
        add(VALUE_TENSION.at(tension), 1);
    }

    /// What changes the worth of captures: a threat to answer, and a tally near its goal.
    #[inline]
    pub fn situation(&self) -> usize {
        let (mover, other) = (self.mover(), self.mover().other());
        let is_close = self.captures_needed(mover).min(self.captures_needed(other)) <= 2;
        usize::from(self.is_threatened()) << 1 | usize::from(is_close)
    }

    /// The log-odds that `point` is the best move, up to a constant, times [`Weights::ONE`].
    #[inline]
    pub fn priority(&self, point: Point, situation: usize) -> i32 {
        let [own, other] = self.shapes(point);
        let rows = i32::from(self.knowledge.crossing(own).order[0])
            + i32::from(self.knowledge.crossing(other).order[1]);
        rows * ORDER_UNIT + self.knowledge.weights.get(self.flags_term(point, situation))
    }

    #[inline]
    pub fn flags_term(&self, point: Point, situation: usize) -> usize {
        let [own, other] = self.shapes(point).map(|shapes| usize::from(flags(shapes) / TAKES) & 7);
        ORDER_FLAGS.at((situation & 3) << 6 | own << 3 | other)
    }

    /// The mover's shapes on a point, then the other side's.
    #[inline]
    pub fn shapes(&self, point: Point) -> [u32; 2] {
        let (cell, mover) = (self.patterns.shapes(point), self.mover().index() & 1);
        [cell[mover], cell[mover ^ 1]]
    }
}

#[cfg(test)]
mod tests {
    use fastrand::Rng;
    use kavics_rules::Spec;

    use super::*;
    use crate::row::knowledge::FIVE;
    use crate::row::points::PointSet;

    /// Calls `check` after each move of crowded random games.
    fn along_random_games(mut check: impl FnMut(&mut Board, &mut Rng)) {
        let specs = [
            "pente",
            "keryo:size=15",
            "keryo-org",
            "pente-hex:size=17",
            "pente-mtte",
            "boat-pente:captures=both",
        ];
        let mut rng = Rng::with_seed(1);
        for spec in specs.repeat(6) {
            let rules = Pente::new(&spec.parse::<Spec>().unwrap().with("opening", "free").unwrap())
                .unwrap();
            let mut board = Board::new(&rules, Knowledge::built_in(&rules), rules.start());
            let focus = rng.choice(rules.grid().points().collect::<Vec<_>>()).unwrap();
            while board.position.outcome().is_none() {
                check(&mut board, &mut rng);
                let empty = board.position.stones().empty_points();
                let point = empty
                    .min_by_key(|&point| rules.grid().distance(focus, point) + rng.i16(0..4))
                    .unwrap();
                board.play(Stone::new(point, rng.u8(..=rules.most_spend(&board.position, point))));
            }
        }
    }

    #[test]
    fn updated_patterns_equal_fresh_ones_also_after_an_undo() {
        along_random_games(|board, rng| {
            let points: Vec<Point> =
                (board.summary().empty & board.summary().near).into_iter().collect();
            if let Some(point) = rng.choice(points) {
                let undo = board.play(Stone::new(point, 0));
                board.undo(&undo);
            }
            let fresh = Board::new(board.rules, board.knowledge, board.position.clone());
            let mut summary = *board.summary();
            summary.near = fresh.summary().near;
            assert_eq!(summary, *fresh.summary());
            assert!(
                board.rules.grid().points().all(|point| board.shapes(point) == fresh.shapes(point))
            );
        });
    }

    #[test]
    fn patterns_see_exactly_the_captures_and_fives_of_the_rules() {
        along_random_games(|board, _| {
            let (rules, stones) = (board.rules, board.position.stones());
            for side in Side::all(2) {
                let takes = stones
                    .empty_points()
                    .filter(|&point| !rules.captives(stones, point, side).is_empty());
                assert_eq!(board.summary().points(side, TAKES), PointSet::from_iter(takes));
                let fives = stones
                    .empty_points()
                    .filter(|&point| rules.rows_through(stones, point, side).count() > 0);
                assert_eq!(board.summary().points(side, FIVE), PointSet::from_iter(fives));
            }
        });
    }

    #[test]
    fn every_move_outside_the_defences_loses_at_once() {
        let mut threats = 0;
        along_random_games(|board, _| {
            let wins = |board: &Board, side: Side| {
                board
                    .position
                    .stones()
                    .empty_points()
                    .any(|point| board.rules.wins_at(&board.position, side, point))
            };
            assert_eq!(
                board.winning_point().is_some(),
                wins(board, board.mover()),
                "{:?}",
                board.position
            );
            let Some(defences) = board.defences().filter(|_| board.winning_point().is_none())
            else {
                return;
            };
            threats += 1;
            for point in board.summary().empty - defences {
                let undo = board.play(Stone::new(point, 0));
                let is_lost =
                    board.result(0).map_or_else(|| board.winning_point().is_some(), score::is_win);
                assert!(is_lost, "{point} defends in {:?}", undo.position);
                board.undo(&undo);
            }
        });
        assert!(threats > 100, "only {threats} threats");
    }
}
