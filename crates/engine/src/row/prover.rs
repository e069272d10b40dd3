//! Turns a win that the search believes in into a [`Proof`].
//!
//! The search only suggests the winner's moves. The loser gets every move that could matter:
//!
//! - facing a loss in one, its [defences](super::board::Board::defences);
//! - facing a win by forcing moves alone, the points of that win's *zone*;
//! - otherwise every legal move.
//!
//! A stone outside the zone changes nothing in such a win. It stands on no point that is played,
//! is never captured, flanks no stone, and gives its side no four.

use std::sync::Arc;

use foldhash::HashMap;

use super::crossing::{FLANKS, FOUR, TAKES};
use super::moves::{MoveQueue, Stone};
use super::points::PointSet;
use super::proof::{Answers, Attack, Proof};
use super::search::Search;
use super::tuning::PLY;
use crate::score::{MAX_PLY, win_at};
use crate::table::{Bound, Entry};

/// A proof of more positions is given up, which keeps it within about 10 MB.
const MOST_POSITIONS: usize = 30_000;

/// A part of a proof.
#[derive(Clone)]
struct Won<T> {
    how: T,
    plies: usize,
    /// Only where the loser always faces a loss in one.
    zone: Option<PointSet>,
    /// The longest resistance, from its end.
    line: Vec<Stone>,
}

/// What the loser is up against.
struct Plight {
    /// Every move that could matter.
    points: PointSet,
    /// The answer to the others.
    threat: Option<Won<Arc<Attack>>>,
    /// This position's part of a zone, if the loser faces a loss in one.
    zone: Option<PointSet>,
}

/// What the winner has to do.
#[derive(Clone, Copy)]
struct Task {
    ply: usize,
    /// The ply by which the search expects the win. A slower one is second best.
    deadline: usize,
    /// How many plies deep the search may look for a move. At 0, only forcing moves count.
    depth: i32,
}

impl Task {
    fn next(self) -> Task {
        Task { ply: self.ply + 1, ..self }
    }
}

/// Remembers the wins that it has proved, by their positions' keys.
#[derive(Default)]
pub(super) struct Prover {
    known: HashMap<u64, Won<Arc<Attack>>>,
}

/// A proof, with the most plies that it takes and a line that takes them.
pub(super) type Proved = (Proof, usize, Vec<Stone>);

impl Prover {
    /// Shows that `stone` wins, as a search to `depth` expects it to within `plies`.
    pub fn win(
        &mut self,
        search: &mut Search,
        stone: Stone,
        plies: usize,
        depth: i32,
    ) -> Option<Proved> {
        let won = self.attack_with(search, stone, Task { ply: 0, deadline: plies, depth })?;
        Some((Proof::Win(won.how), won.plies, won.line.into_iter().rev().collect()))
    }

    /// Shows that every move loses.
    pub fn loss(&mut self, search: &mut Search, plies: usize, depth: i32) -> Option<Proved> {
        let won = self.defend(search, Task { ply: 0, deadline: plies, depth })?;
        Some((Proof::Loss(won.how), won.plies, won.line.into_iter().rev().collect()))
    }

    /// The winner is to move.
    fn attack(&mut self, search: &mut Search, task: Task) -> Option<Won<Arc<Attack>>> {
        if let Some(point) = search.board.winning_point() {
            return Some(finish(search, point.into()));
        }
        let key = search.board.position.key();
        if let Some(won) = self.known.get(&key).filter(|won| task.depth > 0 || won.zone.is_some()) {
            return Some(won.clone());
        }
        let won = suggestion(search, task)
            .and_then(|(stone, task)| self.attack_with(search, stone, task));
        match &won {
            Some(won) => drop(self.known.insert(key, won.clone())),
            None if task.depth > 0 => forget(search, Stone::NONE),
            None => {}
        }
        won
    }

    fn attack_with(
        &mut self,
        search: &mut Search,
        stone: Stone,
        task: Task,
    ) -> Option<Won<Arc<Attack>>> {
        let zone = zone_of_attack(search, stone);
        let mut won = search.after(stone, |search| match search.board.result(0) {
            Some(score) => (score < 0).then(Won::nothing),
            None => self.defend(search, task.next()),
        })?;
        won.line.push(stone);
        let attack = Attack { mv: stone.into(), answers: won.how };
        Some(Won {
            how: Arc::new(attack),
            plies: won.plies + 1,
            zone: won.zone.map(|rest| rest | zone),
            line: won.line,
        })
    }

    /// The loser is to move.
    fn defend(&mut self, search: &mut Search, task: Task) -> Option<Won<Answers>> {
        let is_too_large = task.ply + 4 > MAX_PLY || self.known.len() > MOST_POSITIONS;
        if is_too_large || search.board.winning_point().is_some() {
            return None;
        }
        let Plight { points, threat, zone } = self.plight(search, task)?;
        let mut won = Won { zone, ..Won::nothing() };
        let mut queue = MoveQueue::default();
        queue.fill(&search.board, points, |_| 0);
        while let Some((stone, _)) = queue.pop() {
            let answer = search.after(stone, |search| match search.board.result(0) {
                Some(score) => (score > 0).then_some(None),
                None => self.attack(search, task.next()).map(Some),
            });
            let Some(answer) = answer.filter(|_| !search.budget.is_spent()) else {
                if task.depth > 0 {
                    forget(search, stone);
                }
                return None;
            };
            won.include(stone, answer.as_ref());
            won.how.listed.extend(answer.map(|answer| (stone.into(), answer.how)));
        }
        if let Some(idle) = (search.board.legal_points() - points).into_iter().next() {
            won.include(idle.into(), threat.as_ref());
        }
        won.how.otherwise = threat.map(|threat| threat.how);
        Some(won)
    }

    /// `None` where the loser has a free move, and the task allows none.
    fn plight(&mut self, search: &mut Search, task: Task) -> Option<Plight> {
        let (board, defences) = (&search.board, search.board.defences());
        let (legal, counters) =
            (board.legal_points(), board.patterns.points(board.mover(), FOUR | TAKES | FLANKS));
        let threat = match defences {
            None if task.depth == 0 => return None,
            // The row wins by itself after any other move.
            Some(points) if board.position.faces_row() => {
                return Some(Plight {
                    points: points & legal,
                    threat: None,
                    zone: Some(points | counters),
                });
            }
            _ => self.threat(search, task),
        };
        let (points, zone) = match (defences, threat.as_ref().and_then(|threat| threat.zone)) {
            (Some(points), Some(threat_zone)) => (points, Some(points | counters | threat_zone)),
            (None, Some(threat_zone)) => (threat_zone, None),
            (_, None) => (legal, None),
        };
        Some(Plight { points: points & legal, threat, zone })
    }

    /// How the winner would win by forcing moves alone, if the loser passed.
    fn threat(&mut self, search: &mut Search, task: Task) -> Option<Won<Arc<Attack>>> {
        if search.board.rules.step(&search.board.position).is_some() {
            return None;
        }
        search.board.pass();
        let threat = self.attack(search, Task { depth: 0, ..task.next() });
        search.board.pass();
        let room = search.board.rules.room(&search.board.position);
        threat.filter(|threat| threat.plies < room.into())
    }
}

impl Won<Answers> {
    fn nothing() -> Won<Answers> {
        Won { how: Answers::default(), plies: 0, zone: Some(PointSet::default()), line: Vec::new() }
    }

    /// Counts in a defence. One without an answer has lost by itself.
    fn include(&mut self, defence: Stone, answer: Option<&Won<Arc<Attack>>>) {
        let plies = 1 + answer.map_or(0, |answer| answer.plies);
        if plies > self.plies {
            self.plies = plies;
            self.line = [answer.map_or(&[][..], |answer| &answer.line), &[defence]].concat();
        }
        if let Some(answer) = answer {
            self.zone = self.zone.zip(answer.zone).map(|(own, answers)| own | answers);
        }
    }
}

/// The win with `stone`, which ends the game.
fn finish(search: &Search, stone: Stone) -> Won<Arc<Attack>> {
    let attack = Attack { mv: stone.into(), answers: Answers::default() };
    Won {
        how: Arc::new(attack),
        plies: 1,
        zone: Some(zone_of_attack(search, stone)),
        line: vec![stone],
    }
}

/// Where a stone of the loser could matter in this position, or to the winner's `stone` in it.
fn zone_of_attack(search: &Search, stone: Stone) -> PointSet {
    let (board, winner) = (&search.board, search.board.mover());
    let mut zone = board.hindrances(stone.point(), winner)
        | board.patterns.points(winner.other(), FOUR | TAKES | FLANKS);
    zone.insert(stone.point());
    zone
}

/// The move with which the shallowest search wins in time, or failing that at all.
fn suggestion(search: &mut Search, task: Task) -> Option<(Stone, Task)> {
    let depths = (0..task.depth).step_by(2).chain([task.depth]);
    let in_time = depths.map(|depth| (depth, task.deadline));
    in_time.chain([(task.depth, MAX_PLY - 1)]).find_map(|(depth, deadline)| {
        // A window of two makes this a principal node, which records its move.
        let win = win_at(deadline);
        let score = search.search(win - 1, win + 1, depth * PLY, task.ply);
        let stone = *search.plies[task.ply]
            .line
            .first()
            .filter(|_| score >= win && !search.budget.is_spent())?;
        Some((stone, Task { deadline: task.deadline.max((win_at(0) - score) as usize), ..task }))
    })
}

/// Makes the search look at this position again, and try `stone` first.
fn forget(search: &Search, stone: Stone) {
    if !search.budget.is_spent() {
        let entry = Entry { mv: stone.0, score: -win_at(0), bound: Bound::Lower, depth: 0 };
        search.table.store(search.board.position.key(), 0, entry);
    }
}
