//! What kind of code a failure concerns.

use dice_yut::Square;
use dice_yut::model::Slip;
use tutor::step::{BestPlay, Finding, Wrong, WrongStep};
use tutor::{Note, Puzzle, Report, Shark, Tendency, Yut};

/// A kind of code.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Concern {
    /// The loop over the pieces or the prey.
    Choice,
    /// The loop that lists sequences of pieces, for another to play.
    Listing,
    /// The test for another piece.
    Blocking,
    /// The test for a blue square.
    Shortcut,
    /// The copy before the recursive call, and the undo after it.
    Restore,
    /// The undo, if the source writes something before the call that it does not write after it.
    MissingUndo,
    /// Exits that compare with the best score so far, or look up a memo.
    EarlyExit,
    /// Where the best score is recorded.
    Score,
    /// The loop that turns and moves a fish.
    FishMove {
        /// Where a board was seen to go wrong.
        line: Option<usize>,
    },
    /// The loop that takes the fish in turn.
    FishOrder,
    /// An entry that keeps a table from being the eight directions.
    DirectionEntry,
    /// The tables of directions.
    Directions,
    /// The entry that makes a square score wrongly.
    Points {
        /// The square.
        square: Square,
        /// What it scores in the program.
        points: u8,
    },
    /// The entry that leads a piece the wrong way.
    Step {
        /// Where the piece is.
        from: Square,
        /// Where the program takes it.
        to: Square,
    },
}

/// A puzzle whose slips have places.
pub trait Locate: Puzzle {
    /// Where the tree itself may show a fault, when no cause is known.
    const WITHOUT_CAUSE: &[Concern];

    /// The likeliest first. `line` is where a board went wrong, if that was seen.
    fn concerns(slip: Self::Slip, line: Option<usize>) -> Vec<Concern>;
}

impl Locate for Shark {
    const WITHOUT_CAUSE: &[Concern] = &[Concern::DirectionEntry];

    fn concerns(slip: Self::Slip, line: Option<usize>) -> Vec<Concern> {
        use teen_shark::model::{Block, Scoring, Slip, Table, Undo};
        let fish_move = Concern::FishMove { line };
        match slip {
            Slip::Table(_, Table::Entry(..)) => {
                vec![Concern::DirectionEntry, Concern::Directions, fish_move]
            }
            Slip::Table(..) => vec![fish_move, Concern::Directions],
            // The shark's mark is moved where it takes its prey.
            Slip::Block(Block::Trail | Block::UnmarksBehindPrey | Block::ClearsBehindPrey(_)) => {
                vec![Concern::Choice, fish_move]
            }
            Slip::Order(..) => vec![Concern::FishOrder, fish_move],
            // The way is chosen before the board changes.
            Slip::Turn(..) | Slip::Block(..) => vec![Concern::FishMove { line: None }, fish_move],
            Slip::Swap(..) => vec![fish_move],
            Slip::Hunt(..) | Slip::Undo(Undo::Score | Undo::Points, _) => vec![Concern::Choice],
            Slip::Undo(..) => vec![Concern::Restore],
            Slip::Scoring(Scoring::OnlyAtWall | Scoring::OnlyFacingWall | Scoring::LastOmitted) => {
                vec![Concern::Score]
            }
            Slip::Scoring(..) => Vec::new(),
        }
    }
}

impl Locate for Yut {
    const WITHOUT_CAUSE: &[Concern] = &[Concern::MissingUndo];

    fn concerns(slip: Slip, _line: Option<usize>) -> Vec<Concern> {
        match slip {
            Slip::Points { at, points } => vec![Concern::Points { square: at.square, points }],
            Slip::PointsSwapped(one, other) => [(one, other), (other, one)]
                .map(|(square, twin)| Concern::Points { square, points: twin.points() })
                .to_vec(),
            Slip::Shortcut { from, to } => vec![Concern::Step { from, to }, Concern::Shortcut],
            Slip::Successor { from, to } | Slip::Landing { from, to, .. } => {
                vec![Concern::Step { from, to }]
            }
            Slip::LeftOut(at) => Square::all()
                .filter(|from| from.onward() == at.square || from.shortcut() == Some(at.square))
                .map(|from| Concern::Step { from, to: at.square.onward() })
                .collect(),
            _ => of_yut_family(Self::family(slip)).to_vec(),
        }
    }
}

/// A family that is not listed has no place of its own.
fn of_yut_family(id: &str) -> &'static [Concern] {
    match id {
        "finished-piece-moves"
        | "finished-piece-returns"
        | "finished-piece-restarts"
        | "exact-finish-moves"
        | "finished-ends-search"
        | "finish-refused"
        | "square-frozen"
        | "may-pass" => &[Concern::Choice],
        "piece-count" => &[Concern::Listing, Concern::Choice],
        "squares-by-number"
        | "squares-by-index"
        | "look-alike-blocks"
        | "blocks-itself"
        | "holds-one-piece"
        | "forty-blocks-finish"
        | "blocked-on-the-way"
        | "never-blocks"
        | "last-roll-unchecked"
        | "squares-unshared"
        | "routes-blind"
        | "finished-holds-forty" => &[Concern::Blocking],
        "block-skips-turn"
        | "blocked-moves-unscored"
        | "blocked-ends-search"
        | "never-freed"
        | "not-freed-on-finishing" => &[Concern::Choice, Concern::Blocking],
        "square-not-blue" | "turns-when-passing" | "shortcuts-off-by-one" => &[Concern::Shortcut],
        "marks-not-restored" => &[Concern::Restore],
        "dead-end-scores" => &[Concern::Score],
        _ => &[],
    }
}

/// A list for each thing that is wrong, the likeliest first. What is certain comes before what is
/// only guessed.
pub(super) fn of<P: Locate>(report: &Report<P>) -> Vec<Vec<Concern>> {
    let step = report.wrong_step();
    let line = step.filter(|step| step.kind() == "move").and_then(|step| step.line);
    let causes = report.likely_diagnosis().map_or(&[][..], |diagnosis| &diagnosis.causes);
    let of_causes = causes.iter().map(|cause| {
        let suspects = [&cause.suspect].into_iter().chain(cause.alike.iter().take(4));
        suspects.flat_map(|it| &it.slips).flat_map(|&slip| P::concerns(slip, line)).collect()
    });
    if report.has_exact_cause() {
        return of_causes.collect();
    }
    let seen: &[Concern] = match (step.map(WrongStep::kind), &report.step) {
        // These show no move that is wrong in itself.
        _ if step.is_some_and(|it| matches!(it.wrong, Wrong::SecondRound | Wrong::NoPosition)) => {
            &[]
        }
        (Some("move"), _) => &[Concern::FishMove { line }],
        (Some("meal"), _) => &[Concern::Choice],
        (Some(_), _) => &[Concern::Restore],
        _ if report.notes.iter().any(Note::explains_failure) => return Vec::new(),
        (_, Some(Finding::AllRight(BestPlay::Seen))) => &[Concern::Score],
        (_, Some(Finding::AllRight(BestPlay::Unseen(_)))) => &[Concern::EarlyExit, Concern::Choice],
        _ if report.tendency == Some(Tendency::NeverAbove) => &[Concern::EarlyExit],
        _ => &[],
    };
    vec![[P::WITHOUT_CAUSE, seen].concat().into_iter().chain(of_causes.flatten()).collect()]
}
