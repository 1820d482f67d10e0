//! The cases in a file or on stdin.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, ensure};
use reader::{Batch, Reader};
use tutor::Puzzle;
use views::bad_input;

use crate::language::{lang, tr};
use crate::terminal::Worded;

type Bytes = Box<dyn Read + Send>;

pub(crate) struct Input<P: Puzzle> {
    name: String,
    reader: Reader<Bytes, P::Case>,
}

/// The name and the bytes of a file, or of stdin for `-`.
fn open(path: &Path) -> anyhow::Result<(String, Bytes)> {
    if path == Path::new("-") {
        return Ok((tr!("stdin", "표준 입력"), Box::new(io::stdin())));
    }
    let name = path.display().to_string();
    ensure!(
        !path.is_dir(),
        tr!(
            "{name} is a folder: name the files in it",
            "{name}은(는) 폴더입니다. 그 안의 파일을 지정하세요"
        )
    );
    let file = File::open(path)
        .with_context(|| tr!("cannot open {name}", "{name} 파일을 열 수 없습니다"))?;
    Ok((name, Box::new(file)))
}

impl<P: Puzzle> Input<P> {
    pub(crate) fn open(path: &Path) -> anyhow::Result<Self> {
        open(path).map(|(name, bytes)| Self { name, reader: P::reader(bytes) })
    }

    pub(crate) fn with_count_allowed(self) -> Self {
        Self { reader: self.reader.with_count_allowed(), ..self }
    }

    /// Waits for one case, and adds those that are already here, up to about `most`.
    pub(crate) fn next_batch(&mut self, most: usize) -> Batch<P::Case, anyhow::Error> {
        let Batch { cases, end } = self.reader.next_batch(most);
        Batch { cases, end: end.map(|end| end.map_err(|error| worded::<P>(error, &self.name))) }
    }

    pub(crate) fn read_all(self) -> anyhow::Result<Vec<P::Case>> {
        self.reader.read_all().map_err(|error| worded::<P>(error, &self.name))
    }
}

fn worded<P: Puzzle>(error: reader::Error, name: &str) -> anyhow::Error {
    match error {
        reader::Error::Io(error) => anyhow::Error::new(error)
            .context(tr!("cannot read {name}", "{name}을(를) 읽을 수 없습니다")),
        reader::Error::Bad(bad) => Worded(bad_input::describe(&bad, name, P::NAME, lang())).into(),
    }
}
