//! Which moves are legal.

use fastrand::Rng;

use super::{Illegal, Move, Pente, Position, Step};
use crate::Rules;
use crate::grid::Point;

impl Pente {
    pub(super) fn generate_moves(&self, position: &Position, moves: &mut Vec<Move>) {
        if let Some(duty) = self.duty(position) {
            return moves.extend(duty.answers.into_iter().map(Move::at));
        }
        let step = self.step(position);
        if step.is_some_and(Step::offers_colours) {
            moves.extend([Move::Keep, Move::Swap]);
        }
        for point in position.stones.empty_points() {
            if step.is_none_or(|step| step.check(self.grid, point).is_ok()) {
                moves.push(Move::at(point));
                moves.extend(
                    (1..self.most_spend(position, point) + 1)
                        .map(|spend| Move::Place { point, spend }),
                );
            }
        }
    }

    pub(super) fn check_move(&self, position: &Position, mv: Move) -> Result<(), Illegal> {
        let step = self.step(position);
        let Move::Place { point, spend } = mv else {
            return step
                .filter(|step| step.offers_colours())
                .map(drop)
                .ok_or(Illegal::NoColourToChoose);
        };
        if !self.grid.contains(point) {
            return Err(Illegal::OffBoard);
        }
        if !position.stones.is_empty(point) {
            return Err(Illegal::Occupied);
        }
        step.map_or(Ok(()), |step| step.check(self.grid, point))?;
        if spend > self.most_spend(position, point) {
            return Err(match self.choice {
                false => Illegal::NoChoiceRule,
                true if self.pairs_taken(position, point) < spend => Illegal::TooFewPairs,
                true => Illegal::TallyTooLow,
            });
        }
        match self.duty(position) {
            Some(duty) if !duty.answers.contains(&point) => Err(duty.neglect),
            _ => Ok(()),
        }
    }

    /// Draws moves until one is legal, unless a rule restricts them so that they are listed anyway.
    #[inline]
    pub(super) fn draw_move(&self, position: &Position, rng: &mut Rng) -> Move {
        if self.step(position).is_some() || self.duty(position).is_some() {
            let moves = self.moves(position);
            return moves[rng.usize(..moves.len())];
        }
        let spendable = if self.choice { position.tally(position.mover.other()) / 2 } else { 0 };
        loop {
            let point = Point::from_index(rng.u16(..Point::COUNT as u16).into());
            let spend = if spendable > 0 { rng.u8(..=spendable) } else { 0 };
            if position.stones.is_empty(point)
                && (spend == 0 || spend <= self.most_spend(position, point))
            {
                return Move::Place { point, spend };
            }
        }
    }

    /// The most pairs that the mover may take off the opponent's tally by playing on `point`.
    #[inline]
    pub fn most_spend(&self, position: &Position, point: Point) -> u8 {
        match self.choice.then(|| position.tally(position.mover.other()) / 2) {
            None | Some(0) => 0,
            Some(lost) => lost.min(self.pairs_taken(position, point)),
        }
    }

    pub(super) fn pairs_taken(&self, position: &Position, point: Point) -> u8 {
        self.captives(&position.stones, point, position.mover).len() as u8 / 2
    }
}
