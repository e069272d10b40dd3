//! Principal-variation search, with a search of forcing lines at its leaves.
//!
//! The search is selective, so a win that it finds is only a strong hint. With `is_sound` set, a
//! side is lost only once every legal move has been tried, and a win is a proof.

use kavics_rules::grid::Point;

use super::board::Board;
use super::moves::{MoveQueue, Stone};
use super::points::PointSet;
use super::shape::TAKES;
use super::weights::Weights;
use crate::budget::Budget;
use crate::root::{Searcher, Window, scout};
use crate::score::{INFINITE, MAX_PLY, Score, is_decisive, is_loss, win_at};
use crate::table::{Bound, Entry, Table};

/// How many forcing moves may follow the end of the main search.
const ATTACKS: i32 = 6;

/// How far a score can be expected to move in one ply.
const SWING: Score = 110;

/// The most that experience adds to, or takes from, a move's priority.
const MAX_EXPERIENCE: i32 = 2 * Weights::ONE;

pub(super) struct Search<'a> {
    board: Board<'a>,
    budget: Budget,
    is_sound: bool,
    /// Up to this ply, a forced reply costs no depth.
    extension_limit: usize,
    table: &'a Table,
    plies: Vec<Ply>,
    /// How well each point has done lately, for each side.
    experience: Box<[[i32; Point::COUNT]; 2]>,
}

/// What a node keeps while its children are searched.
#[derive(Clone, Default)]
struct Ply {
    queue: MoveQueue,
    line: Vec<Stone>,
}

/// One node's progress through its moves.
struct Node {
    depth: i32,
    ply: usize,
    alpha: Score,
    beta: Score,
    /// The mover has to prevent a loss in one.
    is_forced: bool,
    best: Score,
    best_stone: Stone,
    tried: i32,
}

impl Node {
    fn is_principal(&self) -> bool {
        self.beta - self.alpha > 1
    }

    /// Whether a move is too far down the order to be tried. `gap` is its priority below the first.
    fn can_skip(&self, gap: i32) -> bool {
        let is_late = self.tried >= 3 + 2 * self.depth || gap > Weights::ONE * (5 + self.depth) / 2;
        is_late && !self.is_forced && !is_loss(self.best)
    }

    fn reduction(&self, gap: i32) -> i32 {
        if self.tried == 0 || self.is_forced {
            return 0;
        }
        let lateness = (self.depth.ilog2() * (self.tried + 1).ilog2()) as i32;
        (lateness * Weights::ONE / 3 + gap / 2) / Weights::ONE - i32::from(self.is_principal())
    }
}

impl<'a> Search<'a> {
    pub fn new(board: Board<'a>, table: &'a Table, budget: Budget) -> Search<'a> {
        let (plies, experience) = (vec![Ply::default(); MAX_PLY + 1], Box::new([[0; _]; 2]));
        Search { board, budget, is_sound: false, extension_limit: 0, table, plies, experience }
    }

    /// The score of `stone` for its mover; see [`scout`].
    fn try_move(
        &mut self,
        stone: Stone,
        window: Window,
        depth: i32,
        ply: usize,
        doubt: Option<i32>,
    ) -> Score {
        let undo = self.board.play(stone);
        self.budget.spend(1);
        let score = scout(window, depth, doubt, |(alpha, beta), depth| {
            -self.search(-beta, -alpha, depth, ply + 1)
        });
        self.board.undo(&undo);
        score
    }

    fn search(&mut self, alpha: Score, beta: Score, depth: i32, ply: usize) -> Score {
        if depth <= 0 || ply == MAX_PLY {
            return self.force(alpha, beta, ATTACKS, ply);
        }
        if let Some(score) = self.verdict(ply) {
            return score;
        }
        // With no win in one, nothing is better than a win in two, or worse than a loss at once.
        let (alpha, beta) = (alpha.max(-win_at(ply + 1)), beta.min(win_at(ply + 2)));
        if alpha >= beta {
            return alpha;
        }
        let defences = self.board.defences();
        let is_forced = defences.is_some();
        let mut node = Node {
            depth,
            ply,
            alpha,
            beta,
            is_forced,
            best: -INFINITE,
            best_stone: Stone::NONE,
            tried: 0,
        };
        let key = self.board.position.key();
        let entry = self.table.probe(key, ply);
        if !node.is_principal()
            && let Some(score) = self.shortcut(&node, entry)
        {
            return score;
        }
        let remembered =
            entry.map(|entry| Stone(entry.mv)).filter(|&stone| self.board.is_legal(stone));
        if let Some(stone) = remembered {
            self.visit(&mut node, stone, 0);
        }
        if node.best < beta {
            let points = defences.unwrap_or_else(|| self.board.candidates());
            self.visit_all(&mut node, points, remembered);
            if !is_forced
                && is_loss(node.best)
                && node.best < beta
                && (self.is_sound || node.tried == 0)
            {
                let rest = self.board.legal_points() - points;
                self.visit_all(&mut node, rest, remembered);
            }
        }
        if self.budget.is_spent() {
            return 0;
        }
        // Every move that was left out of a forced reply loses to the next one.
        let score = node.best.max(-win_at(ply + 2 - usize::from(self.board.position.faces_row())));
        let bound = Bound::of(score, alpha, beta);
        let stone =
            if bound == Bound::Upper { remembered.unwrap_or(Stone::NONE) } else { node.best_stone };
        self.table.store(
            key,
            ply,
            Entry { mv: stone.0, score, bound, depth, is_sound: self.is_sound },
        );
        score
    }

    /// The score of a game that is over, or that the mover wins at once.
    #[inline]
    fn verdict(&mut self, ply: usize) -> Option<Score> {
        self.plies[ply].line.clear();
        self.board.result(ply).or_else(|| {
            self.plies[ply].line.push(self.board.winning_point()?.into());
            Some(win_at(ply + 1))
        })
    }

    /// A score for a null-window node without looking at its moves.
    fn shortcut(&mut self, node: &Node, entry: Option<Entry>) -> Option<Score> {
        let &Node { alpha, beta, depth, ply, .. } = node;
        if let Some(entry) = entry.filter(|entry| entry.settles(alpha, beta)) {
            let is_trusted = match is_decisive(entry.score) {
                true => {
                    (entry.is_sound || !self.is_sound)
                        && (entry.depth >= depth || (entry.score > 0) == (entry.score >= beta))
                }
                false => entry.depth >= depth && !self.is_sound,
            };
            if is_trusted {
                return Some(entry.score);
            }
        }
        if node.is_forced || is_decisive(beta) {
            return None;
        }
        let estimate = self.board.evaluate();
        if estimate - SWING * depth >= beta && !self.board.is_threatened() {
            return Some(estimate - SWING * depth / 2);
        }
        let is_hopeless = estimate + SWING * (1 + depth * depth) <= alpha;
        is_hopeless.then(|| self.force(alpha, beta, ATTACKS, ply)).filter(|&score| score <= alpha)
    }

    fn visit_all(&mut self, node: &mut Node, points: PointSet, done: Option<Stone>) {
        let experience = &self.experience[self.board.mover().index() & 1];
        self.plies[node.ply].queue.fill(&self.board, points, |point| experience[point.index()]);
        let mut top = None;
        while let Some((stone, priority)) = self.plies[node.ply].queue.pop() {
            let gap = *top.get_or_insert(priority) - priority;
            if node.best >= node.beta || node.can_skip(gap) || self.budget.is_spent() {
                return;
            }
            if Some(stone) != done {
                self.visit(node, stone, gap);
            }
        }
    }

    fn visit(&mut self, node: &mut Node, stone: Stone, gap: i32) {
        let depth = node.depth - i32::from(!node.is_forced || node.ply > self.extension_limit);
        let doubt = (node.tried > 0).then(|| node.reduction(gap));
        let score = self.try_move(stone, (node.alpha, node.beta), depth, node.ply, doubt);
        node.tried += 1;
        if score > node.best {
            (node.best, node.best_stone) = (score, stone);
        }
        if !node.is_forced {
            self.learn(stone, if score >= node.beta { 4 * node.depth } else { -node.depth });
        }
        if score > node.alpha && node.is_principal() {
            self.extend_line(node.ply, stone);
        }
        node.alpha = node.alpha.max(score).min(node.beta - 1);
    }

    fn learn(&mut self, stone: Stone, lesson: i32) {
        let experience =
            &mut self.experience[self.board.mover().index() & 1][stone.point().index()];
        *experience += (lesson * MAX_EXPERIENCE - lesson.abs() * *experience) / 256;
    }

    fn extend_line(&mut self, ply: usize, stone: Stone) {
        let [this, next] = self.plies.get_disjoint_mut([ply, ply + 1]).expect("a ply has a next");
        this.line.clear();
        this.line.push(stone);
        this.line.extend_from_slice(&next.line);
    }

    /// Follows threats and their answers, until the mover would rather leave things as they are.
    fn force(&mut self, mut alpha: Score, beta: Score, attacks_left: i32, ply: usize) -> Score {
        if let Some(score) = self.verdict(ply) {
            return score;
        }
        if ply == MAX_PLY || attacks_left < -ATTACKS {
            return self.board.evaluate();
        }
        let (mut best, points, attacks_left) = if let Some(defences) = self.board.defences() {
            let loss = -win_at(ply + 2 - usize::from(self.board.position.faces_row()));
            (loss, defences, attacks_left - 1)
        } else {
            let estimate = self.board.evaluate();
            if estimate >= beta || attacks_left <= 0 {
                return estimate;
            }
            let takes = self.board.summary().points(self.board.mover(), TAKES);
            let attacks = self.board.attacks();
            (
                estimate,
                if attacks_left == ATTACKS { attacks | takes } else { attacks },
                attacks_left - 1,
            )
        };
        self.plies[ply].queue.fill(&self.board, points, |_| 0);
        while best < beta
            && !self.budget.is_spent()
            && let Some((stone, _)) = self.plies[ply].queue.pop()
        {
            alpha = alpha.max(best);
            let undo = self.board.play(stone);
            self.budget.spend(1);
            let score = -self.force(-beta, -alpha, attacks_left, ply + 1);
            self.board.undo(&undo);
            if score > best {
                best = score;
                if beta - alpha > 1 {
                    self.extend_line(ply, stone);
                }
            }
        }
        best
    }
}

impl Searcher for Search<'_> {
    type Move = Stone;

    fn estimate(&self) -> Score {
        self.board.evaluate()
    }

    fn prepare(&mut self, depth: i32, is_sound: bool) {
        (self.extension_limit, self.is_sound) = (2 * depth as usize, is_sound);
    }

    fn try_root_move(
        &mut self,
        stone: Stone,
        window: Window,
        depth: i32,
        doubt: Option<i32>,
    ) -> Score {
        self.try_move(stone, window, depth, 0, doubt)
    }

    fn continuation(&self) -> &[Stone] {
        &self.plies[1].line
    }

    fn budget(&self) -> &Budget {
        &self.budget
    }
}
