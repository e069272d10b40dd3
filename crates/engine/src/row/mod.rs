//! The player of two-sided row games: Pente, and Go-bang while stones are placed.
//!
//! Every empty point has, for each side and line, a *shape*: what a stone there would make. The
//! shapes follow the stones incrementally, and give the evaluation, the order of moves and the
//! threats. They only propose: captures and wins are confirmed by the rules.

mod board;
mod features;
mod knowledge;
mod moves;
mod opening;
mod patterns;
mod points;
mod search;
mod shape;
mod threats;
mod weights;

use std::time::Instant;

use fastrand::Rng;
use kavics_rules::gobang::Gobang;
use kavics_rules::pente::{Move, Pente, Position};
use kavics_rules::{Game, Rules};

pub use features::{Features, Sample};
pub use knowledge::Knowledge;
pub(crate) use opening::draw_lots;
pub use weights::Weights;

use crate::budget::Budget;
use crate::root::{self, Choices};
use crate::table::Table;
use crate::{Limits, Thought};
use board::Board;
use moves::{MoveQueue, Stone};
use points::PointSet;
use search::Search;

/// The rules and the position of a game in which two sides are placing stones for a row.
pub fn placing(game: &Game) -> Option<(Pente, Position)> {
    if let Some(history) = game.history::<Gobang>() {
        return history.rules().as_pente(history.position());
    }
    let history = game.history::<Pente>().filter(|_| game.seats() == 2)?;
    Some((history.rules().clone(), history.position().clone()))
}

/// One decision in a two-player game.
pub(crate) struct Player<'a> {
    pub knowledge: &'a Knowledge,
    pub table: &'a Table,
    pub limits: &'a Limits,
    pub started: Instant,
    pub rng: Rng,
}

impl Player<'_> {
    /// A return to any of the `earlier` positions counts as a draw.
    pub fn think(
        mut self,
        rules: &Pente,
        position: &Position,
        earlier: &[Position],
    ) -> Thought<Move> {
        if let Some(mv) = rules.automatic_move(position) {
            return Thought::of(vec![mv], 0.5);
        }
        if rules.steps_left(position).iter().any(|step| step.offers_colours()) {
            return self.open(rules, position);
        }
        let mut board = Board::new(rules, self.knowledge, position.clone());
        board.recall(earlier);
        self.search(&board, self.budget())
    }

    fn budget(&self) -> Budget {
        Budget::new(self.limits, self.started, 1)
    }

    fn search(&mut self, board: &Board, budget: Budget) -> Thought<Move> {
        if let Some(point) = board.winning_point() {
            return Thought::win_in_one(Move::at(point));
        }
        let searcher = |budget: Budget| Search::new(board.clone(), self.table, budget);
        root::think(searcher, self.choices(board), self.limits, budget, &mut self.rng)
            .map(Move::from)
    }

    /// A level that overlooks moves is not told which ones defend.
    fn choices(&self, board: &Board) -> Choices<Stone> {
        let overlooks = self.limits.level.is_some_and(|level| level.overlooks_moves());
        let legal = board.legal_points();
        let defences = board.defences().filter(|_| !overlooks);
        let nearby = (overlooks && board.rules.step(&board.position).is_none())
            .then(|| board.summary().near & legal);
        let mut sets =
            [defences, nearby, Some(board.candidates()), Some(legal)].into_iter().flatten();
        let points =
            sets.find(|&points| points != PointSet::default()).expect("the game is running");
        let others =
            if defences.is_some() || overlooks { PointSet::default() } else { legal - points };
        let [likely, unlikely] = [points, others].map(|points| {
            let mut queue = MoveQueue::default();
            queue.fill(board, points, |_| 0);
            std::iter::from_fn(|| queue.pop()).map(|(stone, _)| stone).collect()
        });
        Choices { likely, unlikely }
    }
}
