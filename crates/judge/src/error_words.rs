//! Why a check could not run, in words.

use tutor::Language;
use views::{Lang, say};

use crate::error::{Action, Error};

impl Error {
    /// What to tell the user. For [`Self::Io`], the system's own message is still to follow.
    pub fn words(&self, lang: Lang) -> String {
        match self {
            Self::Io(action, _) => failed(action, lang),
            Self::UnknownKind(file) => {
                let name = file.display();
                say!(
                    lang,
                    "{name} is neither an executable nor a .c, .cpp, .py, .java, .js or .rs source; \
                 to run it some other way, put the command after `--`",
                    "{name} 파일은 실행 파일도 아니고 .c, .cpp, .py, .java, .js, .rs 소스도 아닙니다. \
                 다른 방법으로 실행하려면 `--` 뒤에 명령을 쓰세요",
                )
            }
            Self::MissingToolchain(language, tools) => {
                let tools = tools.iter().map(|tool| tool.to_string_lossy()).collect::<Vec<_>>();
                let (any, all, advice) =
                    (tools.join(" or "), tools.join(", "), installation(*language, lang));
                say!(
                    lang,
                    "found no working {any}, on PATH or where IDEs put theirs: {advice}. To use one \
                     that is elsewhere, name it with --with",
                    "PATH에서도, IDE가 설치하는 폴더에서도 쓸 수 있는 도구({all})를 찾지 못했습니다. \
                     {advice}. 다른 곳에 있는 도구는 --with로 지정하세요",
                )
            }
            Self::BrokenTool(tool, message) => {
                let (tool, message) = (tool.display(), message.trim());
                say!(
                    lang,
                    "{tool} cannot build even an empty program, so the fault is not the source's: \
                 repair it, or name another with --with\n{message}",
                    "{tool} 도구가 빈 프로그램도 빌드하지 못하므로 소스의 문제가 아닙니다. 다시 설치하거나 \
                 --with로 다른 도구를 지정하세요\n{message}",
                )
            }
            Self::BadInputName(name) => say!(
                lang,
                "the input file must be a relative name near the program, such as input.txt, not {name}",
                "입력 파일은 input.txt처럼 프로그램 가까이의 상대 경로여야 합니다: {name}",
            ),
            Self::Stopped => say!(lang, "interrupted", "중단했습니다"),
        }
    }
}

fn failed(action: &Action, lang: Lang) -> String {
    match action {
        Action::Read(file) => {
            let name = file.display();
            say!(lang, "cannot read {name}", "{name} 파일을 읽을 수 없습니다")
        }
        Action::Run(program) => {
            let name = program.display();
            say!(lang, "cannot run {name}", "{name} 명령을 실행할 수 없습니다")
        }
        Action::UseScratch => {
            say!(lang, "cannot write in the temporary folder", "임시 폴더에 쓸 수 없습니다")
        }
    }
}

fn installation(language: Language, lang: Lang) -> String {
    match language {
        Language::C | Language::Cpp if cfg!(windows) => say!(
            lang,
            "install MinGW-w64 (MSYS2 has it), or Visual Studio with its C++ tools",
            "MinGW-w64(MSYS2에 들어 있습니다)나 Visual Studio의 C++ 도구를 설치하세요",
        ),
        Language::C | Language::Cpp if cfg!(target_os = "macos") => say!(
            lang,
            "install Apple's command line tools (xcode-select --install)",
            "Apple의 명령줄 도구를 설치하세요(xcode-select --install)",
        ),
        Language::C | Language::Cpp => say!(
            lang,
            "install GCC (on Debian and Ubuntu, the package g++)",
            "GCC를 설치하세요(Debian과 Ubuntu에서는 g++ 패키지)",
        ),
        Language::Python => {
            say!(lang, "install it, or another Python 3", "Python 3을 설치하세요")
        }
        Language::Java => say!(
            lang,
            "install a JDK; a JRE alone cannot compile",
            "JDK를 설치하세요. JRE만으로는 컴파일할 수 없습니다",
        ),
        Language::JavaScript => say!(lang, "install Node.js", "Node.js를 설치하세요"),
        Language::Rust => say!(lang, "install Rust, with rustup", "rustup으로 Rust를 설치하세요"),
    }
}
