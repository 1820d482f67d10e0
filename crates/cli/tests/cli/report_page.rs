//! `check --html`.

use std::fs;
use std::process::Command;

use crate::support::{Source, check_learner, has_tool, puzzles, repository, run};

/// The page of a check, which is started in a folder of its own.
pub(crate) fn report(check: &mut Command) -> String {
    let folder = tempfile::tempdir().unwrap();
    run(check.current_dir(&folder));
    fs::read_to_string(folder.path().join("report.html")).unwrap()
}

pub(crate) fn learners_report(puzzle: &str, habit: &str, lang: &str) -> String {
    let options = format!("--seed 1 --cases 0 --html report.html --lang {lang}");
    report(&mut check_learner(puzzle, &options, habit))
}

fn players(page: &str) -> usize {
    page.matches(r#"<section class="player""#).count()
}

#[test]
fn a_cause_comes_with_both_plays() {
    for (puzzle, habit) in [("shark", "turns-clockwise"), ("yut", "no-collisions")] {
        let page = learners_report(puzzle, habit, "en");
        for part in [">WA<", ">Expected<", ">Cause<", r#"class="blame""#] {
            assert!(page.contains(part), "{puzzle}: {part}");
        }
        assert_eq!(players(&page), 2);
        assert!(!page.contains("http") && !page.contains('\x1b'));
    }
}

#[test]
fn a_play_is_shown_only_where_it_is_known() {
    assert_eq!(players(&learners_report("yut", "right", "ko")), 0);
    assert_eq!(players(&learners_report("yut", "deaf", "ko")), 1);
}

#[test]
fn a_programs_text_stays_text() {
    if !has_tool("python3") {
        return;
    }
    let source = Source::new("a&lt;.py", "print('<img src=x>'); raise ValueError('</pre><u>')");
    let other = Source::new("b.py", "print('<u>')");
    let mut check = puzzles("check yut --cases 0 --html report.html");
    let page = report(check.arg(&source.path).arg(&other.path));
    assert!(!page.contains("<img") && !page.contains("<u>") && !page.contains("a&lt;.py"));
    for part in ["&lt;img src=x&gt;", "&lt;/pre&gt;&lt;u&gt;", "a&amp;lt;.py", "#program-2"] {
        assert!(page.contains(part), "{part}");
    }
}

#[test]
fn a_wrong_step_comes_with_its_line_both_boards_and_its_branch() {
    if !has_tool("python3") {
        return;
    }
    // Moves fish without looking where they face.
    let program = "numbers = list(map(int, open(0).read().split()))
sea = [[numbers[8 * row + 2 * col] for col in range(4)] for row in range(4)]
sea[0][0] = 0
def swap(a, b):
    sea[a // 4][a % 4], sea[b // 4][b % 4] = sea[b // 4][b % 4], sea[a // 4][a % 4]  # <u>
for fish in range(1, 7):
    swap(sum(sea, []).index(fish), 15)
print(numbers[0])
";
    let source = Source::new("sol.py", program);
    let mut check = puzzles("check shark --html report.html --case");
    let page = report(check.arg(repository().join("samples/shark-1.in")).arg(&source.path));
    for part in
        ["first wrong step", "# &lt;u&gt;</mark>", r#"class="differs""#, "does otherwise here"]
    {
        assert!(page.contains(part), "{part}");
    }
    assert_eq!((page.matches("<figure>").count(), players(&page)), (2, 1));
}
