//! One look at a position: how each side stands, and which points appeal to the mover.

use kavics_rules::grid::Point;
use kavics_rules::pente::{Move, Pente, Position};
use kavics_rules::stones::Cell;
use kavics_rules::{MAX_SEATS, Rules, Side};

use super::Chances;

/// What a stretch of a winning length with no rival in it is worth, by the stones that it lacks.
const STRETCH: [f32; 6] = [5_000.0, 30.0, 9.0, 2.5, 0.4, 0.0];

/// What the whole tally is worth. Later captures count for more than early ones.
const TALLY: f32 = 900.0;

/// The lead at which one side is e times as likely to win as another.
const LEAD: f32 = 170.0;

pub(super) struct Survey<'a> {
    rules: &'a Pente,
    position: &'a Position,
    strength: [f32; MAX_SEATS],
    appeal: [f32; Point::COUNT],
}

impl<'a> Survey<'a> {
    pub fn new(rules: &'a Pente, position: &'a Position) -> Survey<'a> {
        let mut survey = Survey { rules, position, strength: [0.0; _], appeal: [0.0; _] };
        for side in Side::all(rules.seats()) {
            survey.strength[side.index()] = survey.tally_worth(side, 0);
        }
        for (point, side) in position.stones().iter() {
            if !position.has_resigned(side) {
                survey.add_stretches(point, side);
            }
            survey.add_captures(point, side);
        }
        survey
    }

    pub fn chances(&self) -> Chances {
        let playing =
            Side::all(self.rules.seats()).filter(|&side| !self.position.has_resigned(side));
        let mut odds = [0.0; MAX_SEATS];
        playing.for_each(|side| {
            odds[side.index()] = (self.strength[side.index()] / LEAD).min(60.0).exp()
        });
        let total: f32 = odds.iter().sum();
        odds.map(|odds| odds / total)
    }

    /// Every legal move with its appeal, which is positive. The best comes first, and a win is best.
    pub fn ranked_moves(&self) -> Vec<(Move, f32)> {
        let (grid, mover) = (self.rules.grid(), self.position.mover());
        let rate = |mv: Move| match mv {
            Move::Place { point, .. } if self.appeal[point.index()] > 0.0 => {
                let appeal = self.appeal[point.index()];
                let wins = appeal >= STRETCH[1] && self.rules.wins_at(self.position, mover, point);
                (mv, if wins { 1e6 } else { 1.0 + appeal })
            }
            Move::Place { point, .. } => {
                (mv, 1.0 / f32::from(2 + grid.distance(grid.centre(), point)))
            }
            Move::Keep | Move::Swap => unreachable!("colours are chosen only between two"),
        };
        let mut moves: Vec<(Move, f32)> =
            self.rules.moves(self.position).into_iter().map(rate).collect();
        moves.sort_unstable_by_key(|&(_, appeal)| std::cmp::Reverse(appeal.to_bits()));
        moves
    }

    /// How much the mover cares about what `side` gains.
    fn concern(&self, side: Side) -> f32 {
        if side == self.position.mover() { 1.0 } else { 1.0 / (self.rules.seats() - 1) as f32 }
    }

    /// What the threat of a capture is worth against the capture: the more seats move before it can
    /// be carried out, the less.
    fn threat_share(&self) -> f32 {
        1.2 / (self.rules.seats() as f32 - 1.0).powi(2)
    }

    fn tally_worth(&self, side: Side, more: i16) -> f32 {
        let share = (f32::from(self.position.tally(side)) + f32::from(more))
            / f32::from(self.rules.captures().goal());
        TALLY * share * (1.0 + share) / 2.0
    }

    /// Counts the stretches in which `first` is the first stone.
    fn add_stretches(&mut self, first: Point, side: Side) {
        let (stones, length) = (self.position.stones(), self.rules.row());
        for &axis in self.rules.grid().axes() {
            let cell = |steps: i16| stones.at(first.step(axis, steps));
            let room_behind =
                (1..length).take_while(|&steps| cell(-steps) == Cell::EMPTY).count() as i16;
            let room_ahead = (1..length)
                .take_while(|&steps| [Cell::EMPTY, Cell::of(side)].contains(&cell(steps)))
                .count() as i16;
            for start in -room_behind..=room_ahead + 1 - length {
                if cell(start - 1) == Cell::of(side) || cell(start + length) == Cell::of(side) {
                    continue;
                }
                let gaps = (start..start + length).filter(|&steps| cell(steps) == Cell::EMPTY);
                let Some(lacking) = gaps.clone().count().checked_sub(1) else { continue };
                self.strength[side.index()] += STRETCH[lacking + 1];
                let gain = (STRETCH[lacking] - STRETCH[lacking + 1]) * self.concern(side);
                gaps.for_each(|steps| self.appeal[first.step(axis, steps).index()] += gain);
            }
        }
    }

    /// Counts the runs of stones that `flank` is one end of a capture of, and those that a stone
    /// beside them would be.
    fn add_captures(&mut self, flank: Point, side: Side) {
        let (stones, mover) = (self.position.stones(), self.position.mover());
        for direction in self.rules.grid().axes().iter().flat_map(|&axis| [axis, axis.reversed()]) {
            let at = |steps: i16| flank.step(direction, steps);
            if stones.at(at(1)).side().is_none() {
                continue;
            }
            for length in self.rules.captures().lengths() {
                let closing = at(length + 1);
                let is_prey = |hunter: Side, first: i16| {
                    (first..first + length).all(|steps| stones.at(at(steps)).is_enemy_of(hunter))
                };
                if !self.position.has_resigned(side) && is_prey(side, 1) && stones.is_empty(closing)
                {
                    let gain = self.tally_worth(side, length) - self.tally_worth(side, 0);
                    self.strength[side.index()] +=
                        gain * if side == mover { 0.8 } else { self.threat_share() };
                    self.appeal[closing.index()] += gain * self.concern(side);
                }
                if is_prey(mover, 0) && stones.is_empty(at(-1)) && stones.is_empty(at(length)) {
                    self.appeal[at(-1).index()] += 0.7
                        * self.threat_share()
                        * (self.tally_worth(mover, length) - self.tally_worth(mover, 0));
                }
            }
        }
    }
}
