//! Hooks for `tools/train`. They are not part of the stable interface.

use halma_rules::{CellSet, Move, Player, Position, Rules};

use crate::Engine;
pub use crate::book::{BookMove, read_moves};
use crate::budget::Budget;
use crate::engine::RulesContext;
pub use crate::network::Weights;
use crate::race::Planner;
use crate::searcher::Phase;

/// An engine for one set of rules, with its insides open.
#[derive(Debug)]
pub struct TrainingEngine {
    /// It must be given no other rules, and must not change between full strength and a lower one.
    pub engine: Engine,
}

impl TrainingEngine {
    /// Gives `engine` these networks in place of the embedded ones.
    pub fn new(
        mut engine: Engine,
        rules: Rules,
        pace: Option<Weights>,
        contact: Option<Weights>,
    ) -> TrainingEngine {
        let tier = engine.strength.tier();
        let pace = pace.unwrap_or_else(|| Weights::pace(&rules));
        let contact = contact.unwrap_or_else(|| Weights::contact(&rules, tier));
        engine.context = Some(RulesContext::new(rules, tier, &pace, &contact));
        TrainingEngine { engine }
    }

    fn context(&self) -> &RulesContext {
        self.engine.context.as_ref().expect("`new` has set the rules")
    }

    /// The numbers of the searches and of the baseline's evaluation, by name.
    pub fn numbers(&mut self) -> Vec<(&'static str, &mut i32)> {
        let context = self.engine.context.as_mut().expect("`new` has set the rules");
        context.tuning.numbers().into_iter().chain(context.baseline.numbers()).collect()
    }

    /// A bit for each of `cells` at its network input, as `viewer` sees the board.
    pub fn inputs(&self, viewer: Player, cells: CellSet) -> [u8; 32] {
        let mut bits = [0; 32];
        for place in cells.iter().map(|cell| self.context().geometries[viewer.index()].place(cell))
        {
            bits[place / 8] |= 1 << (place % 8);
        }
        bits
    }

    /// The ground that a move gains for `player`.
    pub fn gain(&self, player: Player, played: Move) -> i32 {
        self.context().geometries[player.index()].gain(played)
    }

    /// Minus the moves that `player` seems to need, in hundredths.
    pub fn pace(&self, position: &Position, player: Player) -> i32 {
        self.context().searcher.pace(position, player)
    }

    /// The same by the crowd network, for a player who has just moved.
    pub fn estimate(&self, position: &Position, player: Player) -> i32 {
        self.context().searcher.contact[player.index()].value_of(position, player)
    }

    /// Whether the engine would count moves here.
    pub fn is_race(&self, position: &Position) -> bool {
        let RulesContext { searcher, geometries, tuning, .. } = self.context();
        searcher.phase(position, geometries, tuning.finish) == Phase::Race
    }

    /// The best way on for a lone army that a beam finds within `longest` moves, the moves needed
    /// in all as a negative number of hundredths, and whether it arrives.
    pub fn plan(
        &self,
        player: Player,
        pieces: CellSet,
        width: usize,
        longest: usize,
    ) -> Option<(Vec<Move>, i32, bool)> {
        let RulesContext { rules, searcher, geometries, .. } = self.context();
        let budget = Budget::unlimited();
        let planner = Planner {
            rules: *rules,
            geometry: &geometries[player.index()],
            pace: &searcher.paces[player.index()],
            pieces,
            others: CellSet::EMPTY,
        };
        let plan = planner.plan(None, width, longest, &mut budget.meter())?;
        Some((plan.moves, plan.value, plan.arrives))
    }
}
