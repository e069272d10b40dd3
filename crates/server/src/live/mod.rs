//! Games as they are played.
//!
//! A game is a [`Setup`] and a numbered log of [`Event`]s, which add up to a [`Sitting`]. While
//! a game is open, one task owns it: it alone appends events, and it plays the computer's
//! moves and watches the clock. Each socket follows that task's latest sitting.

mod advice;
mod computer;
mod event;
mod role;
mod sitting;
mod snapshot;
mod socket;
mod table;

pub use event::{Event, Occupant, Setup};
pub use role::Role;
pub use sitting::Sitting;
pub use snapshot::snapshot;
pub use socket::connect;
pub use table::{Order, Tables};
