//! The engine's end of the protocol.

use std::io::{self, Read, Write};
use std::time::{Duration, Instant};

use kavics_rules::grid::Grid;
use kavics_rules::pente::Pente;
use kavics_rules::{Game, Seat, Spec};

use super::info::Info;
use super::lines::read_lines;
use super::{from_wire, grid, to_wire};
use crate::row::{Knowledge, Placing};
use crate::{Engine, Limits, Stop};

/// What a search that has been asked for may still take, once the manager has said its last word.
const GRACE: Duration = Duration::from_millis(400);

/// More than any real game has.
const MOST_MOVES: usize = 10_000;

/// Answers a manager until it sends `END` or closes `input`. `limits` holds what `INFO` leaves open.
pub fn serve(
    spec: Spec,
    limits: Limits,
    input: impl Read + Send + 'static,
    mut output: impl Write,
) -> io::Result<()> {
    // Each line comes with the switch that the next `YXSTOP` throws.
    let mut stop = Stop::default();
    let lines = read_lines(input, move |line| {
        match line.map(str::to_ascii_uppercase).as_deref() {
            None | Some("END") => stop_after_grace(stop.clone()),
            Some("YXSTOP") => std::mem::take(&mut stop).request(),
            _ => {}
        }
        stop.clone()
    });
    let mut brain =
        Brain { spec, limits, game: None, engine: Engine::new(), info: Info::default() };
    while let Ok((line, stop)) = lines.recv() {
        brain.limits.stop = stop;
        let (command, argument) = line.split_once(char::is_whitespace).unwrap_or((&line, ""));
        let block = || {
            let entries = lines.iter().map(|(line, _)| line);
            let mut entries = entries.take_while(|line| !line.eq_ignore_ascii_case("DONE")).fuse();
            let kept: Vec<String> = entries.by_ref().take(MOST_MOVES).collect();
            (entries.count() == 0)
                .then_some(kept)
                .ok_or(format!("a board has at most {MOST_MOVES} moves"))
        };
        let reply = match command.to_ascii_uppercase().as_str() {
            "END" => break,
            "YXSTOP" => continue,
            "INFO" => {
                brain.info.read(argument.trim());
                continue;
            }
            "ABOUT" => Ok(format!(r#"name="Kavics", version="{}""#, env!("CARGO_PKG_VERSION"))),
            "START" => brain.start(argument.trim()),
            "RESTART" => brain.restart(),
            "BEGIN" => brain.obey().and_then(|()| brain.answer()),
            "TURN" => brain.obey().and_then(|()| brain.turn(argument)),
            "BOARD" => {
                block().and_then(|entries| brain.obey().and_then(|()| brain.board(&entries)))
            }
            "SWAP2BOARD" => {
                block().and_then(|entries| brain.obey().and_then(|()| brain.swap2(&entries)))
            }
            "TAKEBACK" => brain.take_back(argument),
            "RECTSTART" => Err("the board must be square".to_owned()),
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
    info: Info,
}

impl Brain {
    /// Adopts what `INFO` has said. The manager reads no complaint until it asks for a move.
    fn obey(&mut self) -> Result<(), String> {
        self.engine.limit_table(self.info.table_bytes()?);
        let Some(is_exact) = self.info.is_exact()? else { return Ok(()) };
        match self.spec.with("exact", if is_exact { "yes" } else { "no" }) {
            Ok(spec) if spec != self.spec => self.change_rules(spec),
            Err(_) if is_exact => Err(format!("{} has no rule of exactly five", self.spec.name())),
            _ => Ok(()),
        }
    }

    /// Keeps the moves so far.
    fn change_rules(&mut self, spec: Spec) -> Result<(), String> {
        let (game, grid) = self.game()?.clone();
        self.spec = spec;
        self.start(&grid.size().to_string())?;
        self.game()?.0.play_line(&game.notations().join(" ")).map_err(|error| error.to_string())
    }

    /// The manager does not time this, so the tables are worked out now.
    fn start(&mut self, size: &str) -> Reply {
        let spec = self.spec.with("size", size).map_err(|error| error.to_string())?;
        let game = spec.start().map_err(|error| error.to_string())?;
        let grid = grid(&game).ok_or("the protocol is for two players who only place stones")?;
        Placing::of(&game).inspect(|placing| _ = Knowledge::built_in(&placing.rules));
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

    fn board(&mut self, entries: &[String]) -> Reply {
        fn read(entry: &str) -> Option<(&str, bool)> {
            let (text, field) = entry.rsplit_once(',')?;
            ["1", "2"].contains(&field.trim()).then_some((text, field.trim() == "1"))
        }
        let (game, grid) = self.game()?;
        let mut next = game.clone();
        next.rewind(0);
        let stones: Option<Vec<_>> = entries.iter().map(|entry| read(entry)).collect();
        let mut stones = stones.ok_or("a line of BOARD is x,y,1 or x,y,2")?;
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
        self.answer()
    }

    /// The manager runs this opening, so from here on the game has no rule of its own for one.
    fn swap2(&mut self, stones: &[String]) -> Reply {
        if ![0, 3, 5].contains(&stones.len()) {
            return Err("SWAP2BOARD has no stone, three or five".to_owned());
        }
        self.restart()?;
        self.change_rules(self.spec.with("opening", "free").unwrap_or(self.spec.clone()))?;
        let (mut game, grid) = self.game()?.clone();
        stones.iter().try_for_each(|text| play(&mut game, grid, text).map(drop))?;
        let limits = self.info.limits(&self.limits);
        let own = self.engine.open_swap2(&game, &limits).ok_or("the game is over")?;
        game.play_line(&own.join(" ")).map_err(|error| error.to_string())?;
        self.game = Some((game, grid));
        let own: Vec<String> = own.iter().map(|notation| to_wire(grid, notation)).collect();
        Ok(if own.is_empty() { "SWAP".to_owned() } else { own.join(" ") })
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
        let limits = self.info.limits(&self.limits);
        let seat = self.game()?.0.turn().seat().ok_or("the game is over")?;
        let mut moves = Vec::new();
        while let Some((game, grid)) =
            self.game.as_mut().filter(|(game, _)| game.turn().seat() == Some(seat))
        {
            // In an opening the seat may have to act again, so it keeps time in hand.
            let parts = if is_in_opening(game) { 2 } else { 1 };
            let time = limits.time.map(|time| time.saturating_sub(started.elapsed()) / parts);
            let thought = self
                .engine
                .think(game, &Limits { time, ..limits.clone() })
                .ok_or("the game is over")?;
            game.play(thought.best()).map_err(|error| error.to_string())?;
            moves.push(to_wire(*grid, thought.best()));
        }
        Ok(moves.join(" "))
    }
}

/// Without captures the stones may come in any order. This puts them in one that ends with the
/// opponent's.
fn alternating(mut stones: Vec<(&str, bool)>) -> Vec<(&str, bool)> {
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
