//! A few lines that make a program show its board.

use tutor::Language;

use crate::lang::Lang;
use crate::layout::indented;
use crate::say;

/// A sentence on what to paste and where, and under it the lines. With no source, the language is
/// unknown and the lines are C's.
pub(crate) fn lines_to_paste(language: Option<Language>, lang: Lang) -> String {
    // Java refuses a second `i` inside the program's own loop over one.
    let cell = if language == Some(Language::Java) { "board[i_][j_]" } else { "board[i][j]" };
    let sentence = say!(
        lang,
        "To find the first wrong step, paste this after each fish's move, with your own name for \
         a cell's fish in place of {cell}, and check again.",
        "물고기 한 마리가 이동한 직후에 아래 코드를 넣고 다시 채점하면 처음 틀린 곳을 찾아 \
         줍니다. {cell}는 그 칸의 물고기 번호로 바꾸세요.",
    );
    format!("{sentence}\n{}", indented(code(language.unwrap_or(Language::C))))
}

/// Stderr is no part of the answer, so the lines can stay in.
fn code(language: Language) -> &'static str {
    match language {
        Language::C => {
            "for (int i = 0; i < 4; i++) for (int j = 0; j < 4; j++)\n    \
             fprintf(stderr, \"%d%c\", board[i][j], j < 3 ? ' ' : '\\n');"
        }
        Language::Cpp => {
            "for (int i = 0; i < 4; i++) for (int j = 0; j < 4; j++)  // #include <cstdio>\n    \
             fprintf(stderr, \"%d%c\", board[i][j], j < 3 ? ' ' : '\\n');"
        }
        Language::Java => {
            "for (int i_ = 0; i_ < 4; i_++) for (int j_ = 0; j_ < 4; j_++)\n    \
             System.err.print(board[i_][j_] + (j_ < 3 ? \" \" : \"\\n\"));"
        }
        // An `import sys` in a function would break the uses of `sys` above it there.
        Language::Python => {
            "from sys import stderr as stderr_\n\
             print([board[i][j] for i in range(4) for j in range(4)], file=stderr_)"
        }
        Language::JavaScript => {
            "for (let i = 0; i < 4; i++)\n    console.error([0, 1, 2, 3].map((j) => board[i][j]).join(\" \"));"
        }
        Language::Rust => {
            "for i in 0..4 { eprintln!(\"{:?}\", [0, 1, 2, 3].map(|j| board[i][j])); }"
        }
    }
}
