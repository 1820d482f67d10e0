//! The arguments of `puzzles shark` and `puzzles yut`.

use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use views::Detail;

use crate::language::tr;

#[derive(clap::Args)]
pub(crate) struct Args {
    #[arg(value_name = "FILE", help = tr!(
        "Files to read; with none, or for `-`, stdin",
        "읽을 파일. 없거나 `-`이면 표준 입력을 읽습니다",
    ))]
    pub(super) files: Vec<PathBuf>,
    #[arg(long, value_name = "DETAIL", num_args = 0..=1, require_equals = true)]
    #[arg(default_missing_value = "turns", value_parser = detail(), help = tr!(
        "Show the best play; for the shark, `moves` adds each fish's move and `tree` lists every branch",
        "최적의 진행을 보여 줍니다. 상어에서 `moves`는 물고기의 이동까지, `tree`는 모든 경우를 보여 줍니다",
    ))]
    pub(super) explain: Option<Detail>,
    #[arg(long, requires = "explain", help = tr!(
        "Explain without arrows, for consoles that draw them two cells wide",
        "화살표 없이 설명합니다. 화살표 때문에 줄이 어긋날 때 쓰세요",
    ))]
    pub(super) ascii: bool,
    #[arg(long, conflicts_with = "explain", help = tr!(
        "Print the best play as one JSON object a line",
        "최적의 진행을 한 줄에 JSON 객체 하나씩 출력합니다",
    ))]
    pub(super) json: bool,
    #[arg(long, value_name = "FILE", help = tr!(
        "Also write a page that steps through the best play of one case",
        "케이스 하나를 한 단계씩 넘겨 보는 웹 페이지도 만듭니다",
    ))]
    pub(super) html: Option<PathBuf>,
    #[arg(long, value_name = "MOVES", value_parser = opening, help = tr!(
        "Open with your own moves: the fish eaten (7,15) or the pieces picked (1,2,2)",
        "내가 고른 진행으로 시작합니다. 먹을 물고기(7,15)나 움직일 말(1,2,2)을 차례로 적으세요",
    ))]
    pub(super) play: Option<Box<[u8]>>,
}

fn detail() -> impl TypedValueParser<Value = Detail> {
    PossibleValuesParser::new(["turns", "moves", "tree"]).map(|word| match word.as_str() {
        "moves" => Detail::Moves,
        "tree" => Detail::Tree,
        _ => Detail::Turns,
    })
}

/// Takes `7,15`, and also `7, 15` as an explanation prints it.
fn opening(text: &str) -> Result<Box<[u8]>, String> {
    let numbers = text.split(',').flat_map(str::split_whitespace).map(|word| word.parse().ok());
    numbers.collect::<Option<Box<[u8]>>>().filter(|numbers| !numbers.is_empty()).ok_or_else(|| {
        tr!(
            "expected the numbers of fish or pieces, with commas between, such as 1,2,2",
            "물고기나 말의 번호를 1,2,2처럼 쉼표로 구분해 적으세요."
        )
    })
}
