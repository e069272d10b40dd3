use kavics_rules::Side;
use kavics_rules::classic::seega::{Phase, Seega};
use kavics_rules::classic::{Bits, Classic, Move, Position};

use super::{Judge, Weight, moves_to, weigh};
use crate::score::Score;

impl Judge for Seega {
    const WEIGHTS: &[Weight] = &[
        ("piece", 125),
        ("threat", 65),
        ("exposed", -2),
        ("edge", 4),
        ("centre", 35),
        ("reach", 5),
        ("lead", 154),
        // While pieces are placed.
        ("first-strike", 88),
        ("gate", 19),
        ("placed-exposed", 4),
        ("placed-edge", 32),
    ];

    fn evaluate(&self, position: &Position<Phase>, weights: &[Score]) -> Score {
        let (board, all, empty) = (self.board(), self.layout().all(), self.empty(position));
        let inner = (0..4).fold(all, |inner, direction| inner & board.shift(all, direction));
        let standing = |side: Side| {
            let (own, enemy) = (position.pieces(side), position.pieces(side.other()));
            // A piece is safe along a line while a friend or the edge is beside it there.
            let between = |direction: usize| {
                board.shift(all - own, direction) & board.shift(all - own, direction + 1) & own
            };
            let (exposed, edge) = (between(0).count() + between(2).count(), (own - inner).count());
            let (reach, ambushes) = (self.around(own) & empty, self.ambushes(position, side));
            if let Phase::Placing(_) = position.state() {
                let gates = self.around(self.centre()) & own;
                let strikes = side == self.first_to_step() && (ambushes & self.centre()).any();
                return weigh([strikes.into(), gates.count(), exposed, edge], &weights[7..]);
            }
            let [threats, centre, reach] =
                [reach & ambushes, own & self.centre(), reach].map(Bits::count);
            weigh(
                [
                    own.count(),
                    threats,
                    exposed,
                    edge,
                    centre,
                    reach,
                    (own.count() > enemy.count()).into(),
                ],
                weights,
            )
        };
        standing(position.mover()) - standing(position.mover().other())
    }

    fn loud_moves(&self, position: &Position<Phase>) -> Option<impl Fn(&Move) -> bool> {
        let targets = if let Phase::Placing(_) = position.state() {
            Bits::NONE
        } else {
            self.empty(position)
        };
        moves_to(self.ambushes(position, position.mover()) & self.around(position.own()) & targets)
    }
}
