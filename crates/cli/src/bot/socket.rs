//! A WebSocket that is only listened to, and that notices when its server has gone.

use std::io::{self, ErrorKind};
use std::net::TcpStream;
use std::sync::Arc;
use std::time::{Duration, Instant};

use rustls::ClientConfig;
use serde::de::DeserializeOwned;
use tungstenite::stream::MaybeTlsStream;
use tungstenite::{ClientRequestBuilder, Connector, Error, Message, WebSocket};
use url::Url;

use super::remote::PATIENCE;
use super::trouble::{TICK, Trouble};

/// The server pings every 15 seconds.
const SILENCE: Duration = Duration::from_secs(20);

pub struct Socket {
    socket: WebSocket<MaybeTlsStream<TcpStream>>,
    heard: Instant,
}

impl Socket {
    pub fn open(
        server: &Url,
        route: &str,
        token: &str,
        tls: Arc<ClientConfig>,
    ) -> Result<Socket, Trouble> {
        let address = format!("{}api/{route}", server.as_str().replacen("http", "ws", 1));
        let request = ClientRequestBuilder::new(address.parse().map_err(Trouble::passing)?)
            .with_header("authorization", format!("Bearer {token}"));
        let stream = connect(server).map_err(Trouble::passing)?;
        let handle = stream.try_clone().map_err(Trouble::passing)?;
        let tls = Some(Connector::Rustls(tls));
        let (socket, _) = tungstenite::client_tls_with_config(request, stream, None, tls)
            .map_err(|error| Trouble::passing(format!("cannot open a WebSocket: {error}")))?;
        handle.set_read_timeout(Some(TICK)).map_err(Trouble::passing)?;
        Ok(Socket { socket, heard: Instant::now() })
    }

    /// The next message, or `None` if there is none for a moment.
    pub fn poll<T: DeserializeOwned>(&mut self) -> Result<Option<T>, Trouble> {
        use ErrorKind::{Interrupted, TimedOut, WouldBlock};
        let message = match self.socket.read() {
            Err(Error::Io(error))
                if matches!(error.kind(), WouldBlock | TimedOut | Interrupted) =>
            {
                let is_alive = self.heard.elapsed() < SILENCE;
                return if is_alive { Ok(None) } else { Err(Trouble::passing("it fell silent")) };
            }
            message => message.map_err(Trouble::passing)?,
        };
        self.heard = Instant::now();
        match message {
            Message::Text(text) => serde_json::from_str(&text).map(Some).map_err(Trouble::passing),
            Message::Close(_) => Err(Trouble::passing("it closed the connection")),
            _ => Ok(None),
        }
    }
}

fn connect(server: &Url) -> io::Result<TcpStream> {
    let mut connected = Err(io::Error::other("its name has no address"));
    for address in server.socket_addrs(|| None)? {
        connected = connected.or_else(|_| TcpStream::connect_timeout(&address, PATIENCE));
    }
    let stream = connected?;
    stream.set_read_timeout(Some(PATIENCE))?;
    stream.set_write_timeout(Some(PATIENCE))?;
    Ok(stream)
}
