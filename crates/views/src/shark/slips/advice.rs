//! Where each of the shark's slips usually sits in the code.

use teen_shark::model::{Block, Hunt, Order, Scoring, Slip, Swap, Table, Turn, Undo};

use crate::Lang;
use crate::finding::Advice;

pub(super) fn of(slip: Slip, lang: Lang) -> Advice {
    let code = match slip {
        Slip::Table(_, slip) => table(slip, lang),
        Slip::Turn(slip) => turn(slip, lang),
        Slip::Block(slip) => block(slip, lang),
        Slip::Order(slip) => order(slip, lang),
        Slip::Swap(slip, _) => swap(slip, lang),
        Slip::Hunt(slip) => hunt(slip, lang),
        Slip::Undo(slip, _) => undo(slip, lang),
        Slip::Scoring(slip) => scoring(slip, lang),
    };
    (super::rule::of(slip, lang), code)
}

fn table(slip: Table, lang: Lang) -> &'static str {
    match slip {
        Table::Transposed => lang.pick(
            "See that the table for rows is added to the row, and that x and y mean the same \
             everywhere.",
            "행의 변화량을 행에 더하는지, x와 y의 뜻이 코드 전체에서 같은지 확인하세요.",
        ),
        Table::OneAhead | Table::OneBehind => lang.pick(
            "The input counts directions from 1. If the table counts from 0, subtract 1 exactly \
             once.",
            "입력의 방향은 1부터 셉니다. 배열이 0부터 시작한다면 1을 정확히 한 번 빼세요.",
        ),
        Table::Clockwise | Table::UpsideDown | Table::Entry(..) => lang.pick(
            "Compare the dx and dy tables with the directions, entry by entry, signs included.",
            "dx, dy 배열을 부호까지 하나씩 방향과 맞춰 보세요.",
        ),
        Table::LosesTopAndLeft | Table::LosesBottomAndRight => lang
            .pick("Look at < and <= in the test for the edge.", "범위 검사의 <와 <=를 확인하세요."),
        Table::Wraps => lang.pick(
            "Test for a row or column below 0. In Python, index -1 is the last entry and no \
             error.",
            "행과 열이 0보다 작은지도 검사하세요. 파이썬에서 인덱스 -1은 오류가 아니라 마지막 \
             원소입니다.",
        ),
    }
}

fn turn(slip: Turn, lang: Lang) -> &'static str {
    match slip {
        Turn::Clockwise => lang.pick(
            "Look at the sign in the turn, and the order of the dx and dy tables.",
            "회전할 때의 부호와 dx, dy 배열의 순서를 확인하세요.",
        ),
        Turn::BeforeLooking | Turn::Tries(_) => lang.pick(
            "Look at the bounds of the turning loop: it needs 0 to 7 turns.",
            "회전 반복문의 범위를 확인하세요. 0번부터 7번까지 회전해 봐야 합니다.",
        ),
        Turn::AddsUp => lang.pick(
            "Look for d = (d + i) % 8 in a loop. Add i to the first direction, or 1 to the last.",
            "반복문 안에 d = (d + i) % 8이 있는지 보세요. 처음 방향에 i를 더하거나 직전 방향에 \
             1을 더해야 합니다.",
        ),
        Turn::Skips(_) | Turn::Sticks(_) | Turn::ToZero(_) => lang.pick(
            "Look at how the direction wraps round: (d + 1) % 8 if it counts from 0, and d % 8 + \
             1 if from 1.",
            "방향이 한 바퀴 도는 부분을 확인하세요. 0부터 세면 (d + 1) % 8, 1부터 세면 d % 8 + \
             1입니다.",
        ),
    }
}

fn block(slip: Block, lang: Lang) -> &'static str {
    match slip {
        Block::Nowhere | Block::NowhereAndErases(_) | Block::NotAt(_) => lang.pick(
            "See that the shark's cell is marked, or passed on, before the fish move, and that \
             their test looks at it.",
            "물고기가 이동하기 전에 상어의 칸을 표시하거나 넘겨주는지, 이동 조건에서 그 칸을 \
             검사하는지 확인하세요.",
        ),
        Block::Origin | Block::Previous | Block::Transposed => lang.pick(
            "See which position of the shark the fish's test reads, and that it is updated before \
             they move.",
            "물고기의 이동 조건이 상어의 어느 좌표를 읽는지, 그 좌표를 물고기가 이동하기 전에 \
             갱신하는지 확인하세요.",
        ),
        Block::RowAndColumn => lang.pick(
            "A cell is free if its row differs from the shark's or its column does. Look for an \
             `and` in place of that `or`.",
            "행이나 열 중 하나만 상어와 달라도 갈 수 있는 칸입니다. or를 쓸 자리에 and를 쓰지 \
             않았는지 확인하세요.",
        ),
        Block::AlsoPrevious
        | Block::Trail
        | Block::LongJump
        | Block::Empty
        | Block::EmptyAt(_)
        | Block::Always(_) => lang.pick(
            "See that the shark's old cell is cleared when it moves, and that no marker (0 or -1) \
             means both shark and empty.",
            "상어가 이동할 때 원래 칸의 표시를 지우는지, 한 값(0이나 -1)이 상어와 빈 칸을 함께 \
             뜻하지 않는지 확인하세요.",
        ),
        Block::UnmarksBehindPrey | Block::ClearsBehindPrey(_) => lang.pick(
            "See whether the shark's loop advances the very variables that hold its cell. Keep \
             that cell apart, and clear it.",
            "상어의 반복문이 상어의 좌표 변수 자체를 옮기지 않는지 보세요. 원래 칸의 좌표를 따로 \
             두고 그 칸을 비워야 합니다.",
        ),
        Block::Fish(_) | Block::Step(..) => lang.pick(
            "Look at the test for whether a fish may enter a cell, and at the value that marks \
             the shark.",
            "물고기가 칸에 들어갈 수 있는지 검사하는 조건과 상어를 나타내는 값을 확인하세요.",
        ),
    }
}

fn order(slip: Order, lang: Lang) -> &'static str {
    match slip {
        Order::AgainInLaterCell | Order::AgainInLaterRow => lang.pick(
            "The search for a fish may go on after its move. Leave both loops, or find the fish \
             first and move it afterwards.",
            "물고기를 옮긴 뒤에도 찾는 반복문이 계속 도는지 보세요. 이중 반복문을 모두 \
             빠져나오거나, 먼저 찾고 나서 옮기세요.",
        ),
        Order::FoundOnce => lang.pick(
            "Find each fish when its turn comes, or update both positions at every swap.",
            "물고기의 위치는 차례가 왔을 때 찾거나, 자리를 바꿀 때마다 둘 다 갱신하세요.",
        ),
        Order::EatenToo => lang.pick(
            "See that a meal marks the fish as eaten, and that the round skips such fish.",
            "먹은 물고기를 표시하는지, 이동할 때 그런 물고기를 건너뛰는지 확인하세요.",
        ),
        Order::FirstRoundSkipped | Order::Rounds(_) => lang.pick(
            "See that the fish move after every meal, on the board that the shark then looks at.",
            "먹을 때마다 물고기가 이동하는지, 상어가 그 이동이 반영된 보드를 보는지 확인하세요.",
        ),
        _ => lang.pick(
            "The outer loop of the round should run over fish 1 to 16, both included.",
            "물고기 이동의 바깥 반복문은 1번부터 16번까지 번호 순서로 돌아야 합니다.",
        ),
    }
}

fn swap(slip: Swap, lang: Lang) -> &'static str {
    match slip {
        Swap::TurnNotKept
        | Swap::TurnNotKeptIntoEmpty
        | Swap::TurnNotKeptOnSwap
        | Swap::TurnNotKeptBy(_) => lang.pick(
            "Store the new direction back into the fish before it moves, in every branch.",
            "어느 경우든 이동하기 전에 바뀐 방향을 물고기에 저장하세요.",
        ),
        Swap::DisplacedStale | Swap::MoverStale => lang.pick(
            "Where two fish swap, update both entries in the table of positions.",
            "두 물고기가 자리를 바꿀 때 위치 배열에서 둘 다 갱신하세요.",
        ),
        Swap::TradesDirections | Swap::NumbersOnly | Swap::TurnsBoth | Swap::Erases => lang.pick(
            "Look at the swap: each fish's number and direction must travel together, and neither \
             fish be overwritten.",
            "자리를 바꾸는 코드를 확인하세요. 번호와 방향은 함께 옮겨야 하고, 어느 쪽도 덮어쓰면 \
             안 됩니다.",
        ),
        _ => lang.pick(
            "Look at the branch for an empty cell: it must move the fish with its direction, \
             record its position and clear its old cell.",
            "빈 칸으로 가는 경우의 코드를 확인하세요. 물고기를 방향과 함께 옮기고, 위치를 \
             기록하고, 원래 칸을 비워야 합니다.",
        ),
    }
}

fn hunt(slip: Hunt, lang: Lang) -> &'static str {
    match slip {
        Hunt::StopsAtEmpty | Hunt::StopsAtEmptyIn(_) => lang.pick(
            "In the shark's loop over distances, an empty cell needs continue, not break.",
            "상어의 거리 반복문에서 빈 칸은 break가 아니라 continue로 넘겨야 합니다.",
        ),
        Hunt::LandsOnEmpty | Hunt::LandsOnEmptyIn(_) | Hunt::Spares(_) => lang.pick(
            "Look at the shark's test for whether a cell holds a living fish.",
            "상어가 갈 칸에 살아 있는 물고기가 있는지 검사하는 조건을 확인하세요.",
        ),
        Hunt::Only(..) | Hunt::Meals(_) | Hunt::Remembers(_) => lang.pick(
            "Recurse into each fish in reach, with no pruning or memo: the search is small.",
            "가지치기나 메모 없이 먹을 수 있는 물고기마다 재귀 호출하세요. 탐색할 양이 적습니다.",
        ),
        Hunt::KeepsDirection | Hunt::NeverTakes(_) | Hunt::EatsWhatItPasses => lang.pick(
            "Look at the meal: it takes one fish off the board, and passes that fish's direction \
             on.",
            "먹는 코드를 확인하세요. 물고기 한 마리만 지우고, 그 물고기의 방향을 넘겨줘야 합니다.",
        ),
        Hunt::Reach(_) | Hunt::SkipsDistance(_) | Hunt::Misses(..) => lang.pick(
            "See that the shark's loop covers distances 1, 2 and 3, each measured from the \
             shark's own cell.",
            "상어의 반복문이 거리 1, 2, 3을 모두 도는지, 거리를 매번 상어의 칸에서부터 재는지 \
             확인하세요.",
        ),
    }
}

fn undo(slip: Undo, lang: Lang) -> &'static str {
    match slip {
        Undo::Swims | Undo::SwimsAndMealsDirection | Undo::GridButMeal | Undo::AllButEaten => lang.pick(
            "Undoing the meal is not enough. Copy the board before the fish move, and restore all \
             of it.",
            "먹은 것만 되돌려서는 부족합니다. 물고기가 이동하기 전에 보드를 복사해 두고 전부 \
             되돌리세요.",
        ),
        Undo::Meal | Undo::Round => lang.pick(
            "Make a fresh copy for each fish that the shark tries, before it is eaten.",
            "상어가 먹어 볼 물고기마다, 먹기 전에 보드를 새로 복사하세요.",
        ),
        Undo::BackupSpoilt => lang.pick(
            "Look for board = backup, which makes the two one array. Copy when restoring too.",
            "board = backup처럼 대입하면 둘이 같은 배열이 됩니다. 되돌릴 때도 복사하세요.",
        ),
        Undo::LastRecord => lang.pick(
            "See that the loops which save and restore the fish run from 1 to 16, both included.",
            "물고기 정보를 저장하고 되돌리는 반복문이 1번부터 16번까지 모두 도는지 확인하세요.",
        ),
        Undo::OneBackup | Undo::OneBackupOfRound | Undo::OneBackupAfterRound => lang.pick(
            "A deeper call overwrites a global backup. Make it a local variable.",
            "백업이 전역 변수이면 더 깊은 호출이 덮어씁니다. 지역 변수로 만드세요.",
        ),
        Undo::Shark | Undo::SharkCell | Undo::Jump | Undo::Heading | Undo::Score | Undo::Points => lang.pick(
            "Look for a variable that the shark's loop changes. Pass the new value to the call \
             instead.",
            "상어의 반복문 안에서 값이 바뀌는 변수를 찾아보세요. 변수를 바꾸지 말고 새 값을 \
             인자로 넘기세요.",
        ),
        _ => lang.pick(
            "Look at the copy made before recursing: it must cover every array. An array \
             parameter is no copy, and a shallow one (board[:], clone()) still shares its rows or \
             fish.",
            "재귀 호출 전에 모든 배열을 복사하는지 확인하세요. 배열을 인자로 넘기는 것은 복사가 \
             아니고, 얕은 복사(board[:], clone())는 안쪽의 행이나 물고기를 그대로 공유합니다.",
        ),
    }
}

fn scoring(slip: Scoring, lang: Lang) -> &'static str {
    match slip {
        Scoring::FirstOmitted | Scoring::FirstTwice => lang.pick(
            "Look at the score passed to the first call, and at whether that call adds the first \
             fish too.",
            "첫 호출에 넘기는 점수와, 그 호출 안에서도 첫 물고기를 더하는지 확인하세요.",
        ),
        Scoring::LastOmitted | Scoring::OnlyAtWall | Scoring::OnlyFacingWall => lang.pick(
            "Update the best score on every call, after the meal is added.",
            "호출될 때마다, 먹은 물고기를 더한 뒤에 최댓값을 갱신하세요.",
        ),
        Scoring::AtMost(_) => lang.pick(
            "Look at the type of the score, which must hold 136.",
            "점수의 자료형을 확인하세요. 136까지 담을 수 있어야 합니다.",
        ),
        Scoring::OneMore(_) | Scoring::OneLess | Scoring::NotSummed => lang.pick(
            "Look at the line that adds a fish to the score.",
            "먹은 물고기의 번호를 점수에 더하는 줄을 확인하세요.",
        ),
    }
}
