use std::any::Any;
use std::fmt;

use fastrand::Rng;
use kavics_text::{Arg, Message};

use crate::images::Images;
use crate::view::{Action, Board, Change, View};
use crate::{Arrangement, History, Kit, Reason, Rules, Seat, Side, Spec, Turn};

/// Any game of the catalogue, spoken to in text. [`Spec::start`] makes one.
pub type Game = Box<dyn AnyGame>;

/// A [`History`] with its types erased.
///
/// Moves are text in the game's notation, and a *ply* is one move of one seat. A pass and Pente's
/// first stone are moves like any other.
///
/// ```
/// use kavics_rules::{Lang, Seat, Spec};
///
/// let mut game = "antelopes".parse::<Spec>()?.start()?;
/// game.play_line("2-3 9-4")?;
/// assert_eq!(game.automatic_move().as_deref(), Some("pass"));
/// game.play_line("pass 10-7 3-8 4-2")?;
/// assert_eq!(game.turn().outcome().and_then(|it| it.winner), Some(Seat::SECOND));
/// assert_eq!(game.view().status.text(Lang::English), "Jackals won");
///
/// game.rewind(1);
/// let resumed = game.spec().start_from(Some(&game.position_text()))?;
/// assert_eq!(resumed.legal(), game.legal());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub trait AnyGame: Any + Send + Sync {
    /// The rules that it is played by.
    fn spec(&self) -> &Spec;
    /// How many players the game started with.
    fn seats(&self) -> usize;
    /// Who is to move, or how the game ended. Unlike [`Rules::turn`], it knows of repetition and resignation.
    fn turn(&self) -> Turn;
    /// Whether `seat` has resigned from a game that went on without it.
    fn has_left(&self, seat: Seat) -> bool;

    /// The side that `seat` holds now.
    fn side_of(&self, seat: Seat) -> Side;

    /// The number of moves made.
    fn plies(&self) -> usize;
    /// The move that was made after so many others.
    fn played_at(&self, ply: usize) -> Option<Played>;
    /// Who resigned, after how many moves.
    fn resignations(&self) -> &[(usize, Seat)];

    /// Empty once the game is over.
    fn legal(&self) -> Vec<Action>;
    /// The same in brief: every move's notation, and the actions of those that are not [plain](Rules::is_plain).
    fn legal_in_brief(&self) -> (Vec<String>, Vec<Action>);
    /// The move that interfaces make for the player, because there is nothing to decide.
    fn automatic_move(&self) -> Option<String>;
    /// `None` once the game is over.
    fn random_move(&self, rng: &mut Rng) -> Option<String>;

    /// Gives a legal move in its proper notation.
    fn check(&self, text: &str) -> Result<String, MoveError>;
    /// Reads a move in either case, and makes it. A refused move changes nothing.
    fn play(&mut self, text: &str) -> Result<(), MoveError>;
    /// Takes back moves, and whatever happened after them, until at most `plies` are left.
    fn rewind(&mut self, plies: usize);
    /// See [`History::resign`].
    fn resign(&mut self, seat: Seat);
    /// As a resignation, but a game that it ends is lost for `reason`.
    fn forfeit(&mut self, seat: Seat, reason: Reason);
    /// See [`History::agree_draw`].
    fn agree_draw(&mut self);
    /// See [`History::play_on`].
    fn play_on(&mut self);

    /// The same throughout the game.
    fn board(&self) -> Board;
    /// The position after `ply` moves, which must be at most [`plies`](AnyGame::plies).
    fn view_at(&self, ply: usize) -> View;
    /// What the move that led to `view_at(ply)` did. Nothing leads to the start.
    fn change_at(&self, ply: usize) -> Change;

    /// One line, from which [`Spec::start_from`] goes on without the past.
    fn position_text(&self) -> String;
    /// The position that the game was set up in, unless it is the usual one.
    fn start_text(&self) -> Option<String>;
    /// See [`Rules::kit`].
    fn kit(&self) -> Kit;
    /// See [`Rules::compose`].
    fn compose(&self, arrangement: &Arrangement) -> String;
    /// See [`Rules::key`].
    fn key(&self) -> u64;
    /// For each position from the start on, a hash that its turned and mirrored images share, under
    /// any rule of opening.
    fn likenesses(&self) -> Vec<u64>;
    /// Each legal move, with the [likeness](AnyGame::likenesses) that it leads to.
    fn sequels(&self) -> Vec<(String, u64)>;
    /// See [`perft`](crate::perft).
    fn perft(&self, depth: u8) -> u64;
    /// See [`playouts`](crate::playouts).
    fn playouts(&self, moves: u64, rng: &mut Rng) -> u64;

    /// See [`Rules::symmetries`].
    fn symmetries(&self) -> usize;
    /// The same moves on a turned or mirrored board.
    fn transformed(&self, symmetry: usize) -> Game;

    #[doc(hidden)]
    fn boxed(&self) -> Game;
}

impl dyn AnyGame {
    /// The typed game, if it is played by `R`.
    ///
    /// ```
    /// use kavics_rules::pente::Pente;
    /// use kavics_rules::{Side, Spec};
    ///
    /// let mut game = "pente".parse::<Spec>()?.start()?;
    /// game.play_line("K10 L10 A1 M10 N10")?;
    /// let history = game.history::<Pente>().expect("it is Pente");
    /// assert_eq!(history.position().tally(Side::FIRST), 2);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn history<R: Rules>(&self) -> Option<&History<R>> {
        (self as &dyn Any).downcast_ref()
    }

    /// The present position.
    pub fn view(&self) -> View {
        self.view_at(self.plies())
    }

    /// What the side of the seat to move is called; once the game is over, that of seat 1.
    pub fn mover_name(&self) -> Message {
        self.view().players.swap_remove(self.turn().seat().map_or(0, Seat::index)).name
    }

    /// The moves so far, each with the seat that made it.
    pub fn played(&self) -> Vec<Played> {
        (0..self.plies()).filter_map(|ply| self.played_at(ply)).collect()
    }

    /// The moves so far, as [`play`](AnyGame::play) reads them.
    pub fn notations(&self) -> Vec<String> {
        self.played().into_iter().map(|played| played.notation).collect()
    }

    /// The [likeness](AnyGame::likenesses) of the present position.
    pub fn likeness(&self) -> u64 {
        self.likenesses()[self.plies()]
    }

    /// The game as it stood after so many moves.
    pub fn until(&self, plies: usize) -> Game {
        let mut game = self.boxed();
        game.rewind(plies);
        game
    }

    /// The game after a legal move.
    pub fn after(&self, text: &str) -> Result<Game, MoveError> {
        let mut game = self.boxed();
        game.play(text).map(|()| game)
    }

    /// Plays moves that are separated by white space. Those before a refused one stay played.
    pub fn play_line(&mut self, line: &str) -> Result<(), MoveError> {
        line.split_whitespace().try_for_each(|text| self.play(text))
    }

    /// The seats that have not left the game.
    pub fn playing(&self) -> impl Iterator<Item = Seat> {
        Seat::all(self.seats()).filter(|&seat| !self.has_left(seat))
    }

    /// The number of moves to [`rewind`](AnyGame::rewind) to, so that the last move which one of
    /// the `deciding` seats had a say in is taken back.
    pub fn undo_target(&self, deciding: impl Fn(Seat) -> bool) -> Option<usize> {
        self.played().iter().rposition(|played| deciding(played.seat) && !played.is_automatic)
    }
}

impl Clone for Game {
    fn clone(&self) -> Game {
        self.boxed()
    }
}

impl fmt::Debug for dyn AnyGame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} at {}", self.spec(), self.position_text())
    }
}

/// A move that was made.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Played {
    pub seat: Seat,
    pub notation: String,
    /// There was nothing to decide.
    pub is_automatic: bool,
}

/// A refused move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MoveError {
    /// The move as it was given.
    pub text: String,
    /// The rule that it breaks.
    pub rule: Message,
}

impl MoveError {
    /// The refusal as a sentence, in any language.
    pub fn message(&self) -> Message {
        Message::new("move-refused")
            .with("move", Arg::quote(&self.text))
            .with("rule", self.rule.clone())
    }
}

impl fmt::Display for MoveError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.message().fmt(f)
    }
}

impl std::error::Error for MoveError {}

impl<R: Rules> History<R> {
    fn read_legal_move(&self, text: &str) -> Result<R::Move, MoveError> {
        let refuse = |rule: Message| MoveError { text: text.to_owned(), rule };
        let position = self.running().ok_or_else(|| refuse(Message::new("game-is-over")))?;
        let mv = self.rules().read_move(text.trim()).map_err(|rule| refuse(rule.into()))?;
        self.rules().check(position, mv).map_err(|rule| refuse(rule.into()))?;
        Ok(mv)
    }

    fn legal_moves(&self) -> Vec<R::Move> {
        self.running().map_or_default(|position| self.rules().moves(position))
    }

    fn running(&self) -> Option<&R::Position> {
        self.turn().seat().map(|_| self.position())
    }
}

impl<R: Rules> AnyGame for History<R> {
    fn spec(&self) -> &Spec {
        self.spec()
    }

    fn seats(&self) -> usize {
        self.rules().seats()
    }

    fn turn(&self) -> Turn {
        self.turn()
    }

    fn has_left(&self, seat: Seat) -> bool {
        self.rules().has_left(self.position(), seat)
    }

    fn side_of(&self, seat: Seat) -> Side {
        self.rules().side_of(self.position(), seat)
    }

    fn plies(&self) -> usize {
        self.moves().len()
    }

    fn played_at(&self, ply: usize) -> Option<Played> {
        let &(seat, mv) = self.moves().get(ply)?;
        let is_automatic = self.rules().automatic_move(&self.positions()[ply]).is_some();
        Some(Played { seat, notation: self.rules().write_move(mv), is_automatic })
    }

    fn resignations(&self) -> &[(usize, Seat)] {
        self.resignations()
    }

    fn legal(&self) -> Vec<Action> {
        self.legal_moves().into_iter().map(|mv| self.rules().action(self.position(), mv)).collect()
    }

    fn legal_in_brief(&self) -> (Vec<String>, Vec<Action>) {
        let (rules, position, moves) = (self.rules(), self.position(), self.legal_moves());
        let involved = moves.iter().filter(|&&mv| !rules.is_plain(position, mv));
        (
            moves.iter().map(|&mv| rules.write_move(mv)).collect(),
            involved.map(|&mv| rules.action(position, mv)).collect(),
        )
    }

    fn automatic_move(&self) -> Option<String> {
        Some(self.rules().write_move(self.rules().automatic_move(self.running()?)?))
    }

    fn random_move(&self, rng: &mut Rng) -> Option<String> {
        Some(self.rules().write_move(self.rules().random_move(self.running()?, rng)))
    }

    fn check(&self, text: &str) -> Result<String, MoveError> {
        self.read_legal_move(text).map(|mv| self.rules().write_move(mv))
    }

    fn play(&mut self, text: &str) -> Result<(), MoveError> {
        self.read_legal_move(text).map(|mv| self.push(mv))
    }

    fn rewind(&mut self, plies: usize) {
        while self.plies() > plies {
            self.pop();
        }
    }

    fn resign(&mut self, seat: Seat) {
        self.resign(seat);
    }

    fn forfeit(&mut self, seat: Seat, reason: Reason) {
        self.forfeit(seat, reason);
    }

    fn agree_draw(&mut self) {
        self.agree_draw();
    }

    fn play_on(&mut self) {
        self.play_on();
    }

    fn board(&self) -> Board {
        self.rules().board()
    }

    fn view_at(&self, ply: usize) -> View {
        let view = self.rules().view(&self.positions()[ply]);
        match self.turn() {
            Turn::Over(outcome) if ply == self.plies() => view.ended(outcome, self.spec().family()),
            // A pass is made at once, so the reason for it stays for another move.
            _ if ply > 1 && self.rules().automatic_move(&self.positions()[ply - 1]).is_some() => {
                View {
                    note: view.note.clone().or(self.rules().view(&self.positions()[ply - 1]).note),
                    ..view
                }
            }
            _ => view,
        }
    }

    fn change_at(&self, ply: usize) -> Change {
        let Some(previous) = ply.checked_sub(1) else { return Change::default() };
        let (rules, positions) = (self.rules(), self.positions());
        let action = rules.action(&positions[previous], self.moves()[previous].1);
        let pieces = |ply: usize| rules.view(&positions[ply]).pieces;
        Change::between(pieces(previous), pieces(ply), action.taps)
    }

    fn position_text(&self) -> String {
        self.rules().write_position(self.position())
    }

    fn start_text(&self) -> Option<String> {
        (*self.start() != self.rules().start()).then(|| self.rules().write_position(self.start()))
    }

    fn key(&self) -> u64 {
        self.rules().key(self.position())
    }

    fn kit(&self) -> Kit {
        self.rules().kit(self.position())
    }

    fn compose(&self, arrangement: &Arrangement) -> String {
        self.rules().compose(arrangement)
    }

    fn likenesses(&self) -> Vec<u64> {
        let mut images = Images::of(self.rules(), self.start());
        let first = images.likeness();
        // A resignation that the game went on from is not among the moves.
        let next = |(&(_, mv), after): (&(Seat, R::Move), &R::Position)| {
            match self.seats() {
                2 => images.play(mv),
                _ => images = Images::of(self.rules(), after),
            }
            images.likeness()
        };
        [first]
            .into_iter()
            .chain(self.moves().iter().zip(&self.positions()[1..]).map(next))
            .collect()
    }

    fn sequels(&self) -> Vec<(String, u64)> {
        let Some(position) = self.running() else { return Vec::new() };
        let (rules, images) = (self.rules(), Images::of(self.rules(), position));
        let sequel = |mv: R::Move| {
            let mut images = images.clone();
            images.play(mv);
            (rules.write_move(mv), images.likeness())
        };
        rules.moves(position).into_iter().map(sequel).collect()
    }

    fn perft(&self, depth: u8) -> u64 {
        crate::perft(self.rules(), self.position(), depth)
    }

    fn playouts(&self, moves: u64, rng: &mut Rng) -> u64 {
        crate::playouts(self.rules(), self.position(), moves, rng)
    }

    fn symmetries(&self) -> usize {
        self.rules().symmetries()
    }

    fn transformed(&self, symmetry: usize) -> Game {
        let rules = self.rules();
        let start = rules.transform(self.start(), symmetry);
        let mut image = History::new(self.spec().clone(), rules.clone(), start);
        let mut resignations = self.resignations().iter().peekable();
        for ply in 0..=self.plies() {
            while let Some(&(_, seat)) = resignations.next_if(|&&(at, _)| at == ply) {
                image.resign(seat);
            }
            if let Some(&(_, mv)) = self.moves().get(ply) {
                image.push(rules.transform_move(mv, symmetry));
            }
        }
        Box::new(image)
    }

    fn boxed(&self) -> Game {
        Box::new(self.clone())
    }
}
