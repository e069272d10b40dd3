//! Positions as the weights see them, for training.

use std::collections::BTreeMap;

use kavics_rules::pente::Move;
use kavics_rules::{Game, Rules};

use super::board::Board;
use super::knowledge::{Knowledge, counts_in_value, pack, unpack};
use super::weights::{ORDER_ROWS, VALUE_ROWS};

/// Indices into [`Weights`](super::Weights), each with the number of times that it is added.
pub type Features = Vec<(u16, i16)>;

/// A position in which the mover is free to choose, and the move that was chosen.
pub struct Sample {
    /// Their sum is the mover's log-odds of winning.
    pub value: Features,
    /// For each candidate move, the chosen one first: their sum is its priority.
    pub order: Vec<Features>,
}

impl Sample {
    /// `None` where the search would not consult its weights, or not consider the `chosen` move.
    pub fn new(game: &Game, knowledge: &Knowledge, chosen: &str) -> Option<Sample> {
        let (rules, position) = super::placing(game)?;
        let board = Board::new(&rules, knowledge, position);
        let Ok(Move::Place { point: chosen, .. }) = rules.read_move(chosen) else { return None };
        let candidates = board.candidates();
        if board.winning_point().is_some()
            || board.defences().is_some()
            || !candidates.contains(chosen)
        {
            return None;
        }
        let order = |point| {
            let shapes = board.shapes(point);
            let rows = [0, 1].map(|role| ORDER_ROWS.row_terms(role, unpack(pack(shapes[role]))));
            let terms =
                rows.into_iter().flatten().chain([board.flags_term(point, board.situation())]);
            terms.map(|term| (term as u16, 1)).collect()
        };
        let others = candidates.into_iter().filter(|&point| point != chosen);
        Some(Sample {
            value: value(&board),
            order: [chosen].into_iter().chain(others).map(order).collect(),
        })
    }
}

fn value(board: &Board) -> Features {
    let mut counts = BTreeMap::new();
    let mut add = |term: usize, count: i16| *counts.entry(term as u16).or_default() += count;
    board.value_terms(&mut add);
    for point in board.summary().empty {
        for (role, rows) in
            board.shapes(point).map(|shapes| unpack(pack(shapes))).into_iter().enumerate()
        {
            if counts_in_value(rows) {
                VALUE_ROWS.row_terms(role, rows).into_iter().for_each(|term| add(term, 1));
            }
        }
    }
    counts.into_iter().filter(|&(_, count)| count != 0).collect()
}

#[cfg(test)]
mod tests {
    use kavics_rules::Spec;
    use kavics_rules::pente::Pente;

    use super::*;
    use crate::row::Weights;
    use crate::row::knowledge::ORDER_UNIT;
    use crate::score::LOGIT;

    #[test]
    fn features_add_up_to_what_the_search_uses() {
        let mut game = "pente".parse::<Spec>().unwrap().start().unwrap();
        game.play_line("K10 K9 N10 M9 H8 L9 J9 L11 L8 N9 O9 M11").unwrap();
        let history = game.history::<Pente>().unwrap();
        let mut rng = fastrand::Rng::with_seed(1);
        let knowledge =
            Knowledge::new(history.rules(), Weights(std::array::from_fn(|_| rng.i16(-300..300))));
        let sum = |features: &Features| -> i32 {
            features
                .iter()
                .map(|&(term, count)| knowledge.weights.get(term.into()) * i32::from(count))
                .sum()
        };
        let sample = Sample::new(&game, &knowledge, "G7").unwrap();
        let board = Board::new(history.rules(), &knowledge, history.position().clone());
        assert_eq!(board.evaluate(), sum(&sample.value) / (Weights::ONE / LOGIT));
        let g7 = history.rules().grid().point(6, 6).unwrap();
        assert!(
            (board.priority(g7, board.situation()) - sum(&sample.order[0])).abs() < 2 * ORDER_UNIT
        );
    }
}
