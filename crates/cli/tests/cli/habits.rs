//! Real sources with real habits: the logic is judged, and the habit is named.

use crate::support::{Source, YUT, has_tool, repository, run, summary};

const C: &str = include_str!("../fixtures/yut.c");
const PYTHON: &str = include_str!("../fixtures/yut.py");
const JAVA: &str = include_str!("../fixtures/yut.java");
const NODE: &str = include_str!("../fixtures/yut.js");
const MAIN: &str = "int main(void) {";
const PRINT: &str = r#"printf("%d", play(0));"#;

fn c_with(start: &str, end: &str) -> String {
    C.replace(MAIN, &format!("{MAIN} {start}")).replace(PRINT, &format!("{PRINT} {end}"))
}

/// Four cases are enough to show a habit.
fn on_samples(name: &str, text: &str) -> String {
    let source = Source::new(name, text);
    summary(&run(source.command("--json --case").arg(repository().join("samples"))).json())
}

#[test]
fn files_in_place_of_stdin_and_stdout() {
    if !has_tool("gcc") || !has_tool("python3") {
        return;
    }
    let reads = Source::new("a.c", c_with(r#"freopen("../in.txt", "r", stdin);"#, ""));
    assert_eq!(reads.summary("--cases 0"), "PE reads-file");
    assert_eq!(reads.summary("--cases 0 --input-file ../in.txt"), "AC");
    let both =
        c_with(r#"freopen("C:\\sw\\a.txt", "r", stdin); freopen("b.txt", "w", stdout);"#, "");
    assert_eq!(on_samples("a.c", &both), "PE reads-file writes-file");
    let guarded = c_with("\n#ifndef BOJ\nfreopen(\"input.txt\", \"r\", stdin);\n#endif\n", "");
    assert_eq!(on_samples("a.c", &guarded), "AC");

    let python = |start: &str| on_samples("a.py", &format!("import os, sys\n{start}\n{PYTHON}"));
    let computed = "sys.stdin = open(os.path.join(os.path.dirname(__file__), 'data', 'x' + '1'))";
    assert_eq!(python(computed), "PE reads-file");
    assert_eq!(python("if os.path.exists('input.txt'): sys.stdin = open('input.txt')"), "AC");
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
    assert_eq!(on_samples("a.c", &c_with("bool unused = true;", "")), "PE cpp-in-c-file");
    assert_eq!(on_samples("a.cpp", &format!("void old() throw(int) {{}}\n{C}")), "AC cpp-standard");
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
        let report = Source::new(name, text).check("--json --cases 0").json();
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
        assert_eq!(on_samples("a.java", &unused), "PE unresolved-import class-name");
        assert_eq!(on_samples("a.java", &format!("{unused}\nclass B {{ Pair p; }}")), "CE");
    }
}

#[test]
#[cfg(unix)]
fn the_surroundings_are_baekjoons() {
    if !has_tool("gcc") || !has_tool("node") || !has_tool("javac") {
        return;
    }
    let demands =
        "volatile char deep[30 << 20]; deep[0] = 1; if (fseek(stdin, 0, SEEK_SET)) return 1;";
    assert_eq!(on_samples("a.c", &c_with(demands, "")), "AC");

    let coloured = Source::new("a.js", NODE);
    let outcome = run(coloured.command("--cases 0").env("FORCE_COLOR", "1"));
    assert!(outcome.ok().starts_with("AC"));

    let guard = r#"if (System.getProperty("ONLINE_JUDGE") == null || System.getProperty("BOJ") == null) return;"#;
    let java = JAVA.replace("(String[] args) {", &format!("(String[] args) {{ {guard}"));
    assert_eq!(on_samples("a.java", &java), "AC class-name");
}

#[test]
fn undefined_behaviour_is_shown_even_when_accepted() {
    if has_tool("gcc") {
        let source = Source::new("a.c", format!("int risky(int x) {{ if (x) return 1; }}\n{C}"));
        let text = source.check("--cases 0").ok();
        assert!(
            text.contains("-Wreturn-type") && text.contains("a.c, line 1: int risky"),
            "{text}"
        );
    }
}

#[test]
#[cfg(target_os = "linux")]
fn the_sanitizers_give_the_line() {
    if has_tool("gcc") {
        let source = C.replace(PRINT, "\nat[rolls[0] + 3] += 0;\nprintf(\"%d\", 113 + rolls[1]);");
        let text = Source::new("윷.c", source).check("").stdout;
        assert!(
            text.contains("sanitizers") && text.contains("윷.c, line 26: at[rolls[0] + 3]"),
            "{text}"
        );
    }
}

#[test]
fn a_missing_return_is_the_thing_to_fix() {
    if has_tool("g++") {
        let source = c_with("one(); two(); return 1;", "");
        let text = Source::new("a.cpp", format!("int one() {{}}\nint two() {{}}\n{source}"))
            .check("")
            .stdout;
        assert_eq!(text.matches("The compiler warns").count(), 1, "{text}");
        assert!(text.contains("line 2: int two") && text.contains("Fix the missing"), "{text}");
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
        ("javac", "풀이.java", java, "ArrayIndexOutOfBoundsException", "풀이.java, line 12"),
        ("node", "풀이.js", node, "TypeError", "풀이.js, line 7"),
        ("python3", "풀이.py", python, "IndexError", "풀이.py, line 11"),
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
#[cfg(unix)]
fn with_picks_the_tool_and_a_full_disk_is_no_compile_error() {
    use std::os::unix::fs::PermissionsExt;

    let source = Source::new("a.c", C);
    let compiler = source.path.with_file_name("full-cc");
    let script =
        "#!/bin/sh\n[ $1 = --version ] && exit\necho 'ld: No space left on device' >&2; exit 1";
    std::fs::write(&compiler, script).unwrap();
    std::fs::set_permissions(&compiler, std::fs::Permissions::from_mode(0o755)).unwrap();
    run(source.command("--with").arg(compiler))
        .assert_refused("cannot write in the temporary folder");
    source.check("--with pypy3").assert_refused("for none of the sources");
    source.check("--with no-such-cc").assert_refused("found no working no-such-cc");
}
