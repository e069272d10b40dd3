use std::collections::HashMap;

use crate::{Outcome, Reason, Rules, Seat, Spec, Turn};

/// A game as it was played, with what lies outside any one position: repetition, `limit`, resignations
/// and agreed draws. Every [`Game`](crate::Game) is one, and [gives it](crate::AnyGame#method.history).
#[derive(Clone)]
pub struct History<R: Rules> {
    spec: Spec,
    rules: R,
    start: R::Position,
    /// The position after each number of moves, with the resignations made in it.
    positions: Vec<R::Position>,
    moves: Vec<(Seat, R::Move)>,
    /// Who resigned, after how many moves.
    resignations: Vec<(usize, Seat)>,
    /// How often each position has stood, by key.
    standings: HashMap<u64, u32>,
    /// After each move, how many in a row have made no progress.
    idle_moves: Vec<usize>,
    ends_on_repetition: bool,
    limit: Option<usize>,
    ending: Option<Outcome>,
}

impl<R: Rules> History<R> {
    pub(crate) fn new(spec: Spec, rules: R, start: R::Position) -> History<R> {
        History {
            ends_on_repetition: spec.is_on("repetition"),
            limit: spec.limit(),
            idle_moves: Vec::new(),
            standings: HashMap::from([(rules.key(&start), 1)]),
            positions: vec![start.clone()],
            moves: Vec::new(),
            resignations: Vec::new(),
            ending: None,
            spec,
            rules,
            start,
        }
    }

    pub fn spec(&self) -> &Spec {
        &self.spec
    }

    pub fn rules(&self) -> &R {
        &self.rules
    }

    /// The position that the game began in, which may have been set up.
    pub fn start(&self) -> &R::Position {
        &self.start
    }

    /// The present one.
    pub fn position(&self) -> &R::Position {
        &self.positions[self.moves.len()]
    }

    /// One more than there are moves: the first is the start, the last is the present.
    pub fn positions(&self) -> &[R::Position] {
        &self.positions
    }

    /// Each move so far, with the seat that made it.
    pub fn moves(&self) -> &[(Seat, R::Move)] {
        &self.moves
    }

    /// Who resigned, after how many moves.
    pub fn resignations(&self) -> &[(usize, Seat)] {
        &self.resignations
    }

    /// Whether the game ends when a position stands for the third time.
    pub fn ends_on_repetition(&self) -> bool {
        self.ends_on_repetition
    }

    /// How many moves without progress end the game, if any number does.
    pub fn limit(&self) -> Option<usize> {
        self.limit
    }

    /// How many moves in a row have made no progress.
    pub fn idle_moves(&self) -> usize {
        self.idle_moves.last().copied().unwrap_or(0)
    }

    /// As [`Rules::turn`], with the endings that lie outside the position.
    pub fn turn(&self) -> Turn {
        self.ending.map_or_else(|| self.rules.turn(self.position()), Turn::Over)
    }

    /// Makes a move, which must be legal: nothing is checked.
    ///
    /// # Panics
    /// If the game is over.
    pub fn push(&mut self, mv: R::Move) {
        let seat = self.turn().seat().expect("the game is running");
        let mut position = self.position().clone();
        self.rules.play(&mut position, mv);
        let has_progressed = self.rules.progress(&position) != self.rules.progress(self.position());
        self.idle_moves.push(if has_progressed { 0 } else { self.idle_moves() + 1 });
        self.moves.push((seat, mv));
        // A server copies a game for each move, and doubling would leave half of every copy unused.
        if self.positions.len() == self.positions.capacity() {
            self.positions.reserve_exact(1 + self.positions.len() / 8);
        }
        self.positions.push(position);
        let is_third_time = self.count_standing(1) >= 3;
        let is_stalled = self.limit.is_some_and(|limit| self.idle_moves() >= limit);
        let reason = (is_third_time && self.ends_on_repetition).then_some(Reason::Repetition);
        let reason =
            reason.or(is_stalled.then_some(Reason::Limit)).filter(|_| self.turn().seat().is_some());
        self.ending = reason.map(|reason| self.rules.adjudicate(self.position(), reason));
    }

    /// Takes back the last move, and whatever happened after it.
    pub fn pop(&mut self) -> Option<R::Move> {
        let &(_, mv) = self.moves.last()?;
        self.count_standing(-1);
        self.moves.pop();
        self.idle_moves.pop();
        self.positions.pop();
        self.resignations.retain(|&(ply, _)| ply <= self.moves.len());
        self.ending = None;
        Some(mv)
    }

    /// Has no effect once the game is over, or the seat has left it.
    pub fn resign(&mut self, seat: Seat) {
        self.forfeit(seat, Reason::Resignation);
    }

    /// As [`resign`](History::resign), but a game that it ends is lost for `reason`.
    pub fn forfeit(&mut self, seat: Seat, reason: Reason) {
        if self.turn().seat().is_some() && !self.rules.has_left(self.position(), seat) {
            let ply = self.moves.len();
            self.count_standing(-1);
            let ending = self.rules.resign(&mut self.positions[ply], seat);
            self.ending = ending.map(|outcome| Outcome { reason, ..outcome });
            self.count_standing(1);
            self.resignations.push((ply, seat));
        }
    }

    /// Lifts the endings by repetition and `limit`, and one that has just come about.
    pub fn play_on(&mut self) {
        (self.ends_on_repetition, self.limit) = (false, None);
        self.ending.take_if(|ending| ending.reason.is_stoppage());
    }

    /// Has no effect once the game is over.
    pub fn agree_draw(&mut self) {
        if self.turn().seat().is_some() {
            self.ending = Some(Outcome::draw(Reason::Agreement));
        }
    }

    fn count_standing(&mut self, change: i32) -> u32 {
        let standings = self.standings.entry(self.rules.key(self.position())).or_default();
        *standings = standings.wrapping_add_signed(change);
        *standings
    }
}
