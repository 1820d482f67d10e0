//! The command line and its subcommands.

use clap::{Parser, Subcommand};
use views::Lang;

use crate::language::tr;
use crate::values::{SHARK_ALIASES, YUT_ALIASES};
use crate::{check, generate, rules, solve};

#[derive(Parser)]
#[command(name = "puzzles", version, after_help = examples())]
#[command(about = tr!(
    "Solve, explain and judge Teen Shark (Baekjoon 19236) and Dice Yut (17825)",
    "청소년 상어(백준 19236)와 주사위 윷놀이(17825)를 풀고, 설명하고, 채점합니다",
))]
pub(crate) struct Args {
    #[command(subcommand)]
    pub(crate) command: Command,
    // `language` reads the value, as the help needs it sooner than clap could give it.
    #[arg(long, global = true, value_parser = Lang::ALL.map(Lang::code), display_order = 90)]
    #[arg(help = tr!(
        "The language of messages; by default PUZZLES_LANG, else the system's",
        "메시지의 언어. 지정하지 않으면 PUZZLES_LANG, 그다음 시스템 언어를 따릅니다",
    ))]
    lang: Option<String>,
}

#[derive(Subcommand)]
pub(crate) enum Command {
    #[command(aliases = SHARK_ALIASES, after_help = shark_input())]
    #[command(about = tr!("Solve Teen Shark (Baekjoon 19236)", "청소년 상어(백준 19236)를 풉니다"))]
    Shark(solve::Args),
    #[command(aliases = YUT_ALIASES, after_help = yut_input())]
    #[command(about = tr!("Solve Dice Yut (Baekjoon 17825)", "주사위 윷놀이(백준 17825)를 풉니다"))]
    Yut(solve::Args),
    #[command(about = tr!(
        "Judge your program, and find where it is wrong",
        "내 코드를 채점하고, 틀린 곳을 찾습니다",
    ))]
    Check(check::Args),
    #[command(about = tr!("Print test cases", "테스트 케이스를 출력합니다"))]
    Gen(generate::Args),
    #[command(about = tr!("Print a puzzle's rules", "문제의 규칙을 출력합니다"))]
    Rules(rules::Args),
    #[command(about = tr!(
        "Print a completion script for a shell",
        "셸 자동 완성 스크립트를 출력합니다",
    ))]
    Completions {
        #[arg(ignore_case = true, help = tr!("The shell", "사용하는 셸"))]
        shell: clap_complete::Shell,
    },
}

fn examples() -> String {
    tr!(
        "Examples:
  puzzles shark input.txt             the answer
  puzzles yut --explain input.txt     the best play, turn by turn
  puzzles check shark sol.cpp         judge your program, and find where it is wrong",
        "예:
  puzzles shark input.txt             정답 구하기
  puzzles yut --explain input.txt     최적의 진행을 한 턴씩 보기
  puzzles check shark sol.cpp         내 코드를 채점하고 틀린 곳 찾기",
    )
}

fn shark_input() -> String {
    let sample =
        "  7 6 2 3 15 6 9 8\n  3 1 1 8 14 7 10 1\n  6 1 13 6 4 3 11 4\n  16 1 8 7 5 2 12 2";
    tr!(
        "Input: four rows of four `fish direction` pairs. The fish are 1 to 16, each once.\n\
         The directions are 1 (up) to 8, counter-clockwise. This gives 33:\n\n{sample}\n\n\
         Several cases back to back give one answer a line.",
        "입력: 한 줄에 `물고기 번호, 방향` 네 쌍씩, 모두 네 줄입니다. 번호는 1부터 16까지\n\
         한 번씩 나오고, 방향은 1(위)부터 반시계 방향으로 8까지입니다. 아래의 답은 33입니다.\n\n\
         {sample}\n\n케이스를 여러 개 이어서 넣으면 답을 한 줄에 하나씩 출력합니다.",
    )
}

fn yut_input() -> String {
    let sample = "  1 2 3 4 1 2 3 4 1 2";
    tr!(
        "Input: ten rolls, each 1 to 5. This gives 190:\n\n{sample}\n\n\
         Several cases, one a line, give one answer a line.",
        "입력: 주사위에서 나올 수 10개이고, 각각 1부터 5까지입니다. 아래의 답은 190입니다.\n\n\
         {sample}\n\n케이스를 한 줄에 하나씩 여러 개 넣으면 답도 한 줄에 하나씩 출력합니다.",
    )
}
