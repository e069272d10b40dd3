use std::fs;
use std::path::Path;

use rusqlite::{Connection, OpenFlags};

use super::{Result, StoreError, migrations, private};

/// Copies the database as it stands at one moment, also while a server writes to it. `copy` must be
/// new, and is a database that a server can use as it is.
pub fn back_up(database: &Path, copy: &Path) -> Result<()> {
    let source = Connection::open_with_flags(database, OpenFlags::SQLITE_OPEN_READ_WRITE)?;
    migrations::pending(&source)?;
    let name = std::path::absolute(copy)?.into_os_string().into_string();
    let name = name.map_err(|_| StoreError::Failed("the copy's name is not Unicode".into()))?;
    let file = private().create_new(true).write(true).open(copy)?;
    let copied = source
        .execute("VACUUM INTO ?", [name])
        .map_err(StoreError::from)
        .and_then(|_| Ok(file.sync_all()?));
    // Half a copy must not be taken for a whole one.
    copied.inspect_err(|_| drop(fs::remove_file(copy)))
}
