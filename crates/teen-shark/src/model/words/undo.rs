//! The words for wrong backtracking. Beside a second slip less may be restored, so each says only
//! what is not.

use slip_core::{Advice, Rule, Words, words};

use crate::model::Undo;

const RESTORING: Rule = Rule(
    "Each choice of prey starts from the same fish, directions, shark and score.",
    "어느 물고기를 먹는 경우든 물고기의 위치와 방향, 상어, 점수가 같은 상태에서 시작합니다.",
);
const COPY: Advice = RESTORING.hint(
    "See that every array is copied or restored. A parameter is no copy, and a shallow one (board[:], clone()) shares what it holds.",
    "모든 배열을 복사하거나 복구하는지 확인하세요. 인자 전달이나 얕은 복사(board[:], clone())로는 부족합니다.",
);
const SWIMS: Advice = RESTORING.hint(
    "Undoing the meal is not enough. Copy the board before the fish move, and restore all of it.",
    "먹은 것만 복구해서는 부족합니다. 물고기를 옮기기 전에 보드를 복사해 두고 전부 복구하세요.",
);
const EACH_PREY: Advice = RESTORING.hint(
    "Make a fresh copy for each fish that the shark tries, before it is eaten, or undo all that the meal changes.",
    "먹는 경우마다 먹기 전에 새로 복사하거나, 먹으면서 바꾼 것을 모두 복구하세요.",
);
const BACKUP: Advice = RESTORING.hint(
    "See that nothing changes a backup: keep it in a local variable, and copy it when you restore from it too.",
    "백업이 도중에 바뀌지 않는지 확인하세요. 지역 변수에 두고, 복구할 때도 대입하지 말고 복사하세요.",
);
const BOUNDS: Advice = RESTORING.hint(
    "See that what saves and restores the fish covers 1 to 16, both included.",
    "물고기 정보를 저장하고 복구할 때 1번부터 16번까지 모두 다루는지 확인하세요.",
);
const VARIABLE: Advice = RESTORING.hint(
    "Look for a variable that the shark's loop changes. Pass the new value to the call instead.",
    "상어의 반복문 안에서 값이 바뀌는 변수를 찾아보세요. 변수를 바꾸지 말고 새 값을 인자로 넘기세요.",
);

#[allow(clippy::too_many_lines, reason = "one exhaustive match, so that no slip lacks its words")]
pub(super) fn words(slip: Undo) -> Words {
    match slip {
        Undo::Everything => words!(
            COPY,
            "starts each branch from the board that the last one left",
            "보드를 복구하지 않아서, 앞의 경우가 남긴 보드에서 다음 경우를 탐색합니다"
        ),
        Undo::Round => words!(
            EACH_PREY,
            "starts each branch from the board after the last one's first meal and round",
            "앞의 경우에서 한 번 먹고 물고기를 옮긴 보드에서 다음 경우를 탐색합니다"
        ),
        Undo::Meal => words!(
            EACH_PREY,
            "leaves the fish of one branch eaten in the next",
            "앞의 경우에서 먹은 물고기를 되살리지 않고 다음 경우를 탐색합니다"
        ),
        Undo::Swims => words!(
            SWIMS,
            "puts the eaten fish back when it backtracks, but not the fish that swam",
            "백트래킹할 때 먹은 물고기만 되살리고, 이동한 물고기는 복구하지 않습니다"
        ),
        Undo::SwimsAndMealsDirection => words!(
            SWIMS,
            "puts the eaten fish's number back when it backtracks, but neither its direction nor the fish that swam",
            "백트래킹할 때 먹은 물고기의 번호만 되살리고, 그 방향과 이동한 물고기는 복구하지 않습니다"
        ),
        Undo::GridButMeal => words!(
            SWIMS,
            "puts only the eaten fish back on the board of numbers when it backtracks",
            "백트래킹할 때 번호가 적힌 보드에는 먹은 물고기만 되돌려 놓습니다"
        ),
        Undo::AllButEaten => words!(
            SWIMS,
            "marks the eaten fish as alive when it backtracks, but restores neither the board nor positions and directions",
            "백트래킹할 때 먹힌 표시만 지우고, 보드와 물고기의 위치, 방향은 복구하지 않습니다"
        ),
        Undo::OneBackup | Undo::OneBackupOfRound | Undo::OneBackupAfterRound => words!(
            BACKUP,
            "restores the board of a deeper call, as if one backup served all depths",
            "백업 하나를 모든 깊이가 같이 쓰는 것처럼, 더 깊은 호출의 보드로 복구합니다"
        ),
        Undo::BackupSpoilt => words!(
            BACKUP,
            "starts the third branch from a board that the second has changed",
            "두 번째 경우가 바꿔 놓은 보드에서 세 번째 경우를 탐색합니다"
        ),
        Undo::Grid => words!(
            COPY,
            "does not restore the board of numbers",
            "번호가 적힌 보드를 복구하지 않습니다"
        ),
        Undo::Records => {
            words!(COPY, "does not restore the table of fish", "물고기 정보를 복구하지 않습니다")
        }
        Undo::RecordsButEaten => words!(
            COPY,
            "does not restore the positions and directions in the table of fish",
            "물고기 정보의 위치와 방향을 복구하지 않습니다"
        ),
        Undo::LastRecord => words!(
            BOUNDS,
            "does not restore the record of fish 16",
            "16번 물고기의 정보를 복구하지 않습니다"
        ),
        Undo::Directions => words!(
            COPY,
            "does not restore the fish's directions",
            "물고기의 방향을 복구하지 않습니다"
        ),
        Undo::Positions => words!(
            COPY,
            "does not restore the fish's positions",
            "물고기의 위치 기록을 복구하지 않습니다"
        ),
        Undo::Eaten => words!(
            COPY,
            "does not restore which fish are eaten",
            "물고기의 먹힌 표시를 복구하지 않습니다"
        ),
        Undo::DirectionsAndEaten => words!(
            COPY,
            "restores neither the fish's directions nor which are eaten",
            "물고기의 방향과 먹힌 표시를 복구하지 않습니다"
        ),
        Undo::Shark => words!(
            VARIABLE,
            "does not restore the shark's cell and direction",
            "상어의 위치와 방향을 복구하지 않습니다"
        ),
        Undo::SharkCell => {
            words!(VARIABLE, "does not restore the shark's cell", "상어의 위치를 복구하지 않습니다")
        }
        Undo::Jump => words!(
            VARIABLE,
            "measures the distance to the next prey from the last one that it tried",
            "다음 먹이까지의 거리를 방금 탐색한 먹이의 칸에서부터 잽니다"
        ),
        Undo::Heading => words!(
            VARIABLE,
            "looks for the next prey in the direction of the last one that it tried",
            "다음 먹이를 방금 탐색한 먹이의 방향에서 찾습니다"
        ),
        Undo::Score => words!(
            VARIABLE,
            "does not restore the score, so the branches add up",
            "점수를 복구하지 않아서 모든 경우의 점수를 합칩니다"
        ),
        Undo::Points => words!(
            VARIABLE,
            "counts the prey of one branch in the next one's score too",
            "앞의 경우에서 먹은 물고기를 다음 경우의 점수에도 더합니다"
        ),
    }
}
