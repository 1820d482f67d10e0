//! Sources in each language, saved as Korean learners save them.

use std::fs;

use encoding_rs::EUC_KR;

use crate::support::{Outcome, Source, has_tool, puzzles, run};

const C: &str = include_str!("../fixtures/yut.c");
const PYTHON: &str = include_str!("../fixtures/yut.py");

fn check(extension: &str, text: impl AsRef<[u8]>) -> Outcome {
    let source = Source::new(&format!("윷 놀이.{extension}"), text);
    let outcome = source.check("--cases 0");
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
    assert!(check(extension, encode(source)).ok().starts_with("AC"));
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
    assert_builds("javac", "java", include_str!("../fixtures/yut.java"), cp949);
}

#[test]
fn javascript() {
    assert_builds("node", "js", include_str!("../fixtures/yut.js"), utf8_with_mark);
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
            outcome.stdout.starts_with("RE") && outcome.stdout.contains("return-type"),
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
