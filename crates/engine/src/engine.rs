use std::sync::Arc;
use std::time::Instant;

use fastrand::Rng;
use kavics_rules::pente::Pente;
use kavics_rules::{Game, Rules, Seat, Spec, SpecError};

use crate::row::{self, Knowledge};
use crate::table::Table;
use crate::{Limits, Thought, party};

/// A computer player for any game of the catalogue. It remembers positions from move to move.
pub struct Engine {
    table: Table,
    /// The rules that the table's contents belong to.
    spec: Option<Spec>,
    table_bytes: usize,
    knowledge: Option<Arc<Knowledge>>,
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
        Engine { table: Table::default(), spec: None, table_bytes, knowledge: None }
    }

    /// Plays row games by these weights instead of the built-in ones.
    pub fn with_knowledge(knowledge: Arc<Knowledge>) -> Engine {
        Engine { knowledge: Some(knowledge), ..Engine::new() }
    }

    /// Chooses a move for the seat whose turn it is. `None` if the game is over.
    pub fn think(&mut self, game: &Game, limits: &Limits) -> Option<Thought> {
        let started = Instant::now();
        game.turn().seat()?;
        let history = game.history::<Pente>().expect("every family has a player");
        let mut rng = Rng::with_seed(limits.seed ^ game.key());
        let thought = if game.seats() > 2 {
            party::think(history, limits, started, &mut rng)
        } else {
            self.prepare_table(game.spec(), limits);
            let knowledge =
                self.knowledge.as_deref().unwrap_or_else(|| Knowledge::built_in(history.rules()));
            row::Player { knowledge, table: &self.table, limits, started, rng }.think(history)
        };
        Some(thought.written(|mv| history.rules().write_move(mv), started.elapsed()))
    }

    /// Whether a computer in `seat` agrees to a draw: when it stands worse, or no better after a
    /// long game.
    pub fn accepts_draw(&mut self, game: &Game, seat: Seat, limits: &Limits) -> bool {
        const LONG_GAME: usize = 60;
        let Some(thought) = self.think(game, limits) else { return false };
        let seats = game.playing().count() as f32;
        let is_mover = game.turn().seat() == Some(seat);
        let chance = if is_mover { thought.chance } else { (1.0 - thought.chance) / (seats - 1.0) };
        chance * seats < if game.plies() < LONG_GAME { 0.6 } else { 1.1 }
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
