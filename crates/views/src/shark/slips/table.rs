//! What a program does that has a wrong table of directions, or a wrong edge.

use teen_shark::model::{Mover, Table};

use super::named;
use crate::{Look, say};

pub(super) fn habit(mover: Mover, slip: Table, look: Look) -> String {
    let lang = look.lang;
    let who = match mover {
        Mover::Both => lang.pick("fish and shark alike", "물고기와 상어가"),
        Mover::Fish => lang.pick("the fish", "물고기가"),
        Mover::Shark => lang.pick("the shark", "상어가"),
    };
    match slip {
        Table::Transposed => say!(
            lang,
            "For {who}, rows and columns are swapped: up is left, and down is right.",
            "{who} 이동할 때 행과 열이 뒤바뀝니다. 위쪽은 왼쪽으로, 아래쪽은 오른쪽으로 갑니다."
        ),
        Table::Clockwise => say!(
            lang,
            "For {who}, the directions run clockwise: left and right are swapped.",
            "{who} 이동할 때 방향이 시계 방향 순서여서 왼쪽과 오른쪽이 뒤바뀝니다."
        ),
        Table::UpsideDown => say!(
            lang,
            "For {who}, up and down are swapped.",
            "{who} 이동할 때 위쪽과 아래쪽이 뒤바뀝니다."
        ),
        Table::OneAhead => say!(
            lang,
            "For {who}, each direction points as the next one does: 1 as 2, 2 as 3, and so on.",
            "{who} 이동할 때 방향이 하나씩 밀립니다. 1번은 2번 방향으로, 2번은 3번 방향으로 \
             갑니다."
        ),
        Table::OneBehind => say!(
            lang,
            "For {who}, each direction points as the one before does: 2 as 1, 3 as 2, and so on.",
            "{who} 이동할 때 방향이 하나씩 당겨집니다. 2번은 1번 방향으로, 3번은 2번 방향으로 \
             갑니다."
        ),
        Table::Entry(way, Some(other)) => {
            let (way, other) = (named(way, look), named(other, look));
            say!(
                lang,
                "For {who}, your {way} points as {other} does.",
                "{who} 이동할 때 {way}이 {other}과 같은 쪽을 가리킵니다."
            )
        }
        Table::Entry(way, None) => {
            let way = named(way, look);
            say!(
                lang,
                "For {who}, your {way} changes neither the row nor the column.",
                "{who} 이동할 때 {way}으로는 행도 열도 바뀌지 않습니다."
            )
        }
        Table::LosesTopAndLeft => say!(
            lang,
            "For {who}, row 0 and column 0 count as outside the sea.",
            "{who} 이동할 때 0행과 0열을 공간 밖으로 취급합니다."
        ),
        Table::LosesBottomAndRight => say!(
            lang,
            "For {who}, row 3 and column 3 count as outside the sea.",
            "{who} 이동할 때 3행과 3열을 공간 밖으로 취급합니다."
        ),
        Table::Wraps => say!(
            lang,
            "For {who}, a step off the top or left edge comes back on the opposite side.",
            "{who} 이동할 때 위쪽이나 왼쪽 경계를 넘으면 반대편으로 나옵니다."
        ),
    }
}
