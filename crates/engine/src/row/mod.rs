//! The player of two-sided row games.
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
mod root;
mod search;
mod shape;
mod threats;
mod weights;

use std::time::Instant;

use fastrand::Rng;
use kavics_rules::pente::{Move, Pente};
use kavics_rules::{History, Rules};

pub use features::{Features, Sample};
pub use knowledge::Knowledge;
pub(crate) use opening::draw_lots;
pub use weights::Weights;

use crate::budget::Budget;
use crate::table::Table;
use crate::{Limits, Thought};
use board::Board;

/// One decision in a two-player game.
pub(crate) struct Player<'a> {
    pub knowledge: &'a Knowledge,
    pub table: &'a Table,
    pub limits: &'a Limits,
    pub started: Instant,
    pub rng: Rng,
}

impl Player<'_> {
    pub fn think(mut self, history: &History<Pente>) -> Thought<Move> {
        let (rules, position) = (history.rules(), history.position());
        if let Some(mv) = rules.automatic_move(position) {
            return Thought::of(vec![mv], 0.5);
        }
        if rules.steps_left(position).iter().any(|step| step.offers_colours()) {
            return self.open(rules, position);
        }
        let mut board = Board::new(rules, self.knowledge, position.clone());
        if history.ends_on_repetition() {
            board.recall(history.positions());
        }
        self.search(board, self.budget())
    }

    fn budget(&self) -> Budget {
        Budget::new(self.limits, self.started, 1)
    }
}
