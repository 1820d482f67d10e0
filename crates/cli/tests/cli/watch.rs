//! `--watch`.

use std::fs;
use std::io::{BufRead, BufReader, Read};
use std::path::Path;
use std::process::{Child, Command};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use serde_json::Value;

use crate::support::{Source, YUT, check_learner, has_tool, puzzles, spawn, summary};

const C: &str = include_str!("../fixtures/yut.c");
/// It is right on the first sample.
const CONSTANT: &str = "print(190)\n";

/// A running watch, which is killed however the test ends.
struct Watch {
    child: Child,
    reports: Receiver<Value>,
}

impl Watch {
    fn start(command: &mut Command) -> Self {
        let (mut child, (sender, reports)) = (spawn(command), mpsc::channel());
        let mut lines = BufReader::new(child.stdout.take().unwrap()).lines().map_while(Result::ok);
        std::thread::spawn(move || {
            lines.try_for_each(|line| sender.send(serde_json::from_str(&line).unwrap()))
        });
        Self { child, reports }
    }

    fn next(&self) -> Value {
        self.reports.recv_timeout(Duration::from_secs(200)).expect("a report")
    }

    fn next_verdict(&self) -> String {
        let report = self.next();
        let name = Path::new(report["program"].as_str().unwrap()).file_name().unwrap().display();
        format!("{name} {}", report["verdict"].as_str().unwrap())
    }
}

impl Drop for Watch {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}

/// As many editors save.
fn save(path: &Path, text: &str) {
    fs::write(path.with_extension("new"), text).unwrap();
    fs::rename(path.with_extension("new"), path).unwrap();
}

#[test]
fn each_save_is_checked_with_earlier_failures_first() {
    if !has_tool("gcc") {
        return;
    }
    let mistyped = C.replace("34,36,38", "34,38,38");
    let source = Source::new("a.c", &mistyped);
    let saved = source.path.with_file_name("saved");
    let mut watch = Watch::start(source.command("--watch --json --cases 0 --save").arg(&saved));
    let first = watch.next();
    save(&source.path, &(mistyped + "\n"));
    let second = watch.next();
    save(&source.path, C);
    let third = watch.next();
    let (mut stderr, mut words) = (watch.child.stderr.take().unwrap(), String::new());
    drop(watch);
    stderr.read_to_string(&mut words).unwrap();
    assert!(first["cases"].as_u64().unwrap() > 1 && second["cases"] == 1, "{first} {second}");
    assert_eq!([&first, &second, &third].map(summary), ["WA", "WA", "AC"]);
    assert!(words.contains("The earlier failures pass now"), "{words}");
    assert_eq!(first["counterexample"], second["counterexample"]);
    assert_eq!(saved.read_dir().unwrap().count(), 2, "one pair");
}

#[test]
fn a_changed_case_file_is_read_again() {
    let folder = tempfile::tempdir().unwrap();
    save(&folder.path().join("a.in"), YUT);
    let mut command = check_learner("yut", "--watch --json --case a.in", "debug-and-wrong");
    let watch = Watch::start(command.current_dir(&folder));
    assert_eq!(watch.next()["verdict"], "PE");
    save(&folder.path().join("a.in"), "5 5 5 5 5 5 5 5 5 5\n");
    assert_eq!(watch.next()["verdict"], "WA");
}

#[test]
fn new_sources_a_new_folder_and_a_new_link_are_seen() {
    if !has_tool("python3") {
        return;
    }
    let folder = tempfile::tempdir().unwrap();
    let path = |name| folder.path().join(name);
    fs::create_dir(path("group")).unwrap();
    save(&path("a.in"), YUT);
    save(&path("group/a.py"), CONSTANT);
    let mut command = puzzles("check yut group --watch --json --case a.in");
    let watch = Watch::start(command.current_dir(&folder));
    assert_eq!(watch.next_verdict(), "a.py AC");
    save(&path("group/b.py"), "print(191)\n");
    assert_eq!(watch.next_verdict(), "b.py WA");

    fs::rename(path("group"), path("old")).unwrap();
    fs::create_dir(path("group")).unwrap();
    save(&path("group/b.py"), CONSTANT);
    assert_eq!(watch.next_verdict(), "b.py AC");
    #[cfg(unix)]
    for (target, verdict) in [("old/b.py", "b.py WA"), ("old/a.py", "b.py AC")] {
        std::os::unix::fs::symlink(path(target), path("link")).unwrap();
        fs::rename(path("link"), path("group/b.py")).unwrap();
        assert_eq!(watch.next_verdict(), verdict);
    }
}
