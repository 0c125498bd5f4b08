//! Accepting connections, and stopping cleanly.

use std::net::SocketAddr;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::extract::ConnectInfo;
use hyper::Request;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpStream};
use tokio_util::sync::CancellationToken;

use crate::api::{self, Site};
use crate::hall::Hall;
use crate::store::{Opening, Store};
use crate::{Error, Settings};

/// Longer than the 60 seconds for which proxies commonly keep an idle connection.
const IDLE_TIMEOUT: Duration = Duration::from_secs(75);
const SHUTDOWN_GRACE: Duration = Duration::from_secs(5);

/// A server whose database is open, and whose clocks and computers are running.
pub struct Server {
    listener: TcpListener,
    hall: Arc<Hall>,
    router: Router,
}

impl Server {
    /// Opens the database, making or migrating it if need be. It must be called within Tokio.
    ///
    /// # Errors
    /// If a setting is bad, or the database cannot be opened or is from a newer version.
    pub async fn start(
        listener: std::net::TcpListener,
        settings: Settings,
    ) -> Result<Server, Error> {
        let unusable = |error| Error::caused("cannot listen", error);
        let site = Site::new(listener.local_addr().map_err(unusable)?, &settings)?;
        listener.set_nonblocking(true).map_err(unusable)?;
        let listener = TcpListener::from_std(listener).map_err(unusable)?;
        let store = Store::open(&settings.database, Opening::CreateOrMigrate).await?;
        let hall = Hall::open(store, &settings).await.map_err(Error::refused)?;
        tracing::info!(database = settings.database.to_string(), "started");
        Ok(Server { listener, router: api::router(hall.clone(), site), hall })
    }

    /// Serves until `stop` resolves. Then it answers the requests under way, and closes the sockets
    /// and the database.
    pub async fn run(self, stop: impl Future<Output = ()>) {
        let Server { listener, hall, router } = self;
        let mut stop = pin!(stop);
        loop {
            let accepted = tokio::select! {
                accepted = listener.accept() => accepted,
                () = &mut stop => break,
            };
            match accepted {
                Ok((stream, peer)) => {
                    hall.tasks.spawn(serve(stream, peer, router.clone(), hall.closing.clone()));
                }
                Err(error) => {
                    // Most likely there are no file descriptors left, and trying at once would spin.
                    tracing::warn!(%error, "cannot accept a connection");
                    tokio::time::sleep(Duration::from_millis(100)).await;
                }
            }
        }
        drop(listener);
        _ = tokio::time::timeout(SHUTDOWN_GRACE, hall.close()).await;
        _ = tokio::time::timeout(SHUTDOWN_GRACE, hall.store.close()).await;
        tracing::info!("stopped");
    }
}

async fn serve(stream: TcpStream, peer: SocketAddr, router: Router, closing: CancellationToken) {
    _ = stream.set_nodelay(true);
    let router = TowerToHyperService::new(router);
    let service = service_fn(move |mut request: Request<_>| {
        request.extensions_mut().insert(ConnectInfo(peer));
        router.call(request)
    });
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(IDLE_TIMEOUT).max_buf_size(64 << 10);
    let mut connection = pin!(http.serve_connection(TokioIo::new(stream), service).with_upgrades());
    if closing.run_until_cancelled(connection.as_mut()).await.is_none() {
        connection.as_mut().graceful_shutdown();
        _ = connection.await;
    }
}
