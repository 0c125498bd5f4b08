//! What each player earns by a move.

use halma_rules::{Action, CellSet, Game, Move, Player, Position, Rules};
use halma_table::study::Course;

use crate::payoff;

/// What is rewarded.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reward {
    /// The payoff, once it is settled.
    Win,
    /// Then the mean of the payoff and of the lead over the rivals, as a share of the way.
    Margin,
    /// The payoff, and with each move the share of the way that it gains.
    Progress,
}

impl Reward {
    /// All of them.
    pub const ALL: [Reward; 3] = [Reward::Win, Reward::Margin, Reward::Progress];

    /// Its name in Python.
    pub fn as_str(self) -> &'static str {
        ["win", "margin", "progress"][self as usize]
    }
}

/// A reward, made ready for one set of rules.
pub struct Scoring {
    /// What it rewards.
    pub reward: Reward,
    courses: Vec<Course>,
}

impl Scoring {
    /// For games under these rules.
    pub fn new(rules: &Rules, reward: Reward) -> Scoring {
        Scoring { reward, courses: rules.players().map(|p| Course::new(rules, p)).collect() }
    }

    /// Adds what each player earns by `played` to `rewards`, and says whether anyone's race ended.
    /// The move led from `before` to `after`, which if it `repeats` draws the game.
    #[inline]
    pub fn pay(
        &self,
        [before, after]: [&Position; 2],
        played: Move,
        repeats: bool,
        rewards: &mut [f64],
    ) -> bool {
        if self.reward == Reward::Progress {
            let (mover, course) = (before.turn().index(), &self.courses[before.turn().index()]);
            rewards[mover] += f64::from(course.gain(played)) / course.length();
        }
        // With two players, whoever leaves the race ends the game.
        let has_left = || !before.players_racing().eq(after.players_racing());
        let is_decisive =
            repeats || after.outcome().is_some() || self.courses.len() > 2 && has_left();
        if is_decisive {
            self.settle(before, played, repeats, rewards);
        }
        is_decisive
    }

    /// Rewards the players whose places the move settles.
    #[cold]
    fn settle(&self, before: &Position, played: Move, repeats: bool, rewards: &mut [f64]) {
        let mut game = Game::new(*before);
        let open: Vec<Player> = before.players_in().filter(|&p| game.place(p).is_none()).collect();
        game.play(played).expect("the move was checked");
        if repeats {
            // This game has no past, and an agreement leaves the same places.
            game.apply(&Action::Agreed).expect("the game was not over");
        }
        for player in open.into_iter().filter(|&player| game.place(player).is_some()) {
            let payoff = payoff::of(&game, player);
            rewards[player.index()] += match self.reward {
                Reward::Margin => payoff.midpoint(self.lead(before, played, player)),
                Reward::Win | Reward::Progress => payoff,
            };
        }
    }

    /// How much more of the way `player`'s side has covered than its rivals, once `played` is made.
    /// The position after it may lack the pieces of those who go out.
    fn lead(&self, before: &Position, played: Move, player: Player) -> f64 {
        let covered = |owner: Player| {
            let mut pieces = before.pieces(owner);
            if owner == before.turn() && !played.is_pass() {
                pieces = (pieces - CellSet::from(played.from())) | played.to().into();
            }
            self.courses[owner.index()].covered(pieces)
        };
        let mean = |players: Vec<Player>| {
            players.iter().map(|&owner| covered(owner)).sum::<f64>() / players.len().max(1) as f64
        };
        let rules = before.rules();
        let (own, rivals) = before.players_in().partition(|&p| rules.side(p) == rules.side(player));
        mean(own) - mean(rivals)
    }
}
