//! A shark game as a wrong program plays it, beside the best one.

use teen_shark::model::{Board, Breach, Departure, Line, Meal, Rules, Way};
use teen_shark::{Case, Cell};

use super::departure::sentence;
use crate::Look;
use crate::comparison::{Comparison, Side};
use crate::layout::Column::{Left, Right};
use crate::layout::table;
use crate::shark::sketch::compared;
use crate::shark::words::arrow;

/// One more than a legal game has, so a longer play has gone wrong by then.
const MOST_ROWS: usize = 17;

pub(crate) fn compare(rules: &Rules, case: &Case, look: Look) -> Comparison {
    let (replay, best) = (rules.replay(case), Rules::with(&[]).replay(case));
    let departure = replay.departure.as_ref();
    let side = |play: &[Meal], line| Side {
        score: play.last().and_then(|last| last.offer).unwrap_or(0),
        table: meals(play, look),
        marked: departure.filter(|at| at.line == line).map(|at| at.meal),
    };
    let sides = [side(&replay.play, Line::Own), side(&best.play, Line::Best)];
    let boards = departure.map(|at| boards(at, look)).unwrap_or_default();
    Comparison::of(sides, departure.map(|at| sentence(at, look)), &boards, look.lang)
}

fn meals(play: &[Meal], look: Look) -> Vec<String> {
    let row = |(round, meal): (usize, &Meal)| {
        let fish = meal.fish.map_or("-".to_owned(), |fish| fish.to_string());
        let eaten = format!("{fish:>2}{}", pointer(meal.heading, look));
        [round.to_string(), eaten, meal.cell.to_string(), meal.total.to_string()]
    };
    let columns = [
        Right(look.lang.pick("round", "라운드")),
        Left(look.lang.pick("fish", "물고기")),
        Left(look.lang.pick("cell", "칸")),
        Right(look.lang.pick("sum", "합계")),
    ];
    let mut lines = table(columns, &(1..=MOST_ROWS).zip(play).map(row).collect::<Vec<_>>());
    lines.extend((play.len() > MOST_ROWS).then(|| "  ...".to_owned()));
    lines
}

/// The boards that show a wrong move or a leftover, with the cells that differ marked.
fn boards(departure: &Departure, look: Look) -> String {
    let shark = departure.shark.0;
    let (before, right, (found, found_shark)) = match departure.breach {
        Breach::Leftover { right, found } => (None, right, (found, shark)),
        Breach::Swim { before, right, found } => (
            Some(before),
            right.map_or(before, |swim| Board::from(&swim.after)),
            found.map_or((before, shark), |made| (made.after, made.shark)),
        ),
        _ => return String::new(),
    };
    let sketch = |board: &Board, shark| {
        Cell::ALL.map(|cell| match board.fish_at(cell) {
            Some((fish, way)) => format!("{fish:2}{}", pointer(way, look)),
            None => if cell == shark { " @" } else { " ." }.to_owned(),
        })
    };
    let differs = |cell| right.fish_at(cell) != found.fish_at(cell);
    compared(
        before.map(|before| sketch(&before, shark)).as_ref(),
        &sketch(&right, shark),
        &sketch(&found, found_shark),
        differs,
        look.lang,
    )
}

fn pointer(way: Way, look: Look) -> &'static str {
    way.map_or("?", |direction| arrow(direction, look.ascii))
}
