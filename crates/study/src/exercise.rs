//! A position with a task, as puzzles and lessons set them, and an opponent to go with it.

use kavics_engine::tactics::{OutOfBudget, Tactician};
use kavics_engine::{Engine, Limits};
use kavics_rules::{Game, MoveError, Seat};

/// For the reply to a wrong move, which the solver waits for.
const REPLY_NODES: u64 = 10_000;

#[derive(Clone, Debug)]
pub struct Exercise {
    /// A running game, in which the solver is to move.
    pub start: Game,
    /// Every right first move.
    pub answers: Vec<String>,
    /// In how many moves the game is to be won. Without that, the first move is all.
    pub wins_in: Option<u8>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Wrong,
    /// Right, with more to find.
    Right,
    Solved,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Response {
    pub verdict: Verdict,
    /// The longest defence against a right move, or what the engine says to a wrong one.
    pub replies: Vec<String>,
}

/// An exercise that is under way.
pub struct Attempt<'a> {
    exercise: &'a Exercise,
    solver: Seat,
    pub game: Game,
    tactician: Tactician,
}

impl Exercise {
    /// After the moves of `line`, which are the solver's and the replies to them.
    pub fn attempt(&self, line: &[String], limits: &Limits) -> Result<Attempt<'_>, MoveError> {
        let (mut game, solver) =
            (self.start.clone(), self.start.turn().seat().expect("it is running"));
        game.play_on();
        line.iter().try_for_each(|text| game.play(text))?;
        Ok(Attempt { exercise: self, solver, game, tactician: Tactician::new(solver, limits) })
    }
}

impl Attempt<'_> {
    fn is_at_start(&self) -> bool {
        self.game.plies() == self.exercise.start.plies()
    }

    /// How many moves the solver has left.
    pub fn moves_left(&self) -> u8 {
        let played = self.game.played().split_off(self.exercise.start.plies());
        let made = played.iter().filter(|played| played.seat == self.solver).count();
        usize::from(self.exercise.wins_in.unwrap_or(1)).saturating_sub(made) as u8
    }

    /// A right move, if there still is one.
    pub fn hint(&mut self) -> Result<Option<String>, OutOfBudget> {
        if self.is_at_start() {
            return Ok(self.exercise.answers.first().cloned());
        }
        let left = self.moves_left();
        self.tactician.winning_moves(&self.game, left).next().transpose()
    }

    /// Makes the solver's move, in its proper notation, and the replies to it. Every win that is as
    /// quick as asked is right.
    pub fn play(&mut self, notation: &str) -> Result<Response, OutOfBudget> {
        let is_listed =
            self.is_at_start().then(|| self.exercise.answers.iter().any(|it| it == notation));
        let may_move = self.game.turn().seat() == Some(self.solver) && self.moves_left() > 0;
        let is_made = may_move && self.game.play(notation).is_ok();
        let left = self.moves_left();
        let is_right = is_made
            && is_listed.map_or_else(|| self.tactician.wins_within(&self.game, left), Ok)?;
        let mut replies = Vec::new();
        while self.game.turn().seat() == Some(self.solver.other()) && is_made {
            let reply = match (is_right, self.exercise.wins_in) {
                (true, None) => None,
                (true, Some(_)) => self.tactician.best_defence(&self.game, left)?,
                (false, _) => Engine::new()
                    .think(&self.game, &Limits::nodes(REPLY_NODES))
                    .map(|it| it.best().to_owned()),
            };
            let Some(reply) = reply.filter(|reply| self.game.play(reply).is_ok()) else { break };
            replies.push(reply);
        }
        let is_over = self.exercise.wins_in.is_none() || self.game.turn().seat().is_none();
        let verdict = match (is_right, is_over) {
            (false, _) => Verdict::Wrong,
            (true, false) => Verdict::Right,
            (true, true) => Verdict::Solved,
        };
        Ok(Response { verdict, replies })
    }

    /// The rest of a solution, with the longest defence.
    pub fn solution(mut self) -> Result<Vec<String>, OutOfBudget> {
        let mut line = Vec::new();
        while let Some(notation) = self.hint()? {
            let Response { verdict, replies } = self.play(&notation)?;
            line.extend([notation].into_iter().chain(replies));
            if verdict != Verdict::Right {
                break;
            }
        }
        Ok(line)
    }
}
