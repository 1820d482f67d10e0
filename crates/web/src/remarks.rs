//! Where a browser differs from Baekjoon, said only when it may matter to the program at hand.

use source::syntax::Syntax;
use tutor::{Crash, Ending, Language, Puzzle, Report, Verdict};
use views::{Lang, say};

use crate::guess::Choice;

/// For a language that the page cannot run.
pub(crate) fn needs_download(choice: Choice, lang: Lang) -> String {
    if choice == Choice::Java {
        return say!(
            lang,
            "Java cannot run in this page. Use the puzzles download: `puzzles check` takes Java.",
            "이 페이지에서는 Java를 실행할 수 없습니다. puzzles를 내려받아 `puzzles check`로 \
             채점하세요."
        );
    }
    say!(
        lang,
        "This page runs Python, C and C++. If your code is one of those, choose it above the \
         editor. For another language, use the puzzles download.",
        "이 페이지에서는 Python, C, C++만 실행할 수 있습니다. 그중 하나라면 편집기 위에서 언어를 \
         고르세요. 다른 언어는 puzzles를 내려받아 채점하세요."
    )
}

/// Why there is no verdict, if the program failed for something that only a browser lacks.
pub(crate) fn unsupported<P: Puzzle>(report: &Report<P>, lang: Lang) -> Option<String> {
    let stderr = report.failure.as_ref().map(|trial| &trial.run.stderr);
    let message = report.compile_error.as_ref().or(stderr)?;
    if message.contains("with exceptions disabled") {
        Some(say!(
            lang,
            "C++ exceptions (`try` and `throw`) do not work in this page, so it cannot judge \
             this program. Use the puzzles download.",
            "이 페이지에서는 C++ 예외(`try`, `throw`)를 쓸 수 없어 채점하지 못했습니다. puzzles를 \
             내려받아 채점하세요."
        ))
    } else if ["can't start new thread", "thread constructor failed"]
        .iter()
        .any(|words| message.contains(words))
    {
        Some(say!(
            lang,
            "Threads do not work in this page, so it cannot judge this program. Call the \
             function directly, or use the puzzles download.",
            "이 페이지에서는 스레드를 쓸 수 없어 채점하지 못했습니다. 함수를 직접 호출하거나, \
             puzzles를 내려받아 채점하세요."
        ))
    } else {
        None
    }
}

/// What the learner should know beside this report on `text`.
pub(crate) fn remarks<P: Puzzle>(
    report: &Report<P>,
    text: &str,
    language: Language,
    lang: Lang,
) -> Vec<String> {
    let (verdict, is_c) = (report.verdict(), language != Language::Python);
    let run = report.counterexample().map(|trial| &trial.run);
    let lacks_module = run.is_some_and(|run| run.stderr.contains("ModuleNotFoundError"));
    let ran = verdict != Verdict::CompileError;
    let is_unexplained = report.failure.is_some() && !report.is_explained();
    let remarks = [
        (is_c && !ran).then(|| {
            say!(
                lang,
                "This is Clang with libc++, for WebAssembly. What only GCC or one system has, \
                 such as `pb_ds` or signals, does not compile here.",
                "여기서는 WebAssembly용 Clang과 libc++로 컴파일합니다. `pb_ds`나 시그널처럼 GCC나 \
                 특정 운영체제에만 있는 기능은 컴파일되지 않습니다."
            )
        }),
        (is_c && ran && has_plain_long(text)).then(|| {
            say!(
                lang,
                "`long` has 32 bits here and 64 on Baekjoon. `long long` has 64 on both.",
                "`long`은 여기서 32비트이고 백준에서는 64비트입니다. `long long`은 둘 다 \
                 64비트입니다."
            )
        }),
        (is_c && (is_unexplained || verdict == Verdict::Accepted)).then(|| {
            say!(
                lang,
                "An index out of bounds seldom crashes here, and may on Baekjoon. The puzzles \
                 download can look for one after a wrong answer.",
                "배열 범위를 벗어나도 여기서는 대개 그대로 실행되지만, 백준에서는 런타임 에러가 날 수 \
                 있습니다. 내려받아 쓰는 puzzles는 답이 틀리면 범위 초과도 검사합니다."
            )
        }),
        run.is_some_and(|run| run.ending == Ending::Crash(Crash::BadAccess)).then(|| {
            say!(
                lang,
                "The call stack is smaller here: it holds thousands of calls, not millions.",
                "여기서는 호출 스택이 작아서 재귀 깊이가 수천 단계를 넘으면 런타임 에러가 날 수 있습니다."
            )
        }),
        lacks_module.then(|| {
            say!(
                lang,
                "Only Python's standard library is here, so NumPy is not.",
                "여기에는 Python 표준 라이브러리만 있습니다. NumPy는 쓸 수 없습니다."
            )
        }),
        (verdict == Verdict::TimeLimit).then(|| {
            say!(
                lang,
                "Times here are this device's, and say nothing of Baekjoon's limit.",
                "실행 시간은 이 기기에서 잰 것이므로 백준의 시간 제한과는 다릅니다."
            )
        }),
    ];
    remarks.into_iter().flatten().collect()
}

fn has_plain_long(text: &str) -> bool {
    Syntax::parse(text, Language::Cpp).is_some_and(|syntax| {
        let mut types = syntax.nodes().filter(|node| node.kind() == "sized_type_specifier");
        types.any(|node| {
            let name = syntax.text_of(node);
            name.matches("long").count() == 1 && !name.contains("double")
        })
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_long_whose_width_differs_is_remarked_on() {
        assert!(has_plain_long("unsigned long int key;"));
        assert!(!has_plain_long("long long key; long double ratio; // long ago\nint longest;"));
    }
}
