//! How often and how many. `docs/limits.md` states each of these.

use std::collections::HashMap;
use std::hash::{BuildHasher, Hash, RandomState};
use std::net::IpAddr;
use std::num::NonZeroU32;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use governor::clock::Clock;
use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};

use crate::lock;
use crate::refusal::{Cause, Result};

/// The most unfinished games that one person may host.
pub const CURRENT_GAMES: usize = 300;
const SOCKETS_PER_ADDRESS: usize = 500;
const SOCKETS: usize = 20_000;

/// Where a request comes from. One IPv6 customer has a whole /64, so that counts as one address.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Address(IpAddr);

impl From<IpAddr> for Address {
    fn from(ip: IpAddr) -> Address {
        Address(match ip.to_canonical() {
            IpAddr::V6(ip) => IpAddr::V6((ip.to_bits() >> 64 << 64).into()),
            ip => ip,
        })
    }
}

/// Allows a burst, and then one more each period, for each key.
pub struct Rate {
    limiter: Option<DefaultKeyedRateLimiter<u64>>,
    keys: RandomState,
    what: &'static str,
}

impl Rate {
    fn new(on: bool, burst: u32, period_ms: u64, what: &'static str) -> Rate {
        let quota =
            Quota::with_period(Duration::from_millis(period_ms)).zip(NonZeroU32::new(burst));
        let limiter = quota.map(|(quota, burst)| RateLimiter::keyed(quota.allow_burst(burst)));
        Rate { limiter: limiter.filter(|_| on), keys: RandomState::new(), what }
    }

    pub fn take(&self, key: impl Hash) -> Result<()> {
        let Some(limiter) = &self.limiter else { return Ok(()) };
        limiter.check_key(&self.keys.hash_one(key)).map_err(|until| {
            let wait =
                Duration::from_secs(until.wait_time_from(limiter.clock().now()).as_secs() + 1);
            let detail = format!("Too many {}. Try again in {} s.", self.what, wait.as_secs());
            Cause::TooMany(wait).because(detail)
        })
    }
}

#[derive(Default)]
struct OpenSockets {
    by_address: HashMap<Address, usize>,
    total: usize,
}

/// Counts as an open socket until it is dropped.
pub struct SocketPermit(Arc<Mutex<OpenSockets>>, Address);

impl Drop for SocketPermit {
    fn drop(&mut self) {
        let mut open = lock(&self.0);
        open.total -= 1;
        match open.by_address.get_mut(&self.1) {
            Some(count) if *count > 1 => *count -= 1,
            _ => _ = open.by_address.remove(&self.1),
        }
    }
}

pub struct Limits {
    pub on: bool,
    /// By address.
    pub guests: Rate,
    /// By address: anything that hashes a password.
    pub passwords: Rate,
    /// By address and account.
    pub guesses: Rate,
    /// By person.
    pub games: Rate,
    pub chat: Rate,
    pub actions: Rate,
    pub exports: Rate,
    pub records: Rate,
    pub reviews: Rate,
    sockets: Arc<Mutex<OpenSockets>>,
}

impl Limits {
    pub fn new(on: bool) -> Limits {
        Limits {
            on,
            guests: Rate::new(on, 200, 2000, "new guests from this address"),
            passwords: Rate::new(on, 100, 2000, "logins from this address"),
            guesses: Rate::new(on, 10, 20_000, "tries at this account's password"),
            games: Rate::new(on, 100, 10_000, "new games"),
            chat: Rate::new(on, 20, 2000, "messages"),
            actions: Rate::new(on, 200, 250, "requests"),
            exports: Rate::new(on, 10, 60_000, "exports"),
            records: Rate::new(on, 60, 1000, "records"),
            reviews: Rate::new(on, 30, 30_000, "new reviews"),
            sockets: Arc::default(),
        }
    }

    pub fn socket(&self, address: Address) -> Result<SocketPermit> {
        let mut open = lock(&self.sockets);
        let from_there = open.by_address.get(&address).copied().unwrap_or(0);
        let fits = !self.on || (from_there < SOCKETS_PER_ADDRESS && open.total < SOCKETS);
        Cause::TooMany(Duration::from_secs(10)).unless(fits, "Too many open connections.")?;
        open.by_address.insert(address, from_there + 1);
        open.total += 1;
        Ok(SocketPermit(self.sockets.clone(), address))
    }

    pub fn open_sockets(&self) -> usize {
        lock(&self.sockets).total
    }

    /// Forgets those who have been quiet for long enough to start afresh.
    pub fn tidy(&self) {
        let Limits { guests, passwords, guesses, games, chat, actions, exports, .. } = self;
        let rates = [
            guests,
            passwords,
            guesses,
            games,
            chat,
            actions,
            exports,
            &self.records,
            &self.reviews,
        ];
        rates.into_iter().flat_map(|rate| &rate.limiter).for_each(RateLimiter::retain_recent);
    }
}
