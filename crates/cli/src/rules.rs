//! `puzzles rules`.

use tutor::{Name, Shark, Yut};
use views::Look;

use crate::language::{lang, tr};
use crate::{invocation, terminal, values};

#[derive(clap::Args)]
pub(crate) struct Args {
    #[arg(value_parser = values::puzzle())]
    #[arg(help = tr!("The puzzle whose rules to print", "규칙을 볼 문제"))]
    puzzle: Name,
    #[arg(long, help = tr!(
        "Draw without arrows, for consoles that draw them two cells wide",
        "화살표 없이 그립니다. 화살표 때문에 줄이 어긋날 때 쓰세요",
    ))]
    ascii: bool,
}

pub(crate) fn run(args: &Args) -> anyhow::Result<()> {
    let look = Look { lang: lang(), ascii: args.ascii };
    let rules = match args.puzzle {
        Name::Shark => views::rules::text::<Shark>(look, invocation::command()),
        Name::Yut => views::rules::text::<Yut>(look, invocation::command()),
    };
    terminal::write(&mut anstream::stdout(), rules.as_bytes())
}
