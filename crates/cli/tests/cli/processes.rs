//! Nothing outlives a check: no process and no scratch folder.

use std::path::PathBuf;
use std::process::Command;
use std::thread::sleep;
use std::time::Duration;

use tempfile::TempDir;

use crate::support::{check_learner, run};

/// A folder that serves as the temporary one, with a file that living processes keep growing.
struct Watch(TempDir);

impl Watch {
    fn check(options: &str, habit: &str) -> (Self, Command) {
        let watch = Self(TempDir::new().unwrap());
        let mut command = check_learner("shark", options, habit);
        command.arg(watch.pulse_file()).envs(["TMPDIR", "TMP"].map(|name| (name, watch.0.path())));
        (watch, command)
    }

    fn pulse_file(&self) -> PathBuf {
        self.0.path().join("pulse")
    }

    fn pulse(&self) -> u64 {
        self.pulse_file().metadata().map_or(0, |file| file.len())
    }

    #[track_caller]
    fn assert_all_gone(&self) {
        sleep(Duration::from_millis(100));
        let pulse = self.pulse();
        sleep(Duration::from_millis(300));
        assert_eq!(self.pulse(), pulse, "a process is still running");
        assert!(
            self.0
                .path()
                .read_dir()
                .unwrap()
                .all(|entry| entry.unwrap().path() == self.pulse_file())
        );
    }
}

#[test]
fn a_time_out_ends_the_whole_tree() {
    let (watch, mut command) = Watch::check("--time-limit 0.5", "spawn-and-hang");
    assert!(run(&mut command).stdout.starts_with("TLE") && watch.pulse() > 0);
    watch.assert_all_gone();
}

#[test]
fn a_child_left_behind_neither_survives_nor_holds_up_the_check() {
    let (watch, mut command) = Watch::check("--cases 0", "spawn-and-leave");
    assert!(run(&mut command).ok().starts_with("AC"));
    watch.assert_all_gone();
}

/// Starts a check in a process group of its own, so that it may be signalled.
#[cfg(unix)]
fn start(command: &mut Command) -> std::process::Child {
    crate::support::spawn(std::os::unix::process::CommandExt::process_group(command, 0))
}

#[cfg(unix)]
fn signal(child: &std::process::Child, name: &str) {
    run(Command::new("sh").args(["-c", &format!("kill -{name} {}", child.id())])).ok();
}

#[test]
#[cfg(unix)]
fn a_signal_ends_the_whole_tree() {
    for name in ["INT", "QUIT", "TERM"] {
        let (watch, mut command) = Watch::check("--time-limit 50", "spawn-and-hang");
        let judge = start(&mut command);
        let has_begun = (0..6000).any(|_| {
            sleep(Duration::from_millis(10));
            watch.pulse() >= 20
        });
        signal(&judge, name);
        assert!(has_begun);
        assert_eq!(judge.wait_with_output().unwrap().status.code(), Some(130));
        watch.assert_all_gone();
    }
}

#[test]
#[cfg(unix)]
fn a_failure_is_shown_at_once_and_ctrl_c_keeps_it() {
    use std::io::{BufRead, BufReader};

    // Wrong on the first sample, and asleep on any case that is tried after it.
    let script = r#"read rolls; case $rolls in "1 2 3"*) echo 191;; 1) ;; *) sleep 50;; esac"#;
    let folder = TempDir::new().unwrap();
    let mut command = crate::support::puzzles("check yut --json --save . --time-limit 55 -- sh -c");
    let mut judge = start(command.arg(script).current_dir(&folder));
    let mut words = BufReader::new(judge.stderr.take().unwrap()).lines();
    assert!(words.next().unwrap().unwrap().starts_with("Wrong answer"));
    signal(&judge, "INT");
    let output = judge.wait_with_output().unwrap();
    let report: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!(
        (output.status.code(), &report["counterexample"]["expected"]),
        (Some(130), &190.into())
    );
    assert!(folder.path().join("yut-1.in").exists());
}

#[test]
#[cfg(unix)]
fn time_spent_suspended_is_not_charged_to_the_program() {
    let pause =
        r#"if mkdir once; then kill -STOP $PPID; sleep 3; kill -CONT $PPID; fi; exec "$0" shark"#;
    let folder = TempDir::new().unwrap();
    let mut command = crate::support::puzzles("check shark --cases 0 --time-limit 2 -- sh -c");
    // The kernel may hang up a whole group that has a stopped member, so the judge gets its own.
    std::os::unix::process::CommandExt::process_group(&mut command, 0);
    let outcome = run(command.args([pause, crate::support::PUZZLES]).current_dir(&folder));
    assert!(outcome.ok().starts_with("AC"));
}
