use std::fmt;

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use uuid::Uuid;

/// 122 random bits from the operating system, which nobody can guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Token(Uuid);

/// Knowing it is what lets somebody watch a game.
pub type GameId = Token;

impl Token {
    pub fn random() -> Token {
        Token(Uuid::new_v4())
    }

    pub fn parse(text: &str) -> Option<Token> {
        text.parse().ok().map(Token)
    }

    /// What is stored and compared in place of a secret.
    pub fn digest(self) -> [u8; 32] {
        Sha256::digest(self.0.as_bytes()).into()
    }
}

impl fmt::Display for Token {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.simple().fmt(f)
    }
}
