//! The languages, and the tools that each needs.

use std::path::Path;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Language {
    C,
    Cpp,
    Python,
    Java,
    JavaScript,
    Rust,
}

impl Language {
    pub(super) fn of(file: &Path) -> Option<Self> {
        match file.extension()?.to_str()?.to_ascii_lowercase().as_str() {
            "c" => Some(Self::C),
            "cpp" | "cc" | "cxx" | "c++" => Some(Self::Cpp),
            "py" => Some(Self::Python),
            "java" => Some(Self::Java),
            "js" | "cjs" | "mjs" => Some(Self::JavaScript),
            "rs" => Some(Self::Rust),
            _ => None,
        }
    }

    /// Commands that show a tool to be there and working, best first. Being on `PATH` is not
    /// enough: Windows and macOS ship stubs that only offer to install the real thing.
    pub(super) fn probes(self) -> &'static [&'static [&'static str]] {
        const WHERE: &str = "import sys; assert sys.version_info[0] > 2; \
                             sys.stdout.buffer.write(sys.executable.encode())";
        match self {
            Self::C => {
                &[&["gcc", "--version"], &["clang", "--version"], &["cc", "--version"], &["cl"]]
            }
            Self::Cpp => {
                &[&["g++", "--version"], &["clang++", "--version"], &["c++", "--version"], &["cl"]]
            }
            Self::Python => {
                &[&["python3", "-c", WHERE], &["python", "-c", WHERE], &["py", "-c", WHERE]]
            }
            Self::Java => &[&["javac", "-J-XX:-UsePerfData", "-version"]],
            Self::JavaScript => &[&["node", "--version"], &["nodejs", "--version"]],
            Self::Rust => &[&["rustc", "--version"]],
        }
    }

    pub(super) fn what_to_install(self) -> &'static str {
        match self {
            Self::C | Self::Cpp if cfg!(windows) => {
                "MinGW-w64 (MSYS2 has it), or run this from Visual Studio's Developer Command Prompt"
            }
            Self::C | Self::Cpp if cfg!(target_os = "macos") => {
                "Apple's command line tools (xcode-select --install)"
            }
            Self::C | Self::Cpp => "GCC (on Debian and Ubuntu, the package g++)",
            Self::Python => "Python 3",
            Self::Java => "a JDK; a JRE alone cannot compile",
            Self::JavaScript => "Node.js",
            Self::Rust => "Rust, with rustup",
        }
    }
}
