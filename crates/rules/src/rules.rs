use std::error::Error;
use std::fmt::Debug;

use fastrand::Rng;
use kavics_text::Message;

use crate::view::{Action, Board, View};
use crate::{Arrangement, Kit, Outcome, Reason, Seat, Side, Spec, SpecError, Turn};

/// One game with its options fixed.
///
/// Nothing here assumes two players or alternating turns. Repetition and `limit` are left to
/// [`History`](crate::History). Methods that take or give moves expect a running game, and a
/// position is good only for the rules that made it.
///
/// ```
/// use kavics_rules::classic::seega::Seega;
/// use kavics_rules::pente::Pente;
/// use kavics_rules::{Outcome, Rng, Rules, Turn};
///
/// /// `None` if the game drags on.
/// fn playout<R: Rules>(rules: &R, rng: &mut Rng) -> Option<Outcome> {
///     let mut position = rules.start();
///     for _ in 0..10_000 {
///         if let Turn::Over(outcome) = rules.turn(&position) {
///             return Some(outcome);
///         }
///         let mv = rules.random_move(&position, rng);
///         rules.play(&mut position, mv);
///     }
///     None
/// }
///
/// let rng = &mut Rng::with_seed(1);
/// assert!(playout(&Pente::new(&"keryo".parse()?)?, rng).is_some());
/// assert!(playout(&Seega::new(&"seega".parse()?)?, rng).is_some());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub trait Rules: Clone + Send + Sync + 'static {
    /// All that the rules need to go on, the outcome included. There is no undo: keep a copy.
    type Position: Clone + Debug + Eq + Send + Sync;
    /// Has a meaning only in the position that it was generated for or checked against.
    type Move: Copy + Debug + Eq + Send + Sync;
    /// The rule that a refused move breaks.
    type Illegal: Error + Into<Message> + Send + Sync;

    /// Refuses combinations of options that cannot be played.
    ///
    /// # Panics
    /// May panic if `spec` is of another family.
    fn new(spec: &Spec) -> Result<Self, SpecError>;

    /// How many players the game starts with.
    fn seats(&self) -> usize;

    /// The position before the first move.
    fn start(&self) -> Self::Position;

    /// Who is to move, which may be the seat that just did; or how the game ended.
    fn turn(&self, position: &Self::Position) -> Turn;

    /// Appends every legal move to `moves`.
    fn generate(&self, position: &Self::Position, moves: &mut Vec<Self::Move>);

    /// Accepts exactly the moves that [`generate`](Rules::generate) gives.
    fn check(&self, position: &Self::Position, mv: Self::Move) -> Result<(), Self::Illegal>;

    /// Makes a move, which must be legal: nothing is checked.
    fn play(&self, position: &mut Self::Position, mv: Self::Move);

    /// A hash of everything that makes two positions the same.
    fn key(&self, position: &Self::Position) -> u64;

    /// Reads a move in either case. Whether it is legal is a matter for [`check`](Rules::check).
    fn read_move(&self, text: &str) -> Result<Self::Move, Self::Illegal>;

    /// The notation that [`read_move`](Rules::read_move) reads.
    fn write_move(&self, mv: Self::Move) -> String;

    /// Reads what [`write_position`](Rules::write_position) writes, and refuses what play could
    /// not go on from.
    fn read_position(&self, text: &str) -> Result<Self::Position, Message>;

    /// One line, as `kavics show` prints it.
    fn write_position(&self, position: &Self::Position) -> String;

    /// What an editor can set, as it stands in `position`.
    fn kit(&self, position: &Self::Position) -> Kit;

    /// The text of an arrangement, for [`read_position`](Rules::read_position) to judge.
    fn compose(&self, arrangement: &Arrangement) -> String;

    /// How many ways there are to turn and mirror the board, the identity (number 0) included.
    fn symmetries(&self) -> usize;

    /// The image under a `symmetry` below [`symmetries`](Rules::symmetries).
    fn transform(&self, position: &Self::Position, symmetry: usize) -> Self::Position;

    /// The move that does the same in the [transformed](Rules::transform) position.
    fn transform_move(&self, mv: Self::Move, symmetry: usize) -> Self::Move;

    /// The empty board, for drawing.
    fn board(&self) -> Board;

    /// What stands on the [`board`](Rules::board) and beside it, for drawing.
    fn view(&self, position: &Self::Position) -> View;

    /// How a person enters a legal move.
    fn action(&self, position: &Self::Position, mv: Self::Move) -> Action;

    /// Whether a legal move is entered by one tap on the point that its notation names, and no more.
    fn is_plain(&self, position: &Self::Position, mv: Self::Move) -> bool {
        let Action { notation, taps, label, .. } = self.action(position, mv);
        label.is_none() && taps == [notation]
    }

    /// The side that `seat` holds in `position`.
    fn side_of(&self, _position: &Self::Position, seat: Seat) -> Side {
        Side::from_index(seat.index())
    }

    /// As [`key`](Rules::key), but the same whichever rule of opening led to the position.
    fn likeness(&self, position: &Self::Position) -> u64 {
        self.key(position)
    }

    /// The move that interfaces make for the player, because there is nothing to decide.
    fn automatic_move(&self, _position: &Self::Position) -> Option<Self::Move> {
        None
    }

    /// A legal move, each as likely as any other.
    fn random_move(&self, position: &Self::Position, rng: &mut Rng) -> Self::Move {
        let moves = self.moves(position);
        moves[rng.usize(..moves.len())]
    }

    /// A number that changes with every placement, capture or arrival, and with nothing else.
    /// Only games with the option `limit` need it.
    fn progress(&self, _position: &Self::Position) -> u32 {
        0
    }

    /// The outcome of a game that repetition or `limit` stops.
    fn adjudicate(&self, _position: &Self::Position, reason: Reason) -> Outcome {
        Outcome::draw(reason)
    }

    /// Takes `seat` out of the game, and gives the outcome if that ends it.
    fn resign(&self, _position: &mut Self::Position, seat: Seat) -> Option<Outcome> {
        Some(Outcome::win(seat.other(), Reason::Resignation))
    }

    /// Whether `seat` has left a game that goes on without it.
    fn has_left(&self, _position: &Self::Position, _seat: Seat) -> bool {
        false
    }

    /// What [`generate`](Rules::generate) gives, in a new list.
    fn moves(&self, position: &Self::Position) -> Vec<Self::Move> {
        let mut moves = Vec::new();
        self.generate(position, &mut moves);
        moves
    }
}

/// Counts the sequences of exactly `depth` moves. A finished game is not extended.
///
/// ```
/// use kavics_rules::pente::Pente;
/// use kavics_rules::{Rules, perft};
///
/// let pente = Pente::new(&"pente:opening=free".parse()?)?;
/// assert_eq!(perft(&pente, &pente.start(), 2), 361 * 360);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn perft<R: Rules>(rules: &R, position: &R::Position, depth: u8) -> u64 {
    count(rules, position, &mut vec![Vec::new(); depth.into()])
}

/// Plays random games from `position` until at least `moves` moves are made, and counts them.
/// A game that goes on for 1,000 moves is abandoned.
pub fn playouts<R: Rules>(rules: &R, position: &R::Position, moves: u64, rng: &mut Rng) -> u64 {
    let mut made = 0;
    while made < moves && rules.turn(position).seat().is_some() {
        let (mut position, abandoned_at) = (position.clone(), made + 1_000);
        while made < abandoned_at && rules.turn(&position).seat().is_some() {
            let mv = rules.random_move(&position, rng);
            rules.play(&mut position, mv);
            made += 1;
        }
    }
    made
}

/// `buffers` has a list of moves for each ply that is left.
fn count<R: Rules>(rules: &R, position: &R::Position, buffers: &mut [Vec<R::Move>]) -> u64 {
    let Some((moves, deeper)) = buffers.split_first_mut() else { return 1 };
    if let Turn::Over(_) = rules.turn(position) {
        return 0;
    }
    moves.clear();
    rules.generate(position, moves);
    if deeper.is_empty() {
        return moves.len() as u64;
    }
    let after = |&mv: &R::Move| {
        let mut next = position.clone();
        rules.play(&mut next, mv);
        count(rules, &next, deeper)
    };
    moves.iter().map(after).sum()
}
