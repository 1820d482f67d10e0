//! `puzzles shark` and `puzzles yut`.

mod args;
mod batch;
mod html;
mod keyboard;
mod output;

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use anyhow::bail;

pub(crate) use self::args::{Args, Detail};
use self::keyboard::{is_keyboard, read_typed};
use self::output::{Output, View};
use crate::puzzle::{Look, Puzzle};
use crate::reader::Reader;

pub(crate) fn run<P: Puzzle>(args: &Args) -> anyhow::Result<()> {
    args.files.iter().try_for_each(|file| check_argument::<P>(file))?;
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

/// Catches arguments that were not meant as input files.
fn check_argument<P: Puzzle>(file: &Path) -> anyhow::Result<()> {
    let (name, puzzle) = (file.to_string_lossy(), P::FORM.name);
    let extension = file.extension().and_then(OsStr::to_str);
    if matches!(extension, Some("c" | "cpp" | "py" | "java" | "js" | "rs")) {
        bail!("{name} is a source file: to judge it, run `puzzles check {puzzle} {name}`");
    }
    if name == "moves" && !file.exists() {
        bail!("cannot open moves: did you mean --explain=moves?");
    }
    if name.chars().all(|c| c.is_ascii_digit() || c == ' ') && !file.exists() {
        bail!("cannot open {name}: the numbers go in a file or on stdin, not in the arguments");
    }
    Ok(())
}
