//! Picks out the compiler's warnings about undefined behaviour.

use tutor::ErrorSummary;

/// Asks GCC and Clang for those warnings, and for no others that they would not give anyway.
pub(super) const FLAGS: &str = "-Wuninitialized -Warray-bounds -Wreturn-type -Wno-unused-result";

/// Parts of those warnings' names, and Microsoft's numbers for them.
const KINDS: [&str; 12] = [
    "uninitialized]",
    "-Warray-bounds",
    "-Wreturn-",
    "-Waggressive-loop-optimizations",
    "-Wstringop-overflow",
    "-Wstringop-overread",
    "-Wdiv-by-zero",
    "C4700",
    "C4701",
    "C4715",
    "C4716",
    "C4789",
];
/// One bad index can be warned of many times over.
const MOST: usize = 3;

/// The first such warnings that point into `file`, one a line.
pub(super) fn undefined_behaviour(message: &str, file: &str) -> impl Iterator<Item = ErrorSummary> {
    let lines = message.lines().filter(|line| KINDS.iter().any(|kind| line.contains(kind)));
    let errors = lines.filter_map(|line| {
        let place = line.strip_prefix(file)?.strip_prefix([':', '('])?;
        let number = place.split([':', ')', ',']).next()?.parse().ok()?;
        let what = place.split_once("warning")?.1.trim_start_matches([':', ' ']);
        // `main()` with no type shares the name of the warning, and is well defined.
        (!what.contains("with no type"))
            .then(|| ErrorSummary { what: what.to_owned(), line: Some(number) })
    });
    let mut errors: Vec<_> = errors.collect();
    errors.sort_by_key(|error| error.line);
    errors.dedup_by_key(|error| error.line);
    errors.into_iter().take(MOST)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_warnings_of_undefined_behaviour_in_the_source_are_kept() {
        let message = "a.c: In function ‘go’:\n\
            a.c:9:1: warning: control reaches end of non-void function [-Wreturn-type]\n\
            a.c:3:5: warning: unused variable ‘x’ [-Wunused-variable]\n\
            a.c:8:1: warning: ISO C++ forbids declaration of ‘main’ with no type [-Wreturn-type]\n\
            /usr/include/vector:7:1: warning: too far [-Warray-bounds]\n\
            a.c(4): warning C4700: uninitialized local variable 'best' used\n";
        let lines: Vec<_> = undefined_behaviour(message, "a.c").map(|error| error.line).collect();
        assert_eq!(lines, [Some(4), Some(9)]);
    }
}
