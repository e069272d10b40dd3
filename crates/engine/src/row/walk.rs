//! The [full-width search](crate::tactics) in a row game.
//!
//! The patterns settle only the last two moves: whoever faces a loss in one has its
//! [defences](Board::defences) and nothing else, and a win in two begins with a threat to win.

use kavics_rules::{Rules, Turn};

use super::board::Board;
use super::crossing::{FIVE, FLANKS, FOUR, TAKES};
use super::moves::{MoveQueue, Stone};
use super::weights::UNIT;
use super::{Knowledge, Placing};
use crate::tactics::Walk;

/// For a position after the opening.
pub(crate) fn walk(placing: &Placing) -> impl Walk {
    Board::new(placing, Knowledge::built_in(&placing.rules))
}

impl Board<'_> {
    /// Whether there are points far from all stones, where a move can do its mover no harm.
    fn can_wait(&self) -> bool {
        (self.summary().empty - self.summary().near).into_iter().nth(40).is_some()
    }
}

impl Walk for Board<'_> {
    type Move = Stone;

    #[inline]
    fn turn(&self) -> Turn {
        self.rules.turn(&self.position)
    }

    fn key(&self) -> u64 {
        self.position.key()
    }

    #[inline]
    fn after(&mut self, stone: Stone, then: impl FnOnce(&mut Self) -> bool) -> bool {
        let undo = self.play(stone);
        let result = then(self);
        self.undo(&undo);
        result
    }

    fn is_legal(&self, stone: Stone) -> bool {
        self.is_legal(stone)
    }

    #[inline]
    fn verdict(&self, is_attacker: bool, left: u8) -> Option<bool> {
        if self.winning_point().is_some() {
            return Some(is_attacker);
        }
        let is_safe = match is_attacker {
            true => left == 1 && !self.patterns.has(self.mover(), FIVE),
            false => left <= 1 && self.defences().is_none() && self.can_wait(),
        };
        is_safe.then_some(false)
    }

    fn moves(&self, is_attacker: bool, left: u8) -> Vec<Stone> {
        let mover = self.mover();
        let has_breakable_five = self.patterns.has(mover, FIVE);
        let defences = self.defences().filter(|_| left > 0 || self.position.faces_row());
        let points = defences.unwrap_or_else(|| match left {
            1 if is_attacker => self.patterns.points(mover, FIVE),
            2 if is_attacker && !has_breakable_five && self.can_wait() => {
                self.patterns.points(mover, FOUR | TAKES | FLANKS)
            }
            _ => self.summary().empty,
        });
        if is_attacker && left <= 2 {
            return points.into_iter().map(Stone::from).chain(self.spending(points)).collect();
        }
        // A four costs the attacker one of its moves, which shrinks the search like nothing else.
        let fours = self.patterns.points(mover, FOUR);
        let mut queue = MoveQueue::default();
        queue.fill(self, points, |point| {
            i32::from(!is_attacker && fours.contains(point)) * 20 * UNIT
        });
        queue.into_sorted()
    }
}
