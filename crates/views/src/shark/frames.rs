//! The shark's whole tree as frames: one for each meal, each fish's move and each choice.

use std::cmp::Reverse;

use teen_shark::{Fish, Meal, Sea, Swim};
use tutor::{Answer, Shark};

use super::sea::{Scene, Stage, mark, sprite};
use super::tree::Tree;
use super::words::{Blocker, arrow, blockers, ending};
use crate::draw::Line;
use crate::page::{Branch, Fork, Frame};
use crate::{Lang, say};

pub(super) fn game(line: &Line<Shark>, lang: Lang) -> Branch {
    let mut stage = Stage::default();
    let mut start = start(line.play.start(), &mut stage, lang);
    start.sentences.push(line.worth(lang));
    let mut game = branch(&Tree::new(&line.case, &line.play), 1, stage, line.best, lang);
    game.frames.insert(0, start);
    game
}

pub(super) fn start(sea: &Sea, stage: &mut Stage, lang: Lang) -> Frame {
    Frame {
        title: say!(lang, "Start", "처음 상태"),
        sentences: vec![say!(
            lang,
            "The shark will enter at (0, 0).",
            "상어는 (0, 0)으로 들어옵니다."
        )],
        moves: stage.set(&Scene::new(sea, None)),
        ..Frame::default()
    }
}

fn branch(tree: &Tree, round: usize, mut stage: Stage, best: Answer, lang: Lang) -> Branch {
    let meal = &tree.meal;
    let mut frames = vec![eat(meal, round, &mut stage, lang)];
    frames.extend(meal.swims.iter().map(|one| swim(one, meal, round, &mut stage, lang)));
    frames.push(choose(meal, round, lang));
    if tree.branches.is_empty() {
        frames.push(Frame::end(Answer(meal.total.get().into()), best, lang));
    }
    let forks = tree.branches.iter().map(|next| {
        let (fish, worth) = (next.meal.fish, next.best);
        Fork {
            sprite: sprite(fish),
            label: say!(lang, "Eat {fish}\nup to {worth}", "{fish}번 먹기\n최대 {worth}점"),
            branch: branch(next, round + 1, stage.clone(), best, lang),
        }
    });
    let ranks = tree.branches.iter().map(|next| Reverse(next.best));
    let best = ranks.zip(0..).min().map_or(0, |(_, index)| index);
    let taken = tree.branches.iter().position(|next| next.on_line).unwrap_or(best);
    Branch { frames, forks: forks.collect(), taken, best }
}

/// The index of the meal's frame in a round, counted from 0, that follows true ones.
pub(crate) fn first_of_round(round: usize) -> usize {
    1 + (0..round).map(|earlier| 1 + living(earlier) + 1).sum::<usize>()
}

/// How many fish move in a true round.
pub(super) fn living(round: usize) -> usize {
    15 - round
}

/// The frames of a round, in their order.
#[derive(Clone, Copy)]
pub(super) enum Moment {
    Eats(Fish),
    Swims(Fish),
    Chooses,
}

pub(super) fn title(round: usize, moment: Moment, lang: Lang) -> String {
    match moment {
        Moment::Eats(fish) => say!(
            lang,
            "Round {round}: the shark eats {fish}",
            "{round}라운드: 상어가 {fish}번을 먹음"
        ),
        Moment::Swims(fish) => {
            say!(lang, "Round {round}: fish {fish} moves", "{round}라운드: {fish}번 물고기 이동")
        }
        Moment::Chooses => {
            say!(lang, "Round {round}: the fish have moved", "{round}라운드: 물고기 이동 완료")
        }
    }
}

fn eat(meal: &Meal, round: usize, stage: &mut Stage, lang: Lang) -> Frame {
    let (fish, cell, way) = (meal.fish, meal.cell, arrow(meal.direction, false));
    Frame {
        title: title(round, Moment::Eats(fish), lang),
        sentences: vec![say!(
            lang,
            "The shark eats fish {fish} at {cell} and takes its direction, {way}.",
            "상어가 {cell}의 {fish}번 물고기를 먹고, 그 물고기가 보던 {way} 방향을 봅니다."
        )],
        score: meal.total.get().into(),
        moves: stage.set(&Scene::new(&meal.before_swims, Some(meal))),
        marks: vec![mark("lit", cell)],
        ..Frame::default()
    }
}

fn swim(swim: &Swim, meal: &Meal, round: usize, stage: &mut Stage, lang: Lang) -> Frame {
    let Swim { fish, from, to, .. } = *swim;
    let [was, way] = [swim.was_facing, swim.facing].map(|way| arrow(way, false));
    let mut sentences =
        vec![say!(lang, "At {from} it faces {was}.", "{from}에서 {was} 방향을 보고 있습니다.")];
    sentences.extend(blockers(swim, false).into_iter().map(|(blocker, ways)| match blocker {
        Blocker::Wall => say!(lang, "A wall blocks {ways}.", "{ways} 쪽은 벽입니다."),
        Blocker::Shark => {
            say!(lang, "The shark blocks {ways}.", "{ways} 쪽에는 상어가 있습니다.")
        }
    }));
    if was != way {
        sentences.push(say!(lang, "So it turns to {way}.", "그래서 {way} 방향까지 회전합니다."));
    }
    sentences.push(match swim.swapped {
        Some(other) => say!(
            lang,
            "It swaps with fish {other} at {to}.",
            "{to}의 {other}번 물고기와 자리를 바꿉니다."
        ),
        None => say!(lang, "It goes to {to}, which is empty.", "빈 칸 {to}(으)로 이동합니다."),
    });
    Frame {
        title: title(round, Moment::Swims(fish), lang),
        sentences,
        score: meal.total.get().into(),
        moves: stage.set(&Scene::new(&swim.after, Some(meal))),
        marks: vec![mark("left", from), mark("lit", to)],
        minor: true,
        ..Frame::default()
    }
}

fn choose(meal: &Meal, round: usize, lang: Lang) -> Frame {
    let sentence = match meal.prey().count() {
        0 => ending(meal, lang),
        1 => lang.pick(
            "One fish is in the shark's reach.",
            "상어가 먹을 수 있는 물고기는 한 마리입니다.",
        ),
        _ => lang.pick(
            "Click any fish in reach to follow that branch.",
            "상어 앞의 물고기를 누르면 그 물고기를 먹는 경우로 이어집니다.",
        ),
    };
    Frame {
        title: title(round, Moment::Chooses, lang),
        sentences: vec![sentence.to_owned()],
        score: meal.total.get().into(),
        marks: meal.reach().iter().map(|&cell| mark("reach", cell)).collect(),
        ..Frame::default()
    }
}
