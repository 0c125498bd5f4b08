//! A game together with its options.

mod layout;
mod options;

use std::fmt;
use std::hash::{Hash, Hasher};
use std::str::FromStr;

pub(crate) use layout::{Area, Side};
pub use options::ParseRulesError;

use self::layout::Layout;
use self::options::{Options, game_name};
use crate::{Board, CellSet, Kernel, Moves, Player, Position, Shape};

/// A game and its options, read from and written as a rules string such as
/// `chinese-checkers,players=3`. The default is `halma`.
///
/// Methods that take a [`Player`] answer with no cells for one who is not in this game.
#[derive(Clone, Copy)]
pub struct Rules {
    options: Options,
    layout: &'static Layout,
}

impl Rules {
    fn new(options: Options) -> Rules {
        Rules { options, layout: Layout::of(options.setting) }
    }

    /// Halma on 10x10 for two.
    pub fn halma() -> Rules {
        Rules::new(Options::defaults(Shape::Square))
    }

    /// Chinese Checkers for two.
    pub fn chinese_checkers() -> Rules {
        Rules::new(Options::defaults(Shape::Star))
    }

    /// `halma` or `chinese-checkers`, without the options.
    pub fn name(&self) -> &'static str {
        game_name(self.options.setting.shape)
    }

    /// The position in which a game begins.
    pub fn start(&self) -> Position {
        Position::start(*self)
    }

    /// The board.
    #[inline]
    pub fn board(&self) -> &'static Board {
        &self.layout.board
    }

    /// How many players there are at the start.
    #[inline]
    pub fn player_count(&self) -> usize {
        self.options.setting.players.into()
    }

    /// The players, in turn order.
    #[inline]
    pub fn players(&self) -> impl DoubleEndedIterator<Item = Player> + Clone + use<> {
        (0..self.options.setting.players).map(Player)
    }

    /// How many pieces each player has.
    pub fn piece_count(&self) -> usize {
        self.layout.piece_count
    }

    /// The camp where `player` starts.
    #[inline]
    pub fn home(&self, player: Player) -> CellSet {
        self.area_of(player, |area| area.home)
    }

    /// The camp that `player` must fill.
    #[inline]
    pub fn goal(&self, player: Player) -> CellSet {
        self.area_of(player, |area| area.goal)
    }

    /// The cells where a move by `player` may end.
    #[inline]
    pub fn may_end(&self, player: Player) -> CellSet {
        self.area_of(player, |area| area.may_end)
    }

    /// Whether a jump may go over a distant piece (`jumps=long`).
    #[inline]
    pub fn long_jumps(&self) -> bool {
        self.options.setting.long_jumps
    }

    /// Whether a piece in its goal must stay there (`lock=on`).
    pub fn lock(&self) -> bool {
        self.options.setting.lock
    }

    /// Whether other players' pieces help to fill a goal (`goal=filled`).
    #[inline]
    pub fn goal_filled(&self) -> bool {
        self.options.goal_filled
    }

    /// The last round in which a piece may be at home.
    #[inline]
    pub fn deadline(&self) -> Option<u32> {
        self.options.deadline.map(u32::from)
    }

    /// The last round before the game is a draw.
    #[inline]
    pub fn limit(&self) -> u32 {
        self.options.limit.into()
    }

    /// The steps and chains that `player`'s `pieces` have when the cells in `occupied` are taken.
    ///
    /// Turns, passes and endings play no part, which suits solvers and evaluations. Only the first
    /// [`piece_count`](Self::piece_count) pieces are sure to be moved.
    #[inline]
    pub fn moves(&self, player: Player, pieces: CellSet, occupied: CellSet) -> Moves {
        let (player, pieces) = match player.index() < self.player_count() {
            true => (player, pieces),
            false => (Player::A, CellSet::EMPTY),
        };
        Moves::generate(Kernel::best(), self, player, pieces, occupied | pieces, false)
    }

    #[inline]
    pub(crate) fn side(&self, player: Player) -> &'static Side {
        &self.layout.sides[player.index()]
    }

    #[inline]
    fn area_of(&self, player: Player, part: impl Fn(&Area) -> CellSet) -> CellSet {
        self.layout.sides.get(player.index()).map_or(CellSet::EMPTY, |side| part(&side.area))
    }
}

impl Default for Rules {
    fn default() -> Rules {
        Rules::halma()
    }
}

impl FromStr for Rules {
    type Err = ParseRulesError;

    fn from_str(text: &str) -> Result<Rules, ParseRulesError> {
        Options::parse(text).map(Rules::new)
    }
}

/// Writes the canonical form, which leaves out defaults.
impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.options.fmt(f)
    }
}

impl fmt::Debug for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Rules({self})")
    }
}

impl PartialEq for Rules {
    fn eq(&self, other: &Rules) -> bool {
        self.options == other.options
    }
}

impl Eq for Rules {}

impl Hash for Rules {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.options.hash(state);
    }
}
