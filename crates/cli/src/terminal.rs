//! Writing to the user: styles, errors, and text that cannot be trusted.

use std::fmt::{self, Display};
use std::io::{self, Write};
use std::path::Path;

use anyhow::Context;
pub(crate) use views::style::{
    BAD, BLUE, FAINT, GOOD, NOTICE, STRONG, counted, escape, paint, wrap,
};

use crate::language::tr;
use crate::reader::BadInput;

/// Whoever read stdout has gone, which ends the program quietly.
#[derive(Debug)]
pub(crate) struct ClosedPipe;

impl Display for ClosedPipe {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("stdout is closed")
    }
}

impl std::error::Error for ClosedPipe {}

/// Writes results and flushes them.
pub(crate) fn write(stdout: &mut impl Write, bytes: &[u8]) -> anyhow::Result<()> {
    match stdout.write_all(bytes).and_then(|()| stdout.flush()) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Err(ClosedPipe.into()),
        result => {
            result.with_context(|| tr!("cannot write to stdout", "표준 출력에 쓸 수 없습니다"))
        }
    }
}

/// Prints a line on stderr. If even that fails, there is nobody left to tell.
pub(crate) fn note(text: impl Display) {
    let _ = writeln!(anstream::stderr(), "{text}");
}

pub(crate) fn report(error: &anyhow::Error) {
    let label = paint(BAD, tr!("error:", "오류:"));
    match error.downcast_ref::<BadInput>() {
        Some(input) => note(format_args!("{label} {input}")),
        None => note(format_args!("{label} {}", escape(&format!("{error:#}")))),
    }
}

/// `path` as one word of a command, for this system's usual shells.
pub(crate) fn quoted(path: &Path) -> String {
    let path = path.to_string_lossy();
    let is_plain =
        |c: char| c.is_alphanumeric() || "._-/".contains(c) || cfg!(windows) && "\\:".contains(c);
    if path.chars().all(is_plain) {
        path.into_owned()
    } else if !cfg!(windows) {
        format!("'{}'", path.replace('\'', r"'\''"))
    } else if path.contains(['$', '`', '%']) {
        // Only PowerShell's single quotes keep these as they are.
        format!("'{}'", path.replace('\'', "''"))
    } else {
        format!("\"{path}\"")
    }
}
