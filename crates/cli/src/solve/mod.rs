//! `puzzles shark` and `puzzles yut`.

mod args;
mod batch;
mod digits;
mod one_case;
mod output;
mod view;

use std::path::{Path, PathBuf};

use anyhow::{Error, bail};
use tutor::{Language, Name};
use views::{Detail, Draw, Line, Look};

pub(crate) use self::args::Args;
use self::output::Output;
use self::view::View;
use crate::input::Input;
use crate::keyboard::{is_keyboard, read_typed};
use crate::language::{lang, tr};
use crate::page_file::PageFile;

pub(crate) fn run<P: Draw>(args: &Args) -> anyhow::Result<()> {
    args.files.iter().try_for_each(|file| check_argument(file, P::NAME))?;
    let view = match args.explain {
        Some(Detail::Tree) if P::NAME == Name::Yut => bail!(tr!(
            "yut has too many branches for --explain=tree: follow one with --explain --play 1,2,2",
            "윷놀이는 경우가 너무 많아 --explain=tree를 쓸 수 없습니다. --explain --play 1,2,2처럼 진행 하나를 따라가 보세요"
        )),
        Some(detail) => View::Explain(detail, Look { lang: lang(), ascii: args.ascii }),
        None if args.json => View::Json,
        None => View::Answer,
    };
    let stdin = [PathBuf::from("-")];
    let files = if args.files.is_empty() { &stdin[..] } else { &args.files };
    let mut output = Output::new(view);

    if args.html.is_some() || args.play.is_some() {
        return output.write(&view.render_line(&follow::<P>(args, files)?));
    }
    for file in files {
        if is_keyboard(file) {
            output.write(&view.render::<P>(&read_typed::<P>()?))?;
        } else {
            output = batch::answer_all(Input::<P>::open(file)?, view, output)?;
        }
    }
    Ok(())
}

/// The line of play that the arguments ask for, with its page written if they name one.
fn follow<P: Draw>(args: &Args, files: &[PathBuf]) -> anyhow::Result<Line<P>> {
    let page = args.html.as_deref().map(|path| PageFile::new(path, files)).transpose()?;
    let case = one_case::read::<P>(files, if page.is_some() { "--html" } else { "--play" })?;
    let opening = args.play.as_deref().unwrap_or_default();
    let line = Line::after(&case, opening, lang()).map_err(Error::msg)?;
    if let Some(page) = page {
        page.write(&line.page(lang()))?;
    }
    Ok(line)
}

/// Catches arguments that were not meant as input files.
fn check_argument(file: &Path, puzzle: Name) -> anyhow::Result<()> {
    let name = file.to_string_lossy();
    if Language::of(file).is_some() {
        let command = crate::invocation::command();
        bail!(tr!(
            "{name} is a source file: to judge it, run `{command} check {puzzle} {name}`",
            "{name}은(는) 소스 파일입니다. 채점하려면 `{command} check {puzzle} {name}` 명령을 쓰세요"
        ));
    }
    if matches!(&*name, "moves" | "tree") && !file.exists() {
        bail!(tr!(
            "cannot open {name}: did you mean --explain={name}?",
            "{name} 파일을 열 수 없습니다. --explain={name}처럼 `=`로 붙여 쓰세요"
        ));
    }
    if name.chars().all(|c| c.is_ascii_digit() || c == ' ') && !file.exists() {
        bail!(tr!(
            "cannot open {name}: the numbers go in a file or on stdin, not in the arguments",
            "{name} 파일을 열 수 없습니다. 숫자는 인자가 아니라 파일이나 표준 입력으로 넣으세요"
        ));
    }
    Ok(())
}
