//! Making, listing and playing games.

use halma_api::Refusal;
use halma_api::computer::{MatchedStrength, Matching, StrengthQuery};
use halma_api::local_game::LOCAL_USER;
use halma_api::new_game::{AskedFor, plan, read_seats};
use halma_api::read::{read_player, read_rules};
use halma_engine::Strength;
use halma_rules::{Position, Rules};
use halma_table::wire::{DrawAnswer, Move, NewGame, Resignation, Summary, TakebackAnswer};
use halma_table::{Computer, Decision, GameId, Occupant, Plan, Table};
use serde::Serialize;

use crate::request::{Reply, Request, Result, require_engine};
use crate::saved::OpenGame;

/// The game, and that it is to be stored if it has changed.
fn show(game: OpenGame, request: &Request) -> Result<Reply> {
    let mut reply = Reply::of(&game.view(&request.player)?)?;
    reply.games.extend(game.close());
    Ok(reply)
}

pub fn list(request: &Request, admits: impl Fn(&Summary) -> bool) -> Result<Reply> {
    #[derive(Serialize)]
    struct List {
        games: Vec<Summary>,
    }
    let summary = |game: OpenGame| {
        Ok(Summary::of(&game.snapshot(&request.player)?, Some(LOCAL_USER), game.now()))
    };
    let all = request.open_all(&request.games).map(summary).collect::<Result<Vec<_>>>()?;
    Reply::of(&List { games: all.into_iter().filter(admits).collect() })
}

fn matched_strength(request: &Request, rules: Rules) -> Result<Strength> {
    let tells = |game: &OpenGame| {
        let table = game.table();
        table.game().rules().name() == rules.name()
            && table.seats().any(|(_, seat)| seat.computer().is_some())
    };
    let mut matching = Matching::default();
    for game in request.open_all(&request.earlier).filter(tells) {
        require_engine()?;
        if !matching.add_earlier(game.table(), LOCAL_USER) {
            break;
        }
    }
    Ok(matching.strength())
}

pub fn read_strength(request: &Request) -> Result<Reply> {
    let rules = read_rules(request.query::<StrengthQuery>()?.rules.as_deref())?;
    Reply::of(&MatchedStrength { strength: matched_strength(request, rules)?.get() })
}

fn computer(request: &Request, rules: Rules, chosen: Option<Strength>) -> Result<Occupant> {
    let strength = chosen.map_or_else(|| matched_strength(request, rules), Ok)?;
    Ok(Occupant::Computer(Computer::new(strength.get(), chosen.is_none())))
}

fn open(request: &Request, plan: Plan) -> Result<OpenGame> {
    let mut start: fn(Rules, &[u8]) -> Position = |rules, _| rules.start();
    if plan.seats.iter().any(|seat| seat.head_start > 0) {
        require_engine()?;
        start = halma_engine::head_start;
    }
    let (setup, names) = plan.settle(request.seed() as usize, start)?;
    OpenGame::create(GameId::local(&request.random), setup, names, request.date)
}

pub fn create(request: &Request) -> Result<Reply> {
    let game: NewGame = request.body()?;
    Refusal::NeedsServer.unless(game.public != Some(true) && game.rated != Some(true))?;
    let (rules, seats) = read_seats(&game)?;
    let occupant = |asked| match asked {
        AskedFor::Host => Ok(Occupant::Person { user: LOCAL_USER }),
        AskedFor::Computer(chosen) => computer(request, rules, chosen),
        _ => Err(Refusal::NeedsServer.into()),
    };
    let occupants = seats.into_iter().map(occupant).collect::<Result<_>>()?;
    show(open(request, plan(&game, LOCAL_USER, occupants)?)?, request)
}

/// After the old game, the request has its rematch if there is one.
#[cfg(feature = "engine")]
pub fn rematch(request: &Request) -> Result<Reply> {
    let mut old = request.open_game()?;
    old.table().require_rematch(LOCAL_USER)?;
    let known = request.open_all(&request.games[1..]).next();
    if let Some(known) =
        known.filter(|known| known.table().status() == halma_table::Status::Playing)
    {
        return show(known, request);
    }
    let names = old.game().names.clone();
    let mut plan = old.table().rematch_plan(LOCAL_USER, names);
    for seat in &mut plan.seats {
        if seat.occupant.computer().is_some_and(|computer| computer.matched) {
            seat.occupant = computer(request, plan.rules, None)?;
        }
    }
    let mut made = open(request, plan)?;
    old.enter(Ok(Some(halma_table::Event::Rematch { game: made.game().id.clone() })))?;
    let mut reply = show(made, request)?;
    reply.games.extend(old.close());
    Ok(reply)
}

/// Answers a request that is put to a table, if it is one.
pub fn change(request: &Request) -> Option<Result<Reply>> {
    let decide: fn(&Table, &Request) -> Result<Decision> = match &*request.route {
        "GET /api/games/{id}" | "POST /api/games/{id}/wait" => |_, _| Ok(Ok(None)),
        "POST /api/games/{id}/moves" => |table, request| {
            let sent: Move = request.body()?;
            Ok(table.play(LOCAL_USER, sent.ply, &sent.r#move, sent.version))
        },
        "POST /api/games/{id}/computer-moves" => |table, request| {
            let sent: Move = request.body()?;
            let action = sent.r#move.parse().map_err(Refusal::broken)?;
            // Another tab may have moved for it, or a move may have been taken back.
            let is_wanted = sent.version == Some(table.version());
            Ok(if is_wanted {
                table.play_for_computer(table.turn_key(), &action)
            } else {
                Ok(None)
            })
        },
        "POST /api/games/{id}/resign" => |table, request| {
            let letter = request.body::<Resignation>()?.player;
            Ok(table.resign(LOCAL_USER, letter.as_deref().map(read_player).transpose()?))
        },
        "POST /api/games/{id}/draw" => |table, request| {
            Ok(table.draw(LOCAL_USER, request.body::<DrawAnswer>()?.accept.unwrap_or(true)))
        },
        "POST /api/games/{id}/takeback" => |table, request| {
            let TakebackAnswer { accept, version } = request.body()?;
            Ok(table.takeback(LOCAL_USER, accept.unwrap_or(true), version))
        },
        "POST /api/games/{id}/unblock" => |table, _| Ok(table.unblock(LOCAL_USER)),
        "POST /api/games/{id}/abort" => |table, _| Ok(table.abort(LOCAL_USER)),
        _ => return None,
    };
    Some(request.open_game().and_then(|mut game| {
        game.enter(decide(game.table(), request)?)?;
        // A page that waits keeps the clock running.
        game.has_changed |= request.route.ends_with("/wait");
        show(game, request)
    }))
}
