//! The shark's game, drawn for a terminal.

use teen_shark::{Cell, Direction, Meal, Sea, Swim};
use tutor::Shark;

use super::tree::Tree;
use super::words::{Blocker, arrow, blockers, ending};
use crate::draw::{Detail, Line, Look};
use crate::layout::Column::{Left, Right};
use crate::layout::{indented, listed, table};
use crate::say;
use crate::style::{BAD, FAINT, GOOD, NOTICE, STRONG, pad, paint, wrap};

pub(super) fn explain(line: &Line<Shark>, detail: Detail, look: Look) -> String {
    let (lang, play, score) = (look.lang, &line.play, line.score);
    let key = lang.pick(
        "Cells are (row, column). @ is the shark, [ ] its reach, and . an empty cell.",
        "칸은 (행, 열)입니다. @는 상어, [ ]는 상어 앞의 칸, .은 빈 칸입니다.",
    );
    let mut parts = vec![
        format!("{}\n{key}", heading(line, look)),
        format!(
            "{}\n{}",
            paint(STRONG, lang.pick("Start", "처음 상태")),
            board(play.start(), None, look)
        ),
    ];
    parts.extend((1..).zip(play.moves()).map(|(number, meal)| round(number, meal, detail, look)));
    let eaten = listed(play.moves().iter().map(|meal| meal.fish));
    let end = play.moves().last().map_or("", |last| ending(last, lang));
    let eaten = say!(lang, "Eaten: {eaten}", "먹은 물고기: {eaten}");
    let score = paint(STRONG, say!(lang, "Score: {score}", "점수: {score}"));
    parts.push(format!("{end}\n{eaten}\n{score}\n"));
    parts.join("\n\n")
}

fn heading(line: &Line<Shark>, Look { lang, ascii }: Look) -> String {
    let ways =
        Direction::ALL.map(|way| format!("{} {}", way.number(), arrow(way, ascii))).join("  ");
    format!("{}\n{}", line.heading(lang), say!(lang, "Directions: {ways}", "방향: {ways}"))
}

fn round(number: usize, meal: &Meal, detail: Detail, look: Look) -> String {
    let (Meal { fish, cell, total, .. }, lang) = (meal, look.lang);
    let way = arrow(meal.direction, look.ascii);
    let title = say!(
        lang,
        "Round {number}: the shark eats {fish} at {cell} and faces {way}. Total {total}.",
        "{number}라운드: 상어가 {cell}의 {fish}번 물고기를 먹고 {way} 방향을 봅니다. 합계 {total}점."
    );
    let mut lines = vec![paint(STRONG, title)];
    if detail == Detail::Moves && !meal.swims.is_empty() {
        lines.push(indented(&swims(&meal.swims, look)));
    }
    lines.push(indented(lang.pick("After the fish have moved:", "물고기가 모두 이동한 뒤:")));
    lines.push(board(&meal.after_swims, Some(meal), look));
    lines.join("\n")
}

fn swims(swims: &[Swim], Look { lang, ascii }: Look) -> String {
    let row = |swim: &Swim| {
        let blocked = blockers(swim, ascii).into_iter().map(|(blocker, ways)| match blocker {
            Blocker::Wall => say!(lang, "{ways} wall", "{ways} 벽"),
            Blocker::Shark => say!(lang, "{ways} shark", "{ways} 상어"),
        });
        let nobody = || lang.pick("(empty)", "(빈 칸)").to_owned();
        [
            swim.fish.to_string(),
            swim.from.to_string(),
            listed(blocked),
            arrow(swim.facing, ascii).to_owned(),
            swim.to.to_string(),
            swim.swapped.map_or_else(nobody, |other| other.to_string()),
        ]
    };
    let columns = [
        Right(lang.pick("fish", "물고기")),
        Left(lang.pick("from", "출발")),
        Left(lang.pick("turns past", "막힌 방향")),
        Left(lang.pick("goes", "방향")),
        Left(lang.pick("to", "도착")),
        Left(lang.pick("swaps with", "자리 교환")),
    ];
    table(columns, &swims.iter().map(row).collect::<Vec<_>>()).join("\n")
}

pub(super) fn board(sea: &Sea, meal: Option<&Meal>, look: Look) -> String {
    let mut lines = vec![paint(FAINT, "         0      1      2      3")];
    for row in Cell::ALL.chunks(4) {
        let cells: Vec<_> = row.iter().map(|&cell| draw_cell(sea, cell, meal, look)).collect();
        let line = format!("    {}  {}", paint(FAINT, row[0].row()), cells.join(" "));
        lines.push(line.trim_end().to_owned());
    }
    lines.join("\n")
}

/// Six columns wide.
fn draw_cell(sea: &Sea, cell: Cell, meal: Option<&Meal>, Look { ascii, .. }: Look) -> String {
    let content = match sea.fish_at(cell) {
        Some((fish, direction)) => format!("{fish:2}{:2}", arrow(direction, ascii)),
        None => " .  ".to_owned(),
    };
    match meal {
        Some(meal) if meal.cell == cell => {
            pad(&format!("  {}", paint(BAD, format!("@{}", arrow(meal.direction, ascii)))), 6)
        }
        Some(meal) if meal.reach().contains(&cell) => paint(NOTICE, format!("[{content}]")),
        _ => format!(" {content} "),
    }
}

pub(super) fn explain_tree(line: &Line<Shark>, look: Look) -> String {
    let (tree, lang) = (Tree::new(&line.case, &line.play), look.lang);
    let key = lang.pick(
        "Each row is a meal: the fish, its cell (row, column) and its direction. Under it stand \
         the fish that can be eaten next. `total` is the score so far, and `best` the most that \
         the game can still end with.",
        "한 줄은 상어가 먹는 물고기 하나로, 번호와 칸 (행, 열), 방향을 나타냅니다. 그 아래 가지는 \
         다음에 먹을 수 있는 물고기입니다. `합계`는 거기까지의 점수, `최대`는 거기서 이어 갈 때의 \
         최고 점수입니다.",
    );
    let mut rows = Vec::new();
    list_branches(&tree, ["", ""], look, &mut rows);
    let columns = [
        Right(lang.pick("total", "합계")),
        Right(lang.pick("best", "최대")),
        Left(lang.pick("meal", "먹는 물고기")),
    ];
    let (games, eaten) = (tree.endings(), listed(line.play.moves().iter().map(|meal| meal.fish)));
    let summary = say!(
        lang,
        "Possible games: {games}\nMarked *: {eaten}",
        "가능한 진행: {games}가지\n* 표시한 진행: {eaten}"
    );
    let (heading, key, table) =
        (heading(line, look), wrap(key, 0), table(columns, &rows).join("\n"));
    format!("{heading}\n{key}\n\n{table}\n\n{summary}\n")
}

/// `own` goes before this meal's row, and `below` before the rows under it.
fn list_branches(tree: &Tree, [own, below]: [&str; 2], look: Look, rows: &mut Vec<[String; 3]>) {
    let Meal { fish, cell, direction, total, .. } = &tree.meal;
    let mut meal = format!("{fish} {cell} {}", arrow(*direction, look.ascii));
    if tree.branches.is_empty() {
        meal = say!(look.lang, "{meal}  end", "{meal}  끝");
    }
    if tree.on_line {
        meal = paint(GOOD, format!("{meal} *"));
    }
    rows.push([total.to_string(), tree.best.to_string(), paint(FAINT, own) + &meal]);

    let [fork, last, stem] = if look.ascii { ["+ ", "` ", "| "] } else { ["├ ", "└ ", "│ "] };
    for (number, branch) in (1..).zip(&tree.branches) {
        let guides = if number == tree.branches.len() { [last, "  "] } else { [fork, stem] };
        let [own, below] = guides.map(|guide| format!("{below}{guide}"));
        list_branches(branch, [&own, &below], look, rows);
    }
}
