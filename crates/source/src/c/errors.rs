//! Reads a C or C++ compiler's errors, as GCC, Clang and cl print them.

/// What one error says of a name.
#[derive(Debug, PartialEq, Eq)]
pub(super) enum Complaint<'a> {
    /// The source declares it, and so does a library.
    Clash(&'a str),
    /// Anything else: it is the first name that the error quotes, if there is one.
    About(&'a str),
}

/// The linker's errors have no `error:`.
const ERRORS: [&str; 3] = [": error", ": fatal error", "undefined reference to"];
const REDECLARED: [&str; 4] =
    ["different kind of", "conflicting types for", "conflicting declaration", "C2365"];
const AMBIGUOUS: [&str; 2] = ["error: reference to", "C2872"];

/// One for each error in `message`, which calls the source `file`.
pub(super) fn complaints<'a>(message: &'a str, file: &str) -> Vec<Complaint<'a>> {
    let is_error = |line: &str| has_any(line, &ERRORS);
    // The source's own lines are echoed with an indent.
    let lines: Vec<_> = message.lines().filter(|line| !line.starts_with(' ')).collect();
    let errors = lines.chunk_by(|_, next| !is_error(next)).filter(|lines| is_error(lines[0]));
    errors.map(|lines| complaint(lines[0], &lines[1..], file)).collect()
}

fn complaint<'a>(error: &'a str, below: &[&str], file: &str) -> Complaint<'a> {
    let notes = || below.iter().filter(|line| line.contains(": note"));
    let is_own = |line: &&str| line.starts_with(file);
    let is_clash = is_own(&error)
        && !notes().all(is_own)
        && (has_any(error, &REDECLARED) || has_any(error, &AMBIGUOUS) && notes().any(is_own));
    let quoted = error.trim_start_matches(file).split(['‘', '’', '\'', '`']).nth(1).unwrap_or("");
    let words = quoted.split(['[', '(']).next().unwrap_or(quoted);
    let mut words = words
        .split(|c: char| !c.is_alphanumeric() && c != '_')
        .filter(|word| !word.is_empty() && *word != "std");
    // A clash quotes a declaration, such as `int y1 [8]`; the others a use, as in `std::set<int>`.
    if is_clash && let Some(name) = words.next_back() {
        Complaint::Clash(name)
    } else {
        Complaint::About(words.next().unwrap_or_default())
    }
}

fn has_any(line: &str, marks: &[&str]) -> bool {
    marks.iter().any(|mark| line.contains(mark))
}

#[cfg(test)]
mod tests {
    use super::Complaint::{About, Clash};
    use super::*;

    #[test]
    fn a_clash_needs_the_source_and_a_library() {
        let message = "a.cpp: In function ‘void go()’:\n\
            a.cpp:1:5: error: ‘int y1 [8]’ redeclared as different kind of entity\n\
            /usr/include/math.h:2:1: note: previous declaration ‘double y1(double)’\n\
            a.cpp:3:5: error: 'int go' redeclared as different kind of entity\n\
            a.cpp:2:6: note: previous declaration 'void go()'\n\
            a.cpp:4:1: error: reference to 'next' is ambiguous\n    4 | puts(\": error\");\n\
            C:/mingw/iterator:9:5: note: candidate found by name lookup is 'std::next'\n\
            a.cpp:2:5: note: candidate found by name lookup is 'next'\n\
            a.cpp:5:9: error: aggregate ‘std::array<int, 3> a’ has incomplete type\n\
            a.cpp(6): error C2065: 'INT_MIN': undeclared identifier\n\
            a.cpp:(.text+0x1bf): undefined reference to `max'\n";
        assert_eq!(
            complaints(message, "a.cpp"),
            [
                Clash("y1"),
                About("int"),
                Clash("next"),
                About("array"),
                About("INT_MIN"),
                About("max")
            ]
        );
    }
}
