//! The commands that compile and run each language.

use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use source::{Family, Project, Purpose};
use tutor::Language;

use super::build_dir::UTF8;
use super::toolbox::Tool;
use crate::launch::{Launch, Origin};
use crate::process::plainly_named;

const STACK_BYTES: u32 = 256 << 20;

/// A small young generation keeps garbage from counting against the memory limit.
const JAVA_FLAGS: &str =
    "-XX:-UsePerfData -XX:+UseSerialGC -Xmn16m -Xss64m -DONLINE_JUDGE=1 -DBOJ=1 -cp";

/// Leaks are no fault in a solution, and a failed assertion should come with its stack.
const SANITIZER_OPTIONS: &[(&str, &str)] = &[
    ("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1:handle_sigill=1"),
    ("UBSAN_OPTIONS", "print_stacktrace=1"),
];

/// What compiles the project in its folder, or checks a script's syntax.
pub(super) fn compile(project: &Project, tool: &Tool, purpose: Purpose) -> Launch {
    let (file, program) = (project.file_name.as_str(), program());
    let launch = match project.language {
        Language::C | Language::Cpp => {
            Launch::new(c_compiler(tool), c_flags(project, tool, purpose))
        }
        Language::Python => Launch::new(python(tool), ["-m", "py_compile", file]),
        Language::JavaScript => Launch::new(&tool.name, ["--check", file]),
        Language::Java => {
            let flags = words("-J-XX:-UsePerfData -encoding UTF-8 -nowarn -d .");
            Launch::new(&tool.name, [flags, project.units()].concat())
        }
        Language::Rust => {
            Launch::new(&tool.name, ["--edition=2021", "-O", "-Awarnings", file, "-o", &program])
        }
    };
    tool.equip(launch)
}

/// What runs a project that has been compiled.
pub(super) fn run(origin: Origin, purpose: Purpose) -> Launch {
    let Origin { project, tool, folder, .. } = &origin;
    let arguments = project.run_arguments().into_iter().map(OsString::from);
    let launch = match project.language {
        Language::C | Language::Cpp | Language::Rust => {
            let options =
                if matches!(purpose, Purpose::Sanitize) { SANITIZER_OPTIONS } else { &[] };
            Launch::new(folder.join(program()), arguments).with_variables(options)
        }
        Language::Python => Launch::new(python(tool), arguments).with_variables(UTF8),
        Language::JavaScript => {
            // Elsewhere Node's real stack is smaller than this, and it would crash for using it.
            let stack = cfg!(target_os = "linux").then(|| "--stack-size=65500".into());
            Launch::new(&tool.name, stack.into_iter().chain(arguments))
        }
        Language::Java => {
            let flags = JAVA_FLAGS.split(' ').map(OsString::from).chain([folder.into()]);
            Launch::new(java(tool), flags.chain(arguments)).with_variables(UTF8)
        }
    };
    let launch = tool.equip(launch);
    Launch { origin: Some(origin), ..launch }
}

fn program() -> String {
    format!("program{EXE_SUFFIX}")
}

fn words(line: &str) -> Vec<String> {
    line.split_whitespace().map(str::to_owned).collect()
}

/// GCC finds its parts by the path that it was started with, and its language by its name.
fn c_compiler(tool: &Tool) -> PathBuf {
    let path = Path::new(&tool.name);
    let parts = path.parent().zip(path.file_name());
    parts.map_or_else(|| path.into(), |(folder, name)| plainly_named(folder.into()).join(name))
}

/// Python's own path skips launchers such as pyenv, which can cost more than the case.
fn python(tool: &Tool) -> &str {
    tool.reply.trim()
}

/// An older `java` earlier on PATH could not load what this `javac` wrote.
fn java(javac: &Tool) -> PathBuf {
    let home = javac.reply.lines().find_map(|line| line.trim().strip_prefix("java.home = "));
    let own = home.map(|home| Path::new(home).join("bin").join(format!("java{EXE_SUFFIX}")));
    own.filter(|java| java.is_file()).unwrap_or_else(|| "java".into())
}

fn c_flags(project: &Project, compiler: &Tool, purpose: Purpose) -> Vec<String> {
    let program = program();
    if compiler.is_cl() {
        let linking = words(&format!("/F{STACK_BYTES} /Fe{program}"));
        return [project.c_flags(Family::Cl, purpose), linking].concat();
    }
    // A C compiler's driver takes C++ too, but does not link its library.
    let name = Path::new(&compiler.name).file_name().unwrap_or_default();
    let is_c_driver = !name.to_string_lossy().contains("++");
    let library = if project.language == Language::Cpp && is_c_driver { "-lstdc++" } else { "" };
    // MinGW 8.1's `<filesystem>` does not compile, and `bits/stdc++.h` includes it.
    let is_broken = cfg!(windows) && compiler.reply.contains(" 8.1.0");
    let skipped = if is_broken { "-D_GLIBCXX_FILESYSTEM" } else { "" };
    let linking = if matches!(purpose, Purpose::Judge) { linking(compiler) } else { String::new() };
    let rest = words(&format!("{skipped} {linking} {library} -lm -o {program}"));
    [project.c_flags(Family::of(&compiler.reply), purpose), rest].concat()
}

/// Linux sets a program's stack when it starts; the others when it is linked. On Windows, a
/// program that is not static loads whichever `libstdc++-6.dll` comes first on PATH.
fn linking(compiler: &Tool) -> String {
    if cfg!(target_os = "macos") {
        format!("-Wl,-stack_size,{STACK_BYTES:#x}")
    } else if !cfg!(windows) {
        String::new()
    } else if compiler.reply.contains("windows-msvc") {
        format!("-Wl,/STACK:{STACK_BYTES}")
    } else {
        format!("-static -Wl,--stack,{STACK_BYTES}")
    }
}
