use std::io;
use std::net::{Ipv4Addr, SocketAddr, TcpListener};
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock};

use axum::serve::ListenerExt;
use tokio::runtime::Runtime;
use tokio::sync::Semaphore;

use crate::guard::Hosts;
use crate::live::Tables;
use crate::store::{Store, StoreError};
use crate::study::explorer::Explorers;
use crate::thinkers::Thinkers;
use crate::token::Token;
use crate::uptime::{self, Uptime};
use crate::{pages, routes};

pub struct Config {
    pub address: SocketAddr,
    pub database: PathBuf,
    /// Host names to answer to, besides `localhost` and addresses.
    pub names: Vec<String>,
}

#[derive(Debug, thiserror::Error)]
pub enum StartError {
    #[error("port {0} is taken")]
    PortTaken(u16),
    #[error("cannot listen on {0}: {1}")]
    Listen(SocketAddr, io::Error),
    #[error("cannot use the database {0}: {1}")]
    Database(PathBuf, StoreError),
}

/// What every request can reach.
pub(crate) type App = Arc<Shared>;

pub(crate) struct Shared {
    pub store: Store,
    pub thinkers: Thinkers,
    pub tables: Tables,
    pub uptime: Uptime,
    /// Where other machines find the server, if they can.
    pub network_url: Option<String>,
    pub explorers: Explorers,
    /// Each import holds its file in memory.
    pub imports: Arc<Semaphore>,
    pub hosts: Hosts,
    pub keys: Keys,
    /// Browsers share cookies between ports, so each database has its own.
    pub session_cookie: String,
}

/// The secrets that sign the operator in, new at each start.
pub(crate) struct Keys {
    printed: Token,
    /// For a command line, which other users of the machine can see.
    single_use: Token,
    is_used: AtomicBool,
}

impl Keys {
    pub fn admit(&self, key: Token) -> bool {
        key.digest() == self.printed.digest()
            || (key.digest() == self.single_use.digest()
                && !self.is_used.swap(true, Ordering::Relaxed))
    }
}

/// A server that has its port and its database, and is ready to run.
pub struct Server {
    runtime: Runtime,
    listener: TcpListener,
    address: SocketAddr,
    app: App,
}

impl Server {
    pub fn bind(config: Config) -> Result<Server, StartError> {
        let cannot_listen = |error: io::Error| match error.kind() {
            io::ErrorKind::AddrInUse => StartError::PortTaken(config.address.port()),
            _ => StartError::Listen(config.address, error),
        };
        let listener = TcpListener::bind(config.address).map_err(cannot_listen)?;
        let address = listener.local_addr().map_err(cannot_listen)?;
        let runtime = Runtime::new().map_err(cannot_listen)?;
        let unusable = |error: StoreError| StartError::Database(config.database.clone(), error);
        let store = Store::open(&config.database).map_err(unusable)?;
        let app = Arc::new(Shared {
            session_cookie: format!(
                "kavics-{}",
                runtime.block_on(store.site_name()).map_err(unusable)?
            ),
            uptime: Uptime::resume(runtime.block_on(store.uptime()).map_err(unusable)?),
            network_url: network_url(address),
            store,
            thinkers: Thinkers::start(),
            tables: Tables::default(),
            explorers: Explorers::default(),
            imports: Arc::new(Semaphore::new(2)),
            hosts: Hosts { is_public: !address.ip().is_loopback(), names: config.names },
            keys: Keys {
                printed: Token::random(),
                single_use: Token::random(),
                is_used: AtomicBool::new(false),
            },
        });
        Ok(Server { runtime, listener, address, app })
    }

    /// Where a browser on this machine finds the server.
    pub fn url(&self) -> String {
        let ip = Some(self.address.ip())
            .filter(|ip| !ip.is_unspecified())
            .unwrap_or(Ipv4Addr::LOCALHOST.into());
        format!("http://{}", SocketAddr::new(ip, self.address.port()))
    }

    /// Where the other machines of its network find the server, unless it listens on loopback alone.
    pub fn network_url(&self) -> Option<&str> {
        self.app.network_url.as_deref()
    }

    /// A secret address that signs the machine's user in, from any browser, while the server runs.
    pub fn sign_in_url(&self) -> String {
        format!("{}/sign-in/{}", self.url(), self.app.keys.printed)
    }

    /// As [`sign_in_url`](Server::sign_in_url), but it works only once.
    pub fn single_use_url(&self) -> String {
        format!("{}/sign-in/{}", self.url(), self.app.keys.single_use)
    }

    /// Serves until the process is asked to stop. It may also end at any moment: whatever was
    /// acknowledged is on the disk.
    pub fn run(self) -> io::Result<()> {
        let Server { runtime, listener, app, .. } = self;
        runtime.spawn_blocking(|| LazyLock::force(&pages::FEATURED));
        runtime.spawn(uptime::keep_noting(app.clone()));
        runtime.spawn(Tables::resume(app.clone()));
        let served = runtime.block_on(async {
            listener.set_nonblocking(true)?;
            let listener = tokio::net::TcpListener::from_std(listener)?
                .tap_io(|stream| drop(stream.set_nodelay(true)));
            tokio::select! {
                served = axum::serve(listener, routes::router(app.clone())) => served?,
                asked = stop_signal() => asked?,
            }
            app.store.note_uptime(app.uptime.now()).await.map_err(io::Error::other)
        });
        runtime.shutdown_background();
        served
    }
}

/// Ctrl-C, or what a service manager sends.
async fn stop_signal() -> io::Result<()> {
    #[cfg(unix)]
    {
        use tokio::signal::unix::{SignalKind, signal};
        let mut terminate = signal(SignalKind::terminate())?;
        tokio::select! {
            interrupted = tokio::signal::ctrl_c() => interrupted,
            _ = terminate.recv() => Ok(()),
        }
    }
    #[cfg(not(unix))]
    tokio::signal::ctrl_c().await
}

fn network_url(address: SocketAddr) -> Option<String> {
    let ip = if address.ip().is_unspecified() {
        local_ip_address::local_ip().ok()?
    } else {
        address.ip()
    };
    (!ip.is_loopback()).then(|| format!("http://{}", SocketAddr::new(ip, address.port())))
}
