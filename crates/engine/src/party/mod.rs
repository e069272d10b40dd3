//! Pente for three to nine: a tree search in which every side picks what is best for itself.
//!
//! Alpha-beta needs two sides with opposite aims. This search backs up each side's chances
//! instead, and spends its visits by PUCT, so a narrow line can go several rounds deep.

mod survey;

use std::ops::Range;
use std::time::Instant;

use fastrand::Rng;
use kavics_rules::pente::{Move, Pente, Position};
use kavics_rules::{History, MAX_SEATS, Rules};

use crate::budget::Budget;
use crate::{Limits, Thought};
use survey::Survey;

/// Each side's expected score.
type Chances = [f32; MAX_SEATS];

/// How many nodes of the row search take as long as one here.
const NODE_COST: u64 = 30;

/// How many of its most promising moves a side considers.
const WIDTH: usize = 12;

/// How readily the search leaves the best move so far for one that it has tried less.
const CURIOSITY: f32 = 0.35;

/// The tree stops growing here, at about 70 MB.
const MAX_NODES: usize = 2_400_000;

struct Node {
    mv: Move,
    prior: f32,
    visits: u32,
    /// The sum, over the visits, of the chances of the side that made the move.
    worth: f32,
    children: Range<u32>,
}

impl Node {
    fn mean(&self) -> Option<f32> {
        (self.visits > 0).then(|| self.worth / self.visits as f32)
    }
}

struct Tree<'a> {
    rules: &'a Pente,
    nodes: Vec<Node>,
    depth: u32,
}

pub(crate) fn think(
    history: &History<Pente>,
    limits: &Limits,
    started: Instant,
    rng: &mut Rng,
) -> Thought<Move> {
    let (rules, position) = (history.rules(), history.position());
    let survey = Survey::new(rules, position);
    let mut moves = survey.ranked_moves();
    if let Move::Place { point, .. } = moves[0].0
        && rules.wins_at(position, position.mover(), point)
    {
        return Thought::win_in_one(moves[0].0);
    }
    if let Some(level) = limits.level {
        moves = level.notice(&moves, rng);
        moves
            .iter_mut()
            .for_each(|(_, appeal)| *appeal *= 2.0 * crate::score::chance(level.misjudge(rng)));
        moves.sort_by(|a, b| b.1.total_cmp(&a.1));
    }
    let mut tree = Tree { rules, nodes: Vec::new(), depth: 0 };
    let choices = tree.grow(&moves);
    let mut budget = Budget::new(limits, started, NODE_COST);
    while !budget.is_spent() && choices.len() > 1 && tree.nodes.len() < MAX_NODES {
        tree.visit(choices.clone(), &mut position.clone(), 1);
        budget.spend(1);
    }
    let line: Vec<&Node> =
        std::iter::successors(tree.favourite(&choices), |node| tree.favourite(&node.children))
            .collect();
    let chance = line[0].mean().unwrap_or(survey.chances()[position.mover().index()]);
    let line = line.iter().map(|node| node.mv).collect();
    Thought { depth: tree.depth, nodes: budget.nodes(), ..Thought::of(line, chance) }
}

impl Tree<'_> {
    /// Adds the first of `moves`, which come with their appeal, as nodes.
    fn grow(&mut self, moves: &[(Move, f32)]) -> Range<u32> {
        let moves = &moves[..moves.len().min(WIDTH)];
        let total: f32 = moves.iter().map(|(_, appeal)| appeal * appeal).sum();
        let start = self.nodes.len() as u32;
        let node = |&(mv, appeal): &(Move, f32)| Node {
            mv,
            prior: appeal * appeal / total,
            visits: 0,
            worth: 0.0,
            children: 0..0,
        };
        self.nodes.extend(moves.iter().map(node));
        start..self.nodes.len() as u32
    }

    /// Follows the most promising of `choices` down to a new position, and gives its chances.
    fn visit(&mut self, choices: Range<u32>, position: &mut Position, depth: u32) -> Chances {
        self.depth = self.depth.max(depth);
        let (index, side) = (self.select(&choices), position.mover());
        self.rules.play(position, self.nodes[index].mv);
        let chances = if let Some(outcome) = position.outcome() {
            let share = 1.0 / self.rules.seats() as f32;
            std::array::from_fn(|side| {
                outcome.winner.map_or(share, |winner| f32::from(winner.index() == side))
            })
        } else if self.nodes[index].children.is_empty() {
            let survey = Survey::new(self.rules, position);
            self.nodes[index].children = self.grow(&survey.ranked_moves());
            survey.chances()
        } else {
            self.visit(self.nodes[index].children.clone(), position, depth + 1)
        };
        self.nodes[index].visits += 1;
        self.nodes[index].worth += chances[side.index()];
        chances
    }

    fn select(&self, choices: &Range<u32>) -> usize {
        let nodes = self.slice(choices);
        let (visits, worth) = nodes
            .iter()
            .fold((0, 0.0), |(visits, worth), node| (visits + node.visits, worth + node.worth));
        let (usual, urge) =
            (worth / visits.max(1) as f32, CURIOSITY * (visits as f32 + 1.0).sqrt());
        let promise = |node: &Node| {
            node.mean().unwrap_or(usual) + urge * node.prior / (1 + node.visits) as f32
        };
        let best = (0..nodes.len())
            .rev()
            .max_by(|&a, &b| promise(&nodes[a]).total_cmp(&promise(&nodes[b])));
        choices.start as usize + best.expect("a running game has a move")
    }

    /// The most visited, or among equals the first.
    fn favourite(&self, choices: &Range<u32>) -> Option<&Node> {
        self.slice(choices).iter().rev().max_by_key(|node| node.visits)
    }

    fn slice(&self, range: &Range<u32>) -> &[Node] {
        &self.nodes[range.start as usize..range.end as usize]
    }
}
