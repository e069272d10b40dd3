//! Which player plays which game.

use std::time::{Duration, Instant};

use fastrand::Rng;
use kavics_rules::classic::antelopes::Antelopes;
use kavics_rules::classic::blockade::Blockade;
use kavics_rules::classic::hasami::Hasami;
use kavics_rules::classic::jasir::Jasir;
use kavics_rules::classic::leopards::Leopards;
use kavics_rules::classic::piramis::Piramis;
use kavics_rules::classic::seega::Seega;
use kavics_rules::gobang::Gobang;
use kavics_rules::{Game, History};

use crate::budget::Budget;
use crate::exact::{self, Finite, Oracle};
use crate::general::{self, Indexed, Judge, Weight};
use crate::tactics::{Plain, Tactician};
use crate::{Level, Limits, Proven, Stop, Thought};

/// How a game can be played exactly.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Exactness {
    None,
    /// By an atlas that takes no time to speak of.
    Instant,
    /// By an atlas that takes seconds.
    Slow,
    /// By searching to the end.
    Finite,
}

/// A game that the general search plays, with its types erased.
pub(crate) trait Playable {
    fn weights(&self) -> &'static [Weight];
    fn search(&self, player: general::Player) -> Thought;
    /// `None` where the game cannot be solved, or not within the limits.
    fn play_exactly(
        &self,
        exactness: Exactness,
        limits: &Limits,
        started: Instant,
        rng: &mut Rng,
    ) -> Option<Thought>;
    fn values(&self, exactness: Exactness, budget: Budget) -> Option<Vec<(String, Proven)>>;
    fn wins_within(&self, tactician: &mut Tactician, moves: u8) -> bool;
    /// The atlas's count of positions and longest win, if it is ready or `budget` is given.
    fn statistics(&self, budget: Option<&mut Budget>) -> Option<(u64, u32)>;
}

/// `None` for Pente, which only the row and party searches play.
pub(crate) fn playable(game: &Game) -> Option<(&dyn Playable, Exactness)> {
    fn of<R: Judge<Move: Indexed>>(
        game: &Game,
        exactness: Exactness,
    ) -> Option<(&dyn Playable, Exactness)> {
        Some((game.history::<R>()?, exactness))
    }
    let is_finite = game.history::<Jasir>().is_some_and(|history| history.rules().is_finite());
    of::<Gobang>(game, Exactness::None)
        .or_else(|| of::<Blockade>(game, Exactness::Instant))
        .or_else(|| of::<Piramis>(game, Exactness::Slow))
        .or_else(|| of::<Jasir>(game, if is_finite { Exactness::Finite } else { Exactness::None }))
        .or_else(|| of::<Hasami>(game, Exactness::None))
        .or_else(|| of::<Seega>(game, Exactness::None))
        .or_else(|| of::<Antelopes>(game, Exactness::Instant))
        .or_else(|| of::<Leopards>(game, Exactness::None))
}

impl<R: Judge<Move: Indexed>> Playable for History<R> {
    fn weights(&self) -> &'static [Weight] {
        R::WEIGHTS
    }

    fn search(&self, player: general::Player) -> Thought {
        player.think(self).map(|mv| self.rules().write_move(mv))
    }

    fn play_exactly(
        &self,
        exactness: Exactness,
        limits: &Limits,
        started: Instant,
        rng: &mut Rng,
    ) -> Option<Thought> {
        /// Less than this would be spent on Piramis's atlas in vain.
        const TIME_FOR_AN_ATLAS: Duration = Duration::from_secs(3);
        let is_lesser = limits.level.is_some_and(|level| level < Level::BEST);
        // If solving fails, a search gets the rest of the time.
        let time =
            limits.time.map(|time| if limits.until_proven { time * 9 / 10 } else { time * 3 / 4 });
        let nodes = limits.nodes.filter(|_| exactness != Exactness::Instant).map(|nodes| nodes / 2);
        let mut budget =
            Budget::new(&Limits { time, nodes, level: None, ..limits.clone() }, started, 1);
        let thought = match exactness {
            Exactness::Instant => {
                exact::think(&mut exact::atlas(self, Some(&mut budget))?, self, limits.level, rng)
            }
            Exactness::Slow if !is_lesser => {
                let can_build = nodes.is_none()
                    && (limits.until_proven || time.is_none_or(|time| time >= TIME_FOR_AN_ATLAS));
                exact::think(
                    &mut exact::atlas(self, can_build.then_some(&mut budget))?,
                    self,
                    None,
                    rng,
                )
            }
            Exactness::Finite if !is_lesser => {
                let mut finite = Finite::new(budget);
                let thought = exact::think(&mut finite, self, None, rng);
                budget = finite.budget;
                thought
            }
            _ => None,
        }?;
        Some(
            Thought { depth: thought.line.len() as u32, nodes: budget.nodes(), ..thought }
                .map(|mv| self.rules().write_move(mv)),
        )
    }

    fn values(&self, exactness: Exactness, budget: Budget) -> Option<Vec<(String, Proven)>> {
        let (rules, position) = (self.rules(), self.position());
        let values = match exactness {
            Exactness::None => None,
            // An atlas that is begun is finished, since the next move will want it too.
            Exactness::Instant | Exactness::Slow => {
                exact::atlas(self, Some(&mut budget.stopped_by(&Stop::default())))?
                    .values(rules, position)
            }
            Exactness::Finite => Finite::new(budget).values(rules, position),
        };
        Some(
            values?
                .into_iter()
                .map(|(mv, value)| (rules.write_move(mv), Proven::exactly(value)))
                .collect(),
        )
    }

    fn wins_within(&self, tactician: &mut Tactician, moves: u8) -> bool {
        tactician.search(&mut Plain::new(self), moves)
    }

    fn statistics(&self, budget: Option<&mut Budget>) -> Option<(u64, u32)> {
        exact::atlas(self, budget).map(|atlas| (atlas.states(), atlas.longest_win()))
    }
}
