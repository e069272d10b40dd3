use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use kavics_rules::Game;

use crate::gomocup::{Client, ClientError};
use crate::{Engine, Limits};

/// An engine with its limits: `time=MS`, `nodes=N`, `level=N` and `threads=N`, joined by commas.
/// A last `run=COMMAND` makes it an external Gomocup engine.
#[derive(Clone, Debug)]
pub struct Contender {
    name: String,
    limits: Limits,
    command: Option<String>,
}

/// Makes the moves of one game.
pub type Player = Box<dyn FnMut(&Game) -> Result<String, ClientError>>;

/// Whoever can take part in a match.
pub trait Entrant: Sync {
    /// Readies a player that remembers nothing of other games.
    fn sit_down(&self, game: &Game, seed: u64) -> Result<Player, ClientError>;
}

impl Entrant for Contender {
    fn sit_down(&self, game: &Game, seed: u64) -> Result<Player, ClientError> {
        let Some(command) = &self.command else {
            return Ok(engine_player(Engine::new(), self.limits.clone().seeded(seed)));
        };
        let mut client = Client::start(command, game, &self.limits)?;
        Ok(Box::new(move |game| client.choose(game)))
    }
}

pub fn engine_player(mut engine: Engine, limits: Limits) -> Player {
    Box::new(move |game| {
        Ok(engine.think(game, &limits).expect("the game is running").best().to_owned())
    })
}

impl FromStr for Contender {
    type Err = String;

    fn from_str(text: &str) -> Result<Contender, String> {
        let (options, command) = text
            .split_once("run=")
            .map_or((text, None), |(options, command)| (options, Some(command)));
        let mut limits = Limits::default();
        for option in options.split(',').map(str::trim).filter(|option| !option.is_empty()) {
            let (key, value) = option.split_once('=').unwrap_or((option, ""));
            let number = || {
                value
                    .parse::<u64>()
                    .ok()
                    .filter(|&number| number > 0)
                    .ok_or(format!("{key} needs a positive number"))
            };
            match key {
                "time" => limits.time = Some(Duration::from_millis(number()?)),
                "nodes" => limits.nodes = Some(number()?),
                "threads" => limits.helpers = (number()? as usize).min(Limits::MAX_THREADS) - 1,
                "level" if command.is_none() => limits.level = Some(value.parse()?),
                "level" => {
                    return Err(
                        "an external engine has no level; give it in its command".to_owned()
                    );
                }
                _ => return Err(format!("“{key}” is none of time, nodes, level, threads and run")),
            }
        }
        if command.is_none() && limits.expected_nodes() == u64::MAX {
            return Err("give a limit, such as time=100, nodes=50000 or level=5".to_owned());
        }
        Ok(Contender { name: text.to_owned(), limits, command: command.map(str::to_owned) })
    }
}

impl fmt::Display for Contender {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.name)
    }
}
