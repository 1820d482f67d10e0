// Leads the files that a solution opens to its working folder, as `source::opened` describes.
use std::io::Write;
use std::path::{Path, PathBuf};

static WRITTEN: std::sync::Mutex<Vec<PathBuf>> = std::sync::Mutex::new(Vec::new());

fn place(path: &Path, is_written: bool) -> PathBuf {
    if path == Path::new("/dev/stdin") {
        return ".puzzles-stdin".into();
    }
    if path.starts_with("/dev") || path.starts_with("/proc") {
        return path.into();
    }
    let mut written = WRITTEN.lock().unwrap();
    if !written.iter().any(|known| known == path) {
        let log = std::fs::OpenOptions::new().create(true).append(true).open(".puzzles-log");
        writeln!(log.unwrap(), "{} {}", if is_written { 'w' } else { 'r' }, path.display()).unwrap();
        written.extend(is_written.then(|| path.into()));
    }
    match written.iter().position(|known| known == path) {
        Some(number) => format!(".puzzles-written-{number}").into(),
        None => ".puzzles-input".into(),
    }
}

pub fn reading<P: AsRef<Path>, R>(open: fn(PathBuf) -> R) -> impl Fn(P) -> R {
    move |path| open(place(path.as_ref(), false))
}

pub fn writing<P: AsRef<Path>, R>(create: fn(PathBuf) -> R) -> impl Fn(P) -> R {
    move |path| create(place(path.as_ref(), true))
}

pub fn writing_all<P: AsRef<Path>, T, R>(write: fn(PathBuf, T) -> R) -> impl Fn(P, T) -> R {
    move |path, text| write(place(path.as_ref(), true), text)
}
