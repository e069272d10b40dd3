use std::path::PathBuf;

use anyhow::Context;
use serde_json::json;

use crate::output::Output;
use crate::setup::Database;

#[derive(clap::Args)]
pub struct Args {
    /// A new file. To restore it, serve it with --db
    copy: PathBuf,
    #[command(flatten)]
    database: Database,
}

pub fn run(args: &Args, output: &mut Output) -> anyhow::Result<()> {
    let database = args.database.path()?;
    let (from, to) = (database.display().to_string(), args.copy.display().to_string());
    kavics_server::back_up(&database, &args.copy)
        .with_context(|| format!("cannot copy {from} to {to}"))?;
    Ok(output.result(json!({"db": from, "copy": to}), |_| format!("{from} is copied to {to}."))?)
}
