//! What to tell a learner about each mistake.

use super::Mistake;
use crate::Square;
use crate::model::{Merged, Place, Route, Slip, Zone};

const fn place(name: &str) -> Place {
    Place::anyhow(Square::named(name))
}

pub(super) static MISTAKES: [Mistake; 20] = [
    Mistake {
        id: "home-stretch-unshared",
        habit: "gives each route its own 25, 30, 35 and 40",
        rule: "The routes merge: there is one 25, one centre 30, one 35 and one 40.",
        hint: "The check for another piece compares (route, index) pairs. Give each square one \
               id, whichever route reaches it.",
        slips: &[Slip::Unshared(Merged::ALL)],
    },
    Mistake {
        id: "forty-unshared",
        habit: "has one 40 for the rim and another for the centre lane",
        rule: "There is one 40. A piece on it blocks pieces from 38 and from 35 alike.",
        hint: "See that 38 and 35 lead to the same square id, or compare 40 across routes.",
        slips: &[Slip::Blind {
            on: Merged::FORTY,
            mover: Some(Route::Rim),
            holder: None,
            mutual: true,
        }],
    },
    Mistake {
        id: "centre-unshared",
        habit: "gives each shortcut its own 25, 30 and 35",
        rule: "The three shortcuts merge at 25, and share the 25, 30 and 35 from there.",
        hint: "The check for another piece has a special case for 40, but compares (route, \
               index) for the centre lane.",
        slips: &[Slip::Unshared(Merged::CENTRE)],
    },
    Mistake {
        id: "inner-thirty-unshared",
        habit: "shares 25, 35 and 40, but not the centre lane's 30",
        rule: "The centre lane's 30 is one square for all three shortcuts.",
        hint: "Look at the list of shared squares: 30 was left out, as the rim has a 30 too.",
        slips: &[Slip::Unshared(Merged::INNER_THIRTY)],
    },
    Mistake {
        id: "squares-by-number",
        habit: "lets any two squares with the same number block each other",
        rule: "Two different squares carry each of 16, 22, 24, 26, 28 and 30.",
        hint: "The check for another piece compares scores. Compare square ids.",
        slips: &[Slip::BlocksByNumber],
    },
    Mistake {
        id: "inner-thirty-blue",
        habit: "leaves the centre lane's 30 by the shortcut 28 27 26",
        rule: "Only the rim's 10, 20 and 30 are blue. The centre lane's 30 leads to 35.",
        hint: "The test for a blue square looks at the score (== 30, or % 10) and not at which \
               square it is.",
        slips: &[Slip::Shortcut { from: Square::named("C30"), to: Square::named("R28") }],
    },
    Mistake {
        id: "blocked-skips-turn",
        habit: "lets a blocked piece use up the roll",
        rule: "A blocked piece may not be picked. Another must move: there is no passing.",
        hint: "When the square is taken, the search still goes on to the next roll. It should \
               drop that choice.",
        slips: &[Slip::BlockedSkipsTurn(Zone::Everywhere)],
    },
    Mistake {
        id: "blocked-ends-search",
        habit: "stops trying pieces at the first blocked one",
        rule: "When one piece is blocked, the others may still move.",
        hint: "In the loop over pieces, a taken square needs continue, not return or break.",
        slips: &[Slip::BlockedEndsSearch],
    },
    Mistake {
        id: "exact-finish-refused",
        habit: "lets a piece overshoot finish, but not land exactly on it",
        rule: "A piece finishes whether it lands on finish or would pass it.",
        hint: "Look for > where >= belongs, in the comparison with the route's length.",
        slips: &[Slip::FinishRefused { spare: 0 }],
    },
    Mistake {
        id: "finish-occupied",
        habit: "allows only one piece on finish",
        rule: "Finish holds any number of pieces.",
        hint: "Leave finish out of the check for another piece.",
        slips: &[Slip::HoldsOne(Square::FINISH)],
    },
    Mistake {
        id: "no-collisions",
        habit: "never checks for another piece",
        rule: "A move may not end on a square that holds another piece, finish aside.",
        hint: "The check is missing or never true: see that squares are marked before \
               recursing.",
        slips: &[Slip::NeverBlocks(Zone::Everywhere)],
    },
    Mistake {
        id: "scores-passed-squares",
        habit: "scores every square that it passes",
        rule: "Only the square where the move ends is scored.",
        hint: "Add the score after the loop of steps, not inside it.",
        slips: &[Slip::ScoresPassedSquares],
    },
    Mistake {
        id: "finished-piece-moves",
        habit: "lets a finished piece use up a roll",
        rule: "A piece that has finished may not be picked. Every roll must move another.",
        hint: "The loop over pieces does not skip one that is on finish, so it stays there for 0 \
               points and the roll is gone. Test for finish before moving.",
        slips: &[Slip::FinishedPieceMoves],
    },
    Mistake {
        id: "forty-frozen",
        habit: "never moves a piece that is on 40",
        rule: "40 is not finish. A piece on it may be picked, and then finishes.",
        hint: "The test for a finished piece is true one square early: look for >= where > \
               belongs, or for the id of 40.",
        slips: &[Slip::Frozen(place("40"))],
    },
    Mistake {
        id: "finish-scores-forty",
        habit: "scores 40 for reaching finish",
        rule: "Finish scores nothing. Only a move that ends on 40 scores 40.",
        hint: "A move past the end is cut back to the route's last square before it is scored.",
        slips: &[Slip::Points { at: place("finish"), points: 40 }],
    },
    Mistake {
        id: "overshoot-refused",
        habit: "lets a piece finish only with the exact roll",
        rule: "A piece that reaches finish stops there, and any steps left over are dropped.",
        hint: "A move past the end of the route is skipped as out of range. It should finish.",
        slips: &[Slip::OvershootRefused],
    },
    Mistake {
        id: "thirties-confused",
        habit: "lets the rim's 30 and the centre lane's 30 block each other",
        rule: "The blue 30 on the rim and the 30 in the centre lane are two squares.",
        hint: "The shared squares are recognised by their scores, 25, 30, 35 and 40, and the rim \
               has a 30 too.",
        slips: &[Slip::LookAlike { to: place("30"), held: place("C30"), mutual: true }],
    },
    Mistake {
        id: "blue-when-passing",
        habit: "takes a shortcut whenever it passes over a blue square",
        rule: "Only a move that begins on a blue square takes the shortcut.",
        hint: "The test for a blue square is inside the loop of steps. Make it once, before the \
               first step.",
        slips: &[
            Slip::TurnsWhenPassing(Square::named("10")),
            Slip::TurnsWhenPassing(Square::named("20")),
            Slip::TurnsWhenPassing(Square::named("30")),
        ],
    },
    Mistake {
        id: "blue-never-blocks",
        habit: "lets pieces share a blue square",
        rule: "A blue square holds one piece, like any other.",
        hint: "A piece on a blue square is stored as the start of its shortcut, but the check for \
               another piece comes before that change of route.",
        slips: &[Slip::NeverBlocks(Zone::Blue)],
    },
    Mistake {
        id: "squares-never-freed",
        habit: "keeps a square blocked after its piece has left",
        rule: "A square is free again as soon as its piece moves on.",
        hint: "The new square is marked as visited, but the old one is not cleared before \
               recursing.",
        slips: &[Slip::NeverFreed(Zone::Everywhere)],
    },
];
