//! A proxy in front of a server, as a club has one, that can speak TLS and can be made to fail.

use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Mutex};

use rcgen::{BasicConstraints, CertificateParams, CertifiedIssuer, IsCa, KeyPair};
use rustls::ServerConfig;
use rustls::pki_types::PrivateKeyDer;
use tempfile::TempDir;
use tokio::io::{AsyncRead, AsyncReadExt, AsyncWrite, AsyncWriteExt};
use tokio::net::{TcpListener, TcpStream};
use tokio::runtime::{Builder, Runtime};
use tokio::sync::Notify;
use tokio_rustls::TlsAcceptor;

use crate::support::Server;

#[derive(Default)]
pub struct Controls {
    server: Mutex<String>,
    cut: Notify,
    /// While set, the next move reaches the server and its answer is lost.
    pub lose_answer: AtomicBool,
    pub moves_sent: AtomicUsize,
}

pub struct Front {
    pub url: String,
    pub controls: Arc<Controls>,
    files: TempDir,
    _runtime: Runtime,
}

impl Front {
    pub fn new(server: &Server, tls: bool) -> Front {
        let runtime = Builder::new_multi_thread().worker_threads(1).enable_io().build().unwrap();
        let listener = runtime.block_on(TcpListener::bind("127.0.0.1:0")).unwrap();
        let url =
            format!("http{}://{}", if tls { "s" } else { "" }, listener.local_addr().unwrap());
        let (controls, files) = (Arc::<Controls>::default(), TempDir::new().unwrap());
        let acceptor = tls.then(|| certify(&files));
        let shared = controls.clone();
        runtime.spawn(async move {
            while let Ok((client, _)) = listener.accept().await {
                let (controls, acceptor) = (shared.clone(), acceptor.clone());
                tokio::spawn(async move {
                    match acceptor {
                        Some(acceptor) => relay(acceptor.accept(client).await?, &controls).await,
                        None => relay(client, &controls).await,
                    }
                });
            }
        });
        let front = Front { url, controls, files, _runtime: runtime };
        front.lead_to(server);
        front
    }

    pub fn lead_to(&self, server: &Server) {
        *self.controls.server.lock().unwrap() = server.address.clone();
    }

    pub fn drop_connections(&self) {
        self.controls.cut.notify_waiters();
    }

    /// The certificate of the authority that vouches for it.
    pub fn authority(&self) -> PathBuf {
        self.files.path().join("ca.pem")
    }
}

fn certify(files: &TempDir) -> TlsAcceptor {
    let mut params = CertificateParams::default();
    params.is_ca = IsCa::Ca(BasicConstraints::Unconstrained);
    let authority = CertifiedIssuer::self_signed(params, KeyPair::generate().unwrap()).unwrap();
    std::fs::write(files.path().join("ca.pem"), authority.pem()).unwrap();
    let key = KeyPair::generate().unwrap();
    let params = CertificateParams::new(["127.0.0.1".to_owned()]).unwrap();
    let chain = vec![params.signed_by(&key, &authority).unwrap().der().clone()];
    let key = PrivateKeyDer::Pkcs8(key.serialize_der().into());
    #[allow(deprecated, reason = "it is the provider that the bot is built with")]
    let config =
        ServerConfig::builder_with_provider(rustls::crypto::ring::default_provider().into());
    let config = config
        .with_safe_default_protocol_versions()
        .unwrap()
        .with_no_client_auth()
        .with_single_cert(chain, key);
    Arc::new(config.unwrap()).into()
}

async fn relay(
    mut client: impl AsyncRead + AsyncWrite + Unpin,
    controls: &Controls,
) -> std::io::Result<()> {
    let mut cut = std::pin::pin!(controls.cut.notified());
    let address = controls.server.lock().unwrap().clone();
    let mut server = TcpStream::connect(address).await?;
    let (mut up, mut down, mut is_doomed) = ([0; 8192], [0; 8192], false);
    loop {
        tokio::select! {
            () = &mut cut => return Ok(()),
            length = client.read(&mut up) => {
                let sent = &up[..length?];
                if sent.is_empty() {
                    return Ok(());
                } else if String::from_utf8_lossy(sent).contains("/moves HTTP") {
                    controls.moves_sent.fetch_add(1, Relaxed);
                    is_doomed = controls.lose_answer.swap(false, Relaxed);
                }
                server.write_all(sent).await?;
            }
            length = server.read(&mut down) => {
                let answer = &down[..length?];
                if answer.is_empty() || is_doomed {
                    return Ok(());
                }
                client.write_all(answer).await?;
                client.flush().await?;
            }
        }
    }
}
