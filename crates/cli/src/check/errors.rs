//! The errors of `judge`, as `main` reports them.

use judge::Error;

use crate::language::lang;

pub(super) fn worded(error: Error) -> anyhow::Error {
    let words = error.words(lang());
    match error {
        Error::Io(_, source) => anyhow::Error::new(source).context(words),
        _ => anyhow::Error::msg(words),
    }
}
