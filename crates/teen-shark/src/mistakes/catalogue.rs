//! What to tell a learner about each mistake.

use grid_core::Direction;

use super::Mistake;
use crate::model::{
    Block, Hunt, Mover, Order, Rank, Scoring, Slip, Style, Swap, Table, Turn, Undo,
};

pub(super) static MISTAKES: [Mistake; 28] = [
    Mistake {
        id: "directions-not-restored",
        habit: "restores the cells when it backtracks, but not the fish's directions",
        rule: "Each choice of prey starts from the same sea, directions included.",
        hint: "Look at the copy made before recursing. A shallow one (board[:], clone()) still \
               shares the fish; directions kept in a second array need copying too.",
        slips: &[Slip::Undo(Undo::Directions, Style::TABLE)],
    },
    Mistake {
        id: "turns-clockwise",
        habit: "turns a blocked fish clockwise",
        rule: "A blocked fish turns counter-clockwise: to the next number, and from 8 to 1.",
        hint: "Look at the sign in the turn, and the order of the dx and dy tables.",
        slips: &[Slip::Turn(Turn::Clockwise)],
    },
    Mistake {
        id: "four-tries",
        habit: "tries four directions, then leaves the fish as it was",
        rule: "A fish turns until it finds a way, through all eight directions if need be.",
        hint: "Look at the bound of the turning loop: a 4 left over from other grid problems.",
        slips: &[Slip::Turn(Turn::Tries(4))],
    },
    Mistake {
        id: "turn-not-kept",
        habit: "moves a turned fish but keeps its old direction",
        rule: "A fish keeps the direction that it leaves in.",
        hint: "Store the new direction back into the fish, before the swap.",
        slips: &[Slip::Swap(Swap::TurnNotKept, Style::TABLE)],
    },
    Mistake {
        id: "fish-avoid-empty",
        habit: "treats an empty cell as a wall for fish",
        rule: "Only the edge and the shark block a fish. It may enter an empty cell.",
        hint: "See whether one marker (0 or -1) means both shark and empty, and whether the \
               shark's old cell is cleared.",
        slips: &[Slip::Block(Block::Empty)],
    },
    Mistake {
        id: "fish-in-cell-order",
        habit: "moves the fish in row order",
        rule: "Fish move by number, lowest first, from wherever they are by then.",
        hint: "The outer loop of the round should run over fish 1 to 16, not over cells.",
        slips: &[Slip::Order(Order::ByCell)],
    },
    Mistake {
        id: "shark-stops-at-empty",
        habit: "does not let the shark look past an empty cell",
        rule: "The shark passes over empty cells to any fish ahead of it.",
        hint: "In the shark's loop over distances, an empty cell needs continue, not break.",
        slips: &[Slip::Hunt(Hunt::StopsAtEmpty)],
    },
    Mistake {
        id: "shark-lands-on-empty",
        habit: "lets the shark stop on an empty cell",
        rule: "The shark may only move to a cell that holds a fish.",
        hint: "The shark's loop checks the edge, but not that the cell holds a living fish.",
        slips: &[Slip::Hunt(Hunt::LandsOnEmpty)],
    },
    Mistake {
        id: "shark-one-step",
        habit: "moves the shark one cell only",
        rule: "The shark may move 1, 2 or 3 cells ahead.",
        hint: "See that the step is multiplied by the distance, and that the loop goes on after \
               the first cell.",
        slips: &[Slip::Hunt(Hunt::Reach(1))],
    },
    Mistake {
        id: "greedy-biggest",
        habit: "always eats the biggest fish ahead",
        rule: "A smaller fish may lead to a better total, so every choice must be searched.",
        hint: "Recurse into each fish in reach, and take the best result.",
        slips: &[Slip::Hunt(Hunt::Only(Rank::Biggest, 1))],
    },
    Mistake {
        id: "first-fish-omitted",
        habit: "leaves the first fish out of the sum",
        rule: "The fish at (0, 0) counts.",
        hint: "Look at the score passed to the first call, and read the fish before clearing \
               its cell.",
        slips: &[Slip::Scoring(Scoring::FirstOmitted)],
    },
    Mistake {
        id: "first-fish-twice",
        habit: "counts the first fish twice",
        rule: "The fish at (0, 0) counts once.",
        hint: "It is added both before the search and inside its first call.",
        slips: &[Slip::Scoring(Scoring::FirstTwice)],
    },
    Mistake {
        id: "score-only-at-wall",
        habit: "records a score only where the shark's line leaves the sea",
        rule: "The game also ends when all three cells ahead are in the sea but empty.",
        hint: "Update the best score on every call, not only in the out-of-range branch.",
        slips: &[Slip::Scoring(Scoring::OnlyAtWall)],
    },
    Mistake {
        id: "shark-does-not-block",
        habit: "lets fish swim into the shark's cell",
        rule: "Only the edge and the cell that the shark is in now block a fish.",
        hint: "See that the shark's cell is marked, or passed on, before the fish move, and that \
               the fish's test looks at it.",
        slips: &[Slip::Block(Block::Nowhere)],
    },
    Mistake {
        id: "shark-blocks-at-origin",
        habit: "keeps fish out of (0, 0), wherever the shark is",
        rule: "Only the edge and the cell that the shark is in now block a fish.",
        hint: "The fish's test reads a position of the shark that is never updated, such as a \
               global that a parameter hides.",
        slips: &[Slip::Block(Block::Origin)],
    },
    Mistake {
        id: "shark-blocks-row-and-column",
        habit: "keeps fish out of the shark's whole row and column",
        rule: "Only the edge and the cell that the shark is in now block a fish.",
        hint: "A cell is free if its row differs from the shark's or its column does. Look for \
               an and in place of that or.",
        slips: &[Slip::Block(Block::RowAndColumn)],
    },
    Mistake {
        id: "sea-not-restored",
        habit: "starts each branch from the sea that the last one left",
        rule: "Each choice of prey starts from the same sea.",
        hint: "Copy the whole sea for each branch. An array parameter, a reference or board[:] \
               is no copy.",
        slips: &[Slip::Undo(Undo::Everything, Style::TABLE)],
    },
    Mistake {
        id: "swims-not-undone",
        habit: "puts the eaten fish back when it backtracks, but not the fish that swam",
        rule: "Each choice of prey starts from the same sea.",
        hint: "Undoing the meal is not enough. Copy the sea before the fish move, and restore \
               all of it.",
        slips: &[Slip::Undo(Undo::Swims, Style::GRID)],
    },
    Mistake {
        id: "meal-not-undone",
        habit: "leaves the fish of one branch eaten in the next",
        rule: "Each choice of prey starts from the same sea.",
        hint: "The meal changes the sea before the copy is made. Copy first, or put the fish \
               back.",
        slips: &[Slip::Undo(Undo::Meal, Style::TABLE)],
    },
    Mistake {
        id: "one-backup",
        habit: "keeps one backup of the sea for all depths of the search",
        rule: "Each choice of prey starts from the same sea.",
        hint: "A deeper call overwrites a global backup. Make it a local variable.",
        slips: &[Slip::Undo(Undo::OneBackup, Style::TABLE)],
    },
    Mistake {
        id: "stale-position",
        habit: "does not update the position of a displaced fish",
        rule: "In a swap both fish change cells, and each moves on from its new one.",
        hint: "Where two fish swap, update both entries in the table of positions.",
        slips: &[Slip::Swap(Swap::DisplacedStale, Style::DICTIONARY)],
    },
    Mistake {
        id: "fish-duplicated",
        habit: "leaves a fish in its old cell too when it enters an empty one",
        rule: "A fish that enters an empty cell leaves its old cell empty.",
        hint: "In the branch for an empty cell, clear the cell that the fish came from.",
        slips: &[Slip::Swap(Swap::StaysBehind, Style::DICTIONARY)],
    },
    Mistake {
        id: "fish-moves-again",
        habit: "moves a fish again when it lands in a later cell",
        rule: "Each fish moves once in a round.",
        hint: "The search for a fish goes on after its move. Leave both loops, or find the fish \
               first and move it afterwards.",
        slips: &[Slip::Order(Order::AgainInLaterCell)],
    },
    Mistake {
        id: "rows-for-columns",
        habit: "takes rows for columns in its table of directions",
        rule: "Directions 1 to 8 run counter-clockwise from up: ↑ ↖ ← ↙ ↓ ↘ → ↗.",
        hint: "See that the table for rows is added to the row, and that x and y mean the same \
               everywhere.",
        slips: &[Slip::Table(Mover::Both, Table::Transposed)],
    },
    Mistake {
        id: "table-clockwise",
        habit: "lists the directions clockwise",
        rule: "Directions 1 to 8 run counter-clockwise from up: ↑ ↖ ← ↙ ↓ ↘ → ↗.",
        hint: "Look at the signs in the table for columns: directions 2, 3 and 4 go left.",
        slips: &[Slip::Table(Mover::Both, Table::Clockwise)],
    },
    Mistake {
        id: "direction-off-by-one",
        habit: "takes each direction for the next one",
        rule: "Directions 1 to 8 run counter-clockwise from up: ↑ ↖ ← ↙ ↓ ↘ → ↗.",
        hint: "The input counts directions from 1. If the table counts from 0, subtract 1 as you \
               read.",
        slips: &[Slip::Table(Mover::Both, Table::OneAhead)],
    },
    Mistake {
        id: "no-wrap-after-eight",
        habit: "does not turn a fish from direction 8 to 1",
        rule: "A fish turns until it finds a way, and direction 1 follows 8.",
        hint: "Look at the turning loop: it must go round all eight directions, from any start.",
        slips: &[Slip::Turn(Turn::Sticks(Direction::UpRight))],
    },
    Mistake {
        id: "fish-wrap-at-edge",
        habit: "lets a fish leave by the top or left and come back opposite",
        rule: "A fish that faces out of the sea turns.",
        hint: "Test for a row or column below 0. In Python, index -1 is the last entry and no \
               error.",
        slips: &[Slip::Table(Mover::Fish, Table::Wraps)],
    },
];
