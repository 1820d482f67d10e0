//! Where `--html` writes, and where it does not.

use std::fs;
use std::path::Path;

use crate::support::{Outcome, YUT, check_learner, feed, puzzles, run};

fn draw(folder: &Path, args: &str, input: &str) -> Outcome {
    feed(puzzles(&format!("yut {args}")).current_dir(folder), input)
}

#[test]
fn a_page_takes_one_case_and_never_replaces_an_input() {
    let folder = tempfile::tempdir().unwrap();
    let (folder, path) = (folder.path(), |name| folder.path().join(name));
    fs::write(path("in.html"), YUT).unwrap();
    fs::hard_link(path("in.html"), path("link.txt")).unwrap();

    draw(folder, "--html out.html", &YUT.repeat(2)).assert_refused("one case");
    draw(folder, "--html out.html --play 5", YUT).assert_refused("no piece 5");
    assert!(!path("out.html").exists());
    draw(folder, "link.txt --html ./in.html", "").assert_refused("is the input");
    let mut redirected = puzzles("yut --html in.html");
    redirected.current_dir(folder).stdin(fs::File::open(path("in.html")).unwrap());
    assert_eq!(redirected.output().unwrap().status.code(), Some(2));
    assert_eq!(fs::read_to_string(path("in.html")).unwrap(), YUT);

    for _again in 0..2 {
        assert_eq!(draw(folder, "in.html --html out.html", "").ok(), "190\n");
    }
    assert!(!fs::read_to_string(path("out.html")).unwrap().contains("http"));
    assert_eq!(folder.read_dir().unwrap().count(), 3);
}

#[test]
fn only_a_page_is_replaced() {
    let folder = tempfile::tempdir().unwrap();
    let (folder, path) = (folder.path(), |name| folder.path().join(name));
    fs::write(path("empty.cpp"), "").unwrap();
    draw(folder, "--html empty.cpp", YUT).assert_refused("is no .html file");
    draw(folder, "--html -", YUT).assert_refused("not stdout");
    draw(folder, "--html .", YUT).assert_refused("is a folder");
    assert_eq!(folder.read_dir().unwrap().count(), 1);

    fs::hard_link(path("empty.cpp"), path("twin.html")).unwrap();
    draw(folder, "--html twin.html", YUT).ok();
    assert_eq!(fs::read_to_string(path("empty.cpp")).unwrap(), "");
}

#[test]
#[cfg(unix)]
fn a_link_is_followed_only_to_a_page() {
    let folder = tempfile::tempdir().unwrap();
    let (folder, path) = (folder.path(), |name| folder.path().join(name));
    for (target, link) in [("sol.cpp", "a.html"), ("missing.cpp", "b.html"), ("old.html", "c.html")]
    {
        std::os::unix::fs::symlink(target, path(link)).unwrap();
    }
    fs::write(path("sol.cpp"), "mine").unwrap();
    fs::write(path("old.html"), "old").unwrap();

    draw(folder, "--html a.html", YUT).assert_refused("is a link");
    draw(folder, "--html b.html", YUT).assert_refused("is a link");
    draw(folder, "--html c.html", YUT).ok();
    assert_eq!(fs::read_to_string(path("sol.cpp")).unwrap(), "mine");
    assert!(!path("missing.cpp").exists() && path("c.html").is_symlink());
    assert!(fs::read_to_string(path("old.html")).unwrap().starts_with("<!doctype html>"));
}

#[test]
fn a_place_that_takes_no_page_is_refused_before_the_check() {
    let outcome = run(&mut check_learner("yut", "--html no-such-folder/a.html", "right"));
    outcome.assert_refused("cannot write");
    assert_eq!(outcome.stdout, "");
}

#[test]
#[cfg(unix)]
fn a_replaced_page_keeps_its_mode() {
    use std::os::unix::fs::PermissionsExt;

    let folder = tempfile::tempdir().unwrap();
    let page = folder.path().join("a.html");
    fs::write(&page, "old").unwrap();
    fs::set_permissions(&page, fs::Permissions::from_mode(0o600)).unwrap();
    draw(folder.path(), "--html a.html", YUT).ok();
    assert_eq!(page.metadata().unwrap().permissions().mode() & 0o777, 0o600);
}

#[test]
#[cfg(unix)]
fn a_full_disk_leaves_no_half_of_a_file() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("old.html"), "old").unwrap();
    for (blocks, args) in
        [(1, "yut --html new.html"), (1, "yut --html old.html"), (0, "gen yut --seed 1 --save .")]
    {
        let script = format!("trap '' XFSZ; ulimit -f {blocks}; exec \"$0\" {args}");
        let mut shell = std::process::Command::new("sh");
        shell.args(["-c", &script, crate::support::PUZZLES]).env("PUZZLES_LANG", "en");
        feed(shell.current_dir(&folder), YUT).assert_refused("cannot write");
    }
    assert_eq!(folder.path().read_dir().unwrap().count(), 1);
    assert_eq!(fs::read_to_string(folder.path().join("old.html")).unwrap(), "old");
}
