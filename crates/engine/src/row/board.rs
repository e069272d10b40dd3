//! A position of the rules with its patterns beside it.

use kavics_rules::grid::Point;
use kavics_rules::pente::{Captives, Pente, Position};
use kavics_rules::{Rules, Side};

use super::Placing;
use super::crossing::TAKES;
use super::knowledge::Knowledge;
use super::moves::Stone;
use super::patterns::{Checkpoint, Patterns, Summary};
use super::points::PointSet;
use crate::score::{self, Score};

#[derive(Clone)]
pub(super) struct Board<'a> {
    pub rules: &'a Pente,
    pub knowledge: &'a Knowledge,
    pub position: Position,
    pub patterns: Patterns<'a>,
    /// The mover's last stone, then the other side's. A wall where there is none.
    pub recent: [Point; 2],
    /// The keys of the positions that led here. Only under `choice` can one come round again.
    trail: Option<Vec<u64>>,
}

/// What it takes to take a move back.
pub(super) struct Undo {
    position: Position,
    checkpoint: Checkpoint,
    recent: [Point; 2],
    captives: Captives,
}

impl<'a> Board<'a> {
    pub fn new(placing: &'a Placing, knowledge: &'a Knowledge) -> Board<'a> {
        let Placing { rules, position, recent, earlier } = placing;
        let patterns = Patterns::new(knowledge, rules, position.stones());
        let trail = rules.has_choice().then(|| earlier.clone());
        Board { rules, knowledge, position: position.clone(), patterns, recent: *recent, trail }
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
        let now_recent = [self.recent[1], stone.point()];
        Undo {
            position,
            checkpoint,
            recent: std::mem::replace(&mut self.recent, now_recent),
            captives,
        }
    }

    #[inline(always)]
    pub fn undo(&mut self, undo: &Undo) {
        self.position.clone_from(&undo.position);
        self.patterns.unplace(&undo.checkpoint, self.recent[1], self.mover(), &undo.captives);
        self.recent = undo.recent;
        self.trail.as_mut().map(Vec::pop);
    }

    /// Hands the move to the other side, as no rule allows. A second pass takes it back.
    pub fn pass(&mut self) {
        self.position.pass();
        self.recent.reverse();
    }

    /// The moves on `points` that spend what they capture.
    pub fn spending(&self, points: PointSet) -> impl Iterator<Item = Stone> {
        (points & self.patterns.points(self.mover(), TAKES)).into_iter().flat_map(|point| {
            (1..=self.rules.most_spend(&self.position, point))
                .map(move |spend| Stone::new(point, spend))
        })
    }

    /// `points`, but only one of those that a symmetry of the position makes alike.
    pub fn distinct(&self, points: PointSet) -> PointSet {
        let (grid, stones) = (self.rules.grid(), self.position.stones());
        let keeps_stones = |&symmetry: &usize| {
            stones
                .iter()
                .all(|(point, _)| stones.at(grid.transform(point, symmetry)) == stones.at(point))
        };
        let symmetries: Vec<usize> = (1..grid.symmetries()).filter(keeps_stones).collect();
        let has_earlier_image = |point: Point| {
            let mut images = symmetries.iter().map(|&symmetry| grid.transform(point, symmetry));
            images.any(|image| image < point && points.contains(image))
        };
        points.into_iter().filter(|&point| !has_earlier_image(point)).collect()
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
}

#[cfg(test)]
mod tests {
    use fastrand::Rng;
    use kavics_rules::Spec;

    use super::*;
    use crate::row::crossing::FIVE;

    /// Calls `check` after each move of crowded random games.
    fn along_random_games(mut check: impl FnMut(&mut Board, &mut Rng)) {
        let specs = [
            "pente",
            "keryo:size=15",
            "keryo-org",
            "pente-hex:size=17",
            "pente-mtte",
            "boat-pente:captures=both",
            "gomoku:size=20",
        ];
        let mut rng = Rng::with_seed(1);
        for spec in specs.repeat(6) {
            let spec = spec.parse::<Spec>().unwrap();
            let game = spec.with("opening", "free").unwrap_or(spec).start().unwrap();
            let placing = Placing::of(&game).unwrap();
            let rules = &placing.rules;
            let mut board = Board::new(&placing, Knowledge::built_in(rules));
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
            let fresh = Patterns::new(board.knowledge, board.rules, board.position.stones());
            let mut summary = *board.summary();
            summary.near = fresh.summary().near;
            assert_eq!(summary, *fresh.summary());
            for point in board.rules.grid().points() {
                let read = |patterns: &Patterns| {
                    (
                        patterns.cell(point),
                        [Side::FIRST, Side::SECOND].map(|side| patterns.kinds(side, point)),
                    )
                };
                assert_eq!(read(&board.patterns), read(&fresh));
            }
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
                assert_eq!(board.patterns.points(side, TAKES), PointSet::from_iter(takes));
                let fives = stones
                    .empty_points()
                    .filter(|&point| rules.rows_through(stones, point, side).count() > 0);
                assert_eq!(board.patterns.points(side, FIVE), PointSet::from_iter(fives));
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
