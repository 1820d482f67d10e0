//! Input as people save it: what is read, and what is refused with which cause.

use encoding_rs::EUC_KR;

use crate::support::{SHARK, YUT, feed, puzzles, run};

#[track_caller]
fn assert_reads(puzzle: &str, input: impl AsRef<[u8]>, answers: &str) {
    let (outcome, shown) =
        (feed(&mut puzzles(puzzle), &input), String::from_utf8_lossy(input.as_ref()));
    let words: Vec<_> = outcome.stdout.lines().collect();
    assert_eq!((words.join(" ").as_str(), outcome.stderr.as_str()), (answers, ""), "{shown}");
}

#[test]
fn files_and_stdin_are_answered_in_order() {
    let mut command = puzzles("yut samples/yut-2.in - samples/yut-3.in");
    let outcome = feed(command.current_dir(crate::support::repository()), YUT.repeat(2));
    assert_eq!(outcome.ok(), "133\n190\n190\n214\n");
}

#[test]
fn layouts() {
    for separator in ["\t", "  ", ",", "; ", "\n", "\u{A0}", "\u{3000}", "\u{200B}", " | ", "\",\""]
    {
        assert_reads("shark", SHARK.replace(' ', separator), "33");
    }
    for ending in ["\r", " \r\n", "\n\n", " ", " / ", "},\n{", ", // a row\n"] {
        assert_reads("shark", SHARK.trim_end().replace('\n', ending), "33");
    }
    assert_reads("yut", "０１ ２ 003 4 1 2 3 4 1 2\x1a", "190");
}

#[test]
fn encodings() {
    let text = format!("예제 입력 1\r\n{YUT}예제 출력 1\r\n190");
    let utf16 = || "\u{FEFF}".encode_utf16().chain(text.encode_utf16());
    assert_reads("yut", utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>(), "190");
    assert_reads("yut", utf16().flat_map(u16::to_be_bytes).collect::<Vec<_>>(), "190");
    assert_reads("yut", EUC_KR.encode(&text).0, "190");
    assert_reads("yut", format!("\u{FEFF}{}", YUT.trim_end()).repeat(3), "190 190 190");
    assert_reads("yut", b"1\xA02\xA03 4 1 2 3 4 1 2", "190");
}

#[test]
fn labels() {
    for label in [
        "예제 입력 1 복사",
        "[BOJ] 17825번: 주사위 윷놀이",
        "17825 윷놀이",
        "Test case 3 of 10:",
        "#1",
        "1) 예제",
        "```text",
        "~~~",
        "=== 2 ===",
        "// 2020-10-05 12:30",
        "/*",
        "입출력 예",
        "제목: 주사위 윷놀이 (17825)",
        "int sea[4][4][2] =",
        "int dice[10] = {",
    ] {
        assert_reads("yut", format!("{label}\n{YUT}{label}\n{YUT}"), "190 190");
    }
    assert_reads("yut", format!("입력: {YUT}rolls = [{YUT}]"), "190 190");
    for name in ["a = [", "int[] dice = new int[]{", "let dice = vec![", "$dice = @(", "“"] {
        assert_reads("yut", format!("{name}{YUT}"), "190");
    }
    assert_reads("shark", format!("Input: {}", SHARK.replacen("7 6 ", "7 6\n", 1)), "33");
    assert_reads("yut", format!("rolls = [{}]", YUT.replace(' ', ",\n")), "190");
}

#[test]
fn marked_answers() {
    let rolls = YUT.trim_end();
    for answer in [
        " -> 190",
        "->190",
        " // 190",
        " 답: 190",
        " = 190",
        "\n정답 190",
        "\nOutput\n```\n190\n```",
    ] {
        assert_reads("yut", format!("{rolls}{answer}\n").repeat(2), "190 190");
    }
    assert_reads("shark", format!("{SHARK}{SHARK}Output:\n7\n33\n{SHARK}"), "33 33 33");
    let one_a_line = SHARK.replace(' ', "\n");
    assert_reads(
        "shark",
        format!("{one_a_line}답 33\n{one_a_line}출력 2\n9\n{one_a_line}"),
        "33 33 33",
    );
    assert_reads("yut", format!("{YUT}Output 190\n{}", YUT.replace(' ', "\n")), "190 190");
}

#[test]
fn lists_quotes_and_tables() {
    for mark in ["- ", "* ", "• ", "1. ", "12) ", "(3) ", "① ", "> ", ">> - "] {
        assert_reads("yut", format!("{mark}{YUT}").repeat(2), "190 190");
        let rows: Vec<_> = SHARK.lines().map(|row| [mark, row].concat()).collect();
        assert_reads("shark", rows.join("\n"), "33");
    }
    assert_reads("yut", format!("> {YUT}>> 190\n> {YUT}"), "190 190");
    let names = "abcdefghij".chars().map(|name| format!("눈 {name}")).collect::<Vec<_>>();
    assert_reads("yut", format!("{}\n{}", names.join(","), YUT.replace(' ', ",")), "190");
    let (rule, row) = ("|:-:".repeat(10), YUT.trim_end().replace(' ', " | "));
    assert_reads("yut", format!("| {} |\n{rule}|\n| {row} |", names.join(" | ")), "190");
    assert_reads("shark", format!("?? ?? 2\n{SHARK}?? ?? 2\n33\n"), "33");
    assert_reads("shark", SHARK.replace('\n', "\n# 2\n"), "33");
    assert_reads("shark", format!("/*\n{SHARK}*/"), "33");
}

#[test]
fn short_cases_are_never_joined() {
    for title in ["### 하나\n", "## 1\n", "#2\n", "// test 2\n", "- ", "1. ", "입력: "] {
        feed(&mut puzzles("yut"), format!("{title}1 2 3 4 1\n").repeat(2))
            .assert_refused("after 5 of 10");
    }
    for mark in ["1) ", "2. ", "(3) ", "[4] "] {
        feed(&mut puzzles("yut"), format!("{mark}{}", &YUT[2..])).assert_refused("9 of 10");
    }
}

#[test]
fn carets_line_up_under_hangul() {
    let outcome = feed(&mut puzzles("yut --lang ko"), "입력: 1 2 6");
    outcome.assert_refused("1번째 줄 9번째 글자\n1 | 입력: 1 2 6\n  |           ^\n");
}

#[test]
fn refusals_name_the_cause() {
    let three_rows = &SHARK[..SHARK.find("16").unwrap()];
    for (puzzle, input, cause) in [
        ("shark", three_rows.to_owned(), "the input ends after 24 of 32 numbers"),
        ("shark", format!("{three_rows}예제 2\n{SHARK}"), "a label comes after 24 of 32"),
        ("shark", SHARK.replace("3 1 1 8", "3 0 1 8"), "run 0 to 7"),
        ("shark", SHARK.replace("3 1 1 8", "3 1 8"), "line 2 has 7 numbers"),
        ("shark", SHARK.replace("3 1 1 8", "-1 -1 1 8"), "`-1` is no fish"),
        ("shark", format!("# {SHARK}"), "remove the comment mark"),
        ("shark", format!("{SHARK}33\n"), "put `->` before it"),
        ("shark", YUT.repeat(4), "looks like input for Dice Yut"),
        ("yut", SHARK.to_owned(), "looks like input for Teen Shark"),
        ("yut", format!("2\n{YUT}{YUT}"), "if it is a case count, remove it"),
        ("yut", format!("{}1 {YUT}", &YUT[2..]), "a case ends in the middle of line 2"),
        ("yut", format!("{} -> 190\n1\n", &YUT[2..19]), "an answer comes after 9 of 10"),
        ("yut", YUT.replace(' ', ""), "put spaces between"),
        ("yut", YUT.replace('4', "6"), "rolls are 1 to 5, not `6`"),
        ("yut", YUT.replace('4', "260"), "rolls are 1 to 5, not `260`"),
        ("yut", YUT.replace("3 4", "3.4"), "`3.4` is no whole number"),
        ("yut", YUT.replace('3', "+3"), "with no sign"),
        ("yut", format!("l{}{YUT}", &YUT[1..]), "`l` is no number"),
        ("yut", format!("one{}{YUT}", &YUT[1..]), "`one` is no number"),
        ("yut", format!("lO\n{YUT}"), "`lO` is no number"),
        ("yut", format!("{} // {YUT}", YUT.trim_end()), "this comment holds"),
        ("yut", format!("{YUT}-> 190\n5555555555\n"), "put spaces between"),
        ("yut", format!("{YUT}출력\n190\n11111 11111\n"), "rolls are 1 to 5"),
        ("yut", format!("입력: 11111 11111\n{YUT}"), "rolls are 1 to 5"),
        ("yut", format!("입력: 123412341\n{YUT}"), "is no number"),
        ("yut", String::new(), "no input; expected 10 numbers"),
        ("yut", "예제 입력 1\n".to_owned(), "no case in the input"),
        ("yut", "1\0 \0".to_owned(), "binary data"),
    ] {
        feed(&mut puzzles(puzzle), input).assert_refused(cause);
    }
}

#[test]
fn a_message_points_at_the_place_after_the_earlier_answers() {
    let outcome = feed(&mut puzzles("shark"), SHARK.repeat(3) + &SHARK.replace("12", "7"));
    let message = "\
error: fish 7 appears twice, and fish 12 is missing
  --> stdin, line 13, column 1
13 | 7 6 2 3 15 6 9 8
   | ^
  --> stdin, line 16, column 14
16 | 16 1 8 7 5 2 7 2
   |              ^
";
    assert_eq!(
        (outcome.code, &*outcome.stdout, &*outcome.stderr),
        (Some(2), "33\n33\n33\n", message)
    );
}

#[test]
fn excerpts_are_escaped_and_cut() {
    let outcome =
        feed(&mut puzzles("yut"), format!("{0}1 2 \x1b[2J\u{202E}{0}3", " ".repeat(5000)));
    outcome.assert_refused("1 2 \\u{1b}[2J\\u{202e}");
    assert!(outcome.stderr.lines().all(|line| line.len() < 100), "{outcome:?}");
}

#[test]
fn files_that_cannot_be_read() {
    run(&mut puzzles("yut no-such-file")).assert_refused("cannot open no-such-file");
    run(&mut puzzles("yut .")).assert_refused(". is a folder");
    run(&mut puzzles("yut 1 2 3")).assert_refused("the numbers go in a file or on stdin");
    run(&mut puzzles("shark --explain moves")).assert_refused("--explain=moves");
    run(&mut puzzles("yut tests/fixtures/yut.py")).assert_refused("puzzles check yut");
}
