//! Where the files that a program opens lie, and what a run leaves there.
//!
//! A shim in each language (`shims/opened.*`) catches every open, whatever its path, and leads it
//! to a file of the working folder:
//!
//! | the program opens | it gets |
//! |---|---|
//! | `/dev/stdin` | [`STDIN`] |
//! | another device | the device |
//! | a path to write, or one that it wrote earlier | `.puzzles-written-N`, numbered from 0 |
//! | any other path | `.puzzles-input`, which exists only if the feed offers a file |
//!
//! The shim adds a line to `.puzzles-log` for the last two: `w PATH` for each new N, or `r PATH`.
//! C's notes `/dev/stdin` too, as reading that leaves no mark on stdin itself.

use tutor::{Feed, Run};

/// The file that is the program's stdin.
pub const STDIN: &str = ".puzzles-stdin";
/// The file that the program finds at any path that it reads.
pub const INPUT: &str = ".puzzles-input";
const LOG: &str = ".puzzles-log";

/// The name and text of each file that the working folder must hold for a run.
pub fn given(feed: &Feed) -> impl Iterator<Item = (&'static str, &str)> {
    let names = [STDIN].into_iter().chain(feed.file.as_ref().map(|_| INPUT));
    names.map(|name| (name, feed.text.as_str()))
}

/// Enters the files that a run opened. `take` gives a file's text, and removes the file.
pub fn collect(run: &mut Run, mut take: impl FnMut(&str) -> Option<String>) {
    let log = take(LOG).unwrap_or_default();
    let paths = |kind| log.lines().filter_map(move |line| line.strip_prefix(kind));
    run.read_stdin |= paths("r ").any(|path| path == "/dev/stdin");
    run.input_file = paths("r ").find(|&path| path != "/dev/stdin").map(str::to_owned);
    let written = paths("w ")
        .enumerate()
        .filter_map(|(number, path)| Some((take(&format!(".puzzles-written-{number}"))?, path)));
    // The last that holds anything, as a log is opened before the answer is known.
    if let Some((text, path)) = written.max_by_key(|(text, _)| !text.trim().is_empty())
        && run.stdout.trim().is_empty()
    {
        (run.stdout, run.output_file) = (text, Some(path.to_owned()));
    }
}
