//! The engine's end of the protocol.

use std::io::{self, Read, Write};
use std::sync::mpsc::Receiver;
use std::time::{Duration, Instant};

use kavics_rules::grid::Grid;
use kavics_rules::pente::Pente;
use kavics_rules::{Game, Seat, Spec};

use super::lines::read_lines;
use super::{from_wire, grid, to_wire};
use crate::{Engine, Limits, Stop};

/// For a manager that names no time.
const DEFAULT_TURN: Duration = Duration::from_secs(5);

/// What a search that has been asked for may still take, once the manager has said its last word.
const GRACE: Duration = Duration::from_millis(400);

/// More than any real game has.
const MOST_MOVES: usize = 10_000;

/// What the process needs besides its table.
const OVERHEAD_BYTES: usize = 16 << 20;

/// Answers a manager until it sends `END` or closes `input`. `limits` holds what `INFO` leaves open.
pub fn serve(
    spec: Spec,
    limits: Limits,
    input: impl Read + Send + 'static,
    mut output: impl Write,
) -> io::Result<()> {
    let stop = limits.stop.clone();
    let lines = read_lines(input, move |line| {
        if line.is_none_or(|line| line.eq_ignore_ascii_case("END")) {
            stop_after_grace(stop.clone());
        }
    });
    let mut brain = Brain {
        spec,
        limits,
        game: None,
        engine: Engine::new(),
        clock: Clock::default(),
        complaint: None,
    };
    while let Ok(line) = lines.recv() {
        let (command, argument) = line.split_once(char::is_whitespace).unwrap_or((&line, ""));
        let reply = match command.to_ascii_uppercase().as_str() {
            "END" => break,
            "INFO" => {
                brain.inform(argument.trim());
                continue;
            }
            "ABOUT" => Ok(format!(r#"name="Kavics", version="{}""#, env!("CARGO_PKG_VERSION"))),
            "START" => brain.start(argument.trim()),
            "RESTART" => brain.restart(),
            "BEGIN" => brain.answer(),
            "TURN" => brain.turn(argument),
            "BOARD" => brain.board(&lines),
            "TAKEBACK" => brain.take_back(argument),
            "RECTSTART" => Err("the board must be square".to_owned()),
            "SWAP2BOARD" => {
                lines.iter().find(|line| line.eq_ignore_ascii_case("DONE"));
                Ok("UNKNOWN command".to_owned())
            }
            _ => Ok("UNKNOWN command".to_owned()),
        };
        writeln!(output, "{}", reply.unwrap_or_else(|reason| format!("ERROR {reason}")))?;
        output.flush()?;
    }
    Ok(())
}

/// A script that pipes in all its commands at once still gets a considered move.
fn stop_after_grace(stop: Stop) {
    std::thread::spawn(move || {
        std::thread::sleep(GRACE);
        stop.request();
    });
}

type Reply = Result<String, String>;

struct Brain {
    spec: Spec,
    limits: Limits,
    game: Option<(Game, Grid)>,
    engine: Engine,
    clock: Clock,
    /// An `INFO` that cannot be met. The manager reads no reply until it asks for a move.
    complaint: Option<String>,
}

#[derive(Default)]
struct Clock {
    turn: Option<Duration>,
    left: Option<Duration>,
}

impl Clock {
    /// The time to think, which leaves some for the reply to arrive.
    fn allowance(&self, usual: Option<Duration>) -> Option<Duration> {
        const MOVES_TO_COME: u32 = 15;
        let share = self.left.map(|left| left / MOVES_TO_COME);
        let turn = self.turn.map(|turn| turn - (turn / 10).min(Duration::from_millis(30)));
        turn.or(usual).into_iter().chain(share).min()
    }
}

impl Brain {
    fn inform(&mut self, info: &str) {
        let (key, value) = info.split_once(char::is_whitespace).unwrap_or((info, ""));
        let Ok(number) = value.trim().parse::<i64>().map(|number| number.max(0) as u64) else {
            return;
        };
        let unless_zero = Some(number).filter(|&number| number > 0);
        match key.to_ascii_lowercase().as_str() {
            "timeout_turn" => self.clock.turn = Some(Duration::from_millis(number)),
            "timeout_match" => self.clock.left = unless_zero.map(Duration::from_millis),
            "time_left" => self.clock.left = Some(Duration::from_millis(number)),
            "max_node" => self.limits.nodes = unless_zero,
            "thread_num" => {
                self.limits.helpers = (number as usize).clamp(1, Limits::MAX_THREADS) - 1
            }
            "max_memory" => {
                let spare = unless_zero
                    .map_or(usize::MAX, |bytes| (bytes as usize).saturating_sub(OVERHEAD_BYTES));
                self.engine = Engine::with_table_bytes(spare.min(Engine::DEFAULT_TABLE_BYTES));
            }
            "rule" => self.complaint = self.adopt_rule(number).err(),
            _ => {}
        }
    }

    /// The protocol's rule 1 is exactly five in a row.
    fn adopt_rule(&mut self, rule: u64) -> Result<(), String> {
        let refusal = format!("{} is not played with rule {rule}", self.spec.name());
        match (rule, self.spec.with("exact", if rule == 1 { "yes" } else { "no" })) {
            (0 | 1, Ok(spec)) if spec != self.spec => {
                self.spec = spec;
                let Some((game, grid)) = self.game.take() else { return Ok(()) };
                self.start(&grid.size().to_string())?;
                let moves: Vec<String> =
                    game.played().into_iter().map(|played| played.notation).collect();
                self.game()?.0.play_line(&moves.join(" ")).map_err(|error| error.to_string())
            }
            (0, _) | (1, Ok(_)) => Ok(()),
            _ => Err(refusal),
        }
    }

    fn start(&mut self, size: &str) -> Reply {
        let spec = self.spec.with("size", size).map_err(|error| error.to_string())?;
        let game = spec.start().map_err(|error| error.to_string())?;
        let grid = grid(&game).ok_or("the protocol is for two players who only place stones")?;
        self.game = Some((game, grid));
        Ok("OK".to_owned())
    }

    fn game(&mut self) -> Result<&mut (Game, Grid), String> {
        self.game.as_mut().ok_or_else(|| "START comes first".to_owned())
    }

    fn restart(&mut self) -> Reply {
        self.game()?.0.rewind(0);
        Ok("OK".to_owned())
    }

    fn turn(&mut self, moves: &str) -> Reply {
        let (game, grid) = self.game()?;
        let mut next = game.clone();
        moves
            .replace(", ", ",")
            .split_whitespace()
            .try_for_each(|text| play(&mut next, *grid, text).map(drop))?;
        if next.plies() == game.plies() {
            return Err("TURN needs a move".to_owned());
        }
        *game = next;
        self.answer()
    }

    fn board(&mut self, lines: &Receiver<String>) -> Reply {
        let mut entries = lines.iter().take_while(|line| !line.eq_ignore_ascii_case("DONE")).fuse();
        let loaded = self.load(&mut entries);
        entries.for_each(drop);
        loaded.and_then(|()| self.answer())
    }

    fn load(&mut self, entries: impl Iterator<Item = String>) -> Result<(), String> {
        let (game, grid) = self.game()?;
        let mut next = game.clone();
        next.rewind(0);
        let read = |entry: String| {
            entry.rsplit_once(',').map(|(text, field)| (text.to_owned(), field.trim() == "1"))
        };
        let mut stones: Vec<_> = entries
            .take(MOST_MOVES)
            .map(read)
            .collect::<Option<_>>()
            .ok_or("a line of BOARD is x,y,field")?;
        if game.history::<Pente>().is_none() {
            stones = alternating(stones);
        }
        let owners: Vec<(Seat, bool)> = stones
            .iter()
            .map(|(text, is_own)| Ok((play(&mut next, *grid, text)?, *is_own)))
            .collect::<Result<_, String>>()?;
        let own_seat = next.turn().seat();
        if own_seat.is_some()
            && owners.iter().any(|&(seat, is_own)| is_own != (Some(seat) == own_seat))
        {
            return Err("BOARD must list every move in order, captured stones included, with the engine to move".to_owned());
        }
        *game = next;
        Ok(())
    }

    fn take_back(&mut self, text: &str) -> Reply {
        let (game, grid) = self.game()?;
        let last = game.played().pop().ok_or("there is no move to take back")?.notation;
        if from_wire(*grid, text).as_deref() != last.split('/').next() {
            return Err(format!("the last move is {}", to_wire(*grid, &last)));
        }
        game.rewind(game.plies() - 1);
        Ok("OK".to_owned())
    }

    /// Plays every move that is the mover's before it is the other seat's turn.
    fn answer(&mut self) -> Reply {
        let started = Instant::now();
        self.complaint.clone().map_or(Ok(()), Err)?;
        let time = self.clock.allowance(self.limits.clone().or_time(DEFAULT_TURN).time);
        let seat = self.game()?.0.turn().seat().ok_or("the game is over")?;
        let mut moves = Vec::new();
        while let Some((game, grid)) =
            self.game.as_mut().filter(|(game, _)| game.turn().seat() == Some(seat))
        {
            // In an opening the seat may have to act again, so it keeps time in hand.
            let parts = if is_in_opening(game) { 2 } else { 1 };
            let time = time.map(|time| time.saturating_sub(started.elapsed()) / parts);
            let thought = self
                .engine
                .think(game, &Limits { time, ..self.limits.clone() })
                .ok_or("the game is over")?;
            game.play(thought.best()).map_err(|error| error.to_string())?;
            moves.push(to_wire(*grid, thought.best()));
        }
        Ok(moves.join(" "))
    }
}

/// Without captures the stones may come in any order. This puts them in one that ends with the
/// opponent's.
fn alternating(mut stones: Vec<(String, bool)>) -> Vec<(String, bool)> {
    let mut left =
        [false, true].map(|whose| stones.iter().filter(|stone| stone.1 == whose).count());
    stones.sort_by_cached_key(|&(_, is_own)| {
        left[usize::from(is_own)] -= 1;
        std::cmp::Reverse((left[usize::from(is_own)], is_own))
    });
    stones
}

fn is_in_opening(game: &Game) -> bool {
    game.history::<Pente>()
        .is_some_and(|history| history.rules().step(history.position()).is_some())
}

/// Gives the seat that made the move.
fn play(game: &mut Game, grid: Grid, text: &str) -> Result<Seat, String> {
    let seat = game.turn().seat().ok_or("the game is over")?;
    let notation = from_wire(grid, text).ok_or("a move is x,y, on the board")?;
    game.play(&notation).map_err(|error| format!("{}: {}", text.trim(), error.rule))?;
    Ok(seat)
}
