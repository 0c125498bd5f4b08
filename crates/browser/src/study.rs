//! The routes of the module that has the engine.

use halma_api::explorer::{Book, BookQuery};
use halma_api::game_filter::GameFilter;
use halma_api::insights::Insights;
use halma_api::local_game::{LocalGame, require_known_format};
use halma_api::trees::{self, Pasted};
use halma_api::{Refusal, check, positions, record};
use serde_json::value::RawValue;

use crate::request::{Reply, Request, Result};
use crate::saved::{OpenGame, Versioned};
use crate::{Host, games, progress, thinking};

pub fn answer(request: &Request, host: &dyn Host) -> Result<Reply> {
    match &*request.route {
        "GET /api/check" => Reply::of(&check::check(&request.query()?, host)?),
        "POST /api/games/{id}/rematch" => games::rematch(request),
        "POST /api/position" => Reply::of(&positions::follow(request.body()?)?),
        "POST /api/setup" => Reply::of(&positions::check_setup(&request.body()?, host)?),
        "POST /api/records/read" => Reply::of(&request.body::<Pasted>()?.read(host)?),
        "POST /api/records/write" => Reply::of(&trees::write(&request.body()?)?),
        "GET /api/games/{id}/record" => {
            Reply::of(&record::of(&request.open_game()?.snapshot(&request.player)?, "")?)
        }
        "POST /api/games/{id}/hint" => thinking::hint(request),
        "POST /api/games/{id}/think" => thinking::computer_move(request),
        "POST /api/analysis" => thinking::analyse(request, host),
        "POST /api/reviews" => thinking::review(request, host),
        "POST /api/reviews/{id}/try" => thinking::try_again(request, host),
        "POST /api/insights" => Reply::of(&Insights::of(&request.body()?)),
        "GET /api/explorer/book" => {
            Reply::of(&Book::of(&request.query::<BookQuery>()?.position()?))
        }
        "POST /api/me/history" => games::list(request, request.body::<GameFilter>()?.read()?),
        "POST /api/bench" => thinking::bench(request),
        "POST /api/import/games" => import_games(request),
        _ => progress::answer(request),
    }
}

/// Takes the games of an exported file, and answers with how many were damaged.
fn import_games(request: &Request) -> Result<Reply> {
    let (mut games, mut damaged) = (Vec::new(), 0);
    for json in request.body::<Vec<Box<RawValue>>>()? {
        if let Ok(Versioned { format }) = serde_json::from_str(json.get()) {
            require_known_format(format)?;
        }
        let read = serde_json::from_str::<LocalGame>(json.get()).map_err(|_| Refusal::DamagedGame);
        match read.and_then(|game| Ok((game.check()?, game))) {
            Ok((table, game)) => games.extend(OpenGame::new(table, game, request.date).close()),
            Err(_) => damaged += 1,
        }
    }
    let mut reply = Reply::of(&damaged)?;
    reply.games = games;
    Ok(reply)
}
