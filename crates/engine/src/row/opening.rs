//! Openings in which one player places stones and the other picks a colour.

use std::time::Instant;

use fastrand::Rng;
use kavics_rules::grid::Point;
use kavics_rules::pente::{Move, Pente, Position, Step};
use kavics_rules::{Rules, Spec, SpecError};

use super::board::Board;
use super::{Knowledge, Player};
use crate::budget::Budget;
use crate::table::Table;
use crate::{Limits, Proven, Thought};

/// How many openings are compared in each round; the better ones go on to a deeper look.
const ROUNDS: [usize; 3] = [48, 12, 4];

/// More thought than this makes an opening no fairer.
const MOST_NODES: u64 = 5_000_000;

/// Opening stones keep within this many steps of the centre.
const SPREAD: i16 = 4;

/// In the first few stones the search overrates having the move: self-play splits its games
/// about evenly from openings in which it gives the mover this much more than half.
const MOVER_BIAS: f32 = 0.03;

/// Offered Swap2's choice, a position this close to even is handed back with two more stones.
const TOO_EVEN_TO_CHOOSE: f32 = 0.03;

/// Four stones of a tournament opening, by lot, after which the chances are about even.
pub(crate) fn draw_lots(spec: &Spec, limits: &Limits) -> Result<String, SpecError> {
    let rules = Pente::new(&spec.with("opening", "tournament")?)?;
    let table = &Table::new(1 << 18);
    let knowledge = Knowledge::built_in(&rules);
    let mut player = Player {
        knowledge,
        table,
        limits,
        started: Instant::now(),
        rng: Rng::with_seed(limits.seed),
    };
    let stones =
        player.balance(&rules, &rules.start(), 4, limits.expected_nodes().min(MOST_NODES)).line;
    Ok(stones.iter().map(Move::to_string).collect::<Vec<_>>().join("+"))
}

impl Player<'_> {
    /// Acts in an opening that still has a choice of colour ahead.
    pub(super) fn open(&mut self, rules: &Pente, position: &Position) -> Thought<Move> {
        let nodes = self.limits.expected_nodes().min(MOST_NODES);
        let stones_before_choice = |skipped: usize| {
            let steps = &rules.steps_left(position)[skipped..];
            skipped + steps.iter().take_while(|step| !step.offers_colours()).count()
        };
        match rules.step(position) {
            Some(Step::Choose(_)) => self.choose_colour(rules, position, self.budget()),
            Some(Step::ChooseOrStone(_)) => {
                let choice = self.choose_colour(rules, position, self.budget().part(nodes / 2));
                if choice.chance > 0.5 + TOO_EVEN_TO_CHOOSE {
                    return choice;
                }
                let stones = self.balance(rules, position, stones_before_choice(1), nodes / 2);
                Thought { nodes: choice.nodes + stones.nodes, ..stones }
            }
            _ => self.balance(rules, position, stones_before_choice(0), nodes),
        }
    }

    fn choose_colour(
        &mut self,
        rules: &Pente,
        position: &Position,
        budget: Budget,
    ) -> Thought<Move> {
        let thought = self.assess(rules, position, budget);
        let chooser = rules.turn(position).seat().expect("the game is running");
        let wants_the_move = thought.chance >= 0.5;
        let keeps = wants_the_move == (position.side_of(chooser) == position.mover());
        let line =
            [if keeps { Move::Keep } else { Move::Swap }].into_iter().chain(thought.line).collect();
        let proven = thought.proven.map(|proven| match proven {
            Proven::Win { plies } | Proven::Loss { plies } => Proven::Win { plies: plies + 1 },
            Proven::Draw => Proven::Draw,
        });
        Thought { line, chance: thought.chance.max(1.0 - thought.chance), proven, ..thought }
    }

    /// The chances of the side whose stone is next, once the colours are settled.
    fn assess(&mut self, rules: &Pente, position: &Position, budget: Budget) -> Thought<Move> {
        let mut position = position.clone();
        if rules.step(&position).is_some_and(Step::offers_colours) {
            rules.play(&mut position, Move::Keep);
        }
        let limits = &Limits::default();
        let mut judge = Player { limits, rng: self.rng.fork(), ..*self };
        let thought = judge.search(&Board::new(rules, self.knowledge, position), budget);
        let doubt = 4.0 * thought.chance * (1.0 - thought.chance);
        Thought { chance: thought.chance - MOVER_BIAS * doubt, ..thought }
    }

    /// The next `stones` stones, such that neither colour is the better choice after them.
    fn balance(
        &mut self,
        rules: &Pente,
        position: &Position,
        stones: usize,
        nodes: u64,
    ) -> Thought<Move> {
        let mut openings = Vec::new();
        for _ in 0..4 * ROUNDS[0] {
            let opening = self.random_opening(rules, position, stones);
            if openings.len() < ROUNDS[0] && !openings.iter().any(|(_, known)| *known == opening) {
                openings.push((0.5, opening));
            }
        }
        let mut budget = self.budget();
        for survivors in ROUNDS {
            openings.truncate(survivors);
            for (lead, (_, position)) in &mut openings {
                if budget.is_spent() {
                    break;
                }
                let thought = self.assess(
                    rules,
                    position,
                    budget.part(nodes / (ROUNDS.len() * survivors) as u64),
                );
                budget.spend(thought.nodes);
                // The shallower rounds still count, since one search's score is noisy.
                *lead = (*lead + 2.0 * (thought.chance - 0.5).abs()) / 3.0;
            }
            openings.sort_by(|a, b| f32::total_cmp(&a.0, &b.0));
        }
        let (_, (line, _)) = openings.swap_remove(0);
        Thought { nodes: budget.nodes(), ..Thought::of(line, 0.5) }
    }

    fn random_opening(
        &mut self,
        rules: &Pente,
        position: &Position,
        stones: usize,
    ) -> (Vec<Move>, Position) {
        let (grid, mut position) = (rules.grid(), position.clone());
        let central: Vec<Point> =
            grid.points().filter(|&point| grid.distance(grid.centre(), point) <= SPREAD).collect();
        let mut place = |_| {
            let legal: Vec<Move> = central
                .iter()
                .map(|&point| Move::at(point))
                .filter(|&mv| rules.check(&position, mv).is_ok())
                .collect();
            let mv = self.rng.choice(legal).expect("an opening leaves room in the centre");
            rules.play(&mut position, mv);
            mv
        };
        ((0..stones).map(&mut place).collect(), position)
    }
}
