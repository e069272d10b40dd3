use kavics_rules::Side;
use kavics_rules::classic::seega::{Phase, Seega};
use kavics_rules::classic::{Bits, Classic, Move, Position};

use super::{Judge, Weight, moves_to, weigh};
use crate::score::Score;

impl Judge for Seega {
    const WEIGHTS: &[Weight] = &[
        ("piece", 204),
        ("threat", 83),
        ("exposed", -2),
        ("edge", 14),
        ("centre", 39),
        ("reach", 22),
        ("lead", 170),
        // While pieces are placed, for the side that steps first.
        ("first-strike", 247),
        ("strike-size", 54),
        ("trap", 120),
        ("open-lane", 42),
        ("no-safe-step", -85),
        ("reply-size", -35),
        // While pieces are placed, for either side.
        ("gate", 9),
        ("placed-exposed", -9),
        ("placed-edge", 9),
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
            if let Phase::Placing(_) = position.state() {
                let gates = (self.around(self.centre()) & own).count();
                let prospects = (side == self.first_to_step())
                    .then(|| weigh(first_step(self, own, enemy, empty), &weights[7..]));
                return prospects.unwrap_or(0) + weigh([gates, exposed, edge], &weights[13..]);
            }
            let reach = self.around(own) & empty;
            let [threats, centre, reach] =
                [reach & self.ambushes(position, side), own & self.centre(), reach]
                    .map(Bits::count);
            let lead = (own.count() > enemy.count()).into();
            weigh([own.count(), threats, exposed, edge, centre, reach, lead], weights)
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

/// What the step to the centre promises `own`. On a full board each capture opens the way to the
/// next, so the first one often decides the game.
fn first_step(rules: &Seega, own: Bits, enemy: Bits, empty: Bits) -> [u32; 6] {
    let centre = rules.centre();
    let strike = avalanche(rules, own, enemy, centre);
    // The squares beside the centre on which an enemy would be taken, and those where it may yet.
    let traps = rules.captives(own, empty, centre).count();
    let open_lanes = rules.captives(own | empty, rules.layout().all(), centre).count();
    let reply = |gate| {
        let gate = Bits::from(gate);
        avalanche(rules, enemy, own - gate, gate)
    };
    let gates = rules.around(centre) & own;
    let cost = if strike > 0 { 0 } else { gates.into_iter().map(reply).min().unwrap_or(0) };
    [(strike > 0).into(), strike, traps, open_lanes, (cost > 0).into(), cost]
}

/// About how many pieces `own` takes in one turn, if only `holes` are empty.
fn avalanche(rules: &Seega, mut own: Bits, enemy: Bits, mut holes: Bits) -> u32 {
    let mut left = enemy;
    while holes.any() {
        let targets = holes & rules.around(own);
        holes = rules.captives(own, left, targets);
        (own, left) = (own | targets, left - holes);
    }
    (enemy - left).count()
}
