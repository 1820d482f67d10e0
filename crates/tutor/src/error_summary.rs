//! The line that matters in an exception or a sanitizer's report.

/// What went wrong, in a tool's own words, and where in the learner's source.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ErrorSummary {
    /// Such as `IndexError: list index out of range`.
    pub what: String,
    /// The innermost line of the learner's own code.
    pub line: Option<usize>,
}

impl ErrorSummary {
    /// Whether GCC, Clang or a sanitizer says here that a function ends without its `return`.
    pub(crate) fn is_missing_return(&self) -> bool {
        ["returning non-void", "non-void function", "value-returning function"]
            .iter()
            .any(|words| self.what.contains(words))
    }

    /// Reads the stderr of a run that died. `file` is the source's name, if there is a source.
    pub(crate) fn of(stderr: &str, file: Option<&str>) -> Option<Self> {
        if let Some((_, traceback)) = stderr.rsplit_once("Traceback (most recent call last):") {
            let what = traceback.lines().find(|line| line.starts_with(char::is_alphabetic))?;
            let frames = file.map(|file| format!("{file}\", line "));
            let line = frames.and_then(|frame| lines_after(traceback, &frame).last());
            return Some(Self { what: what.to_owned(), line });
        }
        // Every other language puts the headline first, and then the frames from the innermost.
        let lines: Vec<_> = stderr.lines().collect();
        let (index, what) = (0..lines.len()).find_map(|at| Some((at, headline(&lines[at..])?)))?;
        let first_line = |text: &str| {
            let mut marks = [":", ", line ", ", Line "].into_iter();
            marks.find_map(|mark| lines_after(text, &format!("{}{mark}", file?)).next())
        };
        // Node names the place above the headline, and leaves it out below for a stack overflow.
        let line = first_line(&lines[index..].join("\n")).or_else(|| first_line(stderr));
        Some(Self { what, line })
    }
}

/// What the first of `lines` reports, if it begins a report.
fn headline(lines: &[&str]) -> Option<String> {
    let (line, next) = (lines[0], lines.get(1).map_or("", |next| next.trim()));
    let after = |mark: &str| line.split_once(mark).map(|(_, rest)| rest);
    let what = if let Some(kind) = after("ERROR: AddressSanitizer: ") {
        format!("AddressSanitizer: {}", kind.split(' ').next()?)
    } else if let Some(what) = after(": runtime error: ") {
        what.to_owned()
    } else if let Some(rest) = after("Exception in thread \"") {
        // An exception in a static initialiser comes wrapped in one that says nothing.
        let cause = lines.iter().rev().find_map(|line| line.strip_prefix("Caused by: "));
        cause.or(Some(rest.split_once("\" ")?.1))?.to_owned()
    } else if let Some(thrown) = after("terminate called after throwing an instance of ") {
        format!("{thrown} {}", next.strip_prefix("what():").unwrap_or_default().trim())
    } else if after(" panicked at ").is_some() {
        next.to_owned()
    } else if let Some(assertion) = after(": Assertion ") {
        format!("Assertion {assertion}")
    } else if let Some(assertion) = line.strip_prefix("Assertion failed: ") {
        // Windows and macOS go on to name the place.
        format!(
            "Assertion `{}' failed.",
            assertion.split(", file ").next()?.split(", function ").next()?
        )
    } else if line.trim() == "Assertion failed!" {
        let assertion = lines.iter().find_map(|line| line.strip_prefix("Expression: "))?;
        format!("Assertion `{assertion}' failed.")
    } else {
        let (name, _) = line.split_once(": ")?;
        let is_error = name.ends_with("Error") && name.chars().all(char::is_alphabetic);
        is_error.then(|| line.to_owned())?
    };
    Some(what.trim().to_owned())
}

/// The number that follows each `mark` in `text`.
fn lines_after<'a>(text: &'a str, mark: &'a str) -> impl Iterator<Item = usize> + 'a {
    let rests = text.split(mark).skip(1);
    rests.filter_map(|rest| rest.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok())
}

/// The file that a run did not find, as Python, Java and Node report it.
pub(crate) fn missing_file(stderr: &str) -> Option<&str> {
    let marks = [
        ("No such file or directory: '", "'"),
        ("FileNotFoundException: ", " ("),
        ("NoSuchFileException: ", "\n"),
        ("no such file or directory, open '", "'"),
    ];
    marks.into_iter().find_map(|(before, after)| {
        Some(stderr.split_once(before)?.1.split_once(after)?.0.trim_end())
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_language_gives_its_error_and_the_learners_line() {
        for (file, stderr, what, line) in [
            (
                "a.py",
                "debug\nTraceback (most recent call last):\n  File \"a.py\", line 40, in <module>\n    go()\n  \
                 File \"a.py\", line 7, in go\n    x\n  File \"/lib/copy.py\", line 146, in deepcopy\nKeyError: 3\n",
                "KeyError: 3",
                7,
            ),
            (
                "윷.java",
                "Exception in thread \"main\" java.util.NoSuchElementException\n\t\
                 at java.base/java.util.Scanner.next(Scanner.java:1594)\n\tat Main.main(윷.java:9)\n",
                "java.util.NoSuchElementException",
                9,
            ),
            (
                "a.js",
                "a.js:3\n  x.y\n    ^\n\nTypeError: x is undefined\n    at go (a.js:3:5)\n    at a.js:9:1\n",
                "TypeError: x is undefined",
                3,
            ),
            (
                "a.c",
                "Assertion failed: n < 4, file a.c, line 8\r\n",
                "Assertion `n < 4' failed.",
                8,
            ),
            (
                "a.c",
                "Assertion failed!\r\n\r\nProgram: a.exe\r\nFile: a.c, Line 8\r\n\r\nExpression: n < 4\r\n",
                "Assertion `n < 4' failed.",
                8,
            ),
            ("a.rs", "thread 'main' panicked at a.rs:4:9:\nout of bounds\n", "out of bounds", 4),
            (
                "a.c",
                "a.c:12:7: runtime error: index 4 out of bounds\n",
                "index 4 out of bounds",
                12,
            ),
            (
                "a.cpp",
                "==1==ERROR: AddressSanitizer: heap-buffer-overflow on address 0x6\n    \
                 #0 0x1 in at /usr/include/vector:8\n    #1 0x2 in go() a.cpp:21\n",
                "AddressSanitizer: heap-buffer-overflow",
                21,
            ),
        ] {
            let error = ErrorSummary { what: what.to_owned(), line: Some(line) };
            assert_eq!(ErrorSummary::of(stderr, Some(file)), Some(error));
        }
        assert_eq!(ErrorSummary::of("depth: 3\n1 2 3 4\n", Some("a.cpp")), None);
    }
}
