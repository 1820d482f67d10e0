//! The language of pasted code, which has no file name and may not compile.

use serde::{Deserialize, Serialize};
use source::syntax::Syntax;
use tsify::Tsify;
use tutor::Language;

/// A language as the page offers it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Choice {
    /// Python 3.
    Python,
    /// C.
    C,
    /// C++.
    Cpp,
    /// Java, which only the download can run.
    Java,
    /// Any other.
    Other,
}

impl Choice {
    pub(crate) fn of(language: Language) -> Self {
        match language {
            Language::Python => Self::Python,
            Language::C => Self::C,
            Language::Cpp => Self::Cpp,
            Language::Java => Self::Java,
            Language::JavaScript | Language::Rust => Self::Other,
        }
    }

    /// The language, and a name for a source in it, if a browser can run it.
    pub(crate) fn runnable(self) -> Option<(Language, &'static str)> {
        match self {
            Self::Python => Some((Language::Python, "main.py")),
            Self::C => Some((Language::C, "main.c")),
            Self::Cpp => Some((Language::Cpp, "main.cpp")),
            Self::Java | Self::Other => None,
        }
    }
}

/// The shape of its lines tells more than a parser's errors, which one missing brace can multiply.
pub(crate) fn guess(text: &str) -> Choice {
    let lines = || text.lines().map(str::trim);
    let ending_in = |ends: &[char]| lines().filter(|line| line.ends_with(ends)).count();
    let includes = |line: &str| {
        let header = line.strip_prefix('#').and_then(|rest| rest.trim().strip_prefix("include"));
        header.is_some_and(|header| header.trim().starts_with(['<', '"']))
    };
    let has_braces = ending_in(&[';', '{']) > ending_in(&[':']);
    if lines().any(includes) || (has_braces && text.contains("int main(")) {
        if is_plain_c(text) { Choice::C } else { Choice::Cpp }
    } else if !has_braces {
        Choice::Python
    } else if text.contains("static void main") {
        Choice::Java
    } else {
        Choice::Other
    }
}

/// C++ that passes for C here is still built as C++, once the C compiler has refused it.
fn is_plain_c(text: &str) -> bool {
    let Some(syntax) = Syntax::parse(text, Language::Cpp) else { return false };
    !syntax.nodes().any(|node| match (node.kind(), syntax.text_of(node)) {
        ("system_lib_string", header) => !header.ends_with(".h>") || header.contains("++"),
        ("primitive_type", "bool") | ("true", "true") | ("false", "false") => {
            !text.contains("stdbool.h")
        }
        (kind, _) => matches!(kind, "using_declaration" | "reference_declarator" | "::"),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pasted_code_is_known_by_its_shape() {
        for (text, language) in [
            ("print(33)", Choice::Python),
            (
                "# include the shark\nD = {\n 1: 2}\ndef go(:\n  x = 1; y = 2\nif x:\n",
                Choice::Python,
            ),
            ("#include <stdio.h>\nint main(void) { puts(\"a::b\"); }", Choice::C),
            ("#include<stdbool.h>\nbool seen = true;\nint main() {", Choice::C),
            ("#include <stdio.h>\nbool seen;\nint main() {}", Choice::Cpp),
            ("#include <stdio.h>\nvoid go(int &x) {}\nint main() {}", Choice::Cpp),
            ("# include <bits/stdc++.h>\nint main() {}", Choice::Cpp),
            ("#include <vector>\nint main() {", Choice::Cpp),
            ("int main() {\n  return 0;\n}", Choice::C),
            ("class Main {\n  public static void main(String[] a) {\n  }\n}", Choice::Java),
            ("const fs = require('fs');\nconsole.log(1);", Choice::Other),
            ("fun main() {\n  println(1)\n}", Choice::Other),
        ] {
            assert_eq!(guess(text), language, "{text}");
        }
    }
}
