//! Arguments that several commands share.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::Context;
use directories::ProjectDirs;
use kavics_engine::{Level, Limits};
use kavics_rules::{Game, Spec};
use kavics_text::Message;

#[derive(clap::Args)]
pub struct Start {
    /// A name from `kavics games`, with any options, such as pente:size=15
    game: String,
    /// Start from this position, as `kavics show` prints it
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    position: Option<String>,
    /// Makes everything that is left to chance repeatable
    #[arg(long, default_value_t = fastrand::u64(..), hide_default_value = true)]
    pub seed: u64,
}

impl Start {
    pub fn game(&self) -> anyhow::Result<Game> {
        self.game_within(Limits::advice().seeded(self.seed))
    }

    /// `limits` are for drawing an opening by lot.
    pub fn game_within(&self, limits: Limits) -> anyhow::Result<Game> {
        Ok(kavics_engine::start(&self.game.parse::<Spec>()?, self.position.as_deref(), &limits)?)
    }
}

#[derive(clap::Args)]
pub struct Moves {
    /// Moves from the start, such as K10 L9 N10
    #[arg(value_name = "MOVE")]
    moves: Vec<String>,
}

impl Moves {
    pub fn play(&self, mut game: Game) -> anyhow::Result<Game> {
        game.play_line(&self.moves.join(" ")).map_err(|refusal| {
            Message::new("move-number")
                .with("number", game.plies() + 1)
                .with("refusal", refusal.message())
        })?;
        Ok(game)
    }
}

#[derive(clap::Args)]
pub struct Effort {
    /// Think for at most this many milliseconds
    #[arg(long, value_name = "MS")]
    time: Option<u64>,
    /// Search at most this many positions
    #[arg(long, value_name = "N")]
    nodes: Option<u64>,
    /// Play at this level, from 1 to 10, instead of full strength
    #[arg(long, value_name = "N")]
    level: Option<Level>,
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u16).range(1..=Limits::MAX_THREADS as i64))]
    threads: u16,
}

impl Effort {
    pub fn limits(&self, seed: u64) -> Limits {
        let (time, helpers) = (self.time.map(Duration::from_millis), usize::from(self.threads) - 1);
        Limits { time, nodes: self.nodes, level: self.level, helpers, seed, ..Limits::default() }
    }
}

#[derive(clap::Args)]
pub struct Database {
    /// The SQLite file that holds the games [default: kavics.db in your data folder]
    #[arg(long, value_name = "PATH")]
    db: Option<PathBuf>,
}

impl Database {
    pub fn path(&self) -> anyhow::Result<PathBuf> {
        let usual = || {
            ProjectDirs::from("", "", "kavics").map(|folders| folders.data_dir().join("kavics.db"))
        };
        self.db.clone().or_else(usual).context("there is no home folder; name a file with --db")
    }
}

/// `-` is standard input.
pub fn read_file<T>(path: &Path, read: fn(Box<dyn Read>) -> io::Result<T>) -> anyhow::Result<T> {
    let input: io::Result<Box<dyn Read>> = if path == "-" {
        Ok(Box::new(io::stdin()))
    } else {
        File::open(path).map(|file| Box::new(file) as _)
    };
    input.and_then(read).with_context(|| format!("cannot read {}", path.display()))
}
