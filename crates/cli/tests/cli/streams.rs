//! Pipes that stay open, never end, or close early.

use std::io::{BufRead, BufReader, Write};
use std::process::Child;
use std::thread;

use crate::support::{SHARK, YUT, feed, puzzles, run, spawn};

/// Writes `text` to the child over and over, until it stops reading.
fn flood(child: &mut Child, text: String) {
    let mut stdin = child.stdin.take().unwrap();
    thread::spawn(move || while stdin.write_all(text.as_bytes()).is_ok() {});
}

#[test]
fn an_answer_comes_while_the_pipe_is_open() {
    let mut child = spawn(&mut puzzles("shark"));
    let mut stdin = child.stdin.take().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    // Enough to see the threads take over.
    for ending in ["\n", "\r", "\r\n"].repeat(400) {
        stdin.write_all(SHARK.replace('\n', ending).as_bytes()).unwrap();
        assert_eq!(answers.next().unwrap().unwrap(), "33");
    }
    drop(stdin);
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_long_batch_keeps_its_order_up_to_a_bad_case() {
    let cases: Vec<_> = (0..40_000).map(teen_shark::cases::uniform).collect();
    let input: String = cases.iter().map(ToString::to_string).collect();
    let outcome = feed(&mut puzzles("shark"), input + "1 2 x\n" + SHARK);
    outcome.assert_refused("line 160001, column 5");
    assert!(
        cases
            .iter()
            .map(|case| teen_shark::best_score(case).to_string())
            .eq(outcome.stdout.lines())
    );
}

#[test]
fn an_endless_line_is_refused() {
    let mut child = spawn(&mut puzzles("yut"));
    flood(&mut child, "1 ".repeat(100));
    let output = child.wait_with_output().unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert!(String::from_utf8_lossy(&output.stderr).contains("longer than 64 KiB"));
}

#[test]
fn a_closed_stdout_ends_the_program_quietly() {
    for args in ["yut", "yut --explain", "gen shark --seed 1 --count 999999999999"] {
        let mut child = spawn(&mut puzzles(args));
        flood(&mut child, YUT.repeat(100));
        assert_eq!(BufReader::new(child.stdout.take().unwrap()).lines().take(5000).count(), 5000);
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()), "{args}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_failed_write_is_reported() {
    let mut shell = std::process::Command::new("sh");
    shell.args(["-c", "\"$0\" yut > /dev/full", crate::support::PUZZLES]);
    feed(&mut shell, YUT).assert_refused("cannot write to stdout");
}

#[test]
#[cfg(target_os = "linux")]
fn at_a_terminal_one_case_is_enough() {
    if !crate::support::has_tool("script") {
        return;
    }
    let mut script = std::process::Command::new("script");
    script.args(["-qec", "\"$PUZZLES\" yut", "/dev/null"]).env("PUZZLES", crate::support::PUZZLES);
    let mut child = spawn(&mut script);
    let mut keyboard = child.stdin.take().unwrap();
    keyboard.write_all(YUT.as_bytes()).unwrap();
    let screen = String::from_utf8(child.wait_with_output().unwrap().stdout).unwrap();
    assert!(screen.contains("Type or paste 10 numbers") && screen.ends_with("190\r\n"), "{screen}");
}

#[test]
fn help_shows_an_input_that_works() {
    for (puzzle, sample) in [("shark", SHARK), ("yut", YUT)] {
        let help = run(&mut puzzles(&format!("{puzzle} --help"))).ok();
        assert!(sample.lines().all(|row| help.contains(row)), "{help}");
    }
}
