//! Where this server stands: its addresses, and what it believes of a request's headers.

use std::net::{IpAddr, SocketAddr};

use axum::http::HeaderMap;
use axum::http::header::ORIGIN;
use axum::http::uri::Authority;
use url::Url;

use crate::{Error, Settings};

pub struct Site {
    bound: SocketAddr,
    /// Without a slash at its end, as in an `Origin` header.
    public_url: Option<String>,
    trust_proxy: bool,
}

fn header<'a>(headers: &'a HeaderMap, name: &str) -> Option<&'a str> {
    headers.get(name)?.to_str().ok()
}

impl Site {
    pub fn new(bound: SocketAddr, settings: &Settings) -> Result<Site, Error> {
        let origin = |text: &str| {
            let url = Url::parse(text).ok();
            let url =
                url.filter(|url| matches!(url.scheme(), "http" | "https") && url.path() == "/");
            url.map(|url| url.origin().ascii_serialization()).ok_or_else(|| {
                Error::new(format!(
                    "the public URL {text:?} must be like https://halma.example.org, with no path"
                ))
            })
        };
        let public_url = settings.public_url.as_deref().map(origin).transpose()?;
        Ok(Site { bound, public_url, trust_proxy: settings.trust_proxy })
    }

    /// What our own proxy says. It adds its word last, after whatever the client made up.
    fn forwarded<'a>(&self, headers: &'a HeaderMap, name: &'static str) -> Option<&'a str> {
        let last = headers.get_all(name).iter().next_back().filter(|_| self.trust_proxy)?;
        str::from_utf8(last.as_bytes().rsplit(|&byte| byte == b',').next()?).ok().map(str::trim)
    }

    pub fn client(&self, headers: &HeaderMap, peer: SocketAddr) -> IpAddr {
        let read =
            |text: &str| text.parse().or(text.parse().map(|with: SocketAddr| with.ip())).ok();
        self.forwarded(headers, "x-forwarded-for").and_then(read).unwrap_or(peer.ip())
    }

    fn host<'a>(&self, headers: &'a HeaderMap) -> Option<&'a str> {
        self.forwarded(headers, "x-forwarded-host").or_else(|| header(headers, "host"))
    }

    pub fn is_secure(&self, headers: &HeaderMap) -> bool {
        self.public_url.as_ref().is_some_and(|url| url.starts_with("https:"))
            || self.forwarded(headers, "x-forwarded-proto") == Some("https")
    }

    /// Whether a browser sent this for another site's page. Programs send neither header.
    pub fn is_cross_site(&self, headers: &HeaderMap) -> bool {
        let is_ours = |origin: &str| {
            let host = origin.strip_prefix("https://").or(origin.strip_prefix("http://"));
            Some(origin) == self.public_url.as_deref()
                || host.zip(self.host(headers)).is_some_and(|(a, b)| a.eq_ignore_ascii_case(b))
        };
        matches!(header(headers, "sec-fetch-site"), Some("cross-site" | "same-site"))
            || headers.get(ORIGIN).is_some_and(|origin| !origin.to_str().is_ok_and(is_ours))
    }

    /// Whether only this computer can reach the server.
    pub fn is_loopback(&self) -> bool {
        self.bound.ip().is_loopback() && self.public_url.is_none() && !self.trust_proxy
    }

    /// The start of a link that will work for a friend.
    pub fn address(&self, headers: &HeaderMap) -> String {
        if let Some(url) = &self.public_url {
            return url.clone();
        }
        let scheme = if self.is_secure(headers) { "https" } else { "http" };
        let asked = self.host(headers).and_then(|host| host.parse::<Authority>().ok());
        let is_local = |host: &Authority| {
            let ip = host.host().trim_matches(['[', ']']).parse::<IpAddr>();
            host.host() == "localhost" || ip.is_ok_and(|ip| ip.is_loopback() || ip.is_unspecified())
        };
        let needs_another = self.bound.ip().is_unspecified() && asked.as_ref().is_none_or(is_local);
        match (needs_another.then(network_address).flatten(), asked) {
            (Some(ip), _) => format!("{scheme}://{ip}:{}", self.bound.port()),
            (None, Some(host)) => format!("{scheme}://{host}"),
            (None, None) => format!("{scheme}://{}", self.bound),
        }
    }
}

/// This computer's address on its network, a home network's by preference.
fn network_address() -> Option<IpAddr> {
    let interfaces = if_addrs::get_if_addrs().ok()?;
    let outward = interfaces.iter().filter(|i| !i.is_loopback() && !i.is_link_local());
    let addresses = outward.map(|interface| interface.ip()).filter(IpAddr::is_ipv4);
    addresses.min_by_key(|ip| !ip.to_string().starts_with("192.168."))
}
