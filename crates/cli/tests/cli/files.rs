//! Whatever a program opens lies in the scratch folder, and the habit is named.

use std::fs;

use crate::habits::{C, JAVA, NODE, PRINT, PYTHON, c_with, on_sample, report_on_sample};
use crate::support::{Source, has_tool, summary};

const RUST: &str = include_str!("../fixtures/yut.rs");

/// Checks a source in which `HOME` stands for a folder of the learner's, whose `in.txt` holds
/// another case and whose `out.txt` must survive.
#[track_caller]
fn at_home(name: &str, text: &str) -> String {
    let home = tempfile::tempdir().unwrap();
    fs::write(home.path().join("in.txt"), "1 1 1 1 1 1 1 1 1 1\n").unwrap();
    fs::write(home.path().join("out.txt"), "mine").unwrap();
    let folder = home.path().to_str().unwrap().replace('\\', "/");
    let summary = on_sample(name, &text.replace("HOME", &folder));
    assert_eq!(fs::read_to_string(home.path().join("out.txt")).unwrap(), "mine");
    assert_eq!(home.path().read_dir().unwrap().count(), 2);
    summary
}

fn python_with(start: &str) -> String {
    format!("import os, sys\n{start}\n{PYTHON}")
}

fn java_with(start: &str) -> String {
    JAVA.replace("java.util.*;", "java.util.*; import java.io.*; import java.nio.file.*;")
        .replace("(String[] args) {", &format!("(String[] args) throws Exception {{ {start}"))
}

#[test]
fn c_and_cpp() {
    if !has_tool("g++") {
        return;
    }
    let joined = r#"char path[999]; sprintf(path, "%s/in.txt", "HOME"); freopen(path, "r", stdin);
        #define OUT(name) freopen("HOME/" name, "w", stdout)
        OUT("out.txt");"#;
    assert_eq!(at_home("a.c", &c_with(joined, "")), "PE reads-file writes-file");
    let optional = r#"if (fopen("HOME/in.txt", "r")) freopen("HOME/in.txt", "r", stdin);"#;
    assert_eq!(at_home("a.c", &c_with(optional, "")), "AC");

    let streams =
        c_with(r#"std::string home = "HOME"; In in(home + "/in.txt"); std::fstream out;"#, "")
            .replace(r#"scanf("%d", &rolls[i])"#, "in >> rolls[i]")
            .replace(PRINT, r#"out.open(home + "/out.txt", std::ios::out); out << play(0);"#);
    let streams = format!("#include <fstream>\ntypedef std::ifstream In;\n{streams}");
    assert_eq!(at_home("a.cpp", &streams), "PE reads-file writes-file");
}

#[test]
fn python() {
    if !has_tool("python3") {
        return;
    }
    for (start, wanted) in [
        (
            "os.chdir('HOME'); sys.stdin = open('in.txt'); sys.stdout = open('out.txt', 'w')",
            "PE reads-file writes-file",
        ),
        ("import pathlib; sys.stdin = (pathlib.Path('HOME') / 'in.txt').open()", "PE reads-file"),
        (r"sys.stdin = open(file='C:\\Users\\민수\\dev\\입력.txt')", "PE reads-file"),
        ("if os.path.exists('HOME/in.txt'): sys.stdin = open('HOME/in.txt')", "AC"),
        ("try: sys.stdin = open('HOME/in.txt')\nexcept OSError: pass", "AC"),
        ("import decimal, json; sys.stdin = open(0)", "AC"),
        ("sys.stdin = open('/dev/stdin')", "AC"),
        (
            "with open('HOME/log', 'w') as log: log.write(input())\nsys.stdin = open('HOME/log')",
            "AC",
        ),
    ] {
        assert_eq!(at_home("a.py", &python_with(start)), wanted, "{start}");
    }
}

#[test]
fn java() {
    if !has_tool("javac") {
        return;
    }
    let both = r#"String home = "HOME"; System.setIn(Files.newInputStream(Paths.get(home, "in.txt")));
        System.setOut(new PrintStream(new File(home, "out.txt")));"#;
    assert_eq!(at_home("a.java", &java_with(both)), "PE class-name reads-file writes-file");
    let optional = r#"File file = new File("HOME/in.txt"); new Scanner("no path").next();
        if (file.exists()) System.setIn(new FileInputStream(file));"#;
    assert_eq!(at_home("a.java", &java_with(optional)), "AC class-name");
}

#[test]
fn javascript_and_rust() {
    if !has_tool("node") || !has_tool("rustc") {
        return;
    }
    let node = NODE
        .replace(r#""/dev/stdin""#, r#"require("path").join("HOME", "in.txt")"#)
        .replace("console.log(", r#"require("fs").writeFileSync("HOME/out.txt", "" + "#);
    assert_eq!(at_home("a.js", &node), "PE reads-file writes-file");
    let rust = RUST.replace("std::io::stdin()", r#"std::fs::File::open("HOME/in.txt").unwrap()"#);
    assert_eq!(at_home("a.rs", &rust), "PE reads-file");
}

#[test]
fn a_file_that_the_judge_supplies_is_no_fault_but_another_is() {
    if has_tool("python3") {
        let source = Source::new("a.py", python_with("sys.stdin = open('../in.txt')"));
        let with = |name| summary(&report_on_sample(&source, &format!("--input-file {name}")));
        assert_eq!([with("../in.txt"), with("other.txt")], ["AC", "PE reads-file"]);
    }
}

#[test]
fn a_program_that_fails_anyway_has_the_habit_only_if_it_needs_the_file() {
    if !has_tool("gcc") || !has_tool("python3") {
        return;
    }
    let crash = |start| {
        let text = c_with(start, "").replace(PRINT, "return 1;");
        on_sample("a.c", &text)
    };
    assert_eq!(
        crash(r#"freopen("in.txt", "r", stdin); freopen("o", "w", stdout);"#),
        "RE reads-file writes-file"
    );
    assert_eq!(crash(r#"if (fopen("in.txt", "r")) freopen("in.txt", "r", stdin);"#), "RE");
    assert_eq!(on_sample("a.py", "open('in.txt').oops"), "RE reads-file exception");
}

#[test]
fn printf_and_an_unsynced_cout_come_in_a_terminals_order() {
    if !has_tool("g++") {
        return;
    }
    let output = |prints: &str| {
        let text = C.replace(PRINT, &format!("std::ios::sync_with_stdio(false); {prints}"));
        let source = Source::new("a.cpp", format!("#include <iostream>\n{text}"));
        report_on_sample(&source, "")["counterexample"]["output"]
            .as_str()
            .unwrap()
            .replace('\r', "")
    };
    // A line that is not ended waits, here as on a judge.
    let prints = r#"printf("%d\n", 7); printf("!"); std::cout << play(0) << "\n";"#;
    assert_eq!(output(prints), "7\n190\n!");
}
