//! Writing to the user: styles, errors, and text that cannot be trusted.

use std::error::Error;
use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;

use anyhow::Context;
use views::Lang;
use views::style::{BAD, escape, paint};

use crate::language::{lang, tr};

/// Whoever read stdout has gone, which ends the program quietly.
#[derive(Debug, thiserror::Error)]
#[error("stdout is closed")]
pub(crate) struct ClosedPipe;

/// A message that is styled already, with the user's text in it escaped.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub(crate) struct Worded(pub(crate) String);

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
    match error.downcast_ref() {
        Some(Worded(message)) => note(format_args!("{label} {message}")),
        None => note(format_args!(
            "{label} {}",
            escape(&error.chain().map(reason).collect::<Vec<_>>().join(": "))
        )),
    }
}

/// The system's own messages are in English, except on Windows.
fn reason(error: &(dyn Error + 'static)) -> String {
    let korean =
        error.downcast_ref::<io::Error>().filter(|_| lang() == Lang::Ko).and_then(|error| {
            Some(match error.kind() {
                io::ErrorKind::NotFound => "파일이나 폴더가 없습니다",
                io::ErrorKind::PermissionDenied => "권한이 없습니다",
                io::ErrorKind::AlreadyExists => "같은 이름이 이미 있습니다",
                io::ErrorKind::NotADirectory => "폴더가 아닙니다",
                io::ErrorKind::IsADirectory => "폴더입니다",
                io::ErrorKind::ReadOnlyFilesystem => "읽기 전용입니다",
                io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => {
                    "디스크 공간이 부족합니다"
                }
                io::ErrorKind::OutOfMemory => "메모리가 부족합니다",
                io::ErrorKind::TimedOut => "시간이 너무 오래 걸립니다",
                _ => return None,
            })
        });
    korean.map_or_else(|| error.to_string(), str::to_owned)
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
