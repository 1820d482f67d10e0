//! Why input is refused, in words that point at the place.

use reader::{BadInput, Break, Cause, LONGEST_LINE, OddRow, Place};
use tutor::Name;

use crate::draw::title;
use crate::lang::Lang;
use crate::say;
use crate::style::{BAD, STRONG, counted, escape, paint, width};

/// How many characters an excerpt shows on each side of the fault, and of the fault itself.
const CONTEXT: usize = 30;
const LONGEST_QUOTE: usize = 20;

/// The message, an excerpt for each place, and help. The user's text in it is escaped.
pub fn describe(bad: &BadInput, file: &str, puzzle: Name, lang: Lang) -> String {
    let file = escape(file);
    let mut lines = vec![paint(STRONG, message(bad, &file, puzzle, lang))];
    let gutter = bad.places.last().map_or(0, |place| place.line().to_string().len());
    lines.extend(bad.places.iter().map(|place| excerpt(place, &file, gutter, lang)));
    let title = paint(STRONG, lang.pick("help:", "도움말:"));
    lines.extend(help(bad, puzzle, lang).map(|help| format!("{title} {help}")));
    lines.join("\n")
}

/// What one case is.
pub fn a_case(puzzle: Name, lang: Lang) -> &'static str {
    match puzzle {
        Name::Shark => lang.pick(
            "32 numbers: four rows of four `fish direction` pairs",
            "수 32개(한 줄에 `물고기 번호, 방향` 네 쌍씩 네 줄)",
        ),
        Name::Yut => {
            lang.pick("10 numbers: the rolls, each 1 to 5", "수 10개(1부터 5까지인 주사위 값)")
        }
    }
}

fn message(bad: &BadInput, file: &str, puzzle: Name, lang: Lang) -> String {
    let (numbers, case) = (puzzle.facts().form.numbers, a_case(puzzle, lang));
    let place = bad.places.first();
    let (line, word) =
        place.map_or((0, String::new()), |at| (at.line(), head(at.text(), LONGEST_QUOTE)));
    match bad.cause {
        Cause::Empty => say!(
            lang,
            "{file}: no input; expected {case}",
            "{file}: 입력이 없습니다. {case}가 필요합니다"
        ),
        Cause::NoCase => say!(
            lang,
            "{file}: no case in the input; expected {case}",
            "{file}: 입력에 케이스가 없습니다. {case}가 필요합니다",
        ),
        Cause::Binary => {
            say!(lang, "this is binary data, not text", "텍스트가 아닌 바이너리 데이터입니다")
        }
        Cause::LongLine => {
            let size = LONGEST_LINE >> 10;
            say!(lang, "the line is longer than {size} KiB", "한 줄이 {size} KiB보다 깁니다")
        }
        Cause::CutShort { by, count } => cut_short(by, count, numbers, lang),
        Cause::Overrun { count } => say!(
            lang,
            "a case ends in the middle of line {line}: {count} numbers, where {numbers} were expected",
            "케이스가 {line}번째 줄 중간에서 끝납니다. 수가 {numbers}개여야 하는데 {count}개입니다",
        ),
        Cause::Zero { index } | Cause::TooHigh { index } => match Meaning::of(puzzle, index) {
            Meaning::Fish => say!(
                lang,
                "fish are 1 to 16, not `{word}`",
                "물고기 번호는 1부터 16까지인데 `{word}`입니다"
            ),
            Meaning::Direction => say!(
                lang,
                "directions are 1 to 8, not `{word}`",
                "방향은 1부터 8까지인데 `{word}`입니다"
            ),
            Meaning::Roll => say!(
                lang,
                "rolls are 1 to 5, not `{word}`",
                "주사위는 1부터 5까지인데 `{word}`입니다"
            ),
        },
        Cause::Signed { index } => match Meaning::of(puzzle, index) {
            Meaning::Fish => say!(
                lang,
                "`{word}` is no fish: fish are 1 to 16, with no sign",
                "`{word}`은(는) 물고기 번호가 아닙니다. 번호는 부호 없이 1부터 16까지입니다",
            ),
            Meaning::Direction => say!(
                lang,
                "`{word}` is no direction: directions are 1 to 8, with no sign",
                "`{word}`은(는) 방향이 아닙니다. 방향은 부호 없이 1부터 8까지입니다",
            ),
            Meaning::Roll => say!(
                lang,
                "`{word}` is no roll: rolls are 1 to 5, with no sign",
                "`{word}`은(는) 주사위 값이 아닙니다. 주사위는 부호 없이 1부터 5까지입니다",
            ),
        },
        Cause::Repeated { value, missing } => say!(
            lang,
            "fish {value} appears twice, and fish {missing} is missing",
            "{value}번 물고기가 두 번 나오고, {missing}번 물고기가 없습니다",
        ),
        Cause::OtherForm => {
            let other = title(puzzle.other(), lang);
            say!(lang, "this looks like input for {other}", "{other}의 입력으로 보입니다")
        }
        Cause::RunTogether => say!(
            lang,
            "`{word}` is one number, where a case has {numbers}",
            "케이스에는 수가 {numbers}개 있어야 하는데, `{word}`은(는) 수 하나입니다",
        ),
        Cause::Lone => say!(
            lang,
            "`{word}` stands alone, where a case has {numbers} numbers",
            "케이스에는 수가 {numbers}개 있어야 하는데, `{word}` 하나만 따로 있습니다",
        ),
        Cause::CommentedData => say!(
            lang,
            "this comment holds what could be part of a case",
            "이 주석에 케이스의 일부일 수 있는 수가 들어 있습니다",
        ),
        Cause::Fraction => say!(lang, "`{word}` is no whole number", "정수가 아닙니다: `{word}`"),
        Cause::Word | Cause::Typo => say!(lang, "`{word}` is no number", "수가 아닙니다: `{word}`"),
    }
}

fn cut_short(by: Break, count: usize, of: usize, lang: Lang) -> String {
    match by {
        Break::End => say!(
            lang,
            "the input ends after {count} of {of} numbers",
            "수 {of}개 중 {count}개만 나오고 입력이 끝납니다"
        ),
        Break::Label => say!(
            lang,
            "a label comes after {count} of {of} numbers",
            "수 {of}개 중 {count}개만 나오고 이름표가 나옵니다"
        ),
        Break::Heading => say!(
            lang,
            "a heading comes after {count} of {of} numbers",
            "수 {of}개 중 {count}개만 나오고 제목이 나옵니다"
        ),
        Break::Divider => say!(
            lang,
            "a divider comes after {count} of {of} numbers",
            "수 {of}개 중 {count}개만 나오고 구분선이 나옵니다"
        ),
        Break::Item => say!(
            lang,
            "the next item comes after {count} of {of} numbers",
            "수 {of}개 중 {count}개만 나오고 다음 항목이 나옵니다"
        ),
        Break::Answer => say!(
            lang,
            "an answer comes after {count} of {of} numbers",
            "수 {of}개 중 {count}개만 나오고 답이 나옵니다"
        ),
    }
}

fn help(bad: &BadInput, puzzle: Name, lang: Lang) -> Option<String> {
    let (case, usual) = (a_case(puzzle, lang), puzzle.facts().form.per_line);
    let odd_row = bad.odd_row.map(|OddRow { line, count }| {
        let numbers = counted(count, "number");
        say!(
            lang,
            "line {line} has {numbers}, where a line usually has {usual}",
            "한 줄에는 보통 수가 {usual}개인데, {line}번째 줄에는 {count}개가 있습니다",
        )
    });
    let fixed = |english, korean| Some(lang.pick(english, korean).to_owned());
    match bad.cause {
        Cause::Empty | Cause::NoCase => None,
        Cause::TooHigh { .. } | Cause::Repeated { .. } => odd_row,
        Cause::Zero { index } => Some(Meaning::of(puzzle, index).if_zero(lang).to_owned()),
        Cause::Binary => fixed(
            "save it as plain text: UTF-8, or UTF-16 with a byte-order mark",
            "UTF-8이나 BOM이 있는 UTF-16 텍스트로 저장하세요",
        ),
        Cause::LongLine => fixed("put each case on a line of its own", "케이스마다 줄을 바꾸세요"),
        Cause::Overrun { .. } => odd_row
            .filter(|_| bad.odd_row.map(|row| row.line) != bad.places.first().map(Place::line))
            .or_else(|| {
                fixed(
                    "begin each case on a new line; put `->` before an answer",
                    "케이스마다 새 줄에서 시작하고, 답 앞에는 `->`를 붙이세요",
                )
            }),
        Cause::OtherForm => {
            let puzzle = title(puzzle, lang);
            Some(say!(lang, "{puzzle} expects {case}", "{puzzle}에는 {case}가 필요합니다"))
        }
        Cause::RunTogether => fixed("put spaces between the numbers", "수 사이를 띄어 쓰세요"),
        Cause::Lone => fixed(
            "if it is a case count, remove it; if it is an answer, remove it or put `->` before it",
            "케이스 개수라면 지우고, 답이라면 지우거나 앞에 `->`를 붙이세요",
        ),
        Cause::CommentedData => fixed(
            "remove the comment mark to use the numbers, or remove the numbers",
            "이 수들을 쓰려면 주석 기호를 지우고, 쓰지 않으려면 수를 지우세요",
        ),
        Cause::Word => Some(say!(
            lang,
            "expected {case}; a label needs a line of its own, with two small numbers at most",
            "{case}가 필요합니다. 이름표는 따로 한 줄에 쓰고, 작은 수는 두 개까지만 넣으세요",
        )),
        Cause::CutShort { .. } | Cause::Signed { .. } | Cause::Fraction | Cause::Typo => {
            odd_row.or_else(|| Some(say!(lang, "expected {case}", "{case}가 필요합니다")))
        }
    }
}

/// What a number of the input stands for.
#[derive(Clone, Copy)]
enum Meaning {
    Fish,
    Direction,
    Roll,
}

impl Meaning {
    fn of(puzzle: Name, index: usize) -> Self {
        match (puzzle, index % 2) {
            (Name::Shark, 0) => Self::Fish,
            (Name::Shark, _) => Self::Direction,
            (Name::Yut, _) => Self::Roll,
        }
    }

    fn if_zero(self, lang: Lang) -> &'static str {
        match self {
            Self::Fish => lang.pick(
                "every cell starts with a fish; if yours run 0 to 15, add 1 to each",
                "처음에는 모든 칸에 물고기가 있습니다. 번호를 0부터 15까지 썼다면 1씩 더하세요",
            ),
            Self::Direction => lang.pick(
                "if your directions run 0 to 7, add 1 to each to make them 1 to 8",
                "방향을 0부터 7까지 썼다면 1씩 더하세요",
            ),
            Self::Roll => lang.pick(
                "if your rolls run 0 to 4, add 1 to each",
                "주사위를 0부터 4까지 썼다면 1씩 더하세요",
            ),
        }
    }
}

/// Where `place` is, the line near it, and carets under it.
fn excerpt(place: &Place, file: &str, gutter: usize, lang: Lang) -> String {
    let (line, (before, after)) = (place.line(), place.surroundings());
    let column = before.chars().count() + 1;
    let before = match before.char_indices().rev().nth(CONTEXT) {
        Some((cut, _)) if cut > 3 => format!("...{}", escape(&before[cut..])),
        _ => escape(before),
    };
    let (marked, after) = (head(place.text(), LONGEST_QUOTE), head(after, CONTEXT));
    let carets = " ".repeat(width(&before)) + &paint(BAD, "^".repeat(width(&marked).max(1)));
    let (at, blank) = (
        say!(lang, "line {line}, column {column}", "{line}번째 줄 {column}번째 글자"),
        " ".repeat(gutter),
    );
    format!("{blank}--> {file}, {at}\n{line:gutter$} | {before}{marked}{after}\n{blank} | {carets}")
}

/// The first characters of `text`, escaped.
fn head(text: &str, most: usize) -> String {
    match text.char_indices().nth(most) {
        Some((cut, _)) => format!("{}...", escape(&text[..cut])),
        None => escape(text),
    }
}
