use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use kavics_text::Message;

use crate::store::StoreError;

#[derive(Clone, Debug)]
pub enum Error {
    NotFound,
    /// The request cannot be met, for this reason.
    Refused(Message),
    /// The queue for the engine is full.
    Busy,
    /// The cause is in the log, and is not for visitors.
    Storage,
}

impl Error {
    pub fn status(&self) -> StatusCode {
        match self {
            Error::NotFound => StatusCode::NOT_FOUND,
            Error::Refused(_) => StatusCode::BAD_REQUEST,
            Error::Busy => StatusCode::SERVICE_UNAVAILABLE,
            Error::Storage => StatusCode::INTERNAL_SERVER_ERROR,
        }
    }

    pub fn message(&self) -> Message {
        match self {
            Error::NotFound => Message::new("error-not-found"),
            Error::Refused(reason) => reason.clone(),
            Error::Busy => Message::new("error-busy"),
            Error::Storage => Message::new("error-storage"),
        }
    }
}

impl From<StoreError> for Error {
    fn from(error: StoreError) -> Error {
        tracing::error!("the database failed: {error}");
        Error::Storage
    }
}

impl From<kavics_rules::SpecError> for Error {
    fn from(error: kavics_rules::SpecError) -> Error {
        Error::Refused(error.message())
    }
}

impl From<Message> for Error {
    fn from(reason: Message) -> Error {
        Error::Refused(reason)
    }
}

/// A task that panicked, which has logged why.
impl From<tokio::task::JoinError> for Error {
    fn from(_: tokio::task::JoinError) -> Error {
        Error::Storage
    }
}

/// The response has no body yet: [`pages::explain_errors`](crate::pages::explain_errors) knows the
/// visitor's language, and adds one.
impl IntoResponse for Error {
    fn into_response(self) -> Response {
        (self.status(), axum::Extension(self)).into_response()
    }
}
