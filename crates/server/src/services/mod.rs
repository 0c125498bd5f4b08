//! What a running server is made of. Each service has one job, and is given the others it needs.
//!
//! `computer`, `relay`, `follow_ups`, `notices`, `deliveries`, `explorer` and `upkeep` keep no
//! state of their own: they are loops in the background that drive the rest.

mod background;
mod competitions;
mod computer;
mod conduct;
mod deliveries;
mod engines;
mod explorer;
mod fair_play;
mod follow_ups;
mod games;
mod lobby;
mod notices;
mod peers;
mod presence;
mod relay;
mod upkeep;
mod watches;

use std::sync::Arc;

use halma_table::{ClaimAfter, UserId};

pub use self::background::Background;
use self::competitions::Competitions;
use self::engines::Engines;
pub use self::engines::Turn;
use self::games::Games;
pub use self::games::{News, Room};
use self::lobby::Lobby;
pub use self::lobby::{Pace, PublicGames};
use self::peers::Peers;
use self::presence::Presence;
use self::watches::Watches;
use crate::Settings;
use crate::limits::Limits;
use crate::mail::Mailer;
use crate::metrics::Metrics;
use crate::notices::Channel;
use crate::push::{PushServices, Pusher};
use crate::refusal::Result;
use crate::store::{Announcement, Store, UptimeClock};

pub struct Services {
    pub store: Store,
    pub uptime: Arc<UptimeClock>,
    pub games: Arc<Games>,
    pub competitions: Competitions,
    pub lobby: Arc<Lobby>,
    pub presence: Arc<Presence>,
    pub watches: Arc<Watches>,
    pub engines: Engines,
    pub pusher: Pusher,
    pub mailer: Option<Mailer>,
    pub limits: Limits,
    pub metrics: Arc<Metrics>,
    pub claim_after: ClaimAfter,
    pub background: Background,
    peers: Arc<Peers>,
}

impl Services {
    pub async fn start(
        store: Store,
        settings: &Settings,
        mailer: Option<Mailer>,
        push_services: PushServices,
    ) -> Result<Arc<Services>> {
        let (background, metrics) = (Background::default(), Arc::new(Metrics::new()));
        let uptime = Arc::new(UptimeClock::start(&store).await?);
        let watches = Arc::new(Watches::default());
        let (peers, outbox) = Peers::new(store.is_shared());
        let (games, computer_turns) =
            Games::new(&store, &uptime, &watches, &peers, &metrics, &background);
        let services = Arc::new(Services {
            presence: Presence::new(&store, &games, &watches, &peers, &background),
            competitions: Competitions::new(&store, &games, &watches),
            lobby: Lobby::new(&store, &uptime),
            engines: Engines::new(settings),
            pusher: Pusher::start(&store, push_services).await?,
            mailer,
            limits: Limits::new(settings.rate_limit),
            claim_after: settings.claim_after(),
            store,
            uptime,
            games,
            watches,
            metrics,
            background,
            peers,
        });
        relay::start(&services, outbox).await?;
        services.background.spawn(computer::run(services.clone(), computer_turns));
        services.background.spawn(services.lobby.clone().run(services.watches.clone()));
        services.background.spawn(follow_ups::run(services.clone()));
        services.background.spawn(explorer::run(services.clone()));
        services.background.spawn(notices::run(services.clone()));
        for channel in [Channel::Push, Channel::Mail] {
            services.background.spawn(deliveries::run(services.clone(), channel));
        }
        upkeep::start(&services);
        Ok(services)
    }

    /// Has `user`'s pages read their notices again.
    pub fn notices_changed(&self, user: UserId) {
        self.watches.notices.changed(&user);
        self.peers.send(Announcement::Notices { user });
    }

    /// Has the sockets that were opened as `user` check whether their session still stands.
    pub fn sessions_changed(&self, user: UserId) {
        self.watches.sessions.changed(&user);
        self.peers.send(Announcement::Sessions { user });
    }
}
