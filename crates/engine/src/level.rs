use std::fmt;
use std::str::FromStr;

use crate::score::Score;

/// A strength from 1 to 10. Levels are budgets of nodes, so a busy machine plays no weaker.
///
/// The low levels are weak as people are: they look less far ahead, judge less exactly, and do not
/// notice every move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Level(u8);

/// Nodes; the share of its moves that the level notices, in percent; how far it may misjudge one.
const LADDER: [(u64, u8, Score); 10] = [
    (10, 20, 600),
    (30, 45, 400),
    (100, 75, 280),
    (300, 92, 200),
    (1_000, 100, 140),
    (4_000, 100, 90),
    (20_000, 100, 60),
    (100_000, 100, 40),
    (500_000, 100, 25),
    (2_500_000, 100, 15),
];

impl Level {
    /// Beatable by someone who knows the rules, if they pay attention.
    pub const DEFAULT: Level = Level(3);

    /// Perfect in the solved games. Elsewhere a search with no level and more time is stronger.
    pub const BEST: Level = Level(LADDER.len() as u8);

    /// `None` outside 1 to 10.
    pub fn new(number: u8) -> Option<Level> {
        Level::all().find(|level| level.0 == number)
    }

    /// The weakest first.
    pub fn all() -> impl Iterator<Item = Level> {
        (1..=LADDER.len() as u8).map(Level)
    }

    /// From 1 to 10.
    pub fn number(self) -> u8 {
        self.0
    }

    /// Whether the level plays from the opening book.
    pub fn knows_openings(self) -> bool {
        self.0 >= 9
    }

    /// Whether the level judges by a neural network, in the games that have one.
    pub(crate) fn has_network(self) -> bool {
        self.0 >= 9
    }

    pub(crate) fn nodes(self) -> u64 {
        LADDER[usize::from(self.0) - 1].0
    }

    /// The moves that the level notices: at least one, in their order.
    pub(crate) fn notice<M: Clone>(self, moves: &[M], rng: &mut fastrand::Rng) -> Vec<M> {
        let sight = LADDER[usize::from(self.0) - 1].1;
        let noticed: Vec<M> = moves.iter().filter(|_| rng.u8(..100) < sight).cloned().collect();
        if noticed.is_empty() { moves[..1].to_vec() } else { noticed }
    }

    /// How much better than it is a move looks to the level.
    pub(crate) fn misjudge(self, rng: &mut fastrand::Rng) -> Score {
        rng.i32(0..=LADDER[usize::from(self.0) - 1].2)
    }

    pub(crate) fn overlooks_moves(self) -> bool {
        LADDER[usize::from(self.0) - 1].1 < 100
    }
}

impl FromStr for Level {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Level, Self::Err> {
        text.parse().ok().and_then(Level::new).ok_or("a level is a number from 1 to 10")
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
