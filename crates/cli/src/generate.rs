//! `puzzles gen`.

use std::io;
use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use tutor::{Format, Kind, Name, Puzzle};
use views::style::{counted, escape};

use crate::language::tr;
use crate::save::TestFolder;
use crate::{terminal, values};

const CASES_A_WRITE: usize = 256;

#[derive(clap::Args)]
pub(crate) struct Args {
    #[arg(value_parser = values::puzzle())]
    #[arg(help = tr!("The puzzle to make cases for", "케이스를 만들 문제"))]
    pub(crate) puzzle: Name,
    #[arg(long, value_name = "N", default_value = "1", value_parser = values::whole(0..=u64::MAX))]
    #[arg(help = tr!("How many cases", "케이스의 개수"))]
    count: u64,
    #[arg(long, value_name = "S", value_parser = values::whole(0..=u64::MAX), help = tr!(
        "The same seed gives the same cases on every system [default: a new one]",
        "시드가 같으면 어느 컴퓨터에서나 같은 케이스가 나옵니다 [기본값: 새 시드]",
    ))]
    seed: Option<u64>,
    #[arg(long, default_value = "uniform", value_parser = kind(), help = tr!(
        "Hard cases are long shark games, or yut rolls on which pieces block each other",
        "hard는 상어가 오래 먹는 케이스, 또는 말끼리 서로 막는 케이스입니다",
    ))]
    kind: Kind,
    #[arg(long, conflicts_with_all = ["count", "seed", "kind"], help = tr!(
        "Print the stored cases that `check` runs first",
        "`check`가 가장 먼저 실행하는 내장 케이스를 출력합니다",
    ))]
    suite: bool,
    #[arg(long, value_name = "DIR", help = tr!(
        "Write each case to DIR as a .in and a .out file, and print nothing",
        "케이스를 출력하지 않고, DIR에 .in과 .out 파일로 저장합니다",
    ))]
    save: Option<PathBuf>,
}

fn kind() -> impl TypedValueParser<Value = Kind> {
    PossibleValuesParser::new(["uniform", "hard"])
        .map(|word| if word == "hard" { Kind::Hard } else { Kind::Uniform })
}

pub(crate) fn run<P: Puzzle>(args: &Args) -> anyhow::Result<()> {
    if args.suite {
        return emit::<P>(P::suite().into_iter(), args);
    }
    let seed = args.seed.unwrap_or_else(|| {
        let seed = values::new_seed();
        terminal::note(tr!("seed {seed}", "시드 {seed}"));
        seed
    });
    emit::<P>((0..args.count).map(|index| P::seeded(args.kind, seed, index)), args)
}

fn emit<P: Puzzle>(mut cases: impl Iterator<Item = P::Case>, args: &Args) -> anyhow::Result<()> {
    if let Some(path) = &args.save {
        let mut folder = TestFolder::create(path)?;
        let saved = cases.try_fold(0_u64, |saved, case| {
            folder.save::<P>(&[case], Format::Baekjoon).map(|_| saved + 1)
        })?;
        let (cases, path) = (counted(saved, "case"), escape(&path.to_string_lossy()));
        terminal::note(tr!("Saved {cases} in {path}", "케이스 {saved}개를 {path}에 저장했습니다."));
        return Ok(());
    }
    loop {
        let text: String =
            cases.by_ref().take(CASES_A_WRITE).map(|case| case.to_string()).collect();
        if text.is_empty() {
            return Ok(());
        }
        terminal::write(&mut io::stdout(), text.as_bytes())?;
    }
}
