//! `kavics match`.

use std::fs::File;
use std::io::Write;
use std::num::NonZeroUsize;
use std::path::PathBuf;

use anyhow::{Context, ensure};
use indicatif::{ProgressBar, ProgressStyle};
use kavics_engine::Limits;
use kavics_engine::arena::{self, Bout, Contender, Match, Standing};
use kavics_records::openings;
use kavics_records::pgn::{self, Header};
use kavics_rules::{Game, Seat};
use serde_json::json;

use crate::output::Output;
use crate::setup::{Start, read_file};

/// How many openings are played where nothing says.
const USUAL_PAIRS: usize = 50;

#[derive(clap::Args)]
#[command(after_help = "\
An engine is any of time=MS, nodes=N, level=N and threads=N, joined by commas.
A last run=COMMAND makes it an external Gomocup engine.

  kavics match pente time=100 level=6
  kavics match pente time=100 'time=100,run=./pbrain-other' --openings openings.txt")]
pub struct Args {
    #[command(flatten)]
    start: Start,
    /// The engine whose score is reported
    first: Contender,
    /// Its opponent
    second: Contender,
    /// A file with the moves of one opening on each line, instead of random openings
    #[arg(long, value_name = "FILE")]
    openings: Option<PathBuf>,
    /// How many openings to play, each from every seat [default: the whole file, or 50]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=100_000))]
    pairs: Option<u32>,
    /// How many games to play at once
    #[arg(long, value_name = "N", default_value = "1")]
    jobs: NonZeroUsize,
    /// Add the games to this PGN file as they end
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
}

pub fn run(args: &Args, output: &mut Output) -> anyhow::Result<()> {
    let openings = read_openings(args, output)?;
    let open = |path: &PathBuf| {
        File::options()
            .create(true)
            .append(true)
            .open(path)
            .with_context(|| format!("cannot write {}", path.display()))
    };
    let mut file = args.save.as_ref().map(open).transpose()?;
    let duel = Match {
        contenders: [&args.first, &args.second],
        openings,
        jobs: args.jobs.get(),
        seed: args.start.seed,
    };
    let style = ProgressStyle::with_template("{bar:30} {pos}/{len}  {msg}  {eta} left")?;
    let progress = ProgressBar::new(duel.games() as u64)
        .with_style(style)
        .with_message(tally(&Standing::default()));
    progress.tick();
    let standing = duel.play(|bout, standing| -> anyhow::Result<()> {
        if let Some(reason) = &bout.forfeit {
            progress.suspend(|| eprintln!("opening {}: forfeited, as {reason}", bout.opening + 1));
        }
        if let Some(file) = &mut file {
            file.write_all(record(bout, args).as_bytes()).context("cannot save the game")?;
        }
        progress.set_message(tally(standing));
        progress.inc(1);
        Ok(())
    });
    progress.finish_and_clear();
    report(&standing?, args, duel.openings[0].seats(), output)
}

fn read_openings(args: &Args, output: &mut Output) -> anyhow::Result<Vec<Game>> {
    let pairs = args.pairs.map(|pairs| pairs as usize);
    let Some(path) = &args.openings else {
        let opening = |index: usize| {
            let seed = args.start.seed.wrapping_add(index as u64);
            let start = args.start.game_within(Limits::advice().seeded(seed))?;
            ensure!(start.turn().seat().is_some(), "the game is over");
            Ok(arena::random_opening(&start, seed))
        };
        return (0..pairs.unwrap_or(USUAL_PAIRS)).map(opening).collect();
    };
    let (text, start) = (read_file(path)?, args.start.game()?);
    let (mut games, mut faults) = (Vec::new(), 0);
    for opening in openings::read(&text, &start).take(pairs.unwrap_or(usize::MAX)) {
        match opening.with_context(|| path.display().to_string()) {
            Ok(game) => games.push(game),
            Err(error) => {
                faults += 1;
                output.fail(&error);
            }
        }
    }
    ensure!(faults == 0, "{faults} of the openings cannot be played");
    ensure!(
        games.len() >= pairs.unwrap_or(1),
        "{} has only {} openings",
        path.display(),
        games.len()
    );
    Ok(games)
}

fn record(bout: &Bout, args: &Args) -> String {
    let name = |seat: Seat| if seat == bout.seat { &args.first } else { &args.second }.to_string();
    let event = format!("Match, opening {}", bout.opening + 1);
    pgn::write(&bout.game, &Header::today(&event, Seat::all(bout.game.seats()).map(name).collect()))
}

fn tally(standing: &Standing) -> String {
    format!("+{} ={} -{}", standing.wins, standing.draws, standing.losses)
}

fn report(
    standing: &Standing,
    args: &Args,
    seats: usize,
    output: &mut Output,
) -> anyhow::Result<()> {
    let (score, (low, high)) = (standing.score(), standing.interval());
    let elo = Some(standing.elo()).filter(|_| seats == 2);
    let ms = standing.effort.map(|effort| effort.mean().as_secs_f64() * 1000.0);
    let json = json!({
        "games": standing.games(), "wins": standing.wins, "draws": standing.draws, "losses": standing.losses,
        "forfeits": standing.forfeits, "score": score, "score_interval": [low, high],
        "elo": elo.map(|elo| elo.estimate), "elo_interval": elo.map(|elo| [elo.low, elo.high]), "ms_a_move": ms,
    });
    Ok(output.result(json, |_| {
        let (first, second) = (&args.first, &args.second);
        let elo = elo.map(|elo| { let [estimate, low, high] = [elo.estimate, elo.low, elo.high].map(|elo| format!("{elo:+.0}").replace("inf", "∞"));
 format!("Elo    {estimate} (95%: {low} to {high})\n") });
        let forfeits = if standing.forfeits > 0 { format!(", {} of them forfeited", standing.forfeits) } else { String::new() };
        format!(
            "{first} against {second}\nGames  {}: {}{forfeits}\nScore  {:.1}% (95%: {:.1}% to {:.1}%)\n{}Time   {:.1} ms against {:.1} ms a move",
            standing.games(), tally(standing), 100.0 * score, 100.0 * low, 100.0 * high, elo.unwrap_or_default(), ms[0], ms[1],
        )
    })?)
}
