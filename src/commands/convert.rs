use std::fs;
use std::path::PathBuf;

use anyhow::{Context, ensure};
use kavics_records::{Format, Record};
use serde_json::json;

use crate::output::Output;
use crate::records::Files;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    files: Files,
    /// pgn, pente-org, sgf or svg [default: as the output's name ends, or pgn]
    #[arg(long, value_name = "FORMAT")]
    to: Option<Format>,
    /// Write this file, once all is well, instead of standard output
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Take only this game of the files, counted from 1
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    number: Option<u64>,
    /// End each game after so many moves of its main line, and leave out its notes
    #[arg(long, value_name = "N")]
    ply: Option<usize>,
}

pub fn run(args: &Args, output: &mut Output) -> anyhow::Result<()> {
    let by_name = || args.output.as_ref()?.extension()?.to_str()?.parse().ok();
    let (format, mut count, mut whole) =
        (args.to.or_else(by_name).unwrap_or(Format::Pgn), 0, String::new());
    // A picture is whole only if no second game follows.
    let is_streamed = args.output.is_none() && format != Format::Svg;
    args.files.each(output, |output, file, mut record| {
        count += 1;
        if args.number.is_some_and(|number| number != count) {
            return Ok(());
        }
        record
            .warning()
            .inspect(|it| output.warn(&format!("{file}: {}", it.message().text(output.lang))));
        if let Some(ply) = args.ply.filter(|&ply| ply < record.game.plies()) {
            ["Result", "Termination"].into_iter().for_each(|name| record.tags.remove(name));
            record = Record { tags: record.tags, ..Record::bare(&record.game.until(ply)) };
        }
        if format != Format::Svg || whole.is_empty() {
            let text = format.write(&record)?;
            if is_streamed { emit(output, &text)? } else { whole += &text }
        }
        Ok(())
    })?;
    ensure!(args.number <= Some(count), "the last game is number {count}");
    let is_one = count == 1 || args.number.is_some();
    ensure!(
        is_one || format != Format::Svg,
        "a picture shows one game, and there are {count}; choose with --number"
    );
    match &args.output {
        Some(path) => {
            fs::write(path, whole).with_context(|| format!("cannot write {}", path.display()))
        }
        None if is_streamed => Ok(()),
        None => Ok(emit(output, &whole)?),
    }
}

fn emit(output: &mut Output, text: &str) -> std::io::Result<()> {
    if output.is_json { output.json_only(&json!({"text": text})) } else { output.text(text) }
}
