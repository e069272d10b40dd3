//! All that a [`Classic`] gets for nothing.

use fastrand::Rng;
use kavics_text::Message;

use super::{Bits, Classic, Illegal, Move, Position, sink, text, win};
use crate::stones::scramble;
use crate::view::{Action, Board, Figure, Piece, Player, View};
use crate::{Arrangement, Dial, Kit, Outcome, Reason, Rules, Seat, Side, Spec, SpecError, Turn};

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

    fn kit(&self, position: &Self::Position) -> Kit {
        let kinds = [self.name()].into_iter().chain(G::HONOURED);
        let figures = kinds.flat_map(|kind| Side::all(2).map(move |side| Figure { side, kind }));
        let dial = |(value, most)| Dial {
            label: Message::new(format!("{}-dial", self.name())),
            value,
            most,
        };
        let dials = self.hand(&position.state).map(dial).into_iter().collect();
        Kit { figures: figures.collect(), mover: position.mover, dials }
    }

    fn compose(&self, arrangement: &Arrangement) -> String {
        let (mut position, mut honoured) =
            (Position::new([Bits::NONE; 2], G::State::default()), Bits::NONE);
        for Piece { point, figure } in arrangement.pieces.iter().rev() {
            if let Some(square) =
                self.layout().square(point).filter(|&it| !position.occupied().has(it))
            {
                position.toggle(figure.side, square);
                if Some(figure.kind) == G::HONOURED {
                    honoured ^= square.into();
                }
            }
        }
        position.mover = arrangement.mover;
        position.state = self.arranged_state(&position, honoured, arrangement.dial(0));
        text::write(self, &position)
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
        let is_placing = matches!(first_move, Some(Move::Place(_)));
        let mut view = View {
            pieces: Side::all(2).flat_map(pieces).collect(),
            marks: Vec::new(),
            players: Side::all(2)
                .map(|side| Player { figure: figure(side), name: name(side), counters: Vec::new() })
                .collect(),
            are_sides_settled: true,
            placing: is_placing.then(|| figure(position.mover)),
            status: Message::new(if is_placing { "to-place" } else { "to-move" })
                .with("side", name(position.mover)),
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
        let mut action = Action {
            label_point: None,
            notation: self.write_move(mv),
            taps: self.layout().names(mv.route()),
            label,
        };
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
