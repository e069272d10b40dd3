//! Files of records, for the commands that read them.

use std::path::{Path, PathBuf};

use anyhow::{Context, anyhow, ensure};
use kavics_club::Name;
use kavics_records::{Document, Record};
use kavics_rules::{Side, Spec};
use serde_json::json;

use crate::output::Output;
use crate::setup::read_file;

#[derive(clap::Args)]
pub struct Files {
    /// PGN, SGF, bare moves, or a zip of them; - is standard input
    #[arg(value_name = "FILE", required = true)]
    pub paths: Vec<PathBuf>,
    /// The rules of games that do not name theirs
    #[arg(long, default_value = "pente")]
    game: String,
}

impl Files {
    pub fn usual(&self) -> anyhow::Result<Spec> {
        Ok(self.game.parse()?)
    }

    /// Shows `visit` every sound game with the name of its file. A bad one is reported and passed
    /// over, as is one that `visit` refuses, and in the end they fail the command.
    pub fn each(
        &self,
        output: &mut Output,
        mut visit: impl FnMut(&mut Output, &str, Record) -> anyhow::Result<()>,
    ) -> anyhow::Result<()> {
        let (usual, mut sound, mut faulty) = (self.usual()?, 0, 0);
        for path in &self.paths {
            let documents = documents(path).unwrap_or_else(|error| {
                faulty += 1;
                complain(output, &path.display().to_string(), None, &error);
                Vec::new()
            });
            for document in &documents {
                let name = name(path, document.name.as_deref());
                for record in document.records(&usual) {
                    let line =
                        record.as_ref().map_or_else(|error| error.line, |record| record.line);
                    let visited = match record {
                        Ok(record) => {
                            visit(output, &name, record).with_context(|| format!("{name}:{line}"))
                        }
                        Err(error) => Err(anyhow!(error.message()).context(name.clone())),
                    };
                    match visited {
                        Ok(()) => sound += 1,
                        Err(error) if error.is::<std::io::Error>() => return Err(error),
                        Err(error) => {
                            faulty += 1;
                            complain(output, &name, Some(line), &error);
                        }
                    }
                }
            }
        }
        ensure!(faulty == 0, "{faulty} of {} failed", sound + faulty);
        Ok(())
    }
}

/// Some of the games in files.
#[derive(clap::Args)]
pub struct Choice {
    #[command(flatten)]
    files: Files,
    /// Take only the games of a player whose name has this in it; twice for both players
    #[arg(long, value_name = "NAME")]
    player: Vec<String>,
    /// Take only this one of the games, counted from 1
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    number: Option<u64>,
}

impl Choice {
    /// As [`Files::each`], and gives how many games were chosen.
    pub fn each(
        &self,
        output: &mut Output,
        mut visit: impl FnMut(&mut Output, &str, Record) -> anyhow::Result<()>,
    ) -> anyhow::Result<u64> {
        let mut count = 0;
        self.files.each(output, |output, file, record| {
            if !self.player.iter().all(|name| plays_in(name, &record)) {
                return Ok(());
            }
            count += 1;
            if self.number.is_none_or(|it| it == count) {
                visit(output, file, record)
            } else {
                Ok(())
            }
        })?;
        ensure!(count > 0 || self.player.is_empty(), "no game has such players");
        ensure!(self.number <= Some(count), "the last game is number {count}");
        Ok(self.number.map_or(count, |_| 1))
    }
}

fn plays_in(name: &str, record: &Record) -> bool {
    let mut players = Side::all(record.game.seats()).filter_map(|side| record.tags.player(side));
    players.any(|player| Name::plain(player).contains(&Name::plain(name)))
}

pub fn documents(path: &Path) -> anyhow::Result<Vec<Document>> {
    let bytes = read_file(path, kavics_records::read_bytes)?;
    kavics_records::unpack(&bytes).with_context(|| format!("cannot read {}", path.display()))
}

/// Of a file, or of one inside it.
pub fn name(path: &Path, inner: Option<&str>) -> String {
    let inner = inner.map_or_default(|name| format!("/{}", name.escape_debug()));
    format!("{}{inner}", path.display())
}

/// In JSON the error takes the game's place among the results.
pub fn complain(output: &mut Output, file: &str, line: Option<usize>, error: &anyhow::Error) {
    output.json_only(&json!({"error": output.explain(error), "file": file, "line": line})).ok();
    output.fail(error);
}
