//! Finds the names that Java insists on: the file's, the class's to run, and those of imports.

use std::collections::BTreeSet;

use tutor::Language;

use super::tokens::{Token, tokens};

#[derive(Debug, PartialEq, Eq)]
pub(super) struct Outline {
    pub(super) file_name: String,
    /// With its package.
    pub(super) main_class: Option<String>,
}

pub(super) fn outline(source: &str) -> Outline {
    use Token::{Symbol, Word};
    let tokens = tokens(source, Language::Java);
    let (mut package, mut public_class, mut mains) = (String::new(), None, Vec::new());
    // One entry for each open brace: the class that it opens, if any.
    let (mut scopes, mut declared, mut public) = (Vec::new(), None, false);
    for start in 0..tokens.len() {
        match tokens[start..] {
            [Word("package"), ref name @ ..] => {
                for token in name.iter().take_while(|&&token| token != Symbol(';')) {
                    if let Word(part) = token {
                        package = format!("{package}{part}.");
                    }
                }
            }
            [Word("public"), ..] => public = scopes.is_empty(),
            [Word("class" | "interface" | "enum"), Word(name), ..]
            | [Word("record"), Word(name), Symbol('('), ..] => {
                declared = Some(name);
                public_class = public_class.or(public.then_some(name));
            }
            [Word("void"), Word("main"), Symbol('('), ..] => {
                mains.push(scopes.iter().flatten().copied().collect::<Vec<_>>().join("$"));
            }
            [Symbol('{'), ..] => scopes.push(declared.take()),
            [Symbol('}'), ..] => drop(scopes.pop()),
            _ => {}
        }
    }
    let file_class = public_class.unwrap_or("Main");
    let main = mains.iter().find(|class| *class == file_class).or(mains.first());
    // A `main` outside any class belongs to one that is named after the file.
    let main = main.map(|class| if class.is_empty() { file_class } else { class });
    Outline {
        file_name: format!("{file_class}.java"),
        main_class: main.map(|class| format!("{package}{class}")),
    }
}

/// The imports that `javac` refused, as cut from `source`; none if it refused anything else.
pub(super) fn refused_imports<'a>(source: &'a str, message: &str, file: &str) -> Vec<&'a str> {
    let numbers = message.lines().filter_map(|line| {
        line.strip_prefix(file)?.strip_prefix(':')?.split_once(": error")?.0.parse::<usize>().ok()
    });
    let imports = numbers.collect::<BTreeSet<_>>().into_iter().map(|number| {
        let line = source.lines().nth(number.checked_sub(1)?)?.trim();
        line.starts_with("import ").then_some(&line[..=line.find(';')?])
    });
    imports.collect::<Option<_>>().unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn finds_the_file_and_the_class_to_run() {
        for (source, file, main) in [
            ("class A { static void main(String[] a) {} }", "Main.java", Some("A")),
            (
                "package 삼성.boj; // public class No\n class Fish { char c = '{'; }\n\
                 public final class 상어 { enum E {} public static void main(String[] a) {} }",
                "상어.java",
                Some("삼성.boj.상어"),
            ),
            ("public class A { static class B { static void main() {} } }", "A.java", Some("A$B")),
            ("class T { void main() {} } class Main { void main() {} }", "Main.java", Some("Main")),
            ("class A { public class B {} String s = \"void main(\"; }", "Main.java", None),
        ] {
            let expected = Outline { file_name: file.into(), main_class: main.map(Into::into) };
            assert_eq!(outline(source), expected, "{source}");
        }
    }
}
