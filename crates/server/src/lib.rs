//! The server of Kavics: pages, live games, study and their storage.
//!
//! ```no_run
//! use kavics_server::{Config, Server};
//!
//! let config = Config { address: "127.0.0.1:0".parse()?, database: "kavics.db".into(), names: Vec::new() };
//! let server = Server::bind(config)?;
//! println!("{}", server.sign_in_url());
//! server.run()?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod assets;
mod error;
mod frames;
mod guard;
mod live;
mod pages;
mod routes;
mod server;
mod sockets;
mod store;
mod study;
mod thinkers;
mod token;
mod uptime;
mod visitor;
mod wire;

pub use server::{Config, Server, StartError};
pub use store::{StoreError, back_up};
pub use study::import::{Complaint, Library, Progress};
