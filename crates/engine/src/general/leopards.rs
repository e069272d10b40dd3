use kavics_rules::classic::leopards::{COWS, HERD, InHand, LEOPARDS, Leopards};
use kavics_rules::classic::{Classic, Move, Position, Square};

use super::{Judge, Weight, weigh};
use crate::score::Score;

impl Judge for Leopards {
    /// All for the leopards.
    const WEIGHTS: &[Weight] =
        &[("even", -1600), ("taken", 300), ("range", 54), ("cornered", -140), ("jump", 72)];

    fn evaluate(&self, position: &Position<InHand>, weights: &[Score]) -> Score {
        let (layout, empty) = (self.layout(), self.empty(position));
        let (leopards, cows) = (position.pieces(LEOPARDS), position.pieces(COWS));
        let near = layout.around(leopards) & empty;
        let range = near | (layout.around(near) & empty);
        let count = |holds: &dyn Fn(Square) -> bool| {
            leopards.into_iter().filter(|&leopard| holds(leopard)).count() as u32
        };
        let cornered = count(&|leopard| !(layout.neighbours(leopard) & empty).any());
        let jumps = count(&|leopard| self.can_jump(position, leopard));
        let taken = HERD - u32::from(position.state().0) - cows.count();
        let score = weigh([1, taken, range.count(), cornered, jumps], weights);
        if position.mover() == LEOPARDS { score } else { -score }
    }

    fn loud_moves(&self, position: &Position<InHand>) -> Option<impl Fn(&Move) -> bool> {
        let can_jump = |from| self.can_jump(position, from);
        (position.mover() == LEOPARDS
            && position.own().has_two()
            && position.own().into_iter().any(can_jump))
        .then_some(|_: &Move| true)
    }

    fn may_rest(&self, _: &Position<InHand>) -> bool {
        false
    }
}
