//! What to tell a learner about each mistake.

use super::Mistake;
use super::faults::{leave_like, score_passed_squares, unshare};
use crate::model::Spot;

pub(super) static MISTAKES: [Mistake; 12] = [
    Mistake {
        id: "home-stretch-unshared",
        habit: "gives each route its own 25, 30, 35 and 40",
        rule: "The routes merge: there is one 25, one centre 30, one 35 and one 40.",
        hint: "The check for another piece compares (route, index) pairs. Give each square one \
               id, whichever route reaches it.",
        change: |rules| unshare(rules, &["C25", "C30", "C35", "40"]),
    },
    Mistake {
        id: "forty-unshared",
        habit: "has one 40 for the rim and another for the centre lane",
        rule: "There is one 40. A piece on it blocks pieces from 38 and from 35 alike.",
        hint: "See that 38 and 35 lead to the same square id, or compare 40 across routes.",
        change: |rules| rules.unblock(|to, held| to.on_rim() != held.on_rim()),
    },
    Mistake {
        id: "centre-unshared",
        habit: "gives each shortcut its own 25, 30 and 35",
        rule: "The three shortcuts merge at 25, and share the 25, 30 and 35 from there.",
        hint: "The check for another piece has a special case for 40, but compares (route, \
               index) for the centre lane.",
        change: |rules| unshare(rules, &["C25", "C30", "C35"]),
    },
    Mistake {
        id: "inner-thirty-unshared",
        habit: "shares 25, 35 and 40, but not the centre lane's 30",
        rule: "The centre lane's 30 is one square for all three shortcuts.",
        hint: "Look at the list of shared squares: 30 was left out, as the rim has a 30 too.",
        change: |rules| unshare(rules, &["C30"]),
    },
    Mistake {
        id: "squares-by-number",
        habit: "lets any two squares with the same number block each other",
        rule: "Two different squares carry each of 16, 22, 24, 26, 28 and 30.",
        hint: "The check for another piece compares scores. Compare square ids.",
        change: |rules| rules.block(|to, held| to != Spot::FINISH && to.points() == held.points()),
    },
    Mistake {
        id: "inner-thirty-blue",
        habit: "leaves the centre lane's 30 by the shortcut 28 27 26",
        rule: "Only the rim's 10, 20 and 30 are blue. The centre lane's 30 leads to 35.",
        hint: "The test for a blue square looks at the score (== 30, or % 10) and not at which \
               square it is.",
        change: |rules| leave_like(rules, "C30", "30"),
    },
    Mistake {
        id: "blocked-skips-turn",
        habit: "lets a blocked piece use up the roll",
        rule: "A blocked piece may not be picked. Another must move: there is no passing.",
        hint: "When the square is taken, the search still goes on to the next roll. It should \
               drop that choice.",
        change: |rules| rules.steps_mut().for_each(|step| step.skips_if_blocked = true),
    },
    Mistake {
        id: "blocked-ends-search",
        habit: "stops trying pieces at the first blocked one",
        rule: "When one piece is blocked, the others may still move.",
        hint: "In the loop over pieces, a taken square needs continue, not return or break.",
        change: |rules| rules.stops_at_first_block = true,
    },
    Mistake {
        id: "exact-finish-refused",
        habit: "lets a piece overshoot finish, but not land exactly on it",
        rule: "A piece finishes whether it lands on finish or would pass it.",
        hint: "Look for > where >= belongs, in the comparison with the route's length.",
        change: |rules| rules.forbid(|step| step.to == Spot::FINISH && step.spare == 0),
    },
    Mistake {
        id: "finish-occupied",
        habit: "allows only one piece on finish",
        rule: "Finish holds any number of pieces.",
        hint: "Leave finish out of the check for another piece.",
        change: |rules| rules.block(|to, held| to.name() == held.name()),
    },
    Mistake {
        id: "no-collisions",
        habit: "never checks for another piece",
        rule: "A move may not end on a square that holds another piece, finish aside.",
        hint: "The check is missing or never true: see that squares are marked before \
               recursing.",
        change: |rules| rules.unblock(|_, _| true),
    },
    Mistake {
        id: "scores-passed-squares",
        habit: "scores every square that it passes",
        rule: "Only the square where the move ends is scored.",
        hint: "Add the score after the loop of steps, not inside it.",
        change: score_passed_squares,
    },
];
