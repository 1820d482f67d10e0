//! One thing that a program gets wrong, as plain data.

use super::place::{Approach, Merged, Origin, Place, Route, Twins, Zone};
use crate::{Roll, Square};

/// One thing that a program gets wrong.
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

    /// The square after `from` is `to`. From a blue square, this is the way of a piece that passes
    /// over it; from finish, the way of one with steps left over.
    Successor { from: Square, to: Square },
    /// A move that begins on `from`, a blue square or C30, takes its first step to `to`.
    Shortcut { from: Square, to: Square },
    /// A move that begins on this blue square stays on the rim.
    NotBlue(Square),
    /// A piece that passes over this blue square, or over any, takes its shortcut.
    TurnsWhenPassing(Option<Square>),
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
    /// A move is refused if it would land exactly on finish.
    ExactFinishRefused,
    /// A move is refused if it would reach finish with any steps left over.
    OvershootRefused,
    /// No move may reach finish.
    NeverFinishes,
    /// A piece that lands exactly on finish may be picked once more, and uses up the roll.
    ExactFinishMoves,
    /// A move scores every square that it steps on.
    ScoresPassedSquares,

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
    /// One move is never blocked: `roll` from `from`.
    Unblocked { from: Square, roll: Roll },
    /// A move to this zone is never blocked if it begins at `from`.
    UnblockedFrom { from: Origin, to: Zone },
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
    /// One piece plays, and the game ends when it finishes.
    OnePiece,
    /// This many pieces play: 1, 2, 3 or 5.
    Pieces(u8),
    /// No score is above what this many bits hold.
    ScoreBits(u8),

    /// The rolls are played last to first.
    RollsReversed,
    /// The first roll is never played.
    FirstRollLost,
    /// The last roll is never played.
    LastRollLost,
}
