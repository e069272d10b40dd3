//! The games in which two sides move pieces about a small board.
//!
//! They share their moves, notation, position text and bookkeeping. Each is a [`Classic`], which
//! makes it a [`Rules`].

pub mod antelopes;
mod bits;
pub mod blockade;
pub mod hasami;
pub mod jasir;
mod layout;
pub mod leopards;
mod moves;
pub mod piramis;
pub mod seega;
mod sink;
mod squares;
mod text;

use std::fmt::Debug;

use fastrand::Rng;
use kavics_text::Message;

pub use bits::{Bits, Square};
pub use layout::Layout;
pub use moves::{Illegal, Move, Route};
pub use sink::Sink;
pub use squares::Squares;

use crate::stones::scramble;
use crate::view::{Action, Board, Figure, Piece, Player, View};
use crate::{Outcome, Reason, Rules, Seat, Side, Spec, SpecError, Turn};

/// `State` is whatever else the game has to remember.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position<State> {
    pieces: [Bits; 2],
    mover: Side,
    state: State,
    outcome: Option<Outcome>,
}

impl<State> Position<State> {
    fn new(pieces: [Bits; 2], state: State) -> Position<State> {
        Position { pieces, mover: Side::FIRST, state, outcome: None }
    }

    #[inline]
    pub fn pieces(&self, side: Side) -> Bits {
        self.pieces[side.index() & 1]
    }

    #[inline]
    pub fn mover(&self) -> Side {
        self.mover
    }

    #[inline]
    pub fn state(&self) -> &State {
        &self.state
    }

    #[inline]
    pub fn own(&self) -> Bits {
        self.pieces(self.mover)
    }

    #[inline]
    pub fn enemy(&self) -> Bits {
        self.pieces(self.mover.other())
    }

    #[inline]
    pub fn occupied(&self) -> Bits {
        self.pieces[0] | self.pieces[1]
    }

    /// Puts pieces of `side` on the empty ones of `squares`, and takes them off the others.
    #[inline]
    fn toggle(&mut self, side: Side, squares: impl Into<Bits>) {
        self.pieces[side.index() & 1] ^= squares.into();
    }

    #[inline]
    fn shift(&mut self, from: Square, to: Square) {
        self.toggle(self.mover, Bits::from(from) ^ to.into());
    }
}

/// What is particular to one of these games.
pub trait Classic: Clone + Send + Sync + 'static {
    type State: Copy + Debug + Default + Eq + Send + Sync;

    fn from_spec(spec: &Spec) -> Self;

    /// The name of the family, which its messages begin with and its pieces are drawn by.
    fn name(&self) -> &'static str;

    fn layout(&self) -> &Layout;

    fn setup(&self) -> Position<Self::State>;

    /// Gives the sink every move of a running game. With none, the mover passes.
    fn list(&self, position: &Position<Self::State>, sink: &mut impl Sink);

    /// Makes a legal move, and hands the turn over unless it stays.
    fn apply(&self, position: &mut Position<Self::State>, mv: Move);

    fn judge(&self, position: &Position<Self::State>) -> Option<Outcome>;

    /// The message for the rule that an illegal move breaks, if it does not simply lack a piece or
    /// a free square.
    fn objection(&self, position: &Position<Self::State>, mv: Move) -> &'static str;

    /// Whether play can go on from a position that was read.
    fn is_possible(&self, position: &Position<Self::State>) -> bool;

    /// Adds marks, counters and the like to a view that has the pieces.
    fn describe(&self, _position: &Position<Self::State>, _view: &mut View) {}

    /// Adds the squares that a move passes, or a label, to an action that has its ends.
    fn describe_move(&self, _position: &Position<Self::State>, _mv: Move, _action: &mut Action) {}

    /// Different for different states, and below 2²⁹.
    fn state_code(_state: &Self::State) -> u32 {
        0
    }

    /// The parts of the state that are not as by default, as the fields of a position's text.
    fn write_state(&self, _state: &Self::State) -> Vec<(&'static str, String)> {
        Vec::new()
    }

    fn read_state(&self, _state: &mut Self::State, _key: &str, _value: &str) -> Option<()> {
        None
    }

    fn transform_state(&self, state: Self::State, _symmetry: usize) -> Self::State {
        state
    }

    /// See [`Rules::progress`].
    fn milestone(&self, position: &Position<Self::State>) -> u32 {
        position.occupied().count()
    }

    /// Who is ahead when a game is stopped, in the games that then count.
    fn leader(&self, _position: &Position<Self::State>) -> Option<Side> {
        None
    }

    #[inline]
    fn empty(&self, position: &Position<Self::State>) -> Bits {
        self.layout().all() - position.occupied()
    }
}

fn win(side: Side, reason: Reason) -> Outcome {
    Outcome::win(Seat::from_index(side.index()), reason)
}

/// The side with the larger count.
fn ahead(count: impl Fn(Side) -> u32) -> Option<Side> {
    Side::all(2).find(|&side| count(side) > count(side.other()))
}

impl<G: Classic> Rules for G {
    type Position = Position<G::State>;
    type Move = Move;
    type Illegal = Illegal;

    fn new(spec: &Spec) -> Result<G, SpecError> {
        Ok(G::from_spec(spec))
    }

    fn seats(&self) -> usize {
        2
    }

    fn start(&self) -> Self::Position {
        self.setup()
    }

    #[inline]
    fn turn(&self, position: &Self::Position) -> Turn {
        position.outcome.map_or(Turn::Of(Seat::from_index(position.mover.index())), Turn::Over)
    }

    #[inline]
    fn generate(&self, position: &Self::Position, moves: &mut Vec<Move>) {
        let before = moves.len();
        self.list(position, moves);
        if moves.len() == before {
            moves.push(Move::Pass);
        }
    }

    fn check(&self, position: &Self::Position, mv: Move) -> Result<(), Illegal> {
        let moves = self.moves(position);
        let is_placing = matches!(moves[0], Move::Place(_));
        Err(match (mv, mv.from(), mv.to()) {
            _ if moves.contains(&mv) => return Ok(()),
            _ if moves == [Move::Pass] => Illegal::MustPass,
            (Move::Pass, ..) => Illegal::CannotPass,
            (Move::Stop, ..) => Illegal::NothingToStop,
            (_, Some(_), _) if is_placing => Illegal::MustPlace,
            (_, None, _) if !is_placing => Illegal::MustMove,
            (_, Some(from), _) if !position.own().has(from) => Illegal::NoPiece,
            (_, from, Some(to)) if position.occupied().has(to) && from != Some(to) => {
                Illegal::Occupied
            }
            _ => Illegal::Rule(self.objection(position, mv)),
        })
    }

    #[inline]
    fn play(&self, position: &mut Self::Position, mv: Move) {
        self.apply(position, mv);
        position.outcome = self.judge(position);
    }

    #[inline]
    fn random_move(&self, position: &Self::Position, rng: &mut Rng) -> Move {
        let mut lottery = sink::Lottery::new(rng);
        self.list(position, &mut lottery);
        lottery.winner()
    }

    #[inline]
    fn key(&self, position: &Self::Position) -> u64 {
        // No board has more than 81 squares, so the high words have 17 bits.
        let [(low, high), (other_low, other_high)] = position.pieces.map(Bits::words);
        let state = u64::from(G::state_code(&position.state)) << 1 | position.mover.index() as u64;
        scramble(low ^ scramble(other_low ^ scramble(high | other_high << 17 | state << 34)))
    }

    fn read_move(&self, text: &str) -> Result<Move, Illegal> {
        Move::read(text, self.layout())
    }

    fn write_move(&self, mv: Move) -> String {
        mv.write(self.layout())
    }

    fn read_position(&self, text: &str) -> Result<Self::Position, Message> {
        text::read(self, text)
    }

    fn write_position(&self, position: &Self::Position) -> String {
        text::write(self, position)
    }

    fn symmetries(&self) -> usize {
        self.layout().symmetries()
    }

    fn transform(&self, position: &Self::Position, symmetry: usize) -> Self::Position {
        let pieces = position.pieces.map(|pieces| self.layout().transform_all(pieces, symmetry));
        Position { pieces, state: self.transform_state(position.state, symmetry), ..*position }
    }

    fn transform_move(&self, mv: Move, symmetry: usize) -> Move {
        mv.map(|square| self.layout().transform(square, symmetry))
    }

    fn board(&self) -> Board {
        self.layout().board().clone()
    }

    fn view(&self, position: &Self::Position) -> View {
        let figure = |side: Side| Figure { side, kind: self.name() };
        let name = |side: Side| Message::new(format!("{}-side-{side}", self.name()));
        let pieces = |side: Side| {
            position.pieces(side).map(move |square| Piece {
                point: self.layout().name(square).into(),
                figure: figure(side),
            })
        };
        let first_move = position.outcome.is_none().then(|| self.moves(position)[0]);
        let mut view = View {
            pieces: Side::all(2).flat_map(pieces).collect(),
            marks: Vec::new(),
            players: Side::all(2)
                .map(|side| Player { figure: figure(side), name: name(side), counters: Vec::new() })
                .collect(),
            are_sides_settled: true,
            placing: matches!(first_move, Some(Move::Place(_))).then(|| figure(position.mover)),
            status: Message::new("to-move").with("side", name(position.mover)),
            note: None,
        };
        self.describe(position, &mut view);
        if first_move == Some(Move::Pass) {
            view.note = Some(Message::new("note-pass").with("side", name(position.mover)));
        }
        view
    }

    fn action(&self, position: &Self::Position, mv: Move) -> Action {
        let label = match mv {
            Move::Pass => Some(Message::new("label-pass")),
            Move::Stop => Some(Message::new("label-stop")),
            _ => None,
        };
        let mut action =
            Action { notation: self.write_move(mv), taps: self.layout().names(mv.route()), label };
        self.describe_move(position, mv, &mut action);
        action
    }

    fn automatic_move(&self, position: &Self::Position) -> Option<Move> {
        let mut has_move = false;
        self.list(position, &mut has_move);
        (!has_move).then_some(Move::Pass)
    }

    #[inline]
    fn progress(&self, position: &Self::Position) -> u32 {
        self.milestone(position)
    }

    #[inline]
    fn adjudicate(&self, position: &Self::Position, reason: Reason) -> Outcome {
        self.leader(position).map_or(Outcome::draw(reason), |side| win(side, reason))
    }
}
