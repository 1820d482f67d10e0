//! How the binary was started: its arguments, and the name that starts it again.

use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use crate::terminal::quoted;

/// The arguments, as the user meant them.
pub(crate) fn arguments() -> Vec<OsString> {
    if cfg!(windows) { without_stray_quotes(env::args_os()) } else { env::args_os().collect() }
}

/// What to type to start the binary from the current folder.
pub(crate) fn command() -> &'static str {
    static COMMAND: LazyLock<String> = LazyLock::new(|| {
        let started = PathBuf::from(env::args_os().next().unwrap_or_else(|| "puzzles".into()));
        views::style::escape(&if cfg!(windows) { as_typed(&started) } else { quoted(&started) })
    });
    &COMMAND
}

/// PowerShell passes the whole path, whatever was typed, and never looks in the current folder.
fn as_typed(started: &Path) -> String {
    let (short, Some(folder)) = (started.with_extension(""), started.parent()) else {
        return quoted(started);
    };
    let is_its_folder = |other: PathBuf| same_file::is_same_file(other, folder).unwrap_or(false);
    let typed = match short.file_name() {
        Some(name)
            if env::split_paths(&env::var_os("PATH").unwrap_or_default()).any(is_its_folder) =>
        {
            quoted(name.as_ref())
        }
        Some(name) if is_its_folder(".".into()) => quoted(&Path::new(".").join(name)),
        _ => quoted(&short),
    };
    if typed.starts_with(['"', '\'']) { format!("& {typed}") } else { typed }
}

/// PowerShell 5 passes `'.\my work\' --json` as `".\my work\" --json`, which reads as the one word
/// `.\my work" --json`. No Windows path holds a quote, so such a word is split there.
fn without_stray_quotes(mut arguments: impl Iterator<Item = OsString>) -> Vec<OsString> {
    let mut meant = Vec::new();
    while meant.last().is_none_or(|last| last != "--")
        && let Some(word) = arguments.next()
    {
        match word.to_str().and_then(|word| word.split_once('"')) {
            Some((path, rest)) => {
                meant.extend([path].into_iter().chain(rest.split_whitespace()).map(OsString::from));
            }
            None => meant.push(word),
        }
    }
    meant.extend(arguments);
    meant
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_folder_from_powershell_loses_its_quote_and_a_command_keeps_its_own() {
        let mended = |words: &[&str]| without_stray_quotes(words.iter().map(OsString::from));
        assert_eq!(mended(&["yut", ".\\내 풀이\" --seed 1"]), ["yut", ".\\내 풀이", "--seed", "1"]);
        assert_eq!(mended(&["--", "echo", "\"a b\""]), ["--", "echo", "\"a b\""]);
    }
}
