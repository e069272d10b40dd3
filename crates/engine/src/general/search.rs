//! Principal-variation search over any [`Judge`]. A seat may move several times in a row.
//!
//! A side is lost only once all its moves have been tried, so every decisive score is a proof.

use kavics_rules::{History, Outcome, Reason, Seat, Turn};

use super::{Indexed, Judge, SLOTS};
use crate::budget::Budget;
use crate::root::{Searcher, Window, scout};
use crate::score::{INFINITE, MAX_ESTIMATE, MAX_PLY, Score, is_decisive, is_loss, win_at};
use crate::table::{Bound, Entry, Table};

/// How far a score can be expected to move in one ply.
const SWING: Score = 130;

/// The engine would rather play on from this much behind than let the game be stopped as a draw
/// now. It minds a later draw less, so that where every line is drawn it takes the longest.
const CONTEMPT: Score = 200;

/// How many loud moves may follow the end of the main search.
const LOUD_PLIES: i32 = 10;

/// How far a seat that goes on moving is followed there. Only its most promising move is tried,
/// since the same captures can be made in very many orders.
const LONGEST_TURN: i32 = 40;

const MAX_EXPERIENCE: i32 = 1 << 10;

/// Leopards can have tens of thousands of chains.
const INDEX_BITS: u32 = 17;

pub(super) struct Search<'a, R: Judge> {
    rules: &'a R,
    root: &'a R::Position,
    weights: &'a [Score],
    table: &'a Table,
    budget: Budget,
    /// The positions that led to the present one, the game's own first.
    trail: Vec<Footprint>,
    /// How many of those are the game's own, the root included.
    played: usize,
    ends_on_repetition: bool,
    limit: usize,
    plies: Vec<Ply<R::Move>>,
    /// How well each move has done lately, for each seat.
    experience: Vec<[i32; 2]>,
}

#[derive(Clone, Copy)]
struct Footprint {
    key: u64,
    progress: u32,
    /// Moves without progress, up to here.
    idle: usize,
    /// The seat that moved here moves again.
    goes_on: bool,
}

/// What a node keeps while its children are searched.
#[derive(Clone)]
struct Ply<Move> {
    moves: Vec<Move>,
    /// For each move that is still to be tried: its priority above the bits of its index.
    queue: Vec<i32>,
    line: Vec<Move>,
}

impl<'a, R: Judge<Move: Indexed>> Search<'a, R> {
    pub fn new(
        history: &'a History<R>,
        weights: &'a [Score],
        table: &'a Table,
        budget: Budget,
    ) -> Search<'a, R> {
        let (rules, idle) = (history.rules(), history.idle_moves());
        let recent = history.positions()[history.moves().len() - idle..].iter().enumerate();
        let footprint = |(idle, position)| Footprint {
            key: rules.key(position),
            progress: rules.progress(position),
            idle,
            goes_on: false,
        };
        Search {
            rules,
            root: history.position(),
            weights,
            table,
            budget,
            trail: recent.map(footprint).collect(),
            played: idle + 1,
            ends_on_repetition: history.ends_on_repetition(),
            limit: history.limit().unwrap_or(usize::MAX),
            plies: vec![
                Ply { moves: Vec::new(), queue: Vec::new(), line: Vec::new() };
                MAX_PLY + 1
            ],
            experience: vec![[0; 2]; SLOTS],
        }
    }

    /// The score of `mv` for `seat`, whose move it is; see [`scout`].
    fn try_move(
        &mut self,
        (position, seat): (&R::Position, Seat),
        mv: R::Move,
        window: Window,
        depth: i32,
        ply: usize,
        doubt: Option<i32>,
    ) -> Score {
        let mut next = position.clone();
        self.rules.play(&mut next, mv);
        self.budget.spend(1);
        self.plies[ply + 1].line.clear();
        let for_seat = |outcome: Outcome, win: Score| {
            outcome.winner.map_or(0, |winner| if winner == seat { win } else { -win })
        };
        let mover = match self.rules.turn(&next) {
            Turn::Over(outcome) => return for_seat(outcome, win_at(ply + 1)),
            Turn::Of(mover) => mover,
        };
        let (last, progress) = (self.trail[self.trail.len() - 1], self.rules.progress(&next));
        let step = Footprint {
            key: self.rules.key(&next),
            progress,
            idle: if progress == last.progress { last.idle + 1 } else { 0 },
            goes_on: mover == seat,
        };
        if self.is_stopped_at(step) {
            let outcome = self.rules.adjudicate(&next, Reason::Repetition);
            let is_own = Some(seat) == self.rules.turn(self.root).seat();
            let contempt = CONTEMPT / (1 + ply as Score / 2) * if is_own { -1 } else { 1 };
            // No proof, since the other side may have avoided it.
            return outcome
                .winner
                .map_or(contempt, |_| for_seat(outcome, MAX_ESTIMATE - ply as Score));
        }
        self.trail.push(step);
        let score = scout(window, depth, doubt, |(alpha, beta), depth| match mover == seat {
            true => self.search((&next, mover), (alpha, beta), depth, ply + 1),
            false => -self.search((&next, mover), (-beta, -alpha), depth, ply + 1),
        });
        self.trail.pop();
        score
    }

    /// A position that stood once already in this search can be made to stand again.
    #[inline]
    fn is_stopped_at(&self, step: Footprint) -> bool {
        let first = self.trail.len() - step.idle;
        let standings =
            (first..self.trail.len()).filter(|&index| self.trail[index].key == step.key);
        let weight: usize = standings.map(|index| if index >= self.played { 2 } else { 1 }).sum();
        step.idle >= self.limit || (weight >= 2 && self.ends_on_repetition)
    }

    fn search(
        &mut self,
        (position, seat): (&R::Position, Seat),
        (mut alpha, beta): Window,
        depth: i32,
        ply: usize,
    ) -> Score {
        let (rules, window, is_principal) = (self.rules, (alpha, beta), beta - alpha > 1);
        self.plies[ply].line.clear();
        let Footprint { key, goes_on, .. } = self.trail[self.trail.len() - 1];
        let entry = if depth > 0 { self.table.probe(key, ply) } else { None };
        if let Some(entry) = entry
            .filter(|entry| !is_principal && entry.depth >= depth && entry.settles(alpha, beta))
        {
            return entry.score;
        }
        let estimate =
            rules.evaluate(position, self.weights).clamp(-MAX_ESTIMATE / 2, MAX_ESTIMATE / 2);
        let loud = rules.loud_moves(position);
        let may_rest = loud.is_none() || rules.may_rest(position);
        let is_resting = depth <= 0 && may_rest;
        if ply == MAX_PLY
            || depth <= -if goes_on { LONGEST_TURN } else { LOUD_PLIES }
            || (is_resting && (loud.is_none() || estimate >= beta))
        {
            return estimate;
        }
        if may_rest
            && !is_principal
            && !is_decisive(beta)
            && estimate - SWING * depth >= beta
            && (1..6).contains(&depth)
        {
            return estimate - SWING * depth / 2;
        }
        let is_loud = |mv: &R::Move| loud.as_ref().is_some_and(|is_loud| is_loud(mv));
        let count = self.queue_moves((position, seat), ply, entry, |mv| {
            Some(is_loud(mv)).filter(|&is_loud| is_loud || !is_resting)
        });
        let (mut best, mut best_index, mut tried) =
            (if is_resting { estimate } else { -INFINITE }, None, 0);
        while best < beta
            && let Some((index, mv)) = self.plies[ply].pop()
        {
            let is_quiet = !is_loud(&mv);
            let is_late = is_quiet && tried >= 6 + 3 * depth * depth && !is_principal;
            if (is_late && !is_loss(best)) || (is_resting && goes_on && tried > 0) {
                break;
            }
            alpha = alpha.max(best);
            let reduction = if is_quiet && depth > 2 {
                (depth.ilog2() * (tried + 1).ilog2()) as i32 / 2 - i32::from(is_principal)
            } else {
                0
            };
            // A move that has no alternative costs no depth.
            let rest = depth - i32::from(count > 1 || depth <= 0);
            let score = self.try_move(
                (position, seat),
                mv,
                (alpha, beta),
                rest,
                ply,
                (tried > 0 && depth > 0).then_some(reduction),
            );
            if self.budget.is_spent() {
                return 0;
            }
            tried += 1;
            best = best.max(score);
            if score > alpha {
                best_index = Some(index);
                self.extend_line(ply, mv, is_principal);
            }
            if is_quiet {
                let (experience, lesson) = (
                    &mut self.experience[mv.slot()][seat.index() & 1],
                    if score >= beta { 4 * depth } else { -depth },
                );
                *experience += (lesson * MAX_EXPERIENCE - lesson.abs() * *experience) / 256;
            }
        }
        if depth > 0 {
            let mv = best_index
                .map(|index| index as u16 + 1)
                .or(entry.map(|entry| entry.mv))
                .unwrap_or(0);
            self.table.store(
                key,
                ply,
                Entry { mv, score: best, bound: Bound::of(best, window.0, beta), depth },
            );
        }
        best
    }

    /// Queues the moves that `loudness` does not leave out, and counts all that there are. The table
    /// remembers a move by its place in the list, from 1.
    #[inline]
    fn queue_moves(
        &mut self,
        (position, seat): (&R::Position, Seat),
        ply: usize,
        entry: Option<Entry>,
        loudness: impl Fn(&R::Move) -> Option<bool>,
    ) -> usize {
        let Ply { moves, queue, .. } = &mut self.plies[ply];
        moves.clear();
        self.rules.generate(position, moves);
        let remembered = entry.map_or(0, |entry| usize::from(entry.mv));
        let priority = |(index, mv): (usize, &R::Move)| {
            let rank = i32::from(loudness(mv)?) + 2 * i32::from(index + 1 == remembered);
            Some(
                (4 * MAX_EXPERIENCE * rank + self.experience[mv.slot()][seat.index() & 1])
                    << INDEX_BITS
                    | index as i32,
            )
        };
        queue.clear();
        queue.extend(moves.iter().enumerate().filter_map(priority));
        moves.len()
    }

    fn extend_line(&mut self, ply: usize, mv: R::Move, is_principal: bool) {
        if let (Ok([this, next]), true) =
            (self.plies.get_disjoint_mut([ply, ply + 1]), is_principal)
        {
            this.line.clear();
            this.line.push(mv);
            this.line.extend_from_slice(&next.line);
        }
    }
}

impl<Move: Copy> Ply<Move> {
    #[inline]
    fn pop(&mut self) -> Option<(usize, Move)> {
        let index =
            (crate::root::take_greatest(&mut self.queue)? & ((1 << INDEX_BITS) - 1)) as usize;
        Some((index, self.moves[index]))
    }
}

impl<R: Judge<Move: Indexed>> Searcher for Search<'_, R> {
    type Move = R::Move;

    fn estimate(&self) -> Score {
        self.rules.evaluate(self.root, self.weights).clamp(-MAX_ESTIMATE, MAX_ESTIMATE)
    }

    fn try_root_move(&mut self, mv: R::Move, window: Window, depth: i32, rank: usize) -> Score {
        let doubt = (rank > 0).then(|| ((depth + 1).ilog2() * (rank + 1).ilog2()) as i32 / 3);
        let seat = self.rules.turn(self.root).seat().expect("the game is running");
        self.try_move((self.root, seat), mv, window, depth, 0, doubt)
    }

    fn continuation(&self) -> &[R::Move] {
        &self.plies[1].line
    }

    fn budget(&self) -> &Budget {
        &self.budget
    }
}
