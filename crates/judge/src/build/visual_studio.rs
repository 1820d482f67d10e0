//! Stands in for what Visual Studio has and Baekjoon's GCC lacks.

use tutor::Language;

use super::tokens::{Token, edited, outside_conditionals, tokens};
use super::workshop::Workshop;
use crate::error::Error;

pub(super) const STAND_INS: &str = include_str!("shims/windows-only.h");

const HEADERS: [&str; 9] =
    ["pch", "stdafx", "framework", "targetver", "conio", "windows", "tchar", "crtdbg", "direct"];
/// Each has its stand-in in `windows-only.h`.
const NAMES: [&str; 13] = [
    "scanf_s",
    "sscanf_s",
    "fscanf_s",
    "printf_s",
    "fopen_s",
    "freopen_s",
    "memcpy_s",
    "__int64",
    "_getch",
    "_countof",
    "_tmain",
    "__max",
    "__min",
];

/// The source to compile, and what in it needed a stand-in. If anything did, the compiler must
/// read [`STAND_INS`] first.
pub(super) fn make_portable(
    text: &str,
    shop: &Workshop<'_>,
) -> Result<(String, Vec<String>), Error> {
    use Token::{Symbol, Text, Word};
    let all = tokens(text, Language::Cpp);
    let is_defined = |name| all.windows(2).any(|pair| pair == [Word("define"), Word(name)]);
    let (tokens, mut found, mut edits) = (outside_conditionals(&all), Vec::new(), Vec::new());
    for start in 0..tokens.len() {
        let header = match tokens[start..] {
            [Word("include"), Text(header), ..] => header.strip_suffix(".h"),
            [Word("include"), Symbol('<'), Word(header), Symbol('.'), ..] => Some(header),
            [Word(name), ..] if NAMES.contains(&name) && !is_defined(name) => {
                found.push(name.to_owned());
                None
            }
            [Word("void"), Word(main @ "main"), Symbol('('), first, ..] => {
                found.push("void main".to_owned());
                edits.push((main, int_main(first == Word("int"))));
                None
            }
            _ => None,
        };
        if let Some(header) = header.filter(|name| HEADERS.contains(&name.to_lowercase().as_str()))
        {
            shop.write(&format!("fallback/{header}.h"), "")?;
            found.push(format!("{header}.h"));
        }
    }
    found.sort();
    found.dedup();
    Ok((edited(text, edits), found))
}

/// What to put for the `main` of `void main`, which C++ refuses, and C ends with any status.
fn int_main(has_arguments: bool) -> String {
    let (parameters, arguments) =
        if has_arguments { ("int argc, char **argv", "argc, argv") } else { ("void", "") };
    format!(
        "void_main({parameters}); int main({parameters}) {{ void_main({arguments}); }} \
         void void_main"
    )
}
