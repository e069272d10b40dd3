//! Iterative deepening: from an alpha-beta search and a budget to a move.

use std::cmp::Reverse;
use std::sync::Arc;
use std::thread;

use fastrand::Rng;

use crate::budget::Budget;
use crate::row::Proof;
use crate::score::{self, INFINITE, Score, biased, is_decisive, is_loss, win_at};
use crate::{Limits, Proven, Stop, Thought, Variation};

/// Half the width of the first window round the last iteration's score.
const ASPIRATION: Score = 50;

/// A move that has no alternative is searched only for its score.
const DEPTH_OF_ONLY_MOVE: i32 = 6;

/// While its move and score hold, a search begins no iteration after this share of its usual time.
const CALM_SHARE: f32 = 0.55;

/// A chance that falls by this much earns as much more time as a change of move.
const UNSETTLING_FALL: f32 = 0.125;

const MAX_DEPTH: u32 = 63;

/// Alpha, then beta.
pub(crate) type Window = (Score, Score);

/// One thread's search below the root.
pub(crate) trait Searcher: Send {
    type Move: Copy + PartialEq + Send + Sync;

    /// What the log-odds of a score are multiplied by to give a winning chance.
    fn confidence(&self) -> f32 {
        1.0
    }

    /// The score of the root without a search.
    fn estimate(&self) -> Score;

    /// The score of a move at the root, after `rank` others have been tried.
    fn try_root_move(&mut self, mv: Self::Move, window: Window, depth: i32, rank: usize) -> Score;

    /// The expected play after the move that was tried last.
    fn continuation(&self) -> &[Self::Move];

    /// Confirms the decisive `score` that a search to `depth` gave `line`. As it stands, this is for
    /// a search that tries every defence anyway.
    fn prove(
        &mut self,
        line: &[Self::Move],
        score: Score,
        depth: i32,
    ) -> Option<Verdict<Self::Move>> {
        Some(Verdict {
            proven: Proven::from_score(score)?,
            line: line.to_vec(),
            proof: None,
            last_depth: depth,
        })
    }

    fn budget(&self) -> &Budget;
}

pub(crate) struct Verdict<Move> {
    pub proven: Proven,
    pub line: Vec<Move>,
    pub proof: Option<Arc<Proof>>,
    /// How deep it is worth going on, for a quicker win.
    pub last_depth: i32,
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
    /// Tried only when all the others lose.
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
        let biased = |mv| RootMove {
            line: vec![mv],
            score: None,
            bias: level.map_or(0, |level| level.misjudge(rng)),
        };
        moves.into_iter().map(biased).collect::<Vec<_>>()
    });
    let root = |budget: Budget| Root {
        searcher: searcher(budget),
        moves: moves.clone(),
        unlikely: unlikely.clone(),
    };
    let (budget, helpers_stop) = (budget.shared(1 + limits.helpers), Stop::default());
    let mut thoughts: Vec<_> = thread::scope(|scope| {
        // The threads meet only in the table. Starting at different depths keeps them out of step.
        let spawn = |number: usize| {
            let helper = root(budget.stopped_by(&helpers_stop));
            scope.spawn(move || helper.deepen(2 + number as i32 % 3, limits))
        };
        let helpers: Vec<_> = (0..limits.helpers).map(spawn).collect();
        let own = root(budget.clone()).deepen(1, limits);
        helpers_stop.request();
        helpers
            .into_iter()
            .map(|helper| helper.join().expect("a helper finishes"))
            .chain([own])
            .collect()
    });
    let nodes = thoughts.iter().map(|thought| thought.nodes).sum();
    thoughts.sort_by_key(|thought| (thought.proven.is_some(), thought.depth));
    let mut thought = Thought { nodes, ..thoughts.pop().expect("the caller has thought") };
    if level.is_some_and(|level| level.overlooks_moves())
        && !matches!(thought.proven, Some(Proven::Win { .. }))
    {
        (thought.proven, thought.proof) = (None, None);
    }
    thought
}

#[derive(Clone)]
struct RootMove<Move> {
    /// The move, and the play that was expected after it when it was last among the best.
    line: Vec<Move>,
    score: Option<Score>,
    /// How much better than its score the move looks to a level.
    bias: Score,
}

/// The state of one thread's iterative deepening.
struct Root<S: Searcher> {
    searcher: S,
    /// The best come first.
    moves: Vec<RootMove<S::Move>>,
    unlikely: Vec<RootMove<S::Move>>,
}

impl<S: Searcher> Root<S> {
    fn deepen(mut self, first_depth: i32, limits: &Limits) -> Thought<S::Move> {
        let (mut reached, mut verdict, mut last_depth) = (0, None::<Verdict<S::Move>>, i32::MAX);
        // How much the best move and its score have changed lately.
        let mut unrest = 0.0;
        for depth in first_depth..=limits.depth.unwrap_or(MAX_DEPTH).min(MAX_DEPTH) as i32 {
            let (favourite, hope) = (self.moves[0].line[0], self.score());
            // Scores from two depths cannot be ranked together.
            let last_whole = (limits.others > 0 && depth > first_depth).then(|| self.moves.clone());
            if !self.iterate(depth, 1 + limits.others) {
                self.moves = last_whole.unwrap_or(self.moves);
                break;
            }
            let (RootMove { line, .. }, score) = (&self.moves[0], self.score());
            reached = depth as u32;
            let is_quicker =
                |known: &Verdict<_>| score > 0 && Proven::from_score(score) > Some(known.proven);
            if is_decisive(score) && verdict.as_ref().is_none_or(is_quicker) {
                let found = self.searcher.prove(line, score, depth);
                verdict = verdict.into_iter().chain(found).max_by_key(|verdict| verdict.proven);
                last_depth =
                    last_depth.min(verdict.as_ref().map_or(i32::MAX, |verdict| verdict.last_depth));
            }
            let is_settled = |mv: &RootMove<_>| mv.score.is_some_and(is_decisive);
            let is_only_move = self.moves.len() == 1 && self.unlikely.is_empty();
            let disappointment = score::chance(hope) - score::chance(score);
            unrest = unrest / 2.0
                + f32::from(line[0] != favourite)
                + disappointment.max(0.0) / UNSETTLING_FALL;
            if (depth >= last_depth && self.moves.iter().take(1 + limits.others).all(is_settled))
                || (is_only_move && depth >= DEPTH_OF_ONLY_MOVE && !limits.until_proven)
                || self.searcher.budget().is_past(CALM_SHARE + unrest / 2.0)
            {
                break;
            }
        }
        Thought {
            depth: reached,
            nodes: self.searcher.budget().nodes(),
            ..self.report(verdict, limits.others)
        }
    }

    fn score(&self) -> Score {
        self.moves[0].score.unwrap_or_else(|| self.searcher.estimate())
    }

    fn report(&self, verdict: Option<Verdict<S::Move>>, others: usize) -> Thought<S::Move> {
        let chance =
            |score: Score| score::chance((score as f32 * self.searcher.confidence()) as Score);
        let mut thought = Thought::of(self.moves[0].line.clone(), chance(self.score()));
        if let Some(Verdict { proven, line, proof, .. }) = verdict {
            thought = Thought { line, proven: Some(proven), proof, ..thought };
        }
        let rest = self.moves.iter().filter(|mv| mv.line[0] != thought.line[0]).take(others);
        let variation =
            |mv: &RootMove<_>| Some(Variation { line: mv.line.clone(), chance: chance(mv.score?) });
        Thought { others: rest.filter_map(variation).collect(), ..thought }
    }

    /// Finds the best `lines` moves at `depth`, unless the budget runs out first.
    fn iterate(&mut self, depth: i32, lines: usize) -> bool {
        for first in 0..lines.min(self.moves.len()) {
            let RootMove { score, bias, .. } = self.moves[first];
            let centre =
                score.filter(|&score| depth >= 4 && !is_decisive(score)).map(|score| score + bias);
            let mut margin = ASPIRATION;
            let best = loop {
                let centre = centre.filter(|_| margin <= 20 * ASPIRATION);
                let window = centre
                    .map_or((-INFINITE, INFINITE), |centre| (centre - margin, centre + margin));
                match self.search_moves(first, depth, window) {
                    Some(best) if best <= window.0 || best >= window.1 => margin *= 4,
                    best => break best,
                }
            };
            self.moves[..=first]
                .sort_by_key(|mv| Reverse(mv.score.map(|score| biased(score, mv.bias))));
            if best.is_none() {
                return false;
            }
        }
        true
    }

    /// Brings the best of the moves from `first` on to that place, and gives its score with its
    /// bias. `None` if the budget ran out.
    fn search_moves(
        &mut self,
        first: usize,
        depth: i32,
        (mut alpha, beta): Window,
    ) -> Option<Score> {
        let mut best = -INFINITE;
        let mut index = first;
        while best < beta && best < win_at(1) {
            if index == self.moves.len() && first == 0 && is_loss(best) {
                self.moves.append(&mut self.unlikely);
            }
            let Some(RootMove { line, score: known, bias }) = self.moves.get_mut(index) else {
                break;
            };
            let window = (biased(alpha, -*bias), biased(beta, -*bias));
            let score = self.searcher.try_root_move(line[0], window, depth - 1, index - first);
            if self.searcher.budget().is_spent() {
                return None;
            }
            best = best.max(biased(score, *bias));
            if best > alpha {
                // A score that is only a bound comes with no line, so the favourite keeps its own.
                if best < beta || index > first {
                    line.splice(1.., self.searcher.continuation().iter().copied());
                }
                (alpha, *known) = (best, Some(score));
                self.moves[first..=index].rotate_right(1);
            }
            index += 1;
        }
        Some(best)
    }
}

/// Most nodes ask for only a few of their moves, so those are picked out and never sorted.
#[inline]
pub(crate) fn take_greatest(priorities: &mut Vec<i32>) -> Option<i32> {
    let greatest = priorities.iter().copied().reduce(i32::max)?;
    let index = priorities.iter().position(|&priority| priority == greatest)?;
    Some(priorities.swap_remove(index))
}
