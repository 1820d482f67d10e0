//! The arguments of `puzzles check`.

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use tutor::{Format, Name};

use crate::language::tr;
use crate::values;

#[derive(clap::Args)]
#[command(after_help = notes())]
pub(crate) struct Args {
    #[arg(value_parser = values::puzzle())]
    #[arg(help = tr!("The puzzle that your program solves", "채점할 문제"))]
    pub(crate) puzzle: Name,
    #[arg(required_unless_present = "command", conflicts_with = "command")]
    #[arg(value_name = "FILE", help = tr!(
        "A source (C, C++, Python, Java, JavaScript, Rust) or an executable; several, or a folder, \
         give a table",
        "소스(C, C++, Python, Java, JavaScript, Rust)나 실행 파일. 여러 개나 폴더를 주면 표로 보여 줍니다",
    ))]
    pub(super) files: Vec<PathBuf>,
    #[arg(last = true, help = tr!(
        "Or any command, run in this folder with no shell",
        "또는 임의의 명령. 현재 폴더에서 셸 없이 실행합니다",
    ))]
    pub(super) command: Vec<OsString>,
    #[arg(long, help = tr!(
        "Check again on each save, earlier failures first",
        "저장할 때마다 다시 채점합니다. 앞서 틀린 케이스부터 실행합니다",
    ))]
    pub(super) watch: bool,
    #[arg(long, conflicts_with = "command", help = tr!(
        "Also check the sources in a folder's subfolders, but for build output",
        "하위 폴더의 소스도 채점합니다. 빌드 결과물 폴더는 건너뜁니다",
    ))]
    pub(super) recursive: bool,

    #[arg(long, value_name = "FILE|DIR|-", conflicts_with = "cases", help = tr!(
        "Run just these cases, and show what the program printed",
        "이 케이스들만 실행하고, 프로그램의 출력을 보여 줍니다",
    ))]
    pub(super) case: Vec<PathBuf>,
    #[arg(long, default_value = "boj", value_parser = format(), help = tr!(
        "The judge's form; swea gives a count of cases, and wants `#1 33`",
        "입출력 형식. swea는 케이스 개수를 먼저 주고 `#1 33` 꼴의 출력을 받습니다",
    ))]
    pub(super) format: Format,
    #[arg(long, value_name = "TOOL", conflicts_with = "command", help = tr!(
        "The compiler or interpreter for a source, such as pypy3 or clang++",
        "소스에 쓸 컴파일러나 인터프리터. 예: pypy3, clang++",
    ))]
    pub(super) with: Option<OsString>,
    #[arg(long, value_name = "N", value_parser = values::whole(0..=u64::MAX), help = tr!(
        "Run exactly N random cases [default: 1000, or as many as fit in 20 s]",
        "무작위 케이스를 정확히 N개 실행합니다 [기본값: 20초 안에서 1000개까지]",
    ))]
    pub(super) cases: Option<u64>,
    #[arg(long, value_name = "S", value_parser = values::whole(0..=u64::MAX), help = tr!(
        "Seed of the random cases [default: a new one]",
        "무작위 케이스의 시드 [기본값: 새 시드]",
    ))]
    pub(super) seed: Option<u64>,
    #[arg(long, value_name = "N", value_parser = values::whole(1..=128), help = tr!(
        "Cases to run at once [default: one a core, 8 at most]",
        "동시에 실행할 케이스 수 [기본값: 코어마다 하나, 최대 8]",
    ))]
    pub(super) jobs: Option<u64>,
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = parse_seconds)]
    #[arg(help = tr!("Time for one case", "케이스 하나의 시간 제한(초)"))]
    pub(super) time_limit: Duration,
    #[arg(long, value_name = "MB", default_value_t = tutor::limits::MEMORY_MB)]
    #[arg(value_parser = values::whole(1..=u32::MAX.into()))]
    #[arg(help = tr!("Resident memory for one case", "케이스 하나의 메모리 제한(MB)"))]
    pub(super) memory_limit: u64,
    #[arg(long, value_name = "NAME", help = tr!(
        "Also supply each case as a file of this name, in a scratch folder",
        "케이스를 임시 폴더 안에 이 이름의 파일로도 넣어 줍니다",
    ))]
    pub(super) input_file: Option<String>,
    #[arg(long, value_name = "DIR", help = tr!(
        "Write the counterexample to DIR as a .in and a .out file",
        "반례를 DIR에 .in과 .out 파일로 저장합니다",
    ))]
    pub(super) save: Option<PathBuf>,
    #[arg(long, help = tr!(
        "Print the result as JSON, one object for each program",
        "결과를 프로그램마다 JSON 객체 하나씩 출력합니다",
    ))]
    pub(super) json: bool,
    #[arg(long, value_name = "FILE", help = tr!(
        "Also write the report as one page, to share",
        "결과를 공유할 수 있는 웹 페이지 하나로도 저장합니다",
    ))]
    pub(super) html: Option<PathBuf>,
}

fn format() -> impl TypedValueParser<Value = Format> {
    PossibleValuesParser::new(["boj", "swea"])
        .map(|word| if word == "swea" { Format::Swea } else { Format::Baekjoon })
}

fn notes() -> String {
    tr!(
        "Examples:
  puzzles check shark sol.cpp
  puzzles check yut sol.py --watch --with pypy3
  puzzles check yut -- java -cp build Main

Exit status: 0 if accepted, 1 for any other verdict, 2 if the check cannot run.
This is no sandbox: the program runs with your rights.",
        "예:
  puzzles check shark sol.cpp
  puzzles check yut sol.py --watch --with pypy3
  puzzles check yut -- java -cp build Main

종료 코드: 맞으면 0, 그 밖의 판정은 1, 채점할 수 없으면 2입니다.
프로그램은 격리 없이 내 권한으로 실행됩니다.",
    )
}

fn parse_seconds(text: &str) -> Result<Duration, String> {
    let time = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.filter(|time| !time.is_zero()).ok_or_else(|| {
        tr!(
            "expected a number of seconds above 0, such as 2.5",
            "2.5처럼 0보다 큰 초 단위 수여야 합니다."
        )
    })
}
