//! Playing one game: its engines, and their forfeits.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::Mutex;

use halma_rules::{Action, Game, NodeId, Player, Position, Record};

use super::silence::Silence;
use super::{Arena, Conditions, TimeUsed, Turns};
use crate::lock;
use crate::ugi::{Client, Fault, FaultKind};
use crate::words::{player_tag, today};

/// A game to be played.
pub struct Fixture {
    /// Its place in the schedule, counted from 0.
    pub number: usize,
    /// The moves that are made for the engines.
    pub opening: Game,
    /// Which of the arena's contestants each player is.
    pub seats: Vec<usize>,
    /// For the engines' own random choices.
    pub seed: u32,
}

/// A finished game. If every side forfeited before it began, it has no outcome.
pub struct Played {
    pub fixture: Fixture,
    pub game: Game,
    pub forfeits: Vec<Forfeit>,
    /// By player.
    pub time_used: Vec<TimeUsed>,
}

pub struct Forfeit {
    pub player: Player,
    pub fault: Fault,
    /// How many actions the game had once the player was out.
    actions: usize,
}

/// Plays games one after another, and keeps engines running between them.
pub struct Referee<'a> {
    arena: &'a Arena,
    silence: &'a Mutex<Silence>,
    /// For each contestant, its engines that are not in a game.
    idle: Vec<Vec<Client>>,
}

impl<'a> Referee<'a> {
    pub fn new(arena: &'a Arena, silence: &'a Mutex<Silence>) -> Referee<'a> {
        Referee { arena, silence, idle: arena.contestants.iter().map(|_| Vec::new()).collect() }
    }

    /// The finished game, unless the arena is stopped first.
    pub fn play(&mut self, fixture: Fixture) -> Option<Played> {
        if self.arena.is_stopped() {
            return None;
        }
        let contestants = fixture.seats.iter().map(|&seat| &self.arena.contestants[seat]);
        let limits = contestants.map(|contestant| contestant.limits).collect();
        let mut played = Played::new(fixture);
        let mut turns = Turns::new(&played.game, limits, self.arena.conditions.margin);
        let (mut clients, mut absent) = (Vec::new(), Vec::new());
        for (player, &seat) in self.arena.conditions.rules.players().zip(&played.fixture.seats) {
            let is_needed = played.game.position().is_racing(player);
            let ready = is_needed.then(|| self.prepare(seat, played.fixture.seed));
            clients.push(ready.and_then(|r| r.map_err(|fault| absent.push((player, fault))).ok()));
        }
        let is_void = played.is_void_without(&absent);
        absent.into_iter().for_each(|(player, fault)| played.forfeit(player, fault, is_void));
        while played.game.outcome().is_none() && !is_void && !self.arena.is_stopped() {
            let player = played.game.position().turn();
            let client = clients[player.index()].as_mut().expect("who has no engine has no turn");
            let used = &mut played.time_used[player.index()];
            let is_starting = client.time_to_start().is_some();
            let turn = turns.take(&mut played.game, client, used);
            if is_starting {
                lock(self.silence).note(played.contestant(player), &turn);
            }
            if let Err(fault) = turn {
                played.forfeit(player, fault, false);
                clients[player.index()] = None;
            }
        }
        for (&seat, client) in played.fixture.seats.iter().zip(clients) {
            self.idle[seat].extend(client);
        }
        // Stopping ends the engines, which is no fault of theirs.
        (!self.arena.is_stopped()).then_some(played)
    }

    /// An engine that is ready for a new game. One that failed since its last game is replaced.
    fn prepare(&mut self, seat: usize, seed: u32) -> Result<Client, Fault> {
        let contestant = &self.arena.contestants[seat];
        if let Some(fault) = contestant.start_failure.clone().or(lock(self.silence).verdict(seat)) {
            return Err(fault);
        }
        let has_own_seed =
            contestant.options.iter().any(|(name, _)| name.eq_ignore_ascii_case("seed"));
        let seed = (!has_own_seed).then_some(seed);
        if let Some(mut client) = self.idle[seat].pop()
            && client.new_game(seed).is_ok()
        {
            return Ok(client);
        }
        let Conditions { rules, timeout, .. } = self.arena.conditions;
        let mut client = Client::start(contestant, rules, timeout, &self.arena.stop)?;
        client.new_game(seed)?;
        Ok(client)
    }
}

/// A number that only copies of a game share: the same engines in the same seats, and the same
/// positions once the opening's plies are made, in whatever order.
pub fn fingerprint(seats: &[usize], game: &Game, opening: usize) -> u64 {
    let mut hasher = DefaultHasher::new();
    (seats, &game.positions()[opening.min(game.actions().len())..]).hash(&mut hasher);
    hasher.finish()
}

impl Played {
    /// The game as it stands after the opening.
    pub fn new(fixture: Fixture) -> Played {
        let (game, time_used) =
            (fixture.opening.clone(), vec![TimeUsed::default(); fixture.seats.len()]);
        Played { fixture, game, forfeits: Vec::new(), time_used }
    }

    /// Whether no side is left to win.
    fn is_void_without(&self, absent: &[(Player, Fault)]) -> bool {
        let rules = self.game.rules();
        let is_absent = |side| absent.iter().any(|&(player, _)| rules.side(player) == side);
        self.game.position().sides_racing().all(is_absent)
    }

    /// Notes a fault, once for each side, and puts that side out unless the game `is_void`.
    fn forfeit(&mut self, player: Player, fault: Fault, is_void: bool) {
        let is_late = matches!(fault.kind, FaultKind::Time | FaultKind::Hang);
        let action = if is_late { Action::Timeout(player) } else { Action::Resign(player) };
        let rules = *self.game.rules();
        let is_first = self.forfeits.iter().all(|f| rules.side(f.player) != rules.side(player));
        if !is_void && self.game.apply(&action).is_ok() || is_first {
            self.forfeits.push(Forfeit { player, fault, actions: self.game.actions().len() });
        }
    }

    /// The position in which a forfeit's fault was made.
    pub fn position_at(&self, forfeit: &Forfeit) -> &Position {
        &self.game.positions()[forfeit.actions.saturating_sub(1)]
    }

    /// The contestant who played as `player`.
    pub fn contestant(&self, player: Player) -> usize {
        self.fixture.seats[player.index()]
    }

    /// The game's record, with the end of the opening and each forfeit's cause as comments.
    pub fn record(&self, arena: &Arena, event: &str) -> anyhow::Result<Record> {
        let mut record = Record::new(&self.game);
        record.set_tag("Event", event)?;
        record.set_tag("Game", &(self.fixture.number + 1).to_string())?;
        record.set_tag("Date", &today())?;
        for player in arena.conditions.rules.players() {
            record
                .set_tag(&player_tag(player), &arena.contestants[self.contestant(player)].name)?;
        }
        let nodes: Vec<_> = [NodeId::START].into_iter().chain(record.main_line()).collect();
        if let opening @ 1.. = self.fixture.opening.actions().len() {
            record.set_comment(nodes[opening], "end of the opening");
        }
        for forfeit in &self.forfeits {
            let (node, player, fault) = (nodes[forfeit.actions], forfeit.player, &forfeit.fault);
            let comment = match record.comment(node) {
                "" if self.game.outcome().is_some() => fault.to_string(),
                "" => format!("{player} forfeits, {fault}"),
                earlier => format!("{earlier}; {player} forfeits, {fault}"),
            };
            record.set_comment(node, &comment);
        }
        Ok(record)
    }
}
