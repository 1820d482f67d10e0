//! The lines that are offered for printing a board work in each language.

use serde_json::json;

use crate::support::{SHARK, Source, feed, has_tool, puzzles};

/// The first sample after the first meal. Each program swaps the cells `i` and `j` of each pair:
/// fish 1 and 2 move rightly, and fish 3 wrongly.
const BOARD: &str = "[[0, 2, 15, 9], [3, 1, 14, 10], [6, 13, 4, 11], [16, 8, 5, 12]]";
const SWAPS: &str = "[[5, 2], [1, 4], [1, 15]]";
const SWAP: &str =
    "t = board[i / 4][i % 4]; board[i / 4][i % 4] = board[j / 4][j % 4]; board[j / 4][j % 4] = t;";

#[track_caller]
fn assert_shows_the_step(tool: &str, name: &str, program: &str) {
    if !has_tool(tool) {
        return;
    }
    let check = |lines: &str| {
        let source = Source::new(name, program.replace("PASTE", lines));
        feed(puzzles("check shark --json --case -").arg(&source.path), SHARK)
    };
    let first = check("").stderr;
    let offer = first.split_once("paste this").unwrap_or_else(|| panic!("{first}")).1;
    let lines: Vec<_> =
        offer.lines().skip_while(|line| !line.ends_with("again.")).skip(1).collect();
    // Python's lines stand in a loop that is indented by two.
    let lines: Vec<_> = lines.iter().map(|line| format!("  {}", line.trim())).collect();
    let second = check(&lines.join("\n"));
    let step = &second.json()["first_wrong_step"];
    assert_eq!(json!([step["kind"], step["fish"]]), json!(["move", 3]), "{second:?}");
}

/// The body of `main` in C or Java.
fn braced() -> String {
    let [board, swaps] = [BOARD, SWAPS].map(|list| list.replace('[', "{").replace(']', "}"));
    format!(
        "int board[][4] = {board}, swaps[][4] = {swaps};
         for (int k = 0; k < 3; k++) {{ int i = swaps[k][0], j = swaps[k][1], {SWAP}\nPASTE\n}}"
    )
}

/// A source with `longjmp` is not traced.
#[test]
fn c() {
    let body = braced();
    let head =
        "#include <setjmp.h>\n#include <stdio.h>\nvoid leave(jmp_buf to) { longjmp(to, 1); }";
    let program = format!("{head}\nint main() {{ {body} puts(\"1\"); }}");
    assert_shows_the_step("gcc", "a.c", &program);
}

/// The tracer sees nothing in an initializer.
#[test]
fn java() {
    let body = braced().replace("[][4]", "[][]");
    let main = "public static void main(String[] a) { System.out.print(1); }";
    assert_shows_the_step(
        "javac",
        "a.java",
        &format!("class Main {{ static {{ {body} }} {main} }}"),
    );
}

#[test]
fn javascript() {
    let swap = SWAP.replace("/ 4", ">> 2");
    let program = format!(
        "const board = {BOARD}; for (const [i, j] of {SWAPS}) {{ let {swap}\nPASTE\n}} console.log(1)"
    );
    assert_shows_the_step("node", "a.js", &program);
}

#[test]
fn rust() {
    let program = format!(
        "fn main() {{ let mut board = {BOARD}; for [i, j] in {SWAPS} {{ let {SWAP}\nPASTE\n}} print!(\"1\") }}"
    );
    assert_shows_the_step("rustc", "a.rs", &program);
}

/// The tracer sees nothing in `exec`, so the lines are offered.
#[test]
fn python() {
    let swap = SWAP.replace('/', "//");
    let program = format!(
        "import sys\nexec('''\ndef main():\n sys.stdin.read()\n board = {BOARD}\n \
         for i, j in {SWAPS}:\n  {swap}\nPASTE\n print(1)\n''')\nmain()"
    );
    assert_shows_the_step("python3", "a.py", &program);
}
