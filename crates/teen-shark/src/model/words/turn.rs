//! The words for a fish that turns wrongly.

use slip_core::{Advice, Rule, Words, words};

use crate::model::Turn;

const TURNING: Rule = Rule(
    "A fish looks ahead first. While it is blocked it turns counter-clockwise: to the next number, and from 8 to 1.",
    "물고기는 앞이 막혀 있는 동안 반시계 방향으로 45도씩 회전합니다. 8번 다음은 1번 방향입니다.",
);
const STEP: Advice = TURNING.hint(
    "See that each turn adds just 1 to the last direction tried.",
    "회전할 때마다 직전 방향에 1만 더하는지 확인하세요.",
);
const BOUNDS: Advice = TURNING.hint(
    "See that a fish tries every number of turns from 0 to 7.",
    "회전을 0번부터 7번까지 모두 시도하는지 확인하세요.",
);
const WRAP: Advice = TURNING.hint(
    "The next direction is (d + 1) % 8 if you count from 0, and d % 8 + 1 if from 1.",
    "다음 방향은 0부터 세면 (d + 1) % 8, 1부터 세면 d % 8 + 1입니다.",
);

pub(super) fn words(slip: Turn) -> Words {
    match slip {
        Turn::Clockwise => words!(
            STEP,
            "turns a blocked fish clockwise",
            "막힌 물고기를 시계 방향으로 회전시킵니다"
        ),
        Turn::AddsUp => words!(
            STEP,
            "turns a blocked fish by 45 degrees, then by 90 more, then by 135 more",
            "막힌 물고기를 45도, 90도, 135도씩 점점 더 많이 회전시킵니다"
        ),
        Turn::BeforeLooking => words!(
            BOUNDS,
            "turns a fish once before it first looks ahead",
            "앞을 확인하기도 전에 물고기를 한 번 회전시킵니다"
        ),
        Turn::Tries(1) => words!(
            BOUNDS,
            "leaves a blocked fish as it was",
            "막힌 물고기를 회전시키지 않고 그대로 둡니다"
        ),
        Turn::Tries(tries) => words!(
            BOUNDS,
            "tries only {tries} directions, then leaves the fish as it was",
            "방향을 {tries}개만 시도하고, 모두 막혀 있으면 물고기를 그대로 둡니다"
        ),
        Turn::Skips(way) => {
            let next = way.turned().number();
            words!(
                WRAP,
                "skips direction {next} when a fish turns",
                "물고기를 회전시킬 때 {next}번 방향을 건너뜁니다"
            )
        }
        Turn::Sticks(way) => {
            let (way, next) = (way.number(), way.turned().number());
            words!(
                WRAP,
                "does not turn a fish from direction {way} to {next}",
                "물고기를 {way}번 방향에서 {next}번 방향으로 회전시키지 못합니다"
            )
        }
        Turn::ToZero(way) => {
            let way = way.number();
            words!(
                WRAP,
                "turns a fish from direction {way} to a direction 0 that leads nowhere",
                "물고기를 {way}번 방향에서, 아무 데도 가지 않는 0번 방향으로 회전시킵니다"
            )
        }
    }
}
