use std::sync::Arc;
use std::time::Instant;

use fastrand::Rng;
use kavics_rules::gobang::Gobang;
use kavics_rules::pente::Pente;
use kavics_rules::{Game, Seat, Spec, SpecError};

use crate::players::playable;
use crate::row::{self, Knowledge};
use crate::table::Table;
use crate::{Limits, Proven, Thought, Weight, general, party};

/// A computer player for any game of the catalogue. It remembers positions from move to move.
pub struct Engine {
    table: Table,
    /// The rules that the table's contents belong to.
    spec: Option<Spec>,
    table_bytes: usize,
    knowledge: Option<Arc<Knowledge>>,
    weights: Option<Vec<i32>>,
}

impl Default for Engine {
    fn default() -> Engine {
        Engine::new()
    }
}

impl Engine {
    pub const DEFAULT_TABLE_BYTES: usize = 32 << 20;

    pub fn new() -> Engine {
        Engine::with_table_bytes(Engine::DEFAULT_TABLE_BYTES)
    }

    /// The table grows with the searches that are asked for, up to this size.
    pub fn with_table_bytes(table_bytes: usize) -> Engine {
        Engine { table: Table::default(), spec: None, table_bytes, knowledge: None, weights: None }
    }

    /// Plays row games by these weights instead of the built-in ones.
    pub fn with_knowledge(knowledge: Arc<Knowledge>) -> Engine {
        Engine { knowledge: Some(knowledge), ..Engine::new() }
    }

    /// Judges the other games by these values of their [`weights`](Engine::weights).
    pub fn with_weights(weights: Vec<i32>) -> Engine {
        Engine { weights: Some(weights), ..Engine::new() }
    }

    /// What the general search judges a game by. Empty for Pente.
    pub fn weights(game: &Game) -> &'static [Weight] {
        playable(game).map_or(&[], |(game, _)| game.weights())
    }

    /// Chooses a move for the seat whose turn it is. `None` if the game is over.
    pub fn think(&mut self, game: &Game, limits: &Limits) -> Option<Thought> {
        let started = Instant::now();
        game.turn().seat()?;
        let exact = playable(game).and_then(|(playable, exactness)| {
            playable.play_exactly(exactness, limits, started, &mut dice(game, limits))
        });
        let thought = exact.or_else(|| self.search(game, limits, started))?;
        Some(Thought { time: started.elapsed(), ..thought })
    }

    /// As [`think`](Engine::think) in a running game, but without solving it.
    pub(crate) fn search(
        &mut self,
        game: &Game,
        limits: &Limits,
        started: Instant,
    ) -> Option<Thought> {
        let mut rng = dice(game, limits);
        if let Some(history) = game.history::<Pente>().filter(|_| game.seats() > 2) {
            return Some(party::think(history, limits, started, &mut rng).map(|mv| mv.to_string()));
        }
        let Some((playable, _)) = playable(game) else {
            return self.place_for_a_row(game, limits, started, rng);
        };
        self.place_in_gobang(game, limits, started, rng.fork()).or_else(|| {
            self.prepare_table(game.spec(), limits);
            Some(playable.search(general::Player {
                weights: self.weights.as_deref(),
                table: &self.table,
                limits,
                started,
                rng,
            }))
        })
    }

    /// Whether a computer in `seat` agrees to a draw. It wants a game first, unless that is lost;
    /// then it agrees when it stands clearly worse, and after a long game when it stands no better.
    pub fn accepts_draw(&mut self, game: &Game, seat: Seat, limits: &Limits) -> bool {
        let Some(thought) = self.think(game, limits) else { return false };
        let seats = game.playing().count() as f32;
        let is_mover = game.turn().seat() == Some(seat);
        let chance = if is_mover { thought.chance } else { (1.0 - thought.chance) / (seats - 1.0) };
        let least_share = match (game.plies(), thought.proven) {
            (_, Some(Proven::Win { .. } | Proven::Loss { .. })) => 0.5,
            (..20, _) => 0.0,
            (..60, None) => 0.6,
            _ => 1.1,
        };
        chance * seats < least_share
    }

    fn place_for_a_row(
        &mut self,
        game: &Game,
        limits: &Limits,
        started: Instant,
        rng: Rng,
    ) -> Option<Thought> {
        let (rules, position) = row::placing(game)?;
        let repeats = game.history::<Pente>().filter(|history| history.ends_on_repetition());
        let earlier = repeats.map_or(&[][..], |history| &history.positions()[..game.plies()]);
        self.prepare_table(game.spec(), limits);
        let knowledge = self.knowledge.as_deref().unwrap_or_else(|| Knowledge::built_in(&rules));
        let player = row::Player { knowledge, table: &self.table, limits, started, rng };
        Some(player.think(&rules, &position, earlier).map(|mv| mv.to_string()))
    }

    /// The row search knows nothing of sliding. So as the stones run out it is trusted only with a
    /// proof, and the general search, which plays on into the sliding, decides the rest.
    fn place_in_gobang(
        &mut self,
        game: &Game,
        limits: &Limits,
        started: Instant,
        rng: Rng,
    ) -> Option<Thought> {
        const LAST_STONES: u16 = 24;
        let history = game.history::<Gobang>()?;
        if history.rules().in_hand(history.position()).is_none_or(|stones| stones > LAST_STONES) {
            return self.place_for_a_row(game, limits, started, rng);
        }
        let share = Limits {
            time: limits.time.map(|time| time / 4),
            nodes: Some(limits.expected_nodes().min(1 << 24) / 4),
            ..limits.clone()
        };
        self.place_for_a_row(game, &share, started, rng).filter(|thought| thought.proven.is_some())
    }

    fn prepare_table(&mut self, spec: &Spec, limits: &Limits) {
        const FEWEST_SLOTS: u64 = 1 << 10;
        let most = (self.table_bytes as u64 / 8).max(FEWEST_SLOTS);
        let slots =
            1 << limits.expected_nodes().saturating_mul(2).clamp(FEWEST_SLOTS, most).ilog2();
        if self.spec.as_ref() != Some(spec) || self.table.slots() < slots {
            self.table = Table::new(slots);
            self.spec = Some(spec.clone());
        }
    }
}

/// The same for the same seed at the same point of a game, so that a position which comes round
/// again can get another move.
fn dice(game: &Game, limits: &Limits) -> Rng {
    Rng::with_seed(limits.seed ^ game.key() ^ game.plies() as u64)
}

/// Starts a game as [`Spec::start_from`] does, but first draws its opening by lot, within `limits`,
/// where the spec leaves that open. The game's own spec records the stones.
pub fn start(spec: &Spec, position: Option<&str>, limits: &Limits) -> Result<Game, SpecError> {
    match spec.start_from(position) {
        Err(SpecError::NotDrawn) => {
            spec.with("stones", &row::draw_lots(spec, limits)?)?.start_from(position)
        }
        started => started,
    }
}
