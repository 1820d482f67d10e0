//! Where a tool may be, when it is not on `PATH`.

use std::cmp::Reverse;
use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use super::Tool;
use super::known::Known;

/// Every such tool that exists, best first. Whether it works is not known yet.
pub(super) fn off_path(known: &'static Known) -> impl Iterator<Item = Tool> {
    let in_folders = known.folders.iter().flat_map(|pattern| folders(pattern)).flat_map(|folder| {
        let paths = known.names.iter().filter_map(|name| which::which(folder.join(name)).ok());
        paths.map(|path| beside_its_libraries(path, &folder)).collect::<Vec<_>>()
    });
    let has_cl = known.names.contains(&"cl");
    in_folders.chain(has_cl.then_some(visual_studio).into_iter().filter_map(|find| find()))
}

/// Of several versions, the newest comes first.
fn folders(pattern: &str) -> Vec<PathBuf> {
    let (root, rest) = pattern.split_once('/').unwrap_or((pattern, ""));
    let options = glob::MatchOptions { case_sensitive: false, ..glob::MatchOptions::new() };
    let below = |root: PathBuf| {
        let root = glob::Pattern::escape(root.to_str()?);
        glob::glob_with(&format!("{}/{rest}", root.trim_end_matches(['/', '\\'])), options).ok()
    };
    let mut found: Vec<_> = roots(root).into_iter().filter_map(below).flatten().flatten().collect();
    found.sort_by_cached_key(|folder| {
        let folder = folder.to_string_lossy().replace("(x86)", "");
        let numbers = folder.split(|c: char| !c.is_ascii_digit()).filter_map(|it| it.parse().ok());
        Reverse(numbers.collect::<Vec<u64>>())
    });
    found
}

fn roots(name: &str) -> Vec<PathBuf> {
    let variable = |name: &str| env::var_os(name).filter(|it| !it.is_empty()).map(PathBuf::from);
    let roots = match name {
        "~" => vec![env::home_dir()],
        "$Apps" if cfg!(windows) => vec![
            variable("LOCALAPPDATA").map(|folder| folder.join("Programs")),
            variable("ProgramFiles"),
            variable("ProgramFiles(x86)"),
            variable("SystemDrive").map(|drive| drive.join(std::path::MAIN_SEPARATOR_STR)),
        ],
        "$Apps" => {
            vec![Some(if cfg!(target_os = "macos") { "/Applications" } else { "/opt" }.into())]
        }
        _ => vec![variable(name.trim_start_matches('$'))],
    };
    roots.into_iter().flatten().collect()
}

/// MinGW's parts and Anaconda's modules load their libraries through `PATH`.
fn beside_its_libraries(path: PathBuf, folder: &Path) -> Tool {
    let own = [folder.to_owned(), folder.join("Library").join("bin")];
    let inherited = env::var_os("PATH").unwrap_or_default();
    let joined = env::join_paths(own.into_iter().chain(env::split_paths(&inherited)));
    off_path_tool(path, joined.map(|path| ("PATH".into(), path)).into_iter().collect())
}

/// `cl`, with the environment that a developer prompt would give it.
#[cfg(windows)]
fn visual_studio() -> Option<Tool> {
    let cl = find_msvc_tools::find_tool(env::consts::ARCH, "cl.exe")?;
    Some(off_path_tool(cl.path().to_owned(), cl.env().into_iter().cloned().collect()))
}

#[cfg(not(windows))]
fn visual_studio() -> Option<Tool> {
    None
}

fn off_path_tool(path: PathBuf, environment: Vec<(OsString, OsString)>) -> Tool {
    Tool { name: path.into(), environment, is_off_path: true, ..Tool::default() }
}
