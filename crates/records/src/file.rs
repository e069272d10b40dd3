use std::io::{self, Read};

/// Room for about half a million games.
pub const MAX_FILE_BYTES: u64 = 256 << 20;

/// Reads UTF-8, or whatever a byte-order mark names. Other bytes become `U+FFFD`, which can spoil
/// a name but never a move.
pub fn read_text(input: impl Read) -> io::Result<String> {
    let mut bytes = Vec::new();
    if input.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes)? as u64 > MAX_FILE_BYTES {
        return Err(io::Error::other(format!("it is larger than {} MB", MAX_FILE_BYTES >> 20)));
    }
    Ok(encoding_rs::UTF_8.decode(&bytes).0.into_owned())
}
