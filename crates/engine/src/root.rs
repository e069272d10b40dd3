//! Iterative deepening: from an alpha-beta search and a budget to a move.

use std::thread;

use fastrand::Rng;

use crate::budget::Budget;
use crate::score::{self, INFINITE, Score, is_decisive, is_loss, win_at};
use crate::table::Table;
use crate::{Limits, Proven, Stop, Thought};

/// Half the width of the first window round the last iteration's score.
const ASPIRATION: Score = 50;

/// A move that has no alternative is searched only for its score.
const DEPTH_OF_ONLY_MOVE: i32 = 6;

/// Alpha, then beta.
pub(crate) type Window = (Score, Score);

/// One thread's search below the root.
pub(crate) trait Searcher: Send {
    type Move: Copy + PartialEq + Send + Sync;

    /// The score of the root without a search.
    fn estimate(&self) -> Score;

    /// Begins an iteration. In one that `is_sound`, a decisive score must be a proof.
    fn prepare(&mut self, depth: i32, is_sound: bool);

    /// The score of a move at the root; see [`scout`].
    fn try_root_move(
        &mut self,
        mv: Self::Move,
        window: Window,
        depth: i32,
        doubt: Option<i32>,
    ) -> Score;

    /// The expected play after the move that was tried last.
    fn continuation(&self) -> &[Self::Move];

    fn budget(&self) -> &Budget;
}

/// Scores a move by calling `search` with a window and a depth. A move with a `doubt` is searched
/// with a null window and that much less depth, and in full only if it surprises.
#[inline(always)]
pub(crate) fn scout(
    window: Window,
    depth: i32,
    doubt: Option<i32>,
    mut search: impl FnMut(Window, i32) -> Score,
) -> Score {
    let ((alpha, beta), Some(reduction)) = (window, doubt) else { return search(window, depth) };
    let reduced = (depth - reduction.max(0)).max(0);
    let mut score = search((alpha, alpha + 1), reduced);
    if score > alpha && reduced < depth {
        score = search((alpha, alpha + 1), depth);
    }
    if score > alpha && score < beta { search(window, depth) } else { score }
}

/// The legal moves of the root that matter, best first.
pub(crate) struct Choices<Move> {
    pub likely: Vec<Move>,
    /// Only a proof of loss has to try these.
    pub unlikely: Vec<Move>,
}

/// Searches on as many threads as `limits` allow, each with a searcher that `searcher` makes.
pub(crate) fn think<S: Searcher>(
    searcher: impl Fn(Budget) -> S,
    choices: Choices<S::Move>,
    limits: &Limits,
    budget: Budget,
    rng: &mut Rng,
) -> Thought<S::Move> {
    let level = limits.level;
    let noticed = level.map(|level| level.notice(&choices.likely, rng)).unwrap_or(choices.likely);
    let [moves, unlikely] = [noticed, choices.unlikely].map(|moves| {
        let biased = |mv| RootMove { mv, bias: level.map_or(0, |level| level.misjudge(rng)) };
        moves.into_iter().map(biased).collect::<Vec<_>>()
    });
    let root = |budget: Budget| {
        let searcher = searcher(budget);
        let score = searcher.estimate();
        let found = Thought::of(vec![moves[0].mv], score::chance(score));
        Root { searcher, moves: moves.clone(), unlikely: unlikely.clone(), found, score }
    };
    let (budget, helpers_stop) = (budget.shared(1 + limits.helpers), Stop::default());
    let mut thought = thread::scope(|scope| {
        // Helpers only fill the table. Starting at different depths keeps them out of step.
        let spawn = |number: usize| {
            let helper = root(budget.stopped_by(&helpers_stop));
            scope.spawn(move || helper.deepen(2 + number as i32 % 3, true).nodes)
        };
        let helpers: Vec<_> = (0..limits.helpers).map(spawn).collect();
        let mut thought = root(budget.clone()).deepen(1, limits.until_proven);
        helpers_stop.request();
        thought.nodes += helpers
            .into_iter()
            .map(|helper| helper.join().expect("a helper finishes"))
            .sum::<u64>();
        thought
    });
    if level.is_some_and(|level| level.overlooks_moves()) {
        thought.proven.take_if(|proven| !matches!(proven, Proven::Win { .. }));
    }
    thought
}

#[derive(Clone, Copy)]
struct RootMove<Move> {
    mv: Move,
    /// How much better than its score the move looks to a level.
    bias: Score,
}

/// The state of one thread's iterative deepening.
struct Root<S: Searcher> {
    searcher: S,
    /// The best comes first.
    moves: Vec<RootMove<S::Move>>,
    unlikely: Vec<RootMove<S::Move>>,
    found: Thought<S::Move>,
    score: Score,
}

impl<S: Searcher> Root<S> {
    fn deepen(mut self, first_depth: i32, until_proven: bool) -> Thought<S::Move> {
        for depth in first_depth..=Table::MAX_DEPTH {
            // A win or a loss gets the same depth again, to find out whether every defence fails.
            if !self.iterate(depth, false)
                || (is_decisive(self.score) && !self.iterate(depth, true))
            {
                break;
            }
            self.found.depth = depth as u32;
            self.found.proven = Proven::from_score(self.score);
            let is_only_move = self.moves.len() == 1 && self.unlikely.is_empty();
            if self.found.proven.is_some()
                || (is_only_move && depth >= DEPTH_OF_ONLY_MOVE && !until_proven)
            {
                break;
            }
        }
        Thought { nodes: self.searcher.budget().nodes(), ..self.found }
    }

    /// Searches every move to `depth`, unless the budget runs out first.
    fn iterate(&mut self, depth: i32, is_sound: bool) -> bool {
        self.searcher.prepare(depth, is_sound);
        let mut margin = if depth < 4 || is_decisive(self.score) { INFINITE } else { ASPIRATION };
        let centre = self.score + self.moves[0].bias;
        loop {
            let window = if margin > 20 * ASPIRATION {
                (-INFINITE, INFINITE)
            } else {
                (centre - margin, centre + margin)
            };
            let Some(best) = self.search_moves(depth, window, is_sound) else { return false };
            if best > window.0 && best < window.1 {
                return true;
            }
            margin *= 4;
        }
    }

    /// The best score, with its bias. `None` if the budget ran out.
    fn search_moves(
        &mut self,
        depth: i32,
        (mut alpha, beta): Window,
        is_sound: bool,
    ) -> Option<Score> {
        let mut best = -INFINITE;
        let mut index = 0;
        while best < beta && best < win_at(1) {
            if index == self.moves.len() && is_sound && is_loss(best) {
                self.moves.append(&mut self.unlikely);
            }
            let Some(&RootMove { mv, bias }) = self.moves.get(index) else { break };
            let unbiased = |score: Score| if is_decisive(score) { score } else { score - bias };
            let doubt = (index > 0).then(|| (depth.ilog2() * (index + 1).ilog2()) as i32 / 3);
            let score = self.searcher.try_root_move(
                mv,
                (unbiased(alpha), unbiased(beta)),
                depth - 1,
                doubt,
            );
            if self.searcher.budget().is_spent() {
                return None;
            }
            let biased = if is_decisive(score) { score } else { score + bias };
            best = best.max(biased);
            if biased > alpha {
                alpha = biased;
                self.moves[..=index].rotate_right(1);
                self.prefer(mv, score, biased < beta);
            }
            index += 1;
        }
        Some(best)
    }

    /// A score that is only a bound comes with no line, so the move keeps the one that it had.
    fn prefer(&mut self, mv: S::Move, score: Score, is_exact: bool) {
        self.score = score;
        self.found.chance = score::chance(score);
        if is_exact || self.found.line[0] != mv {
            self.found.line = [&[mv], self.searcher.continuation()].concat();
        }
    }
}

/// Most nodes ask for only a few of their moves, so those are picked out and never sorted.
#[inline]
pub(crate) fn take_greatest(priorities: &mut Vec<i32>) -> Option<i32> {
    let greatest = priorities.iter().copied().reduce(i32::max)?;
    let index = priorities.iter().position(|&priority| priority == greatest)?;
    Some(priorities.swap_remove(index))
}
