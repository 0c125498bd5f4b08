//! Hooks for `tools/train`. They are not part of the stable interface.

use halma_rules::{CellSet, Move, Player, Position, Rules};

use crate::Engine;
use crate::brain::Phase;
use crate::budget::Budget;
use crate::engine::Knowledge;
pub use crate::network::Weights;
use crate::race::Runner;

/// An engine for one set of rules, with its insides open.
#[derive(Debug)]
pub struct Pupil {
    /// It must be given no other rules.
    pub engine: Engine,
}

impl Pupil {
    /// Gives `engine` these networks in place of the embedded ones.
    pub fn new(
        mut engine: Engine,
        rules: Rules,
        pace: Option<Weights>,
        contact: Option<Weights>,
    ) -> Pupil {
        let pace = pace.unwrap_or_else(|| Weights::pace(&rules));
        let contact = contact.unwrap_or_else(|| Weights::contact(&rules));
        engine.knowledge = Some(Knowledge::new(rules, &pace, &contact));
        Pupil { engine }
    }

    fn knowledge(&self) -> &Knowledge {
        self.engine.knowledge.as_ref().expect("a pupil knows its rules")
    }

    /// The numbers of the searches and of the baseline's evaluation, by name.
    pub fn numbers(&mut self) -> Vec<(&'static str, &mut i32)> {
        let knowledge = self.engine.knowledge.as_mut().expect("a pupil knows its rules");
        knowledge.tuning.numbers().into_iter().chain(knowledge.baseline.numbers()).collect()
    }

    /// A bit for each of `cells` at its network input, as `viewer` sees the board.
    pub fn inputs(&self, viewer: Player, cells: CellSet) -> [u8; 32] {
        let mut bits = [0; 32];
        for place in cells.iter().map(|cell| self.knowledge().courses[viewer.index()].place(cell)) {
            bits[place / 8] |= 1 << (place % 8);
        }
        bits
    }

    /// The ground that a move gains for `player`.
    pub fn gain(&self, player: Player, played: Move) -> i32 {
        self.knowledge().courses[player.index()].gain(played)
    }

    /// Minus the moves that `player` seems to need, in hundredths.
    pub fn pace(&self, position: &Position, player: Player) -> i32 {
        self.knowledge().brain.pace(position, player)
    }

    /// The same by the crowd network, for a player who has just moved.
    pub fn outlook(&self, position: &Position, player: Player) -> i32 {
        self.knowledge().brain.contact[player.index()].value_of(position, player)
    }

    /// Whether the engine would count moves here.
    pub fn is_race(&self, position: &Position) -> bool {
        let Knowledge { brain, courses, tuning, .. } = self.knowledge();
        brain.phase(position, courses, tuning.finish) == Phase::Race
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
        let Knowledge { rules, brain, courses, .. } = self.knowledge();
        let budget = Budget::unlimited();
        let runner = Runner {
            rules: *rules,
            course: &courses[player.index()],
            pace: &brain.paces[player.index()],
            pieces,
            others: CellSet::EMPTY,
        };
        let plan = runner.plan(None, width, longest, &mut budget.meter())?;
        Some((plan.moves, plan.value, plan.arrives))
    }
}
