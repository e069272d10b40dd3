//! A forced win written out, and the checker that replays one.
//!
//! The checker knows only the rules, so it shares no mistake with the prover.

use std::fmt;
use std::sync::Arc;

use kavics_rules::pente::{Move, Pente, Position};
use kavics_rules::{Rules, Seat, Turn};

/// How the seat to move wins, or is beaten.
#[derive(Clone, Debug, PartialEq)]
pub enum Proof {
    Win(Arc<Attack>),
    Loss(Answers),
}

/// The winner's move, and what follows it.
#[derive(Clone, Debug, PartialEq)]
pub struct Attack {
    pub mv: Move,
    pub answers: Answers,
}

/// What the winner does after each defence.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Answers {
    /// A defence that ends the game by itself needs no answer.
    pub listed: Vec<(Move, Arc<Attack>)>,
    /// The threat: the answer to every defence that is not listed.
    pub otherwise: Option<Arc<Attack>>,
}

/// A line along which a proof fails: its last move is illegal, or it does not end in the win.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Refutation(pub Vec<Move>);

impl fmt::Display for Refutation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.iter().map(Move::to_string).collect::<Vec<_>>().join(" "))
    }
}

impl Proof {
    /// Plays the proof out against every legal defence, and gives the most plies that it took.
    pub fn check(&self, rules: &Pente, position: &Position) -> Result<u32, Refutation> {
        let mover = rules.turn(position).seat().ok_or(Refutation(Vec::new()))?;
        match self {
            Proof::Win(attack) => Checker { rules, winner: mover }.attack(position, Some(attack)),
            Proof::Loss(answers) => {
                Checker { rules, winner: mover.other() }.defend(position, answers)
            }
        }
    }
}

struct Checker<'a> {
    rules: &'a Pente,
    winner: Seat,
}

impl Checker<'_> {
    fn attack(&self, position: &Position, attack: Option<&Arc<Attack>>) -> Result<u32, Refutation> {
        match (self.rules.turn(position), attack) {
            (Turn::Of(seat), Some(attack)) if seat == self.winner => {
                self.after(position, attack.mv, |next| self.defend(next, &attack.answers))
            }
            (turn, _) => self.is_won(turn),
        }
    }

    fn defend(&self, position: &Position, answers: &Answers) -> Result<u32, Refutation> {
        let turn = self.rules.turn(position);
        if turn != Turn::Of(self.winner.other()) {
            return self.is_won(turn);
        }
        self.rules.moves(position).into_iter().try_fold(0, |longest, defence| {
            let listed = answers.listed.iter().find(|&&(mv, _)| mv == defence);
            let answer = listed.map(|(_, answer)| answer).or(answers.otherwise.as_ref());
            Ok(longest.max(self.after(position, defence, |next| self.attack(next, answer))?))
        })
    }

    fn after(
        &self,
        position: &Position,
        mv: Move,
        go_on: impl FnOnce(&Position) -> Result<u32, Refutation>,
    ) -> Result<u32, Refutation> {
        self.rules.check(position, mv).map_err(|_| Refutation(vec![mv]))?;
        let mut next = position.clone();
        self.rules.play(&mut next, mv);
        go_on(&next).map(|plies| plies + 1).map_err(|rest| Refutation([vec![mv], rest.0].concat()))
    }

    fn is_won(&self, turn: Turn) -> Result<u32, Refutation> {
        let is_won = turn.outcome().is_some_and(|outcome| outcome.winner == Some(self.winner));
        is_won.then_some(0).ok_or(Refutation(Vec::new()))
    }
}
