//! The server of Kavics: pages, live games and their storage.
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
mod guard;
mod live;
mod pages;
mod routes;
mod server;
mod store;
mod thinkers;
mod token;
mod visitor;

pub use server::{Config, Server, StartError};
