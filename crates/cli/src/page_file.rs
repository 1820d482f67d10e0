//! The file that `--html` names. It may replace an older page, and nothing else.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use same_file::Handle;

use crate::language::tr;
use crate::whole_file;

/// A place where a page may be written.
pub(crate) struct PageFile<'a>(&'a Path);

impl<'a> PageFile<'a> {
    /// Checks the place before any work is done. `inputs` are the files that the command reads,
    /// with `-` for stdin.
    pub(crate) fn new(path: &'a Path, inputs: &[PathBuf]) -> anyhow::Result<Self> {
        let name = path.display();
        ensure!(
            path != Path::new("-"),
            tr!(
                "--html writes a file, not stdout: give it a name such as play.html",
                "--html은 표준 출력이 아닌 파일에 씁니다. play.html 같은 이름을 주세요"
            )
        );
        ensure!(
            !path.is_dir(),
            tr!(
                "{name} is a folder: --html takes the name of the page to write",
                "{name}은(는) 폴더입니다. --html에는 만들 페이지의 이름을 주세요"
            )
        );
        ensure!(
            !inputs.iter().any(|input| is_same_file(path, input)),
            tr!(
                "{name} is the input: give --html another name",
                "{name}은(는) 입력 파일입니다. --html에 다른 이름을 주세요"
            )
        );
        if path.is_symlink() && !is_device(path) {
            ensure!(
                path.canonicalize().is_ok_and(|target| is_page(&target)),
                tr!(
                    "{name} is a link that leads to no .html file: give --html another name",
                    "{name}은(는) .html 파일을 가리키지 않는 링크입니다. --html에 다른 이름을 주세요"
                )
            );
        } else {
            // In `--html input.txt`, the page's name was most likely forgotten.
            ensure!(
                !path.is_file() || is_page(path),
                tr!(
                    "{name} exists and is no .html file: --html takes the name of the page to write",
                    "{name}은(는) 이미 있고 .html 파일이 아닙니다. --html에는 만들 페이지의 이름을 주세요"
                )
            );
        }
        if !is_device(path) {
            whole_file::try_place(path).with_context(|| unwritable(path))?;
        }
        Ok(Self(path))
    }

    pub(crate) fn write(&self, html: &str) -> anyhow::Result<()> {
        let written = match self.0 {
            path if is_device(path) => fs::write(path, html),
            path if path.is_file() => whole_file::replace(path, html),
            path => whole_file::create(path, html),
        };
        written.with_context(|| unwritable(self.0))
    }
}

fn unwritable(path: &Path) -> String {
    let name = path.display();
    tr!("cannot write {name}", "{name}에 쓸 수 없습니다")
}

fn is_same_file(path: &Path, input: &Path) -> bool {
    // Opening a named pipe would wait for its writer.
    let open = |path: &Path| path.is_file().then(|| Handle::from_path(path).ok()).flatten();
    let input = if input == Path::new("-") { Handle::stdin().ok() } else { open(input) };
    input.is_some() && input == open(path)
}

fn is_device(path: &Path) -> bool {
    path.exists() && !path.is_file()
}

fn is_page(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default();
    extension.eq_ignore_ascii_case("html") || extension.eq_ignore_ascii_case("htm")
}
