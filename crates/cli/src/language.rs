//! Which language the user reads: `--lang`, else `PUZZLES_LANG`, else the system's, else English.

use std::env;
use std::sync::LazyLock;

use views::Lang;

/// The language of this run.
pub(crate) fn lang() -> Lang {
    static CHOSEN: LazyLock<Lang> = LazyLock::new(|| {
        let variable = || env::var("PUZZLES_LANG").ok().filter(|tag| !tag.is_empty());
        let tag = flag().or_else(variable).or_else(sys_locale::get_locale);
        tag.as_deref().and_then(named).unwrap_or(Lang::En)
    });
    *CHOSEN
}

/// The language of a tag such as `ko`, `ko-KR` or `ko_KR.UTF-8`.
fn named(tag: &str) -> Option<Lang> {
    let code = tag.split(['-', '_', '.']).next()?;
    Lang::ALL.into_iter().find(|lang| code.eq_ignore_ascii_case(lang.code()))
}

/// Clap checks this flag, but its own help and errors need the value before it has parsed anything.
fn flag() -> Option<String> {
    let words = env::args_os().take_while(|word| word != "--");
    let words: Vec<_> = words.map(|word| word.to_string_lossy().into_owned()).collect();
    words.windows(2).rev().find_map(|pair| match pair[1].strip_prefix("--lang=") {
        Some(tag) => Some(tag.to_owned()),
        None => (pair[0] == "--lang").then(|| pair[1].clone()),
    })
}

/// [`views::say!`] in the language of this run.
macro_rules! tr {
    ($english:literal, $korean:literal $(,)?) => {
        views::say!($crate::language::lang(), $english, $korean)
    };
}
pub(crate) use tr;
