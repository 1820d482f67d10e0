//! Sources in each language, saved as Korean learners save them.

use std::fs;

use encoding_rs::EUC_KR;

use crate::habits::{C, JAVA, NODE, PYTHON, on_sample, report_on_sample};
use crate::support::{Outcome, Source, has_tool, puzzles, repository, run, summary};

fn check(extension: &str, text: impl AsRef<[u8]>) -> Outcome {
    let source = Source::new(&format!("윷 놀이.{extension}"), text);
    let outcome = source.on_sample("");
    let folder = source.path.parent().unwrap();
    assert_eq!(folder.read_dir().unwrap().count(), 1, "the build left files behind");
    outcome
}

/// The source is accepted; with a stray bracket, it is refused under its own name.
#[track_caller]
fn assert_builds(tool: &str, extension: &str, source: &str, encode: fn(&str) -> Vec<u8>) {
    if !has_tool(tool) {
        return;
    }
    assert!(check(extension, encode(source)).ok().starts_with("AC "));
    let broken = check(extension, encode(&format!("{source}\n)")));
    let names_file = broken.stdout.contains(&format!("윷 놀이.{extension}"));
    assert!(broken.code == Some(1) && broken.stdout.starts_with("CE") && names_file, "{broken:?}");
}

fn cp949(text: &str) -> Vec<u8> {
    EUC_KR.encode(text).0.into_owned()
}

fn utf16(text: &str) -> Vec<u8> {
    format!("\u{FEFF}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect()
}

fn utf8_with_mark(text: &str) -> Vec<u8> {
    format!("\u{FEFF}{text}").into_bytes()
}

#[test]
fn c() {
    assert_builds("gcc", "c", C, cp949);
}

#[test]
fn cpp() {
    let needs_cpp20 = format!("#include <bits/stdc++.h>\nstd::span<int> unused;\n{C}");
    assert_builds("g++", "cpp", &needs_cpp20, utf16);
}

#[test]
fn python() {
    assert_builds("python3", "py", PYTHON, cp949);
}

#[test]
fn java() {
    assert_builds("javac", "java", JAVA, cp949);
}

#[test]
fn javascript() {
    assert_builds("node", "js", NODE, utf8_with_mark);
}

#[test]
fn rust() {
    assert_builds("rustc", "rs", include_str!("../fixtures/yut.rs"), utf8_with_mark);
}

#[test]
fn a_crash_shows_the_compilers_warnings() {
    if has_tool("g++") {
        let outcome = check("cpp", "#include <cstdlib>\nint go() {}\nint main() { abort(); }");
        assert!(
            outcome.stdout.contains("\nRE ") && outcome.stdout.contains("return-type"),
            "{outcome:?}"
        );
    }
}

#[test]
fn a_command_finds_its_script_from_the_scratch_folder() {
    if has_tool("python3") {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("sol.py"), "print(len(open('input.txt').read()))").unwrap();
        let mut command =
            puzzles("check yut --json --jobs 1 --input-file input.txt -- python3 sol.py");
        let report = run(command.current_dir(&folder)).json();
        assert_eq!(report["counterexample"]["output"].as_str().unwrap().trim(), "20");
    }
}

#[test]
fn an_invisible_character_is_named() {
    for (tool, name, text) in [
        ("gcc", "a.c", "\nint\u{A0}a;"),
        ("python3", "a.py", "\nabc\u{200B}= 1"),
        ("javac", "a.java", "class Main {\nint\u{3000}a; }"),
        ("node", "a.js", "\nlet\u{200B} a;"),
        ("rustc", "a.rs", "\nuse\u{A0}std; fn main() {}"),
    ] {
        if has_tool(tool) {
            let report = report_on_sample(&Source::new(name, text), "");
            assert_eq!(summary(&report), "CE invisible-character", "{name}");
            assert!(report["notes"][0]["text"].as_str().unwrap().contains("Line 2, column 4"));
        }
    }
}

#[test]
fn node_streams_stdin_under_any_package() {
    if has_tool("node") {
        let text = NODE.replace(r#"require("fs").readFileSync("/dev/stdin")"#, "input");
        let text = format!(
            r#"require("fs").createReadStream("/dev/stdin").on("data", (input) => {{ {text} }});"#
        );
        let source = Source::new("a.js", text);
        let folder = source.path.parent().unwrap();
        fs::write(folder.join("package.json"), r#"{"type":"module"}"#).unwrap();
        let mut command = source.command("--case");
        command.arg(repository().join("samples/yut-1.in"));
        run(command.envs(["TMPDIR", "TMP"].map(|name| (name, folder)))).ok();
    }
}

#[test]
fn a_main_that_only_java_25_starts_is_named() {
    if has_tool("javac") {
        // The verdict depends on the version: only the newest compiles it.
        assert!(on_sample("a.java", "void main() {}").contains(" bare-main"));
    }
}

#[test]
fn the_examples_are_cpp11() {
    for name in ["shark_wrong.cpp", "yut_wrong.cpp"].into_iter().filter(|_| has_tool("g++")) {
        let mut compiler = std::process::Command::new("g++");
        compiler.args(["-std=c++11", "-pedantic-errors", "-fsyntax-only"]);
        run(compiler.arg(repository().join("examples").join(name))).ok();
    }
}

/// Tools that are broken, old or foreign, as shell scripts.
#[cfg(unix)]
mod odd_tools {
    use std::os::unix::fs::PermissionsExt;

    use super::*;

    fn check_with(tool: &str, script: &str, name: &str, text: &str) -> Outcome {
        let source = Source::new(name, text);
        let tool = source.path.with_file_name(tool);
        fs::write(&tool, format!("#!/bin/sh\n{script}")).unwrap();
        fs::set_permissions(&tool, fs::Permissions::from_mode(0o755)).unwrap();
        let mut command = source.command("--json --case");
        run(command.arg(repository().join("samples/yut-1.in")).arg("--with").arg(tool))
    }

    #[test]
    fn one_that_cannot_compile_is_no_compile_error() {
        let script = "[ $1 = --version ] && exit\necho 'cannot execute cc1plus' >&2; exit 1";
        let outcome = check_with("g++", script, "a.cpp", C);
        outcome.assert_refused("cannot build even an empty program");
        outcome.assert_refused("cannot execute cc1plus");
    }

    #[test]
    fn a_full_disk_is_no_compile_error() {
        let script = "[ $1 = --version ] && exit\ngrep -q play solution.c || exit 0\n\
                      echo 'ld: No space left on device' >&2; exit 1";
        check_with("cc", script, "a.c", C).assert_refused("cannot write in the temporary folder");
    }

    #[test]
    fn an_old_one_is_used_as_far_as_it_goes_and_said_to_be_old() {
        if !has_tool("g++") {
            return;
        }
        let script = r#"for flag; do case $flag in -std=gnu++17 | -std=gnu++20)
            echo "g++: error: unrecognized command line option '$flag'" >&2; exit 1;; esac; done
            exec g++ -pedantic-errors "$@""#;
        let check = |text: &str| check_with("old-g++", script, "a.cpp", text);
        assert_eq!(summary(&check(C).json()), "AC");
        let refused = check(&format!("{C}\nvoid f() {{ auto [a, b, c, d] = at; typo; }}"));
        assert_eq!(summary(&refused.json()), "CE old-compiler");
        assert!(!refused.stderr.contains("unrecognized"), "{refused:?}");
    }

    #[test]
    fn a_javac_that_speaks_japanese_is_understood() {
        if has_tool("javac") {
            let script = r#"exec javac -J-Duser.language=ja "$@""#;
            let text = JAVA.replacen("import ", "import no.such.Pair;\nimport ", 1);
            let report = check_with("ja-javac", script, "a.java", &text).json();
            assert_eq!(summary(&report), "PE unresolved-import class-name");
        }
    }

    #[test]
    fn with_must_fit_the_source_and_work() {
        let source = Source::new("a.c", C);
        source.check("--with pypy3").assert_refused("for none of the sources");
        source.check("--with no-such-cc").assert_refused("no-such-cc");
    }
}
