//! The arguments of `puzzles shark` and `puzzles yut`.

use std::path::PathBuf;

use clap::ValueEnum;

use crate::language::tr;

#[derive(clap::Args)]
pub(crate) struct Args {
    #[arg(value_name = "FILE", help = tr!(
        "Files to read; with none, or for `-`, stdin",
        "읽을 파일. 없거나 `-`이면 표준 입력을 읽습니다",
    ))]
    pub(super) files: Vec<PathBuf>,
    #[arg(long, value_name = "DETAIL", num_args = 0..=1, require_equals = true)]
    #[arg(default_missing_value = "turns", help = tr!(
        "Show the best play; `--explain=moves` adds each fish's move for the shark",
        "최적의 진행을 보여 줍니다. `--explain=moves`는 물고기의 이동까지 보여 줍니다",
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
        "케이스 하나의 최적의 진행을 넘겨 보는 웹 페이지도 만듭니다",
    ))]
    pub(super) html: Option<PathBuf>,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub(crate) enum Detail {
    Turns,
    Moves,
}
