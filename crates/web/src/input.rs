//! An input that the learner pasted.

use anstream::adapter::strip_str;
use tutor::Puzzle;
use views::{Lang, bad_input};

/// One case or more, or else what is wrong with the text.
pub(crate) fn cases<P: Puzzle>(text: &str, lang: Lang) -> Result<Vec<P::Case>, String> {
    match P::reader(text.as_bytes()).with_count_allowed().read_all() {
        Ok(cases) if cases.is_empty() => Err(bad_input::a_case(P::NAME, lang).to_owned()),
        Ok(cases) => Ok(cases),
        Err(reader::Error::Bad(bad)) => {
            let styled = bad_input::describe(&bad, lang.pick("input", "입력"), P::NAME, lang);
            Err(strip_str(&styled).to_string())
        }
        Err(reader::Error::Io(error)) => Err(error.to_string()),
    }
}
