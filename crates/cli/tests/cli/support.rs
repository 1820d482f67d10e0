//! Running the binary.

use std::env;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};

pub(crate) const PUZZLES: &str = env!("CARGO_BIN_EXE_puzzles");
pub(crate) const SHARK: &str =
    "7 6 2 3 15 6 9 8\n3 1 1 8 14 7 10 1\n6 1 13 6 4 3 11 4\n16 1 8 7 5 2 12 2\n";
pub(crate) const YUT: &str = "1 2 3 4 1 2 3 4 1 2\n";

#[derive(Debug)]
pub(crate) struct Outcome {
    pub(crate) code: Option<i32>,
    pub(crate) stdout: String,
    pub(crate) stderr: String,
}

impl Outcome {
    /// The stdout of a run that must have succeeded.
    #[track_caller]
    pub(crate) fn ok(self) -> String {
        assert_eq!(self.code, Some(0), "{self:?}");
        self.stdout
    }

    #[track_caller]
    pub(crate) fn assert_refused(&self, cause: &str) {
        assert!(
            self.code == Some(2) && self.stderr.contains(cause),
            "wanted {cause:?}, got {self:?}"
        );
    }

    #[track_caller]
    pub(crate) fn json(&self) -> serde_json::Value {
        serde_json::from_str(&self.stdout).unwrap_or_else(|_| panic!("no JSON: {self:?}"))
    }
}

/// The binary with these space-separated arguments.
pub(crate) fn puzzles(args: &str) -> Command {
    let mut command = Command::new(PUZZLES);
    command.args(args.split_whitespace()).env_remove("CLICOLOR_FORCE").env_remove("NO_COLOR");
    command.env("PUZZLES_LANG", "en");
    // Hints name the binary as it was started.
    #[cfg(unix)]
    std::os::unix::process::CommandExt::arg0(&mut command, "puzzles");
    command
}

/// Starts the command with all three streams piped.
pub(crate) fn spawn(command: &mut Command) -> Child {
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

pub(crate) fn feed(command: &mut Command, input: impl AsRef<[u8]>) -> Outcome {
    let mut child = spawn(command);
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref().to_vec());
    std::thread::spawn(move || stdin.write_all(&input));
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Outcome { code: output.status.code(), stdout: text(output.stdout), stderr: text(output.stderr) }
}

pub(crate) fn run(command: &mut Command) -> Outcome {
    feed(command, "")
}

/// The stored cases, as `gen` prints them.
pub(crate) fn suite(puzzle: &str) -> String {
    run(&mut puzzles(&format!("gen {puzzle} --suite"))).ok()
}

/// `puzzles check PUZZLE OPTIONS -- learner PUZZLE HABIT`.
pub(crate) fn check_learner(puzzle: &str, options: &str, habit: &str) -> Command {
    let mut command = puzzles(&format!("check {puzzle} {options} --"));
    command.arg(learner()).args([puzzle, habit]);
    command
}

/// A check's verdict and the ids of its notes, but for the one that a busy machine can add.
pub(crate) fn summary(report: &serde_json::Value) -> String {
    let notes = report["notes"].as_array().unwrap().iter().map(|note| &note["id"]);
    let words = [&report["verdict"]].into_iter().chain(notes).map(|word| word.as_str().unwrap());
    words.filter(|&word| word != "slow").collect::<Vec<_>>().join(" ")
}

/// A solution to yut, in a folder of its own with Hangul and a space in its name.
pub(crate) struct Source {
    pub(crate) path: PathBuf,
    _folder: tempfile::TempDir,
}

impl Source {
    pub(crate) fn new(name: &str, text: impl AsRef<[u8]>) -> Self {
        let folder = tempfile::Builder::new().prefix("내 풀이 ").tempdir().unwrap();
        let path = folder.path().join(name);
        std::fs::write(&path, text).unwrap();
        Self { path, _folder: folder }
    }

    pub(crate) fn command(&self, options: &str) -> Command {
        let mut command = puzzles("check yut --time-limit 60");
        command.arg(&self.path).args(options.split_whitespace());
        command
    }

    pub(crate) fn check(&self, options: &str) -> Outcome {
        run(&mut self.command(options))
    }

    /// One case is enough to show how a source is built.
    pub(crate) fn on_sample(&self, options: &str) -> Outcome {
        run(self.command(options).arg("--case").arg(repository().join("samples/yut-1.in")))
    }
}

pub(crate) fn learner() -> PathBuf {
    let examples = Path::new(PUZZLES).with_file_name("examples");
    let learner = examples.join("learner").with_extension(env::consts::EXE_EXTENSION);
    assert!(
        learner.exists(),
        "`cargo test --test` builds no example: run `cargo build --examples`"
    );
    learner
}

pub(crate) fn repository() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

/// Whether a tool works here. If not, the test says that it is skipped; in CI it fails.
pub(crate) fn has_tool(tool: &str) -> bool {
    let found =
        Command::new(tool).arg("--version").output().is_ok_and(|output| output.status.success());
    if !found {
        assert!(env::var_os("PUZZLES_SKIP_NOTHING").is_none(), "{tool} is missing");
        // Unlike `eprintln!`, this gets past the test harness.
        let test = std::thread::current();
        let _ = writeln!(io::stderr(), "SKIPPED {}: no {tool}", test.name().unwrap_or_default());
    }
    found
}
