//! From a file's bytes to the texts in it.

use std::io::{self, Cursor, Read};

use encoding_rs::UTF_8;
use kavics_rules::Spec;
use kavics_text::{Arg, Message};
use zip::ZipArchive;

use crate::{ReadError, Record, sgf};

/// Of a file, and of all that a zip holds. Room for about half a million games.
pub const MAX_FILE_BYTES: usize = 256 << 20;

/// A file of records, or one from inside a zip.
#[derive(Debug)]
pub struct Document {
    /// Its name in the zip.
    pub name: Option<String>,
    pub text: String,
}

impl Document {
    /// As [`read`](crate::read), but a text without a game is an error.
    pub fn records<'a>(
        &'a self,
        usual: &'a Spec,
    ) -> impl Iterator<Item = Result<Record, ReadError>> {
        let mut records = crate::read(&self.text, usual).peekable();
        let none = records
            .peek()
            .is_none()
            .then(|| Err(ReadError { line: 1, cause: Message::new("record-none") }));
        records.chain(none)
    }
}

fn too_large(id: &'static str) -> Message {
    Message::new(id).with("megabytes", MAX_FILE_BYTES >> 20)
}

pub fn read_bytes(input: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    if input.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes)? > MAX_FILE_BYTES {
        return Err(io::Error::other(too_large("file-too-large")));
    }
    Ok(bytes)
}

/// Reads UTF-8, or whatever a byte-order mark names. Other bytes become `U+FFFD`, which can spoil
/// a name but never a move.
pub fn read_text(input: impl Read) -> io::Result<String> {
    read_bytes(input).map(|bytes| decode(&bytes))
}

fn decode(bytes: &[u8]) -> String {
    sgf::declared_encoding(bytes).unwrap_or(UTF_8).decode(bytes).0.into_owned()
}

/// The file itself, or every file of a zip but the hidden ones.
pub fn unpack(bytes: &[u8]) -> Result<Vec<Document>, Message> {
    if !is_zip(bytes) {
        return Ok(vec![Document { name: None, text: decode(bytes) }]);
    }
    let damaged = |error: io::Error| Message::new("zip-damaged").with("cause", error.to_string());
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(|error| damaged(error.into()))?;
    if archive.decompressed_size().is_some_and(|size| size > MAX_FILE_BYTES as u128) {
        return Err(too_large("zip-too-large"));
    }
    let (mut documents, mut room) = (Vec::new(), MAX_FILE_BYTES);
    for index in 0..archive.len() {
        let entry = archive.by_index(index).map_err(|error| damaged(error.into()))?;
        let name = entry.name().map_err(|error| damaged(error.into()))?.into_owned();
        let is_hidden = name.split('/').any(|part| part.starts_with('.') || part == "__MACOSX");
        if entry.is_dir() || is_hidden {
            continue;
        }
        // The sizes that a zip states may be false.
        let mut bytes = Vec::new();
        let size = entry.take(room as u64 + 1).read_to_end(&mut bytes).map_err(damaged)?;
        room = room.checked_sub(size).ok_or_else(|| too_large("zip-too-large"))?;
        if is_zip(&bytes) {
            return Err(Message::new("zip-nested").with("name", Arg::quote(&name)));
        }
        documents.push(Document { name: Some(name), text: decode(&bytes) });
    }
    if documents.is_empty() { Err(Message::new("record-none")) } else { Ok(documents) }
}

/// A zip begins with its first file, or with its end if it is empty.
fn is_zip(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"PK\x05\x06")
}
