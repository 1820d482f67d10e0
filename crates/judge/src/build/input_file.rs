//! Spots a source that reads its input from a file.

use super::language::Language;
use super::tokens::{Token, tokens};

const OPENERS: [&str; 13] = [
    "File",
    "FileInputStream",
    "FileReader",
    "Files",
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

/// The name of the file, if the source both opens one and holds what looks like its name.
pub(super) fn opened_by(source: &str, language: Language) -> Option<String> {
    let tokens = tokens(source, language);
    let opens = |token: &Token<'_>| matches!(token, Token::Word(word) if OPENERS.contains(word));
    let in_calls = (0..tokens.len()).filter(|&index| opens(&tokens[index])).flat_map(|index| {
        let call =
            tokens[index..].iter().take_while(|token| !matches!(token, Token::Symbol(')' | ';')));
        call.filter_map(text).take(1)
    });
    let elsewhere = tokens.iter().filter_map(text).filter(|name| name.contains(".txt"));
    let is_input = |name: &&str| {
        name.len() > 2
            && !name.contains("dev/stdin")
            && !name.contains("out")
            && !name.starts_with("utf")
    };
    let name = in_calls.chain(elsewhere).find(is_input).filter(|_| tokens.iter().any(opens))?;
    // `__dirname + "/input.txt"` is a relative name; "/home/me/input.txt" is not.
    let beside_source = name.strip_prefix('/').filter(|rest| !rest.contains('/'));
    Some(beside_source.unwrap_or(name).replace("\\\\", "\\"))
}

fn text<'a>(token: &Token<'a>) -> Option<&'a str> {
    if let Token::Text(text) = token { Some(text) } else { None }
}

#[cfg(test)]
mod tests {
    use super::*;
    use Language::{Cpp, Java, JavaScript, Python};

    #[test]
    fn names_the_file_that_is_really_opened() {
        for (language, source, name) in [
            (
                Cpp,
                r#"freopen("output.txt", "w", stdout); freopen("s_input.txt", "r", stdin);"#,
                Some("s_input.txt"),
            ),
            (Cpp, r#"ifstream in("입력");"#, Some("입력")),
            (Cpp, r#"// freopen("input.txt", "r", stdin);"#, None),
            (Python, "name = 'input.txt'\nsys.stdin = open(name)", Some("input.txt")),
            (Python, "# sys.stdin = open('input.txt')\nopen(0).read()", None),
            (Java, r#"System.setIn(new FileInputStream("src/input.txt"));"#, Some("src/input.txt")),
            (JavaScript, "fs.readFileSync('/dev/stdin'); fs.readFileSync(0, 'utf8')", None),
            (JavaScript, "fs.readFileSync(__dirname + '/input.txt')", Some("input.txt")),
        ] {
            assert_eq!(opened_by(source, language).as_deref(), name, "{source}");
        }
    }
}
