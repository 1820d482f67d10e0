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
    let tokens = outside_conditionals(&tokens(source, language));
    let texts = || tokens.iter().filter_map(text);
    // Node solutions often choose between /dev/stdin on Linux and a file elsewhere.
    if cfg!(target_os = "linux") && texts().any(|text| text.contains("dev/stdin")) {
        return None;
    }
    let opens = |token: &Token<'_>| matches!(token, Token::Word(word) if OPENERS.contains(word));
    let in_calls = (0..tokens.len()).filter(|&index| opens(&tokens[index])).filter_map(|index| {
        let mut call =
            tokens[index..].iter().take_while(|token| !matches!(token, Token::Symbol(')' | ';')));
        call.find_map(text)
    });
    let is_input = |name: &&str| {
        name.len() > 2 && !["dev/stdin", "out", "utf"].iter().any(|part| name.contains(part))
    };
    let mut names = texts().filter(|name| name.contains(".txt")).chain(in_calls);
    let name = names.find(is_input).filter(|_| tokens.iter().any(opens))?;
    // `__dirname + "/input.txt"` is a relative name; "/home/me/input.txt" is not.
    let beside_source = name.strip_prefix('/').filter(|rest| !rest.contains('/'));
    Some(beside_source.unwrap_or(name).replace("\\\\", "\\"))
}

/// Drops what stands under `#ifdef LOCAL`, `#ifndef ONLINE_JUDGE` and the like.
fn outside_conditionals<'a>(tokens: &[Token<'a>]) -> Vec<Token<'a>> {
    let mut inside = false;
    let mut kept = Vec::new();
    for (index, &token) in tokens.iter().enumerate() {
        match tokens[index..] {
            [Token::Symbol('#'), Token::Word("if" | "ifdef" | "ifndef"), ..] => inside = true,
            [Token::Symbol('#'), Token::Word("endif"), ..] => inside = false,
            _ => kept.extend((!inside).then_some(token)),
        }
    }
    kept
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
            (Cpp, "#ifndef ONLINE_JUDGE\nfreopen(\"input.txt\", \"r\", stdin);\n#endif", None),
            (
                JavaScript,
                "fs.readFileSync(process.platform === 'linux' ? '/dev/stdin' : './input.txt')",
                (!cfg!(target_os = "linux")).then_some("./input.txt"),
            ),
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
