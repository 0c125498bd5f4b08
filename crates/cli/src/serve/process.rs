//! What a server needs of the operating system.

use std::io;
use std::net::{TcpListener, ToSocketAddrs};

use socket2::{Domain, Socket, Type};

/// Room for everyone to reconnect at once after a restart.
const BACKLOG: i32 = 4096;

pub fn listen(address: &str) -> io::Result<TcpListener> {
    let address = address.to_socket_addrs()?.min_by_key(|address| address.is_ipv6());
    let address = address.ok_or(io::ErrorKind::AddrNotAvailable)?;
    let socket = Socket::new(Domain::for_address(address), Type::STREAM, None)?;
    // Lets a restart have its port at once. On Windows it would let two servers share one.
    socket.set_reuse_address(cfg!(unix))?;
    socket.bind(&address.into())?;
    socket.listen(BACKLOG)?;
    Ok(socket.into())
}

/// The usual limit of 1024 open files is far below what a server can carry.
pub fn allow_many_sockets() {
    #[cfg(unix)]
    {
        use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};

        let limit = getrlimit(Resource::Nofile);
        // macOS refuses anything over 10,240, whatever it gives as the maximum.
        let mut higher = [limit.maximum, Some(10_240)].into_iter().filter(|&n| n > limit.current);
        higher.find(|&current| setrlimit(Resource::Nofile, Rlimit { current, ..limit }).is_ok());
    }
}

/// Resolves at Ctrl-C or SIGTERM.
#[cfg(unix)]
pub fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};

    // With a handler, reaching a limit on a file's size fails the write, not the process.
    drop(signal(SignalKind::from_raw(rustix::process::Signal::XFSZ.as_raw()))?);
    let (mut interrupt, mut terminate) =
        (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?);
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

/// Resolves at Ctrl-C.
#[cfg(not(unix))]
pub fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    Ok(async { _ = tokio::signal::ctrl_c().await })
}
