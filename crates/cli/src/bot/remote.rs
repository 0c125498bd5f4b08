//! Requests to the server, by HTTP or HTTPS.

use std::path::Path;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use anyhow::{Context, ensure};
use rustls::pki_types::CertificateDer;
use rustls::pki_types::pem::PemObject;
use rustls::{ClientConfig, RootCertStore};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use ureq::tls::{Certificate, RootCerts, TlsConfig};
use ureq::{Agent, Body, http::Response};
use url::Url;

use super::socket::Socket;
use super::trouble::Trouble;
use crate::arena::lock;

pub const PATIENCE: Duration = Duration::from_secs(10);
const LONGEST_WAIT_SECONDS: u64 = 300;

/// A server, as anybody sees it.
pub struct Remote {
    url: Url,
    agent: Agent,
    tls: Arc<ClientConfig>,
}

impl Remote {
    pub fn new(url: Url, ca_file: Option<&Path>) -> anyhow::Result<Remote> {
        let mut authorities = ca_file.map_or(Ok(Vec::new()), read_authorities)?;
        if url.scheme() == "https" {
            authorities.extend(rustls_native_certs::load_native_certs().certs);
            let advice = "install ca-certificates, or give --ca-file";
            ensure!(!authorities.is_empty(), "this system trusts no certificates: {advice}");
        }
        #[allow(deprecated, reason = "ring lacks post-quantum keys, but is far quicker to build")]
        let provider = Arc::new(rustls::crypto::ring::default_provider());
        let copies = authorities.iter().map(|der| Certificate::from_der(der).to_owned());
        let roots = RootCerts::Specific(Arc::new(copies.collect()));
        let tls = TlsConfig::builder().unversioned_rustls_crypto_provider(provider.clone());
        let config = Agent::config_builder()
            .tls_config(tls.root_certs(roots).build())
            .user_agent(concat!("halma-bot/", env!("CARGO_PKG_VERSION")))
            .timeout_global(Some(PATIENCE))
            .http_status_as_error(false)
            // The password goes to the address that was given and to no other.
            .max_redirects(0)
            // Sockets cannot use one, so requests do not either.
            .proxy(None);
        let mut roots = RootCertStore::empty();
        roots.add_parsable_certificates(authorities);
        let tls =
            ClientConfig::builder_with_provider(provider).with_safe_default_protocol_versions()?;
        let tls = tls.with_root_certificates(roots).with_no_client_auth();
        Ok(Remote { url, agent: config.build().into(), tls: Arc::new(tls) })
    }

    pub fn url(&self) -> &Url {
        &self.url
    }

    /// A `POST` if there is a body, else a `GET`.
    pub fn send<T: DeserializeOwned>(
        &self,
        route: &str,
        token: &str,
        body: Option<&Value>,
    ) -> Result<T, Trouble> {
        let (url, bearer) = (format!("{}api/{route}", self.url), format!("Bearer {token}"));
        let sent = match body {
            None => self.agent.get(url).header("authorization", bearer).call(),
            Some(body) => {
                let request = self.agent.post(url).header("authorization", bearer);
                request.content_type("application/json").send(body.to_string())
            }
        };
        read(sent.map_err(Trouble::passing)?)
    }
}

fn read_authorities(path: &Path) -> anyhow::Result<Vec<CertificateDer<'static>>> {
    let found = CertificateDer::pem_file_iter(path).and_then(Iterator::collect);
    let found: Vec<_> = found.with_context(|| format!("cannot read {}", path.display()))?;
    ensure!(!found.is_empty(), "{} holds no certificate in PEM form", path.display());
    Ok(found)
}

#[derive(Deserialize)]
struct Problem {
    detail: String,
}

fn read<T: DeserializeOwned>(response: Response<Body>) -> Result<T, Trouble> {
    let (head, mut body) = response.into_parts();
    let header = |name| head.headers.get(name).and_then(|value| value.to_str().ok());
    let text = body.read_to_string().map_err(Trouble::passing)?;
    if head.status.is_success() {
        let parsed = serde_json::from_str(if text.is_empty() { "null" } else { &text });
        return parsed.map_err(|_| Trouble::passing("its answer is not that of a halma server"));
    }
    let seconds = header("retry-after").and_then(|seconds| seconds.parse().ok()).unwrap_or(0);
    let wait = Duration::from_secs(LONGEST_WAIT_SECONDS.min(seconds));
    Err(match (head.status.as_u16(), serde_json::from_str(&text), header("location")) {
        (429 | 500.., Ok(Problem { detail }), _) => Trouble::Passing { cause: detail, wait },
        (status, Ok(Problem { detail }), _) => Trouble::Refused { status, detail },
        // Only halma's own refusals are final. The rest come from whatever stands in front of it.
        (.., Some(place)) => Trouble::passing(format!("it redirects to {place}")),
        _ => Trouble::Passing { cause: format!("it answers {}", head.status), wait },
    })
}

#[derive(Deserialize)]
pub struct Welcome {
    pub token: String,
    pub user: User,
}

#[derive(Deserialize)]
pub struct User {
    pub name: String,
    pub bot: bool,
}

/// A server, as one account sees it. It logs in again if its session ends.
pub struct Session {
    pub remote: Remote,
    pub name: String,
    password: String,
    token: Mutex<String>,
}

impl Session {
    pub fn new(remote: Remote, welcome: Welcome, password: String) -> Session {
        Session { remote, name: welcome.user.name, password, token: Mutex::new(welcome.token) }
    }

    pub fn get<T: DeserializeOwned>(&self, route: &str) -> Result<T, Trouble> {
        self.send(route, None)
    }

    pub fn post<T: DeserializeOwned>(&self, route: &str, body: &Value) -> Result<T, Trouble> {
        self.send(route, Some(body))
    }

    pub fn socket(&self, route: &str) -> Result<Socket, Trouble> {
        Socket::open(&self.remote.url, route, &self.token(), self.remote.tls.clone())
    }

    pub fn log_out(&self) {
        let _ = self.remote.send::<()>("logout", &self.token(), Some(&json!({})));
    }

    /// The address of a game's page.
    pub fn link(&self, id: &str) -> String {
        format!("{}game/{id}", self.remote.url)
    }

    fn token(&self) -> String {
        lock(&self.token).clone()
    }

    fn send<T: DeserializeOwned>(&self, route: &str, body: Option<&Value>) -> Result<T, Trouble> {
        let token = self.token();
        match self.remote.send(route, &token, body) {
            Err(Trouble::Refused { status: 401, .. }) => {
                self.remote.send(route, &self.renew(&token)?, body)
            }
            answer => answer,
        }
    }

    /// A token in place of `ended`. Of several threads that ask, only the first logs in.
    fn renew(&self, ended: &str) -> Result<String, Trouble> {
        let mut token = lock(&self.token);
        if *token == ended {
            let credentials = json!({ "name": self.name, "password": self.password });
            *token = match self.remote.send::<Welcome>("login", "", Some(&credentials)) {
                Err(Trouble::Refused { detail, .. }) => return Err(Trouble::ShutOut(detail)),
                welcome => welcome?.token,
            };
        }
        Ok(token.clone())
    }
}
