//! Real sources with real habits: the logic is judged, and the habit is named.

use crate::support::{Source, YUT, has_tool, summary};

pub(crate) const C: &str = include_str!("../fixtures/yut.c");
pub(crate) const PYTHON: &str = include_str!("../fixtures/yut.py");
pub(crate) const JAVA: &str = include_str!("../fixtures/yut.java");
pub(crate) const NODE: &str = include_str!("../fixtures/yut.js");
const MAIN: &str = "int main(void) {";
pub(crate) const PRINT: &str = r#"printf("%d", play(0));"#;

pub(crate) fn c_with(start: &str, end: &str) -> String {
    C.replace(MAIN, &format!("{MAIN} {start}")).replace(PRINT, &format!("{PRINT} {end}"))
}

pub(crate) fn report_on_sample(source: &Source, options: &str) -> serde_json::Value {
    source.on_sample(&format!("--json {options}")).json()
}

pub(crate) fn on_sample(name: &str, text: &str) -> String {
    summary(&report_on_sample(&Source::new(name, text), ""))
}

#[test]
fn a_wrong_program_with_habits_gets_its_cause_too() {
    if has_tool("gcc") {
        let start = r#"freopen("input.txt", "r", stdin); int t; scanf("%d", &t); for (int c = 1; c <= t; c++) {"#;
        let source = c_with(start, "puts(\"\"); }")
            .replace(r#"printf("%d", play"#, r##"printf("#%d %d", c, play"##)
            .replace("34,36,38", "34,38,38");
        let report = Source::new("a.c", source).check("--json").json();
        assert_eq!(summary(&report), "WA reads-file reads-case-count case-label");
        assert_eq!(report["causes_exact"], true);
        assert!(report["causes"][0]["text"].as_str().unwrap().contains("38"), "{report}");
    }
}

#[test]
fn visual_studio_and_other_dialects() {
    if !has_tool("g++") {
        return;
    }
    let studio = c_with("", r#"system("pause");"#)
        .replace("scanf", "scanf_s")
        .replace("int main", "void main");
    let report = Source::new("a.cpp", format!("#include \"stdafx.h\"\n{studio}"))
        .check("--json --cases 0")
        .json();
    assert_eq!(summary(&report), "PE system-pause windows-only");
    assert!(report["notes"][1]["text"].as_str().unwrap().contains("scanf_s, stdafx.h, void main"));
    assert_eq!(on_sample("a.c", &c_with("bool unused = true;", "")), "PE cpp-in-c-file");
    assert_eq!(on_sample("a.cpp", &format!("void old() throw(int) {{}}\n{C}")), "AC cpp-standard");
}

#[test]
fn what_only_another_library_allows_is_named_and_the_logic_judged() {
    if !has_tool("g++") {
        return;
    }
    let std = "#include <iostream>\nusing namespace std;\n";
    for (name, text, wanted, words) in [
        (
            "a.cpp",
            c_with("memset(at, 0, INT_MAX & 0);", ""),
            "PE missing-declaration",
            "\n#include <climits>  // INT_MAX\n#include <cstring>  // memset",
        ),
        (
            "a.c",
            c_with("at[0] = max(at[0], 0);", ""),
            "PE missing-declaration",
            "#define max(a, b)",
        ),
        ("a.c", C.replace("int main", "void main"), "PE windows-only", "to `int main`"),
        (
            "a.c",
            C.replace("int main(void)", "void main(int n, char *words[])"),
            "PE windows-only",
            "void main",
        ),
        (
            "a.cpp",
            format!("#include <math.h>\nint y1[2];\n{std}{}", C.replace("rolls", "move")),
            "PE name-clash",
            ": move, y1.",
        ),
        (
            "a.cpp",
            format!("{std}{}", c_with("", "oops;").replace("rolls", "move")),
            "CE name-clash",
            ": move.",
        ),
    ] {
        let report = report_on_sample(&Source::new(name, text), "");
        assert_eq!(summary(&report), wanted, "{report}");
        assert!(report["notes"][0]["text"].as_str().unwrap().contains(words), "{report}");
    }
}

#[test]
fn a_real_error_is_told_of_the_source_as_it_is() {
    if has_tool("g++") {
        let text = Source::new("a.cpp", c_with("memset(at, 0, 0); oops;", "")).check("").stdout;
        let errors: Vec<_> = text.lines().filter(|line| line.contains("error:")).collect();
        assert!(errors[0].contains("memset") && errors[1].contains("oops"), "{text}");
    }
}

#[test]
fn an_import_that_is_not_found_is_left_out_unless_it_is_used() {
    if has_tool("javac") {
        let unused = JAVA.replacen("import ", "import no.such.Pair;\nimport ", 1);
        assert_eq!(on_sample("a.java", &unused), "PE unresolved-import class-name");
        assert_eq!(on_sample("a.java", &format!("{unused}\nclass B {{ Pair p; }}")), "CE");
    }
}

#[test]
#[cfg(unix)]
fn the_surroundings_are_baekjoons() {
    use crate::support::feed;

    if !has_tool("gcc") || !has_tool("node") || !has_tool("javac") {
        return;
    }
    let demands =
        "volatile char deep[30 << 20]; deep[0] = 1; if (fseek(stdin, 0, SEEK_SET)) return 1;";
    assert_eq!(on_sample("a.c", &c_with(demands, "")), "AC");

    let coloured = Source::new("a.js", NODE);
    let outcome = feed(coloured.command("--case -").env("FORCE_COLOR", "1"), YUT);
    assert!(outcome.ok().starts_with("AC "));

    let guard = r#"if (System.getProperty("ONLINE_JUDGE") == null || System.getProperty("BOJ") == null) return;"#;
    let java = JAVA.replace("(String[] args) {", &format!("(String[] args) {{ {guard}"));
    assert_eq!(on_sample("a.java", &java), "AC class-name");
}

#[test]
fn undefined_behaviour_is_shown_even_when_accepted() {
    if has_tool("gcc") {
        let source = Source::new("a.c", format!("int risky(int x) {{ if (x) return 1; }}\n{C}"));
        let text = source.on_sample("").ok();
        assert!(text.contains("-Wreturn-type") && text.contains("a.c:1\n1 | int risky"), "{text}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn the_sanitizers_give_the_line() {
    if has_tool("gcc") {
        let source = C.replace(PRINT, "\nat[rolls[0] + 3] += 0;\nprintf(\"%d\", 113 + rolls[1]);");
        let text = Source::new("윷.c", source).check("").stdout;
        assert!(text.contains("sanitizers") && text.contains("윷.c:26\n"), "{text}");
    }
}

#[test]
fn a_missing_return_is_the_thing_to_fix() {
    if has_tool("g++") {
        let source = c_with("one(); two(); return 1;", "");
        let text = Source::new("a.cpp", format!("int one() {{}}\nint two() {{}}\n{source}"))
            .check("")
            .stdout;
        assert_eq!(text.matches("warns of undefined").count(), 1, "{text}");
        assert!(text.contains("a.cpp:2\n") && text.contains("Fix the missing"), "{text}");
    }
}

#[test]
fn a_program_that_wants_other_input_is_told_so() {
    if !has_tool("python3") {
        return;
    }
    let built_in = format!("import io, sys\nsys.stdin = io.StringIO({YUT:?})\n{PYTHON}");
    for (text, words) in
        [(format!("{PYTHON}\ninput()"), "read more cases"), (built_in, "the answer to sample 1")]
    {
        let report = Source::new("a.py", text).check("--json --cases 0").json();
        assert!(report["notes"][0]["text"].as_str().unwrap().contains(words), "{report}");
    }
}

#[test]
fn an_exception_is_cut_to_its_name_and_line() {
    let java = JAVA.replace("int best = 0;", "int best = (new int[9])[turn];");
    let node = NODE.replace("let to =", "let to = turn > 8 ? null.x :");
    let python = PYTHON.replace("NEXT[to]", "NEXT[to + 40]");
    for (tool, name, text, error, place) in [
        ("javac", "풀이.java", java, "ArrayIndexOutOfBoundsException", "풀이.java:12\n"),
        ("node", "풀이.js", node, "TypeError", "풀이.js:7\n"),
        ("python3", "풀이.py", python, "IndexError", "풀이.py:11\n"),
    ] {
        if has_tool(tool) {
            let shown = Source::new(name, text).check("").stdout;
            assert!(
                shown.starts_with("RE") && shown.contains(error) && shown.contains(place),
                "{shown}"
            );
            assert!(shown.lines().count() < 25, "{shown}");
        }
    }
}

#[test]
fn a_repair_does_not_change_what_a_program_does() {
    if has_tool("gcc") {
        let start = r#"char word[4], mark; int n = 0, m = 0;
            sscanf_s("ab 5% x 6 ! 7", "%3s %d%% %*s %d %c", word, 4, &n, &m, &mark, 1);
            if (word[1] != 'b' || n != 5 || m != 6 || mark != '!') return 1;"#;
        let text = c_with(start, "").replace(" scanf(", " scanf_s(");
        assert_eq!(on_sample("a.c", &text), "PE windows-only");
    }
}

#[test]
fn what_baekjoons_gcc_takes_is_right_with_any_gcc() {
    if !has_tool("g++") {
        return;
    }
    let old = c_with("int grid[2][2]; char *bytes = grid; long address = bytes; later();", "")
        .replace("int main", "main");
    assert_eq!(
        on_sample("a.c", &format!("{old}\nlater() {{ return; }}")),
        "AC undefined-behaviour"
    );
    for (header, line) in [("iostream", "std::uint64_t n = 0;"), ("bits/stdc++.h", "assert(1);")] {
        assert_eq!(on_sample("a.cpp", &format!("#include <{header}>\n{}", c_with(line, ""))), "AC");
    }
    let clash = c_with("map[0][0] = 1;", "");
    let clash = format!("#include <map>\nusing namespace std;\nint map[4][4];\n{clash}");
    assert_eq!(on_sample("a.cpp", &clash), "PE name-clash");
}
