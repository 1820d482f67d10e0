//! What must change about a program's form before it is submitted.

use tutor::Habit;

use super::checked::Host;
use crate::lang::Lang;
use crate::say;
use crate::style::shown;

pub(super) fn text(habit: &Habit, lang: Lang) -> String {
    text_for(habit, Host::Terminal(""), lang)
}

pub(super) fn text_for(habit: &Habit, host: Host, lang: Lang) -> String {
    match habit {
        Habit::ReadsFile(name) => reads_file(&shown(name), lang),
        Habit::WritesFile(name) => {
            let name = shown(name);
            say!(
                lang,
                "The program opens the file {name} to write, and prints nothing on stdout. Print the \
                 answer on stdout before you submit.",
                "{name} 파일을 출력용으로 열고, 표준 출력에는 아무것도 쓰지 않습니다. 제출하기 전에 답을 \
                 표준 출력에 쓰도록 바꾸세요.",
            )
        }
        Habit::ReadsCount => reads_count(host, lang),
        Habit::IgnoresCount => say!(
            lang,
            "The program reads one case, but this format gives a count of cases, T, and then that \
             many. Read T first.",
            "케이스 하나만 읽지만, 이 형식은 테스트 케이스 개수 T를 먼저 주고 케이스 T개를 \
             줍니다. T부터 읽으세요.",
        ),
        Habit::CaseLabel => say!(
            lang,
            "The program prints `#1` before the answer. Baekjoon wants the number alone.",
            "답 앞에 `#1`을 출력합니다. 백준에서는 숫자만 출력해야 합니다.",
        ),
        Habit::NoCaseLabel => say!(
            lang,
            "This format wants one line for each case, counted from 1: `#1 33`, `#2 43`.",
            "이 형식에서는 `#1 33`, `#2 43`처럼 케이스마다 1부터 번호를 붙여 한 줄씩 출력해야 합니다.",
        ),
        Habit::ExtraOutput => say!(
            lang,
            "The program prints more than the answer. Remove the debug output before you submit, \
             or send it to stderr.",
            "답 말고도 출력하는 것이 있습니다. 제출하기 전에 디버그 출력을 지우거나 표준 \
             에러(stderr)로 보내세요.",
        ),
        Habit::NumberForm => say!(
            lang,
            "Print the answer as a plain whole number, with no sign, point or leading zero.",
            "답은 부호, 소수점, 앞자리 0 없이 정수 그대로 출력하세요.",
        ),
        Habit::WindowsOnly(names) => windows_only(names, lang),
        Habit::MissingLines(lines) => missing_lines(lines, lang),
        Habit::NameClash(names) => name_clash(&shown(&names.join(", ")), lang),
        Habit::UnusedImports(lines) => unused_imports(lines, lang),
        Habit::CppInC => say!(
            lang,
            "This is C++ in a .c file. Rename it to .cpp, and submit it as C++.",
            ".c 파일이지만 내용은 C++입니다. 확장자를 .cpp로 바꾸고, 제출 언어도 C++로 고르세요.",
        ),
        Habit::Standard(year) => say!(
            lang,
            "The source compiles as C++{year}, but not as C++17. Choose C++{year} when you submit.",
            "C++17로는 컴파일되지 않고 C++{year}(으)로는 됩니다. 제출 언어를 C++{year}(으)로 고르세요.",
        ),
        Habit::Pause => say!(
            lang,
            "`system(\"pause\")` was left out for this check. Remove it before you submit.",
            "`system(\"pause\")`는 빼고 채점했습니다. 제출하기 전에 지우세요.",
        ),
        Habit::BareMain => say!(
            lang,
            "Only Java 25 and later start a `main` of this form, and judges have older ones. Write \
             `public static void main(String[] args)`, inside `public class Main`.",
            "이런 형태의 `main`은 Java 25부터 실행되는데, 채점 서버의 Java는 그보다 오래된 버전입니다. \
             `public class Main` 안에 `public static void main(String[] args)`로 쓰세요.",
        ),
        Habit::ClassName(name) => {
            let name = shown(name);
            say!(
                lang,
                "The main class is {name}. Baekjoon wants it named Main, with no package.",
                "메인 클래스가 {name}입니다. 백준에 낼 때는 package 없이 이름을 Main으로 해야 합니다.",
            )
        }
    }
}

fn reads_file(name: &str, lang: Lang) -> String {
    say!(
        lang,
        "The program reads the file {name}, but a judge gives the input on stdin. Read stdin \
         before you submit.",
        "입력을 {name} 파일에서 읽지만, 채점 서버는 표준 입력으로 줍니다. 제출하기 전에 표준 \
         입력을 읽도록 바꾸세요.",
    )
}

fn reads_count(host: Host, lang: Lang) -> String {
    let finding = say!(
        lang,
        "The program first reads a count of cases, T, but Baekjoon's input has none. Remove that \
         before you submit.",
        "테스트 케이스 개수 T를 먼저 읽지만, 백준의 입력에는 T가 없습니다. 제출하기 전에 지우세요.",
    );
    if matches!(host, Host::Browser) {
        return finding;
    }
    say!(
        lang,
        "{finding} For SW Expert Academy, check with --format swea.",
        "{finding} SW Expert Academy 형식으로 채점하려면 --format swea를 붙이세요.",
    )
}

fn windows_only(names: &[String], lang: Lang) -> String {
    let list = shown(&names.join(", "));
    let finding = say!(
        lang,
        "The source uses what Visual Studio has and a judge's GCC lacks: {list}. Remove each, or \
         use its standard form, before you submit.",
        "Visual Studio에는 있지만 채점 서버의 GCC에는 없는 것을 씁니다: {list}. 제출하기 전에 \
         지우거나 표준 방식으로 바꾸세요.",
    );
    if names.iter().all(|name| name != "void main") {
        return finding;
    }
    say!(
        lang,
        "{finding} Change `void main` to `int main`, and return 0 from it.",
        "{finding} `void main`은 `int main`으로 바꾸고 0을 반환하세요.",
    )
}

fn missing_lines(lines: &[String], lang: Lang) -> String {
    let sentences = say!(
        lang,
        "The source uses names that nothing in it declares. Visual Studio forgives some of those, \
         but GCC does not. Put this at the top before you submit, as was done for this check:",
        "선언 없이 쓰는 이름이 있습니다. Visual Studio에서는 넘어가기도 하지만 GCC에서는 컴파일 \
         에러입니다. 아래 내용을 넣고 채점했으니, 제출하기 전에 소스 맨 위에 추가하세요.",
    );
    quoting(sentences, lines)
}

fn name_clash(names: &str, lang: Lang) -> String {
    say!(
        lang,
        "The source declares names that the compiler's library has too: {names}. That is a \
         compile error, so rename each before you submit.",
        "컴파일러의 라이브러리에 이미 있는 이름을 선언합니다: {names}. 이름이 겹치면 컴파일 \
         에러가 나니, 제출하기 전에 다른 이름으로 바꾸세요.",
    )
}

fn unused_imports(lines: &[String], lang: Lang) -> String {
    let sentences = say!(
        lang,
        "The source imports what the compiler cannot find, and does not need it. Remove this \
         before you submit, as was done for this check:",
        "컴파일러가 찾지 못하는데 쓰지도 않는 import가 있습니다. 아래 내용을 빼고 채점했으니, \
         제출하기 전에 지우세요.",
    );
    quoting(sentences, lines)
}

fn quoting(sentences: String, lines: &[String]) -> String {
    lines.iter().fold(sentences, |text, line| format!("{text}\n{}", shown(line)))
}
