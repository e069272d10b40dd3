//! The browser's code, from inside the binary.

use std::sync::LazyLock;

use axum::extract::Path;
use axum::http::header;
use axum::response::IntoResponse;
use rust_embed::Embed;
use sha2::{Digest, Sha256};

use crate::error::Error;

#[derive(Embed)]
#[folder = "assets"]
struct Assets;

/// Changes with any of the files. It is part of their addresses, so a browser asks for each only once.
static EDITION: LazyLock<String> = LazyLock::new(|| {
    let digests =
        Assets::iter().filter_map(|path| Some(Assets::get(&path)?.metadata.sha256_hash()));
    let digest = digests.fold(Sha256::new(), Sha256::chain_update).finalize();
    digest[..8].iter().map(|byte| format!("{byte:02x}")).collect()
});

pub fn address(path: &str) -> String {
    format!("/assets/{}/{path}", *EDITION)
}

/// A page from before an upgrade gets today's files, which are not to be kept under its edition.
pub async fn serve(
    Path((edition, path)): Path<(String, String)>,
) -> Result<impl IntoResponse, Error> {
    let file = Assets::get(&path).ok_or(Error::NotFound)?;
    let caching =
        if edition == *EDITION { "public, max-age=31536000, immutable" } else { "no-store" };
    let kind = [(header::CONTENT_TYPE, file.metadata.mimetype().to_owned())];
    Ok((kind, [(header::CACHE_CONTROL, caching)], file.data))
}
