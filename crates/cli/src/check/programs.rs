//! The programs that the arguments name.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use anyhow::bail;
use judge::Submission;
use views::style::counted;

use super::args::Args;
use super::folders::{Below, sources_in};
use crate::language::tr;

pub(super) struct Program {
    pub(super) name: String,
    pub(super) submission: Submission,
}

impl Program {
    /// The paths that it is made of, or could be, as far as the arguments show.
    pub(super) fn paths(&self) -> Vec<PathBuf> {
        match &self.submission {
            Submission::File(file) => vec![file.clone()],
            Submission::Command(program, arguments) => {
                [program].into_iter().chain(arguments).map(PathBuf::from).collect()
            }
        }
    }

    /// Those of them that are files, or must be.
    pub(super) fn files(&self) -> Vec<PathBuf> {
        let is_named = matches!(self.submission, Submission::File(_));
        self.paths().into_iter().filter(|path| is_named || path.is_file()).collect()
    }
}

/// The programs to check, and what the user should know was left out.
pub(super) struct Listing {
    pub(super) programs: Vec<Program>,
    pub(super) remarks: Vec<String>,
}

pub(super) fn list(args: &Args) -> anyhow::Result<Listing> {
    let mut listing = Listing { programs: Vec::new(), remarks: Vec::new() };
    if let Some((program, arguments)) = args.command.split_first() {
        listing.programs.push(Program {
            name: args.command.join(&OsString::from(" ")).to_string_lossy().into_owned(),
            submission: Submission::Command(program.clone(), arguments.to_vec()),
        });
    }
    for path in &args.files {
        let files = if path.is_dir() {
            sources(path, args.recursive, &mut listing.remarks)?
        } else {
            vec![path.clone()]
        };
        listing.programs.extend(files.into_iter().map(|file| Program {
            name: file.display().to_string(),
            submission: Submission::File(file),
        }));
    }
    Ok(listing)
}

fn sources(
    folder: &Path,
    recursive: bool,
    remarks: &mut Vec<String>,
) -> anyhow::Result<Vec<PathBuf>> {
    let (mut sources, mut below, name) = (sources_in(folder)?, Below::default(), folder.display());
    let walked = below.add(folder);
    let remark = if recursive {
        walked?;
        sources.append(&mut below.sources);
        let builds: Vec<_> = below.builds.iter().map(|path| path.to_string_lossy()).collect();
        let builds = Some(builds.join(", ")).filter(|names| !names.is_empty());
        builds.map(|names| {
            tr!("Left out as build output: {names}", "빌드 결과물 폴더는 건너뜁니다: {names}")
        })
    } else {
        Some(below.sources.len()).filter(|&count| count > 0).map(|count| {
            let sources = counted(count as u64, "source");
            tr!(
                "Passed over {sources} in subfolders of {name}. Add --recursive to check subfolders too.",
                "{name}의 하위 폴더에 있는 소스 {count}개는 건너뜁니다. 함께 채점하려면 --recursive를 붙이세요.",
            )
        })
    };
    if sources.is_empty() {
        let error = tr!("the folder {name} holds no source", "{name} 폴더에 소스 파일이 없습니다");
        bail!([error].into_iter().chain(remark).collect::<Vec<_>>().join(". "));
    }
    remarks.extend(remark);
    Ok(sources)
}
