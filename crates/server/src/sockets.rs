//! What every WebSocket does alike.

use std::time::Duration;

use axum::extract::ws::WebSocket;
use serde::Serialize;
use tokio::time::{Instant, Interval, interval_at, timeout};

const HEARTBEAT: Duration = Duration::from_secs(3);

/// A browser that takes nothing in for this long is gone.
const SEND_TIMEOUT: Duration = Duration::from_secs(20);

/// When to show the browser that the line is alive.
pub fn heartbeat() -> Interval {
    interval_at(Instant::now() + HEARTBEAT, HEARTBEAT)
}

/// `None` once the connection is over.
pub async fn send(socket: &mut WebSocket, message: impl Serialize) -> Option<()> {
    let text = serde_json::to_string(&message).ok()?;
    timeout(SEND_TIMEOUT, socket.send(text.into())).await.ok()?.ok()
}
