use std::fmt;

use super::{Bout, Effort};

/// The score of a match so far, from the first contender's side.
#[derive(Clone, Debug, Default)]
pub struct Standing {
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
    /// The games that either contender forfeited, which are among the wins and losses too.
    pub forfeits: u32,
    /// Of each contender.
    pub effort: [Effort; 2],
    /// The sums of the openings' scores to the powers 0, 1 and 2.
    moments: [f64; 3],
}

/// A difference in rating, with its 95% confidence interval. An end may be infinite.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Elo {
    pub estimate: f64,
    pub low: f64,
    pub high: f64,
}

impl Standing {
    /// Counts the games of one opening.
    pub(super) fn add(&mut self, bouts: &[Bout]) {
        let points: f64 = bouts.iter().map(|bout| self.add_game(bout)).sum();
        self.add_opening(points / bouts.len() as f64);
    }

    /// Gives the first contender's points.
    fn add_game(&mut self, bout: &Bout) -> f64 {
        let winner = bout.game.turn().outcome().and_then(|outcome| outcome.winner);
        let draw = 1.0 / bout.game.seats() as f64;
        let (count, points) = match winner {
            Some(winner) if winner == bout.seat => (&mut self.wins, 1.0),
            Some(_) => (&mut self.losses, 0.0),
            None => (&mut self.draws, draw),
        };
        *count += 1;
        self.forfeits += u32::from(bout.forfeit.is_some());
        for (total, effort) in self.effort.iter_mut().zip(bout.effort) {
            total.moves += effort.moves;
            total.time += effort.time;
        }
        points
    }

    pub(super) fn add_opening(&mut self, score: f64) {
        (0..).zip(&mut self.moments).for_each(|(power, sum)| *sum += score.powi(power));
    }

    pub fn games(&self) -> u32 {
        self.wins + self.draws + self.losses
    }

    /// How many have been played from every seat.
    pub fn openings(&self) -> usize {
        self.moments[0] as usize
    }

    /// The share of the points, from 0 to 1.
    pub fn score(&self) -> f64 {
        self.moments[1] / self.moments[0].max(1.0)
    }

    /// The mean and the variance of the openings' scores. The games of one opening are not
    /// independent, so each opening is one sample. One made-up opening at each extreme keeps a
    /// short or one-sided match from looking certain.
    pub(super) fn padded_moments(&self) -> (f64, f64) {
        let [count, sum, squares] = self.moments;
        let mean = (sum + 1.0) / (count + 2.0);
        (mean, (squares + 1.0) / (count + 2.0) - mean * mean)
    }

    /// The 95% confidence interval of the score: Wilson's, which keeps within 0 and 1.
    pub fn interval(&self) -> (f64, f64) {
        const Z: f64 = 1.96;
        let (mean, variance) = self.padded_moments();
        // As many coin tosses as would give this precision.
        let tosses = self.moments[0].max(1.0) * mean * (1.0 - mean) / variance;
        let (score, slack) = (self.score(), Z * Z / tosses);
        let margin = (slack * score * (1.0 - score) + slack * slack / 4.0).sqrt();
        let bound = |margin: f64| ((score + slack / 2.0 + margin) / (1.0 + slack)).clamp(0.0, 1.0);
        (
            if score > 0.0 { bound(-margin) } else { 0.0 },
            if score < 1.0 { bound(margin) } else { 1.0 },
        )
    }

    /// Meaningful between two players.
    pub fn elo(&self) -> Elo {
        let elo = |score: f64| 400.0 * (score / (1.0 - score)).log10();
        let (low, high) = self.interval();
        Elo { estimate: elo(self.score()), low: elo(low), high: elo(high) }
    }
}

/// The wins, draws and losses.
impl fmt::Display for Standing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "+{} ={} -{}", self.wins, self.draws, self.losses)
    }
}

impl fmt::Display for Elo {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [estimate, low, high] = [self.estimate, self.low, self.high]
            .map(|elo| format!("{elo:+.0}").replace("inf", "∞"));
        write!(f, "{estimate} (95%: {low} to {high})")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn standing(pairs: &[([f64; 2], usize)]) -> Standing {
        let mut standing = Standing::default();
        for &([first, second], times) in pairs {
            (0..times).for_each(|_| standing.add_opening(first.midpoint(second)));
        }
        standing
    }

    #[test]
    fn a_long_match_has_the_interval_of_the_normal_approximation() {
        // Pair scores of 1 and 0.5, equally often: a standard error of 0.25 / √1000.
        let standing = standing(&[([1.0, 1.0], 500), ([1.0, 0.0], 500)]);
        let (low, high) = standing.interval();
        assert!((low - 0.7345).abs() < 0.001 && (high - 0.7655).abs() < 0.001, "{low} {high}");
        assert_eq!(standing.elo().estimate.round(), 191.0);
    }

    #[test]
    fn a_clean_sweep_and_a_row_of_split_pairs_are_still_uncertain() {
        let sweep = standing(&[([1.0, 1.0], 10)]).elo();
        assert!(sweep.low > 100.0 && sweep.low < 250.0 && sweep.high.is_infinite(), "{sweep:?}");
        let split = standing(&[([1.0, 0.0], 10)]).elo();
        assert!(split.low < -50.0 && split.high > 50.0, "{split:?}");
    }
}
