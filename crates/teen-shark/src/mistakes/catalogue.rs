//! What to tell a learner about each mistake.

use super::Mistake;
use super::faults::Fault;

pub(super) static MISTAKES: [Mistake; 13] = [
    Mistake {
        id: "directions-not-restored",
        habit: "restores the cells when it backtracks, but not the fish's directions",
        rule: "Each choice of prey starts from the same sea, directions included.",
        hint: "Look at the copy made before recursing. A shallow one (board[:], clone()) still \
               shares the fish; directions kept in a second array need copying too.",
        fault: Fault::DirectionsNotRestored,
    },
    Mistake {
        id: "turns-clockwise",
        habit: "turns a blocked fish clockwise",
        rule: "A blocked fish turns counter-clockwise: to the next number, and from 8 to 1.",
        hint: "Look at the sign in the turn, and the order of the dx and dy tables.",
        fault: Fault::TurnsClockwise,
    },
    Mistake {
        id: "four-tries",
        habit: "tries four directions, then leaves the fish as it was",
        rule: "A fish turns until it finds a way, through all eight directions if need be.",
        hint: "Look at the bound of the turning loop: a 4 left over from other grid problems.",
        fault: Fault::FourTries,
    },
    Mistake {
        id: "turn-not-kept",
        habit: "moves a turned fish but keeps its old direction",
        rule: "A fish keeps the direction that it leaves in.",
        hint: "Store the new direction back into the fish, before the swap.",
        fault: Fault::TurnNotKept,
    },
    Mistake {
        id: "fish-avoid-empty",
        habit: "treats an empty cell as a wall for fish",
        rule: "Only the edge and the shark block a fish. It may enter an empty cell.",
        hint: "See whether one marker (0 or -1) means both shark and empty, and whether the \
               shark's old cell is cleared.",
        fault: Fault::FishAvoidEmpty,
    },
    Mistake {
        id: "fish-in-cell-order",
        habit: "moves the fish in row order",
        rule: "Fish move by number, lowest first, from wherever they are by then.",
        hint: "The outer loop of the round should run over fish 1 to 16, not over cells.",
        fault: Fault::FishInCellOrder,
    },
    Mistake {
        id: "shark-stops-at-empty",
        habit: "does not let the shark look past an empty cell",
        rule: "The shark passes over empty cells to any fish ahead of it.",
        hint: "In the shark's loop over distances, an empty cell needs continue, not break.",
        fault: Fault::SharkStopsAtEmpty,
    },
    Mistake {
        id: "shark-lands-on-empty",
        habit: "lets the shark stop on an empty cell",
        rule: "The shark may only move to a cell that holds a fish.",
        hint: "The shark's loop checks the edge, but not that the cell holds a living fish.",
        fault: Fault::SharkLandsOnEmpty,
    },
    Mistake {
        id: "shark-one-step",
        habit: "moves the shark one cell only",
        rule: "The shark may move 1, 2 or 3 cells ahead.",
        hint: "See that the step is multiplied by the distance, and that the loop goes on after \
               the first cell.",
        fault: Fault::SharkOneStep,
    },
    Mistake {
        id: "greedy-biggest",
        habit: "always eats the biggest fish ahead",
        rule: "A smaller fish may lead to a better total, so every choice must be searched.",
        hint: "Recurse into each fish in reach, and take the best result.",
        fault: Fault::GreedyBiggest,
    },
    Mistake {
        id: "first-fish-omitted",
        habit: "leaves the first fish out of the sum",
        rule: "The fish at (0, 0) counts.",
        hint: "Look at the score passed to the first call, and read the fish before clearing \
               its cell.",
        fault: Fault::FirstFishOmitted,
    },
    Mistake {
        id: "first-fish-twice",
        habit: "counts the first fish twice",
        rule: "The fish at (0, 0) counts once.",
        hint: "It is added both before the search and inside its first call.",
        fault: Fault::FirstFishTwice,
    },
    Mistake {
        id: "score-only-at-wall",
        habit: "records a score only where the shark's line leaves the sea",
        rule: "The game also ends when all three cells ahead are in the sea but empty.",
        hint: "Update the best score on every call, not only in the out-of-range branch.",
        fault: Fault::ScoreOnlyAtWall,
    },
];
