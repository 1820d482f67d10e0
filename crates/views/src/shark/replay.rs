//! The best play of a program with wrong rules, beside the true one.

use teen_shark::model::{self, Board, Breach, Departure, Meal, Replay};
use teen_shark::{Case, Cell, Direction};
use tutor::{Answer, Shark};

use super::frames::{Moment, first_of_round, living, start, title};
use super::sea::{Scene, Stage, board, mark, still_fish};
use crate::draw::{Draw, Line};
use crate::page::{Branch, Frame, Player, Plays, Side};
use crate::{Lang, say};

pub(super) fn plays(case: &Case, replay: &Replay, lang: Lang) -> Plays {
    let (line, mut stage) = (Line::<Shark>::best(case), Stage::default());
    let mut frames = vec![start(line.play.start(), &mut stage, lang)];
    for (number, meal) in (1..).zip(&replay.play) {
        frames.extend(round(number, meal, &mut stage, lang));
    }
    let goal = Answer(replay.play.last().and_then(|meal| meal.offer).unwrap_or(0).into());
    frames.push(Frame::end(goal, line.best, lang));
    let found = Player { board: board(lang), game: Branch { frames, ..Branch::default() }, goal };
    let wrong = replay.departure.as_ref().map(locate);
    Plays::new(Shark::player(&line, lang), found, wrong, lang)
}

/// The play and the frame of a departure. Up to there, every round is a true one.
fn locate(departure: &Departure) -> (Side, usize) {
    let within = match departure.breach {
        Breach::Swim { before, right: Some(due), .. } => {
            let fish = Cell::ALL.into_iter().filter_map(|cell| before.fish_at(cell));
            1 + fish.filter(|&(fish, _)| fish < due.fish).count()
        }
        Breach::Swim { right: None, .. } | Breach::NotCounted(_) => 1 + living(departure.meal),
        _ => 0,
    };
    let side = if departure.line == model::Line::Own { Side::Found } else { Side::Right };
    (side, first_of_round(departure.meal) + within)
}

fn round(number: usize, meal: &Meal, stage: &mut Stage, lang: Lang) -> Vec<Frame> {
    let (cell, total) = (meal.cell, meal.total);
    let mut frame = |board: &Board, shark: Cell, gone: Option<Cell>, mut marks: Vec<String>| {
        let shark = Some((shark, meal.heading.unwrap_or(Direction::Up)));
        let mut scene = Scene { fish: Vec::new(), shark };
        for cell in Cell::ALL.into_iter().filter(|&cell| Some(cell) != gone) {
            let Some((fish, way)) = board.fish_at(cell) else { continue };
            // A wrong board may hold a fish twice, but each has one sprite.
            match way.filter(|_| scene.fish.iter().all(|&(other, ..)| other != fish)) {
                Some(direction) => scene.fish.push((fish, cell, direction)),
                None => marks.push(still_fish(fish, cell, way)),
            }
        }
        Frame { score: total.into(), moves: stage.set(&scene), marks, ..Frame::default() }
    };

    let (heading, sentence) = match meal.fish {
        Some(fish) => (
            title(number, Moment::Eats(fish), lang),
            say!(
                lang,
                "The shark eats fish {fish} at {cell}.",
                "상어가 {cell}의 {fish}번 물고기를 먹습니다."
            ),
        ),
        None => (
            say!(lang, "Round {number}: the shark moves", "{number}라운드: 상어 이동"),
            say!(
                lang,
                "The shark goes to {cell}, which is empty.",
                "상어가 빈 칸 {cell}(으)로 이동합니다."
            ),
        ),
    };
    let eating = frame(&meal.before, cell, Some(cell), vec![mark("lit", cell)]);
    let mut frames = vec![Frame { title: heading, sentences: vec![sentence], ..eating }];
    frames.extend(meal.swims.iter().map(|model::Move { fish, from, to, after, shark }| Frame {
        title: title(number, Moment::Swims(*fish), lang),
        sentences: vec![say!(
            lang,
            "It goes from {from} to {to}.",
            "{from}에서 {to}(으)로 이동합니다."
        )],
        minor: true,
        ..frame(after, *shark, None, vec![mark("left", *from), mark("lit", *to)])
    }));
    let last = match meal.swims.last() {
        Some(swim) => frame(&swim.after, swim.shark, None, Vec::new()),
        None => frame(&meal.before, cell, Some(cell), Vec::new()),
    };
    frames.push(Frame { title: title(number, Moment::Chooses, lang), ..last });
    frames
}

#[cfg(test)]
mod tests {
    use teen_shark::model::{Rules, Slip};

    use super::*;

    #[test]
    fn the_marked_frame_is_that_of_the_departure() {
        let mut marked = 0;
        for (slip, case) in Slip::all().into_iter().zip(teen_shark::cases::suite().iter().cycle()) {
            let replay = Rules::with(&[slip]).replay(case);
            let Some(Departure { line, meal, breach, .. }) = replay.departure else { continue };
            let Plays { right, found } = plays(case, &replay, Lang::En);
            let (own, other) =
                if line == model::Line::Own { (found, right) } else { (right, found) };
            let title = &own.game.flagged().unwrap().title;
            assert!(title.starts_with(&format!("Round {}: ", meal + 1)), "{slip:?}: {title}");
            assert_eq!(
                title.contains("the shark"),
                !matches!(breach, Breach::Swim { .. } | Breach::NotCounted(_))
            );
            if let Breach::Swim { right: Some(due), found: Some(made), .. } = breach {
                let fish = if line == model::Line::Own { made.fish } else { due.fish };
                assert!(title.ends_with(&format!("fish {fish} moves")), "{slip:?}: {title}");
            }
            assert!(other.game.flagged().is_none());
            marked += 1;
        }
        assert!(marked > 50);
    }
}
