//! Why a check could not run, in words.

use anyhow::anyhow;
use judge::{Action, Error};
use tutor::Language;

use crate::language::tr;

pub(super) fn worded(error: Error) -> anyhow::Error {
    anyhow!(match error {
        Error::Io(action, source) => return anyhow::Error::new(source).context(failed(&action)),
        Error::UnknownKind(file) => {
            let name = file.display();
            tr!(
                "{name} is neither an executable nor a .c, .cpp, .py, .java, .js or .rs source; \
                 to run it some other way, put the command after `--`",
                "{name} 파일은 실행 파일도 아니고 .c, .cpp, .py, .java, .js, .rs 소스도 아닙니다. \
                 다른 방법으로 실행하려면 `--` 뒤에 명령을 쓰세요",
            )
        }
        Error::MissingToolchain(language, tools) => {
            let tools = tools.iter().map(|tool| tool.to_string_lossy()).collect::<Vec<_>>();
            let (any, all, advice) = (tools.join(" or "), tools.join(", "), installation(language));
            tr!(
                "found no working {any} on PATH: {advice}",
                "PATH에서 쓸 수 있는 도구({all})를 찾지 못했습니다. {advice}",
            )
        }
        Error::BadInputName(name) => tr!(
            "the input file must be a relative name near the program, such as input.txt, not {name}",
            "입력 파일은 input.txt처럼 프로그램 가까이의 상대 경로여야 합니다: {name}",
        ),
        Error::Stopped => tr!("interrupted", "중단했습니다"),
    })
}

fn failed(action: &Action) -> String {
    match action {
        Action::Read(file) => {
            let name = file.display();
            tr!("cannot read {name}", "{name} 파일을 읽을 수 없습니다")
        }
        Action::Run(program) => {
            let name = program.display();
            tr!("cannot run {name}", "{name} 명령을 실행할 수 없습니다")
        }
        Action::UseScratch => {
            tr!("cannot write in the temporary folder", "임시 폴더에 쓸 수 없습니다")
        }
    }
}

fn installation(language: Language) -> String {
    match language {
        Language::C | Language::Cpp if cfg!(windows) => tr!(
            "install MinGW-w64 (MSYS2 has it), or run this from Visual Studio's Developer Command Prompt",
            "MinGW-w64(MSYS2에 들어 있습니다)를 설치하거나, Visual Studio의 개발자 명령 프롬프트에서 실행하세요",
        ),
        Language::C | Language::Cpp if cfg!(target_os = "macos") => tr!(
            "install Apple's command line tools (xcode-select --install)",
            "Apple의 명령줄 도구를 설치하세요(xcode-select --install)",
        ),
        Language::C | Language::Cpp => tr!(
            "install GCC (on Debian and Ubuntu, the package g++)",
            "GCC를 설치하세요(Debian과 Ubuntu에서는 g++ 패키지)",
        ),
        Language::Python => {
            tr!("install it, or another Python 3", "Python 3을 설치하고 PATH에 추가하세요")
        }
        Language::Java => tr!(
            "install a JDK; a JRE alone cannot compile",
            "JDK를 설치하세요. JRE만으로는 컴파일할 수 없습니다",
        ),
        Language::JavaScript => tr!("install Node.js", "Node.js를 설치하세요"),
        Language::Rust => tr!("install Rust, with rustup", "rustup으로 Rust를 설치하세요"),
    }
}
