//! `puzzles shark` and `puzzles yut`.

mod batch;
mod html;
mod output;

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use self::output::{Output, View};
use crate::args::SolveArgs;
use crate::puzzle::{Look, Puzzle};
use crate::reader::Reader;
use crate::terminal;

pub(crate) fn run<P: Puzzle>(args: &SolveArgs) -> anyhow::Result<()> {
    let view = match args.explain {
        Some(detail) => View::Explain(Look { detail, ascii: args.ascii }),
        None if args.json => View::Json,
        None => View::Answer,
    };
    let stdin = [PathBuf::from("-")];
    let files = if args.files.is_empty() { &stdin[..] } else { &args.files };
    let mut output = Output::new(view);

    if let Some(page) = &args.html {
        let case = html::write::<P>(page, files)?;
        return output.write(&view.render::<P>(&[case]));
    }
    for file in files {
        if is_keyboard(file) {
            output.write(&view.render::<P>(&read_typed::<P>()?))?;
        } else {
            output = batch::answer_all(Reader::<P>::open(file)?, view, output)?;
        }
    }
    Ok(())
}

fn is_keyboard(file: &Path) -> bool {
    file == Path::new("-") && io::stdin().is_terminal()
}

/// Asks for one case, and does not wait for more.
fn read_typed<P: Puzzle>() -> anyhow::Result<Vec<P::Case>> {
    terminal::note(format_args!("Type or paste {}.", P::FORM.expected));
    let batch = Reader::<P>::open(Path::new("-"))?.next_batch(1);
    batch.end.transpose().map(|_| batch.cases)
}
