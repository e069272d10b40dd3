//! The value of every position that can be reached, worked back from the ends of the game.

use std::collections::VecDeque;
use std::sync::Arc;

use kavics_rules::{Rules, Seat, Turn};

use super::Oracle;
use crate::budget::Budget;
use crate::score::{self, Score};

/// Positions go by their 64-bit keys. That two of Piramis's share one has a chance of about one in
/// a million, and its known values are tested.
pub(crate) struct Atlas {
    index: Index,
    /// For seat 1, by index: 0, or plus or minus one more than the plies to a win.
    values: Vec<i16>,
}

/// Numbers keys in the order in which they come, by linear probing.
struct Index {
    keys: Vec<u64>,
    /// A key's number plus one, under seven more bits of the key that spare most looks at `keys`.
    slots: Vec<u32>,
}

impl Index {
    const NUMBER_BITS: u32 = 25;

    fn home(&self, key: u64) -> usize {
        key as usize & (self.slots.len() - 1)
    }

    /// The key's number, or else the free slot where it belongs.
    #[inline]
    fn find(&self, key: u64) -> Result<u32, usize> {
        let mut at = self.home(key);
        while self.slots[at] != 0 {
            let number = (self.slots[at] ^ Index::tag(key)) - 1;
            if number >> Index::NUMBER_BITS == 0 && self.keys[number as usize] == key {
                return Ok(number);
            }
            at = (at + 1) & (self.slots.len() - 1);
        }
        Err(at)
    }

    fn tag(key: u64) -> u32 {
        (key >> 32) as u32 >> Index::NUMBER_BITS << Index::NUMBER_BITS
    }

    /// The key's number, and whether it is new.
    #[inline]
    fn number(&mut self, key: u64) -> (u32, bool) {
        let slot = match self.find(key) {
            Ok(number) => return (number, false),
            Err(slot) => slot,
        };
        self.keys.push(key);
        self.slots[slot] = Index::tag(key) | self.keys.len() as u32;
        if 4 * self.keys.len() > 3 * self.slots.len() {
            self.slots = vec![0; 4 * self.slots.len()];
            for (&key, number) in self.keys.iter().zip(1..) {
                let free = (self.home(key)..)
                    .map(|at| at & (self.slots.len() - 1))
                    .find(|&at| self.slots[at] == 0);
                self.slots[free.expect("the table has room")] = Index::tag(key) | number;
            }
        }
        (self.keys.len() as u32 - 1, true)
    }
}

/// The positions, by their numbers, with the moves between them.
struct Graph {
    /// The seat to move, or the winner of a game that is over. `None` for one that was drawn.
    seats: Vec<Option<Seat>>,
    /// How many moves each has. No game here has more than 255.
    degrees: Vec<u8>,
    /// Where the moves lead, position after position.
    targets: Vec<u32>,
}

impl Atlas {
    /// `None` if the budget runs out.
    pub fn new<R: Rules>(rules: &R, start: &R::Position, budget: &mut Budget) -> Option<Atlas> {
        let (index, graph) = explore(rules, start, budget)?;
        Some(Atlas { index, values: work_back(graph, budget)? })
    }

    pub fn holds(&self, key: u64) -> bool {
        self.index.find(key).is_ok()
    }

    /// How many positions there are, finished ones included.
    pub fn states(&self) -> u64 {
        self.values.len() as u64
    }

    /// The most plies that the seat to move anywhere needs for a forced win, if turns alternate.
    pub fn longest_win(&self) -> u32 {
        let plies =
            self.values.iter().map(|value| u32::from(value.unsigned_abs()).saturating_sub(1));
        plies.filter(|plies| plies % 2 == 1).max().unwrap_or(0)
    }
}

impl<R: Rules> Oracle<R> for Arc<Atlas> {
    fn value(&mut self, rules: &R, position: &R::Position) -> Option<Score> {
        let value = Score::from(self.values[self.index.find(rules.key(position)).ok()? as usize]);
        let for_mover =
            if rules.turn(position).seat() == Some(Seat::FIRST) { value } else { -value };
        Some(for_mover.signum() * score::win_at(value.unsigned_abs().saturating_sub(1) as usize))
    }
}

fn explore<R: Rules>(
    rules: &R,
    start: &R::Position,
    budget: &mut Budget,
) -> Option<(Index, Graph)> {
    /// Successors are made in batches, so that the memory reads of their look-ups overlap.
    const BATCH: usize = 32;
    let mut index = Index { keys: Vec::new(), slots: vec![0; 1 << 9] };
    let mut graph = Graph { seats: Vec::new(), degrees: Vec::new(), targets: Vec::new() };
    let (mut frontier, mut moves, mut successors) =
        (VecDeque::from([start.clone()]), Vec::new(), Vec::new());
    index.number(rules.key(start));
    while !frontier.is_empty() {
        for position in frontier.drain(..BATCH.min(frontier.len())) {
            moves.clear();
            graph.seats.push(match rules.turn(&position) {
                Turn::Over(outcome) => outcome.winner,
                Turn::Of(seat) => {
                    rules.generate(&position, &mut moves);
                    Some(seat)
                }
            });
            graph.degrees.push(moves.len().try_into().ok()?);
            successors.extend(moves.iter().map(|&mv| {
                let mut next = position.clone();
                rules.play(&mut next, mv);
                (rules.key(&next), next)
            }));
        }
        std::hint::black_box(
            successors.iter().fold(0, |sum, &(key, _)| sum ^ index.slots[index.home(key)]),
        );
        for (key, next) in successors.drain(..) {
            let (number, is_new) = index.number(key);
            graph.targets.push(number);
            frontier.extend(is_new.then_some(next));
        }
        budget.spend(BATCH as u64);
        if budget.is_spent() || index.keys.len() >> (Index::NUMBER_BITS - 1) > 0 {
            return None;
        }
    }
    Some((index, graph))
}

/// A position is won once one move wins, and lost once all lose. Taking positions in the order in
/// which they are decided makes wins as quick, and losses as slow, as they can be.
fn work_back(mut graph: Graph, budget: &mut Budget) -> Option<Vec<i16>> {
    let (starts, sources) = reverse(&graph.degrees, std::mem::take(&mut graph.targets));
    let sign = |seat: Option<Seat>| seat.map_or(0, |seat| if seat == Seat::FIRST { 1 } else { -1 });
    let end = |(&seat, &moves): (&Option<Seat>, &u8)| if moves == 0 { sign(seat) } else { 0 };
    let mut values: Vec<i16> = graph.seats.iter().zip(&graph.degrees).map(end).collect();
    let mut decided: VecDeque<u32> =
        (0..values.len() as u32).filter(|&number| values[number as usize] != 0).collect();
    while let Some(number) = decided.pop_front().map(|number| number as usize) {
        let value = values[number];
        for &source in &sources[starts[number] as usize..starts[number + 1] as usize] {
            let (open_moves, wants_it) = (
                &mut graph.degrees[source as usize],
                sign(graph.seats[source as usize]) == value.signum(),
            );
            if *open_moves == 1 || (*open_moves > 1 && wants_it) {
                values[source as usize] = value + value.signum();
                decided.push_back(source);
                *open_moves = 0;
            }
            *open_moves = open_moves.saturating_sub(1);
        }
        budget.spend(1);
        if budget.is_spent() {
            return None;
        }
    }
    Some(values)
}

/// The positions that moves come from, grouped by where they lead, and where each group starts.
fn reverse(degrees: &[u8], targets: Vec<u32>) -> (Vec<u32>, Vec<u32>) {
    let mut starts = vec![0_u32; degrees.len() + 1];
    targets.iter().for_each(|&target| starts[target as usize] += 1);
    (1..starts.len()).for_each(|number| starts[number] += starts[number - 1]);
    let mut sources = vec![0; targets.len()];
    let origins = degrees
        .iter()
        .zip(0..)
        .flat_map(|(&moves, source)| std::iter::repeat_n(source, moves.into()));
    for (source, target) in origins.zip(targets) {
        starts[target as usize] -= 1;
        sources[starts[target as usize] as usize] = source;
    }
    (starts, sources)
}
