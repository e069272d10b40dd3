use std::path::{Path, PathBuf};

use anyhow::{bail, ensure};
use kavics_records::pgn::{self, Record};
use kavics_rules::Spec;
use serde_json::json;

use crate::output::{Output, state_json};
use crate::setup::read_file;

#[derive(clap::Args)]
pub struct Args {
    /// PGN files from pente.org or Kavics; - is standard input
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
    /// The rules of games that do not name theirs
    #[arg(long, default_value = "pente")]
    game: String,
}

pub fn run(args: &Args, output: &mut Output) -> anyhow::Result<()> {
    let usual: Spec = args.game.parse()?;
    let (mut sound, mut faulty) = (0, 0);
    for path in &args.files {
        let text = match read_games(path) {
            Ok(text) => text,
            Err(error) => {
                faulty += 1;
                complain(output, path, None, format!("{error:#}"))?;
                continue;
            }
        };
        for record in pgn::read(&text, &usual) {
            match record {
                Ok(record) => report(output, path, &record).map(|()| sound += 1)?,
                Err(error) => {
                    faulty += 1;
                    complain(
                        output,
                        path,
                        Some(error.line),
                        format!("{}: {}", path.display(), error.message().text(output.lang)),
                    )?;
                }
            }
        }
    }
    ensure!(faulty == 0, "{faulty} of {} could not be replayed", sound + faulty);
    Ok(())
}

fn read_games(path: &Path) -> anyhow::Result<String> {
    match read_file(path)? {
        text if text.trim().is_empty() => bail!("{} holds no game", path.display()),
        text if text.starts_with("PK\u{3}\u{4}") => {
            bail!("{} is a zip archive; unpack it first", path.display())
        }
        text if text.trim_start().starts_with("(;") => {
            bail!("{} is SGF, and only PGN is read", path.display())
        }
        text => Ok(text),
    }
}

fn report(output: &mut Output, path: &Path, record: &Record) -> std::io::Result<()> {
    let (game, lang) = (&record.game, output.lang);
    let warning = record.contradiction().map(|warning| warning.text(lang));
    let mut json = state_json(game);
    json["moves"] = game.notations().into();
    json["result"] = record.result.clone().into();
    json["line"] = record.line.into();
    if let Some(warning) = &warning {
        json["warning"] = warning.clone().into();
    }
    output.result(json, |_| {
        let view = game.view();
        let reason = game
            .turn()
            .outcome()
            .map(|outcome| format!(" ({})", outcome.reason.message().text(lang).to_lowercase()));
        let state = view.status.text(lang) + &reason.unwrap_or_default();
        let result = record.result.as_deref().unwrap_or("?").escape_debug();
        let warning = warning.map(|warning| format!("; {warning}")).unwrap_or_default();
        format!(
            "{}:{}: {}, {} moves, {result}, {state}{warning}",
            path.display(),
            record.line,
            game.spec(),
            game.plies()
        )
    })
}

/// In JSON the error takes the game's place among the results.
fn complain(
    output: &mut Output,
    path: &Path,
    line: Option<usize>,
    error: String,
) -> std::io::Result<()> {
    output.json_only(&json!({"error": error, "file": path.display().to_string(), "line": line}))?;
    output.fail(&anyhow::anyhow!(error));
    Ok(())
}
