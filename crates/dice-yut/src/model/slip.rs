//! One thing that a program gets wrong, as plain data.

use super::place::{Approach, Merged, Place, Route, Twins, Zone};
use super::spots::Spots;
use crate::{Roll, Square};

/// One thing that a program gets wrong. Turns count from 1.
///
/// [`Rules::with`](super::Rules::with) applies slips in this order, whatever order they come in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[allow(missing_docs, reason = "each variant's sentence names its fields")]
pub enum Slip {
    /// Each square scores the number of the next one if `ahead`, and else of the one before: on
    /// all the board, or in the list of one `route`.
    PointsShifted { route: Option<Route>, ahead: bool },
    /// These two squares, neighbours or the ends of a lane, score each other's numbers.
    PointsSwapped(Square, Square),
    /// A move that ends `at` this place, which may be finish, scores `points`.
    Points { at: Place, points: u8 },
    /// A move scores every square that it steps on.
    ScoresPassedSquares,

    /// The square after `from` is `to`. From a blue square, this is the way of a piece that passes
    /// over it; from finish, the way of one with steps left over.
    Successor { from: Square, to: Square },
    /// A move that begins on `from`, a blue square or C30, takes its first step to `to`.
    Shortcut { from: Square, to: Square },
    /// A move that begins on this blue square stays on the rim.
    NotBlue(Square),
    /// A piece that passes over this blue square takes its shortcut.
    TurnsWhenPassing(Square),
    /// This place is missing from its list, so every move over it goes one square further.
    LeftOut(Place),
    /// A move that begins on this blue square, or on any, goes one square too few.
    ShortcutFallsShort(Option<Square>),
    /// A move that begins on this blue square, or on any, goes one square too far.
    ShortcutOvershoots(Option<Square>),
    /// A move that would pass over 40 from this side stops on it.
    StopsOnForty(Approach),
    /// One entry of a table of landings: `roll` from `from` ends on `to`.
    Landing { from: Square, roll: Roll, to: Square },
    /// A piece on `from` may never take `roll`.
    Refused { from: Square, roll: Roll },
    /// A piece on this place can never move.
    Frozen(Place),

    /// A finished piece may be picked: it stays on finish, and uses up the roll.
    FinishedPieceMoves,
    /// A finished piece may be picked: it goes back to start, and uses up the roll.
    FinishedPieceReturns,
    /// A finished piece plays again, as if from start.
    FinishedPieceRestarts,
    /// A move is refused if it would reach finish with `spare` steps left over, 0 to 4.
    FinishRefused { spare: u8 },
    /// A move is refused if it would reach finish with any steps left over.
    OvershootRefused,
    /// No move may reach finish.
    NeverFinishes,

    /// A piece on any square with the same number blocks a move.
    BlocksByNumber,
    /// A piece with the same index in another route's list blocks a move. The lists of the
    /// shortcuts begin on start if `from_start`, and else on their blue squares.
    BlocksByIndex { from_start: bool },
    /// A piece on another shortcut blocks a move if it has as many steps left to finish.
    BlocksByStepsLeft,
    /// A piece on `held` blocks a move to `to`, another square with the same number, and the other
    /// way round too if `mutual`.
    LookAlike { to: Place, held: Place, mutual: bool },
    /// The two squares that carry each of these `numbers` are one to the test for a piece. With
    /// `itself`, that test sees the mover too, as in [`Slip::BlocksItself`].
    Confused { numbers: Twins, itself: bool },
    /// The mover blocks itself when the two squares have the same number: from blue 30 to C30.
    BlocksItself,
    /// This square, start or finish, holds one piece only.
    HoldsOne(Square),
    /// A piece on 40 blocks every move to finish.
    FortyBlocksFinish,
    /// A piece may not pass over another.
    BlockedOnTheWay,
    /// A move that ends in this zone is never blocked.
    NeverBlocks(Zone),
    /// The last roll's move is never blocked.
    LastRollUnchecked,
    /// Each route has its own copy of these squares.
    Unshared(Merged),
    /// `on` these squares, a piece that comes by the route `mover` does not see one that came by
    /// `holder`, and the other way round too if `mutual`. `None` is every other route; at most one
    /// of the two is `None`.
    Blind { on: Merged, mover: Option<Route>, holder: Option<Route>, mutual: bool },

    /// A square in this zone stays marked as held after its piece has left.
    NeverFreed(Zone),
    /// A square stays marked as held when its piece leaves it for finish.
    NotFreedOnFinishing,
    /// A finished piece counts as standing on 40, and blocks moves to it.
    FinishedHoldsForty,
    /// When the search takes a move back, the square that it ended on stays marked as held.
    UndoKeepsMark,
    /// When the search takes a move back, the square that it left is not marked as held again.
    UndoLosesMark,

    /// A piece that is blocked in this zone may be picked: it stays, and uses up the roll.
    BlockedSkipsTurn(Zone),
    /// A blocked piece may be picked: it moves all the same, and scores nothing.
    BlockedMovesUnscored,
    /// Any roll may be left unused.
    MayPass,
    /// Pieces are tried in order only until one is blocked.
    BlockedEndsSearch,
    /// Pieces are tried in order only until one has finished.
    FinishedEndsSearch,
    /// A game in which no piece can move counts, with the score that it has.
    DeadEndScores,
    /// This many pieces play: 1, 2, 3 or 5.
    Pieces(u8),
    /// No score is above what this many bits hold.
    ScoreBits(u8),

    /// The rolls are played last to first.
    RollsReversed,
    /// The rolls are played lowest first.
    RollsSorted,
    /// The rolls of this turn and the next change places.
    RollsSwapped { turn: u8 },
    /// The roll of this turn is played twice.
    RollRepeated { turn: u8 },
    /// The roll of this turn is never played.
    RollLost { turn: u8 },
}

impl Slip {
    /// Whether both say what one square scores, so that one of them would be untrue.
    pub fn contradicts(self, other: Self) -> bool {
        let scored = |slip| match slip {
            Self::PointsShifted { route, .. } => Spots::along(route),
            Self::PointsSwapped(one, other) => Spots::of(one) | Spots::of(other),
            Self::Points { at, .. } => Spots::at(at),
            _ => Spots::NONE,
        };
        // One route's copy of a square may be an exception to the square.
        let are_typos = matches!((self, other), (Self::Points { .. }, Self::Points { .. }));
        !are_typos && scored(self) & scored(other) != Spots::NONE
    }

    /// The id of its kind, the same in every release.
    pub fn family(self) -> &'static str {
        match self {
            Self::Points { .. } => "square-points",
            Self::PointsShifted { .. } | Self::PointsSwapped(..) => "points-misplaced",
            Self::ScoresPassedSquares => "scores-passed-squares",
            Self::Successor { .. } => "wrong-successor",
            Self::Shortcut { .. } => "wrong-shortcut",
            Self::NotBlue(_) => "square-not-blue",
            Self::TurnsWhenPassing(_) => "turns-when-passing",
            Self::LeftOut(_) => "square-left-out",
            Self::ShortcutFallsShort(_) | Self::ShortcutOvershoots(_) => "shortcuts-off-by-one",
            Self::StopsOnForty(_) => "stops-on-forty",
            Self::Landing { .. } => "wrong-landing",
            Self::Refused { .. } => "move-refused",
            Self::Frozen(_) => "square-frozen",
            Self::FinishedPieceMoves => "finished-piece-moves",
            Self::FinishedPieceReturns => "finished-piece-returns",
            Self::FinishedPieceRestarts => "finished-piece-restarts",
            Self::FinishRefused { .. } | Self::OvershootRefused | Self::NeverFinishes => {
                "finish-refused"
            }
            Self::BlocksByNumber => "squares-by-number",
            Self::BlocksByIndex { .. } | Self::BlocksByStepsLeft => "squares-by-index",
            Self::LookAlike { .. } | Self::Confused { .. } => "look-alike-blocks",
            Self::BlocksItself => "blocks-itself",
            Self::HoldsOne(_) => "holds-one-piece",
            Self::FortyBlocksFinish => "forty-blocks-finish",
            Self::BlockedOnTheWay => "blocked-on-the-way",
            Self::NeverBlocks(_) => "never-blocks",
            Self::LastRollUnchecked => "last-roll-unchecked",
            Self::Unshared(_) => "squares-unshared",
            Self::Blind { .. } => "routes-blind",
            Self::NeverFreed(_) => "never-freed",
            Self::NotFreedOnFinishing => "not-freed-on-finishing",
            Self::UndoKeepsMark | Self::UndoLosesMark => "marks-not-restored",
            Self::BlockedSkipsTurn(_) => "block-skips-turn",
            Self::FinishedHoldsForty => "finished-holds-forty",
            Self::BlockedMovesUnscored => "blocked-moves-unscored",
            Self::MayPass => "may-pass",
            Self::BlockedEndsSearch => "blocked-ends-search",
            Self::FinishedEndsSearch => "finished-ends-search",
            Self::DeadEndScores => "dead-end-scores",
            Self::Pieces(_) => "piece-count",
            Self::ScoreBits(_) => "score-width",
            Self::RollsReversed | Self::RollsSorted | Self::RollsSwapped { .. } => "roll-order",
            Self::RollRepeated { .. } | Self::RollLost { .. } => "roll-count",
        }
    }
}
