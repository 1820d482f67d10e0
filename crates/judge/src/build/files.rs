//! Spots the files that a source may use in place of stdin and stdout.
//!
//! These are only suspicions, which a run then tests. But a path that would lead out of the scratch
//! folder is rewritten in the copy, so that the learner's own `input.txt` is never what is judged.

use tutor::InputFile;

use super::tokens::{Edit, Token, offset};
use crate::desk::place_of;

const READERS: [&str; 14] = [
    "File",
    "FileInputStream",
    "FileReader",
    "Files",
    "Path",
    "createReadStream",
    "fopen",
    "fopen_s",
    "freopen",
    "freopen_s",
    "ifstream",
    "open",
    "readFileSync",
    "read_to_string",
];
const WRITERS: [&str; 6] =
    ["FileOutputStream", "FileWriter", "PrintStream", "PrintWriter", "ofstream", "writeFileSync"];
/// A line with one of these is about the program's input, and not some file of its own.
const INPUT_WORDS: [&str; 8] =
    ["input", "stdin", "setin", "ifstream", "reader", "scanner", "readfilesync", "입력"];
const STAND_IN: &str = "input-of-the-case.txt";

#[derive(Default)]
pub(super) struct Files<'a> {
    pub(super) inputs: Vec<InputFile>,
    pub(super) output: Option<String>,
    pub(super) edits: Vec<Edit<'a>>,
}

pub(super) fn find<'a>(source: &'a str, tokens: &[Token<'a>]) -> Files<'a> {
    let mut files = Files::default();
    if !tokens.iter().any(|token| is_one_of(token, &READERS) || is_one_of(token, &WRITERS)) {
        return files;
    }
    for (index, token) in tokens.iter().enumerate() {
        let &Token::Text(literal) = token else { continue };
        let (before, after) = (&tokens[..index], &tokens[index + 1..]);
        // The call's name and what follows it, for a first literal as in `fopen_s(&f, "name"`.
        let is_in_call =
            |token: &&Token<'_>| !matches!(token, Token::Text(_) | Token::Symbol(')' | ';'));
        let mut call = before.iter().rev().take(5).take_while(is_in_call);
        let opener = call.find(|token| is_one_of(token, &READERS) || is_one_of(token, &WRITERS));
        if !is_file_name(literal, opener.is_some()) {
            continue;
        }

        let (prefix, rest) = split_folder_of_source(literal, before.last());
        let path = rest.replace("\\\\", "/").replace('\\', "/");
        let is_written = opener.is_some_and(|opener| is_one_of(opener, &WRITERS))
            || matches!(after, [Token::Symbol(','), Token::Text(mode), ..] if mode.starts_with(['w', 'a']));
        if is_written || path.rsplit('/').next().is_some_and(|name| name.contains("out")) {
            files.output.get_or_insert(path);
            continue;
        }

        let written = rest.replace("\\\\", "\\");
        if place_of(&path).is_some() && !path.contains(':') {
            files
                .edits
                .extend(literal.contains('\\').then(|| (literal, format!("{prefix}{path}"))));
            files.inputs.push(InputFile { written, path });
        } else if is_about_input(source, literal) {
            files.edits.push((literal, format!("{prefix}{STAND_IN}")));
            files.inputs.push(InputFile { written, path: STAND_IN.to_owned() });
        }
    }
    files.inputs.dedup();
    files
}

fn is_one_of(token: &Token<'_>, words: &[&str]) -> bool {
    matches!(token, Token::Word(word) if words.contains(word))
}

fn is_file_name(literal: &str, is_argument: bool) -> bool {
    let literal = literal.to_lowercase();
    let is_other = ["dev/", "proc/", "%"].iter().any(|part| literal.contains(part))
        || ["utf", "ascii"].iter().any(|encoding| literal.starts_with(encoding));
    let has_ending = [".txt", ".in", ".inp", ".dat"].iter().any(|ending| literal.ends_with(ending));
    !is_other && (has_ending || is_argument && literal.len() > 2)
}

/// In `__dirname + "/input.txt"` and `f"{here}/input.txt"`, the name is relative.
fn split_folder_of_source<'a>(literal: &'a str, before: Option<&Token<'_>>) -> (String, &'a str) {
    let (folder, rest) = literal.split_at(literal.find('}').map_or(0, |end| end + 1));
    let name = rest.trim_start_matches(['/', '\\']);
    let is_appended = !folder.is_empty() || before == Some(&Token::Symbol('+'));
    if is_appended && name != rest {
        (format!("{folder}/"), name)
    } else {
        (String::new(), literal)
    }
}

fn is_about_input(source: &str, literal: &str) -> bool {
    let start = source[..offset(source, literal)].rfind('\n').map_or(0, |end| end + 1);
    let line = source[start..].lines().next().unwrap_or_default().to_lowercase();
    INPUT_WORDS.iter().any(|word| line.contains(word))
}

#[cfg(test)]
mod tests {
    use tutor::Language::{Cpp, Java, JavaScript, Python};

    use super::super::tokens::{edited, tokens};
    use super::*;

    #[test]
    fn finds_where_the_program_will_look() {
        for (language, source, paths) in [
            (Cpp, r#"freopen("a.txt", "w", stdout); freopen("s.txt", "r", stdin);"#, "s.txt"),
            (Cpp, r#"ifstream in("입력");"#, "입력"),
            (Cpp, r#"// freopen("input.txt", "r", stdin);"#, ""),
            (Cpp, r#"freopen("..\\res\\in.txt", "r", stdin);"#, "../res/in.txt"),
            (Python, "name = 'input.txt'\nsys.stdin = open(name)", "input.txt"),
            (Python, "sys.stdin = open(f'{here}/1.in')", "1.in"),
            (Python, "open(0).read(); open('/tmp/log.txt')", ""),
            (Java, r#"System.setIn(new FileInputStream("src/input.txt"));"#, "src/input.txt"),
            (JavaScript, "fs.readFileSync('/dev/stdin'); fs.readFileSync(0, 'utf8')", ""),
            (JavaScript, "fs.readFileSync(__dirname + '/input.txt')", "input.txt"),
        ] {
            let files = find(source, &tokens(source, language));
            let found: Vec<_> = files.inputs.iter().map(|file| file.path.as_str()).collect();
            assert_eq!(found.join(" "), paths, "{source}");
        }
    }

    #[test]
    fn a_path_out_of_the_scratch_folder_is_rewritten() {
        for path in [r"C:\Users\민수\a.txt", "/home/me/a.txt", "../../../../../a.txt"] {
            let source = format!("sys.stdin = open(r'{path}')");
            let files = find(&source, &tokens(&source, Python));
            assert_eq!(files.inputs[0].written, path);
            assert_eq!(edited(&source, files.edits), format!("sys.stdin = open(r'{STAND_IN}')"));
        }
    }
}
