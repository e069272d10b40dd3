use std::str::FromStr;

use super::Standing;

/// A sequential test of whether the first contender leads by `high` Elo rather than by `low`. It
/// is wrong one time in twenty where either is the truth.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sprt {
    pub low: f64,
    pub high: f64,
}

impl Sprt {
    /// The evidence that settles the test either way: ln(0.95 / 0.05).
    pub const BOUND: f64 = 2.944;

    /// The logarithm of how much likelier the openings' scores are under `high` than under `low`,
    /// in the normal approximation.
    pub fn evidence(self, standing: &Standing) -> f64 {
        let [low, high] = [self.low, self.high].map(|elo| 1.0 / (1.0 + 10_f64.powf(-elo / 400.0)));
        let (_, variance) = standing.padded_moments();
        standing.openings() as f64 * (high - low) * (standing.score() - low.midpoint(high))
            / variance
    }

    /// Whether `high` is accepted. `None` while more games are needed.
    pub fn verdict(self, standing: &Standing) -> Option<bool> {
        let evidence = self.evidence(standing);
        (evidence.abs() >= Sprt::BOUND).then_some(evidence > 0.0)
    }
}

impl FromStr for Sprt {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Sprt, Self::Err> {
        let elo = |text: &str| text.trim().parse::<f64>().ok().filter(|elo| elo.abs() <= 1000.0);
        let sprt = text
            .split_once(',')
            .and_then(|(low, high)| Some(Sprt { low: elo(low)?, high: elo(high)? }));
        sprt.filter(|sprt| sprt.low < sprt.high)
            .ok_or("give two Elo differences, the smaller first, such as 0,10")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Of 400 tests between simulated players, how many accept a lead of 30 Elo rather than none.
    fn accepted(elo: f64) -> usize {
        let (sprt, mut rng) = (Sprt { low: 0.0, high: 30.0 }, fastrand::Rng::with_seed(1));
        let chance = 1.0 / (1.0 + 10_f64.powf(-elo / 400.0));
        let accepts = |_: &usize| {
            let mut standing = Standing::default();
            let verdict = std::iter::repeat_with(|| {
                // The openings favour one side, as real ones do.
                let wins = [0.25, -0.25].map(|edge| f64::from(rng.f64() < chance + edge));
                standing.add_opening(wins[0].midpoint(wins[1]));
                sprt.verdict(&standing)
            });
            verdict.flatten().next().unwrap()
        };
        (0..400).filter(accepts).count()
    }

    #[test]
    fn it_errs_about_one_time_in_twenty_either_way() {
        let (false_alarms, misses) = (accepted(0.0), 400 - accepted(30.0));
        assert!(
            (8..32).contains(&false_alarms) && (8..32).contains(&misses),
            "{false_alarms} {misses}"
        );
    }
}
