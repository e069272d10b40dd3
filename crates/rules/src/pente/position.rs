use crate::stones::{Stones, scramble};
use crate::{MAX_SEATS, Outcome, Seat, Side};

/// The stones, the tallies, the side to move, and how far the opening has come.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    pub(super) stones: Stones,
    /// Stones captured, by side.
    pub(super) tallies: [u8; MAX_SEATS],
    /// The side whose stone is next, whoever places it.
    pub(super) mover: Side,
    /// How many steps of the opening are behind.
    pub(super) steps_done: u8,
    /// Seat 1 holds side 2.
    pub(super) swapped: bool,
    /// A bit for each side that has left the game.
    pub(super) resigned: u16,
    /// The side that has just moved has a row, which wins unless the mover breaks it.
    pub(super) faces_row: bool,
    pub(super) outcome: Option<Outcome>,
}

impl Position {
    pub(super) fn new(stones: Stones) -> Position {
        Position {
            stones,
            tallies: [0; _],
            mover: Side::FIRST,
            steps_done: 0,
            swapped: false,
            resigned: 0,
            faces_row: false,
            outcome: None,
        }
    }

    #[inline]
    pub fn stones(&self) -> &Stones {
        &self.stones
    }

    /// The stones that `side` has captured.
    #[inline]
    pub fn tally(&self, side: Side) -> u8 {
        self.tallies[side.index()]
    }

    /// The side whose stone is next, whoever places it.
    #[inline]
    pub fn mover(&self) -> Side {
        self.mover
    }

    /// Whether the mover faces a row that wins unless this move breaks it.
    #[inline]
    pub fn faces_row(&self) -> bool {
        self.faces_row
    }

    /// `None` while the game goes on.
    #[inline]
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// Who holds `side`, after any swap.
    #[inline]
    pub fn seat_of(&self, side: Side) -> Seat {
        Seat::from_index(side.index() ^ usize::from(self.swapped))
    }

    /// The colour that `seat` holds, after any swap.
    #[inline]
    pub fn side_of(&self, seat: Seat) -> Side {
        Side::from_index(seat.index() ^ usize::from(self.swapped))
    }

    #[inline]
    pub fn has_resigned(&self, side: Side) -> bool {
        self.resigned >> side.index() & 1 == 1
    }

    /// Hands the move to the other of two sides. No rule allows that: it is for finding threats.
    pub fn pass(&mut self) {
        self.mover = self.mover.other();
    }

    /// See [`Rules::key`](crate::Rules::key).
    #[inline]
    pub fn key(&self) -> u64 {
        self.key_with(self.steps_done, self.swapped)
    }

    #[inline]
    pub(super) fn key_with(&self, steps_done: u8, swapped: bool) -> u64 {
        let [tallies @ .., last_tally] = self.tallies;
        let [resigned_low, resigned_high] = self.resigned.to_le_bytes();
        let (mover, swapped) = (self.mover.index() as u8, swapped.into());
        let rest = [last_tally, mover, steps_done, swapped, resigned_low, resigned_high, 0, 0];
        self.stones.key()
            ^ scramble(scramble(u64::from_le_bytes(tallies)) ^ u64::from_le_bytes(rest))
    }
}
