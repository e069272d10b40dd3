//! Passwords, which are stored as Argon2id hashes.

use argon2::Argon2;
use argon2::password_hash::{PasswordHasher, PasswordVerifier};
use kavics_text::Message;
use tokio::sync::{Semaphore, oneshot};
use unicode_normalization::UnicodeNormalization;

use crate::error::Error;
use crate::priority::Priority;

pub const LEAST_CHARS: usize = 8;
const MOST_CHARS: usize = 256;

/// A hash takes 19 MB.
static TURNS: Semaphore = Semaphore::const_new(2);

/// Refuses one that is too short or too long.
pub async fn hash(password: &str) -> Result<String, Error> {
    if !(LEAST_CHARS..=MOST_CHARS).contains(&password.nfkc().count()) {
        return Err(Message::new("password-unfit")
            .with("least", LEAST_CHARS)
            .with("most", MOST_CHARS)
            .into());
    }
    let hashed = apart(password, |bytes| Argon2::default().hash_password(bytes)).await?;
    hashed.map(|hash| hash.to_string()).map_err(|_| Error::Storage)
}

pub async fn is_right(password: &str, hash: &str) -> Result<bool, Error> {
    let hash = hash.to_owned();
    apart(password, move |bytes| Argon2::default().verify_password(bytes, &*hash).is_ok()).await
}

/// On a thread of its own. Keyboards differ in how they send an accented letter.
async fn apart<T: Send + 'static>(
    password: &str,
    work: impl FnOnce(&[u8]) -> T + Send + 'static,
) -> Result<T, Error> {
    let (password, turn): (String, _) = (password.nfkc().collect(), TURNS.acquire().await);
    let (done, result) = oneshot::channel();
    Priority::at_present().spawn(move || {
        let _held_until_done = turn;
        done.send(work(password.as_bytes())).ok();
    })?;
    result.await.map_err(|_| Error::Busy)
}
