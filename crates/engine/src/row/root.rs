//! Iterative deepening: from a board and a budget to a move.

use std::thread;

use kavics_rules::pente::Move;

use super::Player;
use super::board::Board;
use super::moves::{MoveQueue, Stone};
use super::points::PointSet;
use super::search::Search;
use crate::budget::Budget;
use crate::score::{self, INFINITE, Score, is_decisive, is_loss, win_at};
use crate::table::Table;
use crate::{Proven, Stop, Thought};

/// Half the width of the first window round the last iteration's score.
const ASPIRATION: Score = 50;

#[derive(Clone, Copy)]
struct RootMove {
    stone: Stone,
    /// How much better than its score the move looks to a level.
    bias: Score,
}

/// The state of one thread's iterative deepening.
struct Root<'a> {
    search: Search<'a>,
    /// The best comes first.
    moves: Vec<RootMove>,
    /// Legal moves that only a proof of loss has to try.
    unlikely: Vec<RootMove>,
    found: Thought<Move>,
    score: Score,
}

impl Player<'_> {
    pub(super) fn search(&mut self, board: Board, budget: Budget) -> Thought<Move> {
        if let Some(point) = board.winning_point() {
            return Thought {
                proven: Some(Proven::Win { plies: 1 }),
                depth: 1,
                ..Thought::of(vec![Move::at(point)], 1.0)
            };
        }
        let (moves, unlikely) = self.root_moves(&board);
        let budget = budget.shared(1 + self.limits.helpers);
        let root = |budget: Budget| {
            Root::new(board.clone(), self.table, budget, moves.clone(), unlikely.clone())
        };
        let helpers_stop = Stop::default();
        let mut thought = thread::scope(|scope| {
            // Helpers only fill the table. Starting at different depths keeps them out of step.
            let spawn = |number: usize| {
                let helper = root(budget.stopped_by(&helpers_stop));
                scope.spawn(move || helper.deepen(2 + number as i32 % 3).nodes)
            };
            let helpers: Vec<_> = (0..self.limits.helpers).map(spawn).collect();
            let mut thought = root(budget.clone()).deepen(1);
            helpers_stop.request();
            thought.nodes += helpers
                .into_iter()
                .map(|helper| helper.join().expect("a helper finishes"))
                .sum::<u64>();
            thought
        });
        if self.limits.level.is_some_and(|level| level.overlooks_moves()) {
            thought.proven.take_if(|proven| !matches!(proven, Proven::Win { .. }));
        }
        thought
    }

    /// The moves to choose among, best first, and the other legal ones that might defend.
    fn root_moves(&mut self, board: &Board) -> (Vec<RootMove>, Vec<RootMove>) {
        let level = self.limits.level;
        let overlooks = level.is_some_and(|level| level.overlooks_moves());
        let legal = board.legal_points();
        let nearby = board.summary().near & legal;
        let defences = board.defences().filter(|_| !overlooks);
        let likely = if overlooks && board.rules.step(&board.position).is_none() {
            nearby
        } else {
            board.candidates()
        };
        let choices = [defences.unwrap_or_default(), likely, board.candidates(), legal];
        let points = choices
            .into_iter()
            .find(|&points| points != PointSet::default())
            .expect("the game is running");
        let mut stones = ordered(board, points);
        if let Some(level) = level {
            stones = level.notice(&stones, &mut self.rng);
        }
        let others =
            if defences.is_some() || overlooks { PointSet::default() } else { legal - points };
        let mut biased = |stone: Stone| RootMove {
            stone,
            bias: level.map_or(0, |level| level.misjudge(&mut self.rng)),
        };
        (
            stones.into_iter().map(&mut biased).collect(),
            ordered(board, others).into_iter().map(biased).collect(),
        )
    }
}

fn ordered(board: &Board, points: PointSet) -> Vec<Stone> {
    let mut queue = MoveQueue::default();
    queue.fill(board, points, |_| 0);
    std::iter::from_fn(|| queue.pop()).map(|(stone, _)| stone).collect()
}

impl<'a> Root<'a> {
    fn new(
        board: Board<'a>,
        table: &'a Table,
        budget: Budget,
        moves: Vec<RootMove>,
        unlikely: Vec<RootMove>,
    ) -> Root<'a> {
        let score = board.evaluate();
        let found = Thought::of(vec![moves[0].stone.into()], score::chance(score));
        Root { search: Search::new(board, table, budget), moves, unlikely, found, score }
    }

    fn deepen(mut self, first_depth: i32) -> Thought<Move> {
        /// A move that has no alternative is searched only for its score.
        const DEPTH_OF_ONLY_MOVE: i32 = 6;
        let mut depth = first_depth;
        while depth <= Table::MAX_DEPTH && self.iterate(depth) {
            self.found.depth = depth as u32;
            let is_only_move = self.moves.len() == 1 && self.unlikely.is_empty();
            if is_decisive(self.score) && !self.search.is_sound {
                // The same depth again, to find out whether every defence fails.
                self.search.is_sound = true;
                continue;
            }
            self.search.is_sound = false;
            self.found.proven = Proven::from_score(self.score);
            if self.found.proven.is_some() || (is_only_move && depth >= DEPTH_OF_ONLY_MOVE) {
                break;
            }
            depth += 1;
        }
        Thought { nodes: self.search.budget.nodes(), ..self.found }
    }

    /// Searches every move to `depth`, unless the budget runs out first.
    fn iterate(&mut self, depth: i32) -> bool {
        self.search.extension_limit = 2 * depth as usize;
        let mut margin = if depth < 4 || is_decisive(self.score) { INFINITE } else { ASPIRATION };
        let centre = self.score + self.moves[0].bias;
        loop {
            let window = if margin > 20 * ASPIRATION {
                (-INFINITE, INFINITE)
            } else {
                (centre - margin, centre + margin)
            };
            let Some(best) = self.search_moves(depth, window) else { return false };
            if best > window.0 && best < window.1 {
                return true;
            }
            margin *= 4;
        }
    }

    /// The best score, with its bias. `None` if the budget ran out.
    fn search_moves(&mut self, depth: i32, (mut alpha, beta): (Score, Score)) -> Option<Score> {
        let mut best = -INFINITE;
        let mut index = 0;
        while best < beta && best < win_at(3) {
            if index == self.moves.len() && self.search.is_sound && is_loss(best) {
                self.moves.append(&mut self.unlikely);
            }
            let Some(&RootMove { stone, bias }) = self.moves.get(index) else { break };
            let unbiased = |score: Score| if is_decisive(score) { score } else { score - bias };
            let doubt = (index > 0).then(|| (depth.ilog2() * (index + 1).ilog2()) as i32 / 3);
            let score =
                self.search.try_move(stone, (unbiased(alpha), unbiased(beta)), depth - 1, 0, doubt);
            if self.search.budget.is_spent() {
                return None;
            }
            let biased = if is_decisive(score) { score } else { score + bias };
            best = best.max(biased);
            if biased > alpha {
                alpha = biased;
                self.moves[..=index].rotate_right(1);
                self.prefer(stone, score, biased < beta);
            }
            index += 1;
        }
        Some(best)
    }

    /// A score that is only a bound comes with no line, so the move keeps the one that it had.
    fn prefer(&mut self, stone: Stone, score: Score, is_exact: bool) {
        self.score = score;
        self.found.chance = score::chance(score);
        if is_exact || self.found.line[0] != stone.into() {
            let line = [stone].into_iter().chain(self.search.continuation().iter().copied());
            self.found.line = line.map(Move::from).collect();
        }
    }
}
