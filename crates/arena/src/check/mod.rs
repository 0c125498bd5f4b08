//! Trying a bot before a tournament does, and saying what to mend.

mod advice;
mod stuck;

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use anyhow::ensure;
use halma_rules::{Game, Player, Position, Rules};

use crate::arena::{Arena, Conditions, Fixture, Openings, TimeUsed, Turns};
use crate::ugi::{Client, Contestant, Fault, Limits, Sandbox, Setting};
use crate::words::count;

const USUAL_MOVETIME: u64 = 100;
/// So many positions are tried for legality, and as many for time.
const POSITIONS: usize = 6;
/// The opponent in the whole games.
const LEVEL: &str = "1";
/// For rules under which no way to wall an army in is known.
const RULES_WITH_A_PASS: &str = "chinese-checkers,players=3";

/// How one part of the check went.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mark {
    /// All is well.
    Passed,
    /// It would cost no game under these rules.
    Warning,
    /// It would cost games.
    Failed,
}

/// The result of one part of the check.
pub struct Finding {
    /// How it went.
    pub mark: Mark,
    /// What happened. It may quote the bot.
    pub detail: String,
    /// What to mend.
    pub advice: Option<&'static str>,
}

impl Finding {
    fn passed(detail: String) -> Finding {
        Finding { mark: Mark::Passed, detail, advice: None }
    }

    fn failed(detail: String, advice: &'static str) -> Finding {
        Finding { mark: Mark::Failed, detail, advice: Some(advice) }
    }
}

/// What went well, or else what did not.
type Outcome = Result<String, Finding>;

/// A bot that is being tried.
pub struct Check {
    /// The bot, and then its opponent.
    arena: Arena,
}

impl Check {
    /// With `sandbox`, the bot sees only its own folder, as in a tournament.
    pub fn new(
        conditions: Conditions,
        mut bot: Contestant,
        sandbox: bool,
        stop: Arc<AtomicBool>,
    ) -> anyhow::Result<Check> {
        let rules = conditions.rules;
        ensure!(rules.side_count() > 1, "{rules} is solitaire, which has no tournaments");
        bot.limits = bot.limits.or_movetime(USUAL_MOVETIME);
        if sandbox {
            bot.confine(&Sandbox::new(&[])?);
        }
        let level = [Setting::Option(("Level".into(), LEVEL.into()))];
        let opponent = Contestant::new(&level, &[], Limits::default(), false)?;
        Ok(Check { arena: Arena::new(conditions, vec![bot, opponent], stop) })
    }

    /// Runs the parts one by one, and gives each with its name. Nothing follows a failure.
    pub fn findings(&self) -> impl Iterator<Item = (&'static str, Finding)> {
        let parts = [
            ("starting", Check::starting as fn(&Check) -> Outcome),
            ("legal moves", Check::legality),
            ("passing", Check::passing),
            ("time", Check::time),
            ("whole games", Check::games),
        ];
        parts.into_iter().scan(false, |has_failed, (name, part)| {
            let finding = (!*has_failed).then(|| part(self))?.map_or_else(|it| it, Finding::passed);
            *has_failed = finding.mark == Mark::Failed;
            // Stopping ends the bot, which is no fault of its own.
            (!self.arena.is_stopped()).then_some((name, finding))
        })
    }

    /// Whether it was stopped, and so is not whole.
    pub fn is_stopped(&self) -> bool {
        self.arena.is_stopped()
    }

    fn bot(&self) -> &Contestant {
        &self.arena.contestants[0]
    }

    fn start(&self, rules: Rules) -> Result<Client, Finding> {
        let started =
            Client::start(self.bot(), rules, self.arena.conditions.timeout, &self.arena.stop);
        started.map_err(|fault| Finding::failed(fault.detail.clone(), advice::on_starting(&fault)))
    }

    fn failure(&self, fault: &Fault, position: &Position) -> Finding {
        let detail = format!("{}, in the position \"{position}\"", fault.detail);
        Finding::failed(detail, advice::on_moving(fault, self.bot().protocol))
    }

    /// Asks for one move in each game.
    fn moves(&self, rules: Rules, games: impl Iterator<Item = Game>) -> Result<TimeUsed, Finding> {
        let (mut client, mut used) = (self.start(rules)?, TimeUsed::default());
        for mut game in games {
            let (position, limits) =
                (*game.position(), vec![self.bot().limits; rules.player_count()]);
            let mut turns = Turns::new(&game, limits, self.arena.conditions.margin);
            let moved =
                client.new_game(None).and_then(|()| turns.take(&mut game, &mut client, &mut used));
            moved.map_err(|fault| self.failure(&fault, &position))?;
        }
        Ok(used)
    }

    /// Openings that leave each player in turn to move.
    fn openings(&self, rounds: u32) -> impl Iterator<Item = Game> {
        let rules = self.arena.conditions.rules;
        Openings::new(rules.start(), rounds, 0).take(POSITIONS).enumerate().map(
            move |(n, mut game)| {
                (0..n % rules.player_count()).for_each(|_| drop(game.undo()));
                game
            },
        )
    }

    fn starting(&self) -> Outcome {
        let client = self.start(self.arena.conditions.rules)?;
        let refused =
            |error| Finding::failed(format!("{error}"), "Give only options that it declares.");
        client.check_options(&self.bot().options).map_err(refused)?;
        Ok(client.name.as_ref().map_or("it runs".into(), |name| format!("it calls itself {name}")))
    }

    fn legality(&self) -> Outcome {
        self.moves(self.arena.conditions.rules, self.openings(1))?;
        Ok(format!("in {POSITIONS} positions, and as every player"))
    }

    fn passing(&self) -> Outcome {
        let own = stuck::position(self.arena.conditions.rules);
        let other = || stuck::position(RULES_WITH_A_PASS.parse().ok()?);
        let position = own.or_else(other).expect("three can wall an army in");
        let advice = advice::on_passing(self.bot().protocol);
        match self.moves(*position.rules(), [Game::new(position)].into_iter()) {
            Ok(_) => Ok("it passes when it has no move".into()),
            Err(failure) if own.is_some() => Err(Finding::failed(failure.detail, advice)),
            Err(_) => Err(Finding {
                mark: Mark::Warning,
                detail: format!(
                    "it does not pass under {RULES_WITH_A_PASS}. No position is known in which it \
                     must under {}",
                    self.arena.conditions.rules
                ),
                advice: Some(advice),
            }),
        }
    }

    /// One slow move may be the machine's fault.
    fn time(&self) -> Outcome {
        let used = self.moves(self.arena.conditions.rules, self.openings(12))?;
        let detail = self.describe(used);
        if 2 * used.overruns >= used.moves {
            Err(Finding::failed(detail, advice::SLOW))
        } else {
            Ok(detail)
        }
    }

    fn describe(&self, used: TimeUsed) -> String {
        let (overruns, limits) = (count(used.overruns as usize, "overrun"), self.bot().limits);
        format!("at most {:.0} ms a move with {limits}, and {overruns}", used.longest_ms())
    }

    /// One game as the first side, and one as the second.
    fn games(&self) -> Outcome {
        let rules = self.arena.conditions.rules;
        let fixtures =
            Openings::new(rules.start(), 3, 0).take(2).enumerate().map(|(number, opening)| {
                let contestant = |player: Player| usize::from(rules.side(player).index() != number);
                Fixture {
                    number,
                    opening,
                    seats: rules.players().map(contestant).collect(),
                    seed: 1,
                }
            });
        let mut games = Vec::new();
        let ran = self.arena.run(fixtures, 1, |played| {
            games.push(played);
            Ok(())
        });
        ran.map_err(|error| Finding::failed(format!("{error:#}"), "Try again."))?;
        let (mut wins, mut used) = (0, TimeUsed::default());
        for played in &games {
            let is_own = |player: &Player| played.contestant(*player) == 0;
            if let Some(forfeit) = played.forfeits.iter().find(|forfeit| is_own(&forfeit.player)) {
                return Err(self.failure(&forfeit.fault, played.position_at(forfeit)));
            }
            wins += usize::from(played.game.position().winner().is_some_and(|it| is_own(&it)));
            rules.players().filter(is_own).for_each(|own| used += played.time_used[own.index()]);
        }
        let detail = format!("it won {wins} of 2 against level {LEVEL}, {}", self.describe(used));
        match used.overruns {
            0 => Ok(detail),
            _ => Err(Finding { mark: Mark::Warning, detail, advice: Some(advice::SLOW) }),
        }
    }
}
