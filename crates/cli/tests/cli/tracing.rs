//! The watched copy of a program, really built and run.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::Write;
use std::num::NonZeroUsize;
use std::time::Duration;

use flate2::Compression;
use flate2::write::GzEncoder;
use judge::{Judge, Options, Prepared, Submission};
use serde_json::{Value, json};
use tutor::step::{Finding, Observation, find};
use tutor::{Crash, Ending, Feed, Program, Run, Trace};

use crate::support::{Source, has_tool, puzzles, repository, run};

fn fixture(name: &str) -> String {
    fs::read_to_string(repository().join("crates/cli/tests/fixtures/tracing").join(name)).unwrap()
}

/// The copy's run on each input, and its records.
pub(crate) fn traces<const N: usize>(
    inputs: [String; N],
    name: &str,
    text: &str,
    tool: Option<&str>,
) -> [(Run, String); N] {
    let options = Options {
        jobs: NonZeroUsize::MIN,
        time_limit: Duration::from_secs(60),
        memory_limit: 1 << 30,
        input_file: None,
        tool: tool.map(Into::into),
    };
    let source = Source::new(name, text);
    let prepared =
        Judge::new(options).unwrap().prepare(&Submission::File(source.path.clone()), &|| false);
    let Prepared::Ready(runner, _) = prepared.unwrap() else { panic!("{name} does not build") };
    inputs.map(|text| {
        let feed = Feed { text, file: None, cases: 1, time_limit: None };
        let Some(Trace::Ran { run, records }) = pollster::block_on(runner.trace(&feed)).unwrap()
        else {
            panic!("{tool:?} refuses the copy of {name}")
        };
        (run, records)
    })
}

fn trace(name: &str, text: &str, tool: &str) -> (Run, Vec<Value>) {
    let [(run, records)] = traces([String::new()], name, text, Some(tool));
    (run, records.lines().map(|line| serde_json::from_str(line).unwrap()).collect())
}

#[test]
fn each_change_is_noted_on_its_own_line_and_nothing_else_is() {
    for (name, tool, output) in [
        ("changes.c", "gcc", "5"),
        ("changes.c", "clang", "5"),
        ("changes.cpp", "g++", "7"),
        ("changes.cpp", "clang++", "7"),
        ("Changes.java", "javac", "7"),
        ("changes.py", "python3", "7"),
    ] {
        if !has_tool(tool) {
            continue;
        }
        let text = fixture(name);
        let (run, records) = trace(name, &text, tool);
        assert_eq!(
            (run.ending, run.stdout.trim(), &*run.stderr),
            (Ending::Success, output, ""),
            "{tool}"
        );
        let marked = (1..).zip(text.lines()).skip(1).filter(|(_, line)| line.contains("noted"));
        let noted = records.iter().filter_map(|record| record["line"].as_u64());
        assert_eq!(
            noted.collect::<BTreeSet<_>>(),
            marked.map(|(number, _)| number).collect(),
            "{tool}"
        );
        assert_eq!(records.last(), Some(&Value::Null), "{tool}");
    }
}

#[test]
fn a_cut_is_marked_and_the_program_runs_on() {
    let loops = "for (int i = 0; i < 30000; i++) sea[0][0] = i % 2;";
    let c = format!("#include <stdio.h>\nint sea[4][4]; int main() {{ {loops} puts(\"end\"); }}");
    let java = format!(
        "class Main {{ public static void main(String[] words) {{ \
         int[][] sea = new int[4][4]; {loops} System.out.println(\"end\"); }} }}"
    );
    let python = "sea = [0] * 16\nfor i in range(30000):\n    sea[0] = i % 2\nprint('end')";
    for (name, text, tool) in
        [("a.c", &*c, "gcc"), ("a.java", &java, "javac"), ("a.py", python, "python3")]
    {
        if has_tool(tool) {
            let (run, records) = trace(name, text, tool);
            assert_eq!((run.stdout.trim(), records.last()), ("end", Some(&json!("cut"))), "{name}");
        }
    }
}

#[test]
fn records_survive_a_crash_and_a_flood() {
    let c =
        |end| format!("#include <stdio.h>\nint sea[4][4];\nint main() {{ sea[0][1] = 5;\n{end} }}");
    for (name, text, tool, ending) in [
        ("a.c", c("*(volatile int *)0 = 1;"), "gcc", Ending::Crash(Crash::BadAccess)),
        ("a.c", c("for (;;) printf(\"%999d\", 1);"), "gcc", Ending::Flooded),
        (
            "a.py",
            "sea = [[0] * 4 for _ in range(4)]\n\nsea[0][1] = 5\n1 / 0".into(),
            "python3",
            Ending::Status(1),
        ),
    ] {
        if has_tool(tool) {
            let (run, records) = trace(name, &text, tool);
            let seen: Vec<_> =
                records.iter().map(|it| json!([it["line"], it["rows"][0][1]])).collect();
            assert_eq!((run.ending, seen), (ending, vec![json!([3, [5]])]), "{text}");
        }
    }
}

/// The first wrong step on the samples, once `right` is made `wrong`.
fn step(name: &str, right: &str, wrong: &str) -> Value {
    let text = fixture(name);
    assert!(text.contains(right), "{name} lacks {right}");
    let source = Source::new(name, text.replace(right, wrong));
    let mut command = puzzles("check shark --json --time-limit 60 --case");
    let report = run(command.arg(repository().join("samples")).arg(&source.path)).json();
    assert_eq!(report["verdict"], "WA", "{report}");
    report["first_wrong_step"].clone()
}

#[test]
fn a_wrong_move_gets_its_line_and_right_boards_get_no_blame() {
    for (name, tool, shark_test, lines, answer) in [
        ("stack.c", "gcc", " || (r == sr && c == sc)", 21..=22, "hunt(&start, 0, 0)"),
        ("vectors.cpp", "g++", " && (nr != sr || nc != sc)", 19..=19, "hunt(map, 0, 0)"),
        (
            "Lists.java",
            "javac",
            " || r == sr && c == sc",
            29..=30,
            "hunt(sea, Arrays.asList(fish), 0, 0)",
        ),
    ] {
        if has_tool(tool) {
            let wrong = step(name, shark_test, "");
            let is_the_line = wrong["line"].as_u64().is_some_and(|line| lines.contains(&line));
            assert!(wrong["kind"] == "move" && is_the_line, "{name}: {wrong}");
            assert_eq!(step(name, answer, &format!("{answer} + 1")), Value::Null, "{name}");
        }
    }
}

#[test]
fn half_a_swap_is_not_blamed_when_the_last_fish_undoes_the_move_before() {
    if has_tool("python3") {
        let case = teen_shark::Case::new([
            7, 7, 2, 7, 4, 8, 1, 4, 3, 5, 6, 2, 11, 8, 15, 5, 16, 7, 9, 3, 10, 1, 8, 2, 13, 8, 5,
            2, 14, 8, 12, 4,
        ])
        .unwrap();
        let path = repository().join("crates/tutor/tests/steps/programs/redrawn.py");
        let [(_, records)] =
            traces([case.to_string()], "a.py", &fs::read_to_string(path).unwrap(), None);
        let finding = find(&case, Observation::Traced(&records));
        assert!(matches!(finding, Finding::AllRight(_)), "{finding:?}");
    }
}

#[test]
#[ignore = "it writes the traces that the tests of `tutor` read"]
fn record_the_missing_traces() {
    let folder = repository().join("crates/tutor/tests/steps");
    for row in fs::read_to_string(folder.join("cases.tsv")).unwrap().lines().skip(1) {
        let [name, program, sample, right, wrong, _] = row.split('\t').collect::<Vec<_>>()[..]
        else {
            panic!("{row}")
        };
        let path = folder.join(format!("traces/{name}.jsonl.gz"));
        if path.exists() {
            continue;
        }
        let text = fs::read_to_string(folder.join("programs").join(program)).unwrap();
        assert!(text.contains(right), "{program} lacks {right}");
        let case = teen_shark::cases::samples()[sample.parse::<usize>().unwrap() - 1];
        let [(_, records)] =
            traces([case.to_string()], program, &text.replacen(right, wrong, 1), None);
        let mut file = GzEncoder::new(File::create(path).unwrap(), Compression::best());
        // A search without end is wrong long before this.
        for record in records.split_inclusive('\n').take(2000) {
            file.write_all(record.as_bytes()).unwrap();
        }
        file.finish().unwrap();
    }
}
