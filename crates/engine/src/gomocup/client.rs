//! The manager's end of the protocol: an external engine as a child process.

use std::io::{self, Write};
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use kavics_rules::Game;
use kavics_rules::grid::Grid;

use super::lines::read_lines;
use super::{from_wire, to_wire};
use crate::Limits;
use crate::row::Placing;

/// How long an engine may take beyond its time, or where it has none, before it has lost.
const PATIENCE: Duration = Duration::from_secs(120);

/// Why a player of a match could not be started, or gave no move.
#[derive(Debug, thiserror::Error)]
pub enum ClientError {
    /// The command could not be started.
    #[error("cannot run `{0}`: {1}")]
    Spawn(String, io::Error),
    #[error(
        "the Gomocup protocol carries only games in which two players place stones, from an empty board"
    )]
    WrongGame,
    #[error("the engine has ended")]
    Ended,
    #[error("the engine did not answer")]
    Silent,
    #[error("the engine ran out of time")]
    OutOfTime,
    /// A line that is no answer to what was asked.
    #[error("the engine answered {0:?}")]
    Unexpected(String),
}

/// An engine that is running. Dropping it ends the process.
pub struct Client {
    child: Child,
    input: ChildStdin,
    lines: Receiver<(String, ())>,
    grid: Grid,
    patience: Duration,
    has_board: bool,
}

impl Client {
    /// Runs `command`, which is split into words as a shell would, and readies it for `game`.
    /// `clock` is its time for the whole game.
    pub fn start(
        command: &str,
        game: &Game,
        limits: &Limits,
        clock: Option<Duration>,
    ) -> Result<Client, ClientError> {
        let Placing { rules, .. } = Placing::to_the_end(game)
            .filter(|_| game.view_at(0).pieces.is_empty())
            .ok_or(ClientError::WrongGame)?;
        let grid = rules.grid();
        let failed = |error: io::Error| ClientError::Spawn(command.to_owned(), error);
        let words = shlex::split(command).unwrap_or_default();
        let (program, arguments) =
            words.split_first().ok_or_else(|| failed(io::ErrorKind::InvalidInput.into()))?;
        let mut child = Command::new(program)
            .args(arguments)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .map_err(failed)?;
        let (input, output) = child.stdin.take().zip(child.stdout.take()).expect("both are piped");
        let patience = PATIENCE.saturating_add(limits.time.or(clock).unwrap_or_default());
        let mut client = Client {
            child,
            input,
            lines: read_lines(output, |_| {}),
            grid,
            patience,
            has_board: false,
        };
        client.greet().map_err(|error| failed(io::Error::other(error)))?;
        let rule = rules.is_exact().then(|| "INFO rule 1".to_owned());
        let time =
            limits.time.or(clock).map(|time| format!("INFO timeout_turn {}", time.as_millis()));
        let nodes = limits.nodes.map(|nodes| format!("INFO max_node {nodes}"));
        let always = [
            format!("INFO timeout_match {}", clock.unwrap_or_default().as_millis()),
            format!("INFO thread_num {}", 1 + limits.helpers),
        ];
        let mut infos = always.into_iter().chain(rule).chain(time).chain(nodes);
        infos.try_for_each(|info| client.tell(&info))?;
        Ok(client)
    }

    /// The engine's move in the game's notation. It may be illegal.
    pub fn choose(
        &mut self,
        game: &Game,
        time_left: Option<Duration>,
    ) -> Result<String, ClientError> {
        // Each move is asked for with `BOARD`, which needs no knowledge of captures in between,
        // and which the protocol lets follow only `START` or `RESTART`.
        if std::mem::replace(&mut self.has_board, true) {
            self.ask("RESTART")?;
        }
        time_left
            .map(|left| self.tell(&format!("INFO time_left {}", left.as_millis())))
            .transpose()?;
        let mut board = "BOARD\r\n".to_owned();
        for played in game.played() {
            let field = if Some(played.seat) == game.turn().seat() { 1 } else { 2 };
            board += &format!("{},{field}\r\n", to_wire(self.grid, &played.notation));
        }
        let reply = self.ask(&(board + "DONE"))?;
        let moves = reply.trim_prefix("SUGGEST").replace(", ", ",");
        let first = moves.split_whitespace().next().and_then(|text| from_wire(self.grid, text));
        first.ok_or(ClientError::Unexpected(reply))
    }

    fn greet(&mut self) -> Result<(), ClientError> {
        let reply = self.ask(&format!("START {}", self.grid.size()))?;
        if reply.starts_with("OK") { Ok(()) } else { Err(ClientError::Unexpected(reply)) }
    }

    fn tell(&mut self, command: &str) -> Result<(), ClientError> {
        self.input.write_all(format!("{command}\r\n").as_bytes()).map_err(|_| ClientError::Ended)
    }

    fn ask(&mut self, command: &str) -> Result<String, ClientError> {
        self.tell(command)?;
        let asked = Instant::now();
        while let Some(left) = self.patience.checked_sub(asked.elapsed()) {
            match self.lines.recv_timeout(left) {
                Ok((line, ())) if line.starts_with("MESSAGE") || line.starts_with("DEBUG") => {}
                Ok((line, ())) => return Ok(line),
                Err(RecvTimeoutError::Disconnected) => return Err(ClientError::Ended),
                Err(RecvTimeoutError::Timeout) => break,
            }
        }
        Err(ClientError::Silent)
    }
}

impl Drop for Client {
    /// Gives the engine the protocol's second to end by itself.
    fn drop(&mut self) {
        if self.tell("END").is_ok() {
            self.lines.recv_timeout(Duration::from_secs(1)).ok();
        }
        self.child.kill().and_then(|()| self.child.wait()).ok();
    }
}
