//! The choice of language, and that nothing English is left in Korean.

use crate::support::{SHARK, check_learner, feed, puzzles, run};

fn is_korean(text: &str) -> bool {
    text.contains(|c| ('가'..='힣').contains(&c))
}

#[test]
fn the_flag_then_the_variable_then_the_locale() {
    for (args, variable, locale, korean) in [
        ("yut --lang ko", "en", "en_US.UTF-8", true),
        ("--lang=en yut", "ko", "ko_KR.UTF-8", false),
        ("yut", "ko", "en_US.UTF-8", true),
        #[cfg(target_os = "linux")]
        ("yut", "", "ko_KR.UTF-8", true),
        #[cfg(target_os = "linux")]
        ("yut", "", "fr_FR.UTF-8", false),
    ] {
        let mut command = puzzles(args);
        command.env("PUZZLES_LANG", variable).env("LC_ALL", locale).env_remove("LANGUAGE");
        assert_eq!(is_korean(&run(&mut command).stderr), korean, "{args} {variable} {locale}");
    }
    run(&mut puzzles("yut --lang fr")).assert_refused("en, ko");
}

#[test]
fn a_puzzle_has_other_names() {
    for name in ["19236", "상어"] {
        assert_eq!(feed(&mut puzzles(name), SHARK).ok(), "33\n");
        assert!(run(&mut puzzles(&format!("gen {name} --suite"))).ok().starts_with(SHARK));
    }
    let rules = |name| run(&mut puzzles(&format!("rules {name}"))).ok();
    assert!(rules("17825") == rules("yut") && rules("윷놀이") == rules("yut"));
}

#[test]
fn every_line_of_help_is_translated() {
    for command in ["", "shark", "yut", "check", "gen", "rules", "completions"] {
        let help = run(&mut puzzles(&format!("{command} --help --lang ko"))).ok();
        let is_prose = |line: &&str| {
            line.split(' ')
                .filter(|word| word.len() > 2 && word.chars().all(|c| c.is_ascii_lowercase()))
                .count()
                > 1
        };
        let english = help
            .lines()
            .filter(is_prose)
            .find(|line| !is_korean(line) && !line.starts_with("  puzzles"));
        assert!(
            english.is_none() && !help.contains("default") && !help.contains("Usage"),
            "{help}"
        );
    }
}

#[test]
fn errors_are_translated() {
    for (args, words) in [
        ("shrak", "비슷한 이름: shark"),
        ("check yut", "필요한 인자가 빠졌습니다"),
        ("gen yut --count x", "0 이상의 정수"),
        ("yut --json --explain", "함께 쓸 수 없는"),
        ("check yut no-such.py", "읽을 수 없습니다: 파일이나 폴더가 없습니다"),
    ] {
        run(&mut puzzles(&format!("{args} --lang ko"))).assert_refused(words);
    }
}

#[test]
fn a_report_changes_its_words_and_nothing_else() {
    let [english, korean] = ["en", "ko"].map(|lang| {
        run(&mut check_learner("yut", &format!("--json --seed 1 --lang {lang}"), "forty-unshared"))
    });
    for key in ["verdict", "cases", "counterexample", "diagnosis", "causes_exact"] {
        assert_eq!(english.json()[key], korean.json()[key]);
    }
    assert!(is_korean(korean.json()["causes"][0]["text"].as_str().unwrap()));
    let words = korean.stderr.split(|c: char| !c.is_ascii_alphabetic() && c != '-');
    let foreign: Vec<_> = words.filter(|word| word.trim_matches('-').len() > 3).collect();
    assert!(foreign.iter().all(|word| *word == "--watch"), "{foreign:?}");
}
