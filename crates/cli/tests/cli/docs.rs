//! The commands shown in the docs, run as they stand.
//!
//! In a `console` block, each `$ ` line is run and must print the lines below it. A line `...`
//! stands for any lines. Figures that depend on the machine's speed are not compared.

use std::fs;
use std::path::{Path, PathBuf};

use snapbox::Assert;

use crate::support::{feed, has_tool, puzzles, repository};

fn pages() -> Vec<PathBuf> {
    let docs = repository().join("docs").read_dir().unwrap().map(|entry| entry.unwrap().path());
    let docs = docs.filter(|path| path.extension().is_some_and(|extension| extension == "md"));
    docs.chain([repository().join("README.md")]).collect()
}

fn read(page: &Path) -> String {
    fs::read_to_string(page).unwrap()
}

#[test]
fn console_blocks_show_what_really_happens() {
    let folder = tempfile::tempdir().unwrap();
    for part in ["samples", "examples"] {
        fs::create_dir(folder.path().join(part)).unwrap();
        for file in repository().join(part).read_dir().unwrap().map(Result::unwrap) {
            fs::copy(file.path(), folder.path().join(part).join(file.file_name())).unwrap();
        }
    }
    let mut commands = 0;
    for text in pages().iter().map(|page| read(page)) {
        let blocks =
            text.split("```console").skip(1).map(|rest| rest.split("\n```").next().unwrap());
        for example in blocks.flat_map(|block| block.split("\n$ ").skip(1)) {
            let (command, shown) = example.split_once('\n').unwrap_or((example, ""));
            run_example(command, shown, folder.path());
            commands += 1;
        }
    }
    assert!(commands >= 10);
}

fn run_example(command: &str, shown: &str, folder: &Path) {
    let tools = [(".py", "python3"), (".cpp", "g++")];
    if tools.iter().any(|(ending, tool)| command.contains(ending) && !has_tool(tool)) {
        return;
    }
    let (input, command) = match command.split_once(" | ") {
        Some((echo, command)) => (echo.strip_prefix("echo ").unwrap().trim_matches('"'), command),
        None => ("", command),
    };
    let args = ["puzzles ", ".\\puzzles ", "cargo run --release -- "]
        .iter()
        .find_map(|name| command.strip_prefix(name));
    // The Korean guide is for a system whose language is Korean.
    let lang = if command.starts_with('.') { "ko" } else { "en" };
    let mut command = puzzles(args.expect(command));
    let outcome = feed(command.env("PUZZLES_LANG", lang).current_dir(folder), input);
    let printed = outcome.stdout + &outcome.stderr;
    let shown: Vec<_> = shown.trim_end().lines().map(without_timing).collect();
    Assert::new().normalize_paths(false).eq(printed.trim_end(), shown.join("\n"));
}

fn without_timing(line: &str) -> String {
    let mut marks = ["slowest run ", "최대 실행 시간 "].iter();
    match marks.find_map(|mark| Some(line.find(mark)? + mark.len())) {
        Some(end) => format!("{}[..]", &line[..end]),
        None => line.to_owned(),
    }
}

#[test]
fn links_lead_to_files() {
    for page in pages() {
        for link in read(&page).split("](").skip(1) {
            let target = link.split([')', '#']).next().unwrap();
            assert!(page.with_file_name("").join(target).exists(), "{}: {target}", page.display());
        }
    }
}

#[test]
fn every_diagnosis_is_listed() {
    let page = read(&repository().join("docs/suite.md"));
    let shark = teen_shark::Mistake::all().iter().map(|mistake| (mistake.id(), mistake.habit()));
    let yut = dice_yut::Mistake::all().iter().map(|mistake| (mistake.id(), mistake.habit()));
    for (id, habit) in shark.chain(yut) {
        assert!(page.contains(&format!("| `{id}` | {habit} |")), "{id}");
    }
}
