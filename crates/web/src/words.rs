//! The page's own words. An element names one in its `data-say` or `data-label`.

use serde::Serialize;
use tsify::Tsify;
use tutor::Name;
use views::Lang;

macro_rules! words {
    ($($name:ident: $english:expr, $korean:expr;)*) => {
        /// Each of the page's labels, in one language.
        #[derive(Serialize, Tsify)]
        #[serde(rename_all = "camelCase")]
        pub struct Words {
            $($name: &'static str,)*
        }

        impl Words {
            pub(crate) fn new(lang: Lang) -> Self {
                Self { $($name: lang.pick($english, $korean),)* }
            }
        }
    };
}

words! {
    shark: views::title(Name::Shark, Lang::En), views::title(Name::Shark, Lang::Ko);
    yut: views::title(Name::Yut, Lang::En), views::title(Name::Yut, Lang::Ko);
    puzzle: "Puzzle", "문제";
    other_locale: "한국어", "English";
    heading: "Why is my code wrong?", "내 코드, 왜 틀렸을까?";
    promise:
        "Get a counterexample, the cause and the line. Your code never leaves this browser.",
        "반례와 원인, 살펴볼 줄까지 찾아 드립니다. 코드는 이 브라우저 밖으로 나가지 않습니다.";

    code: "Your code", "내 코드";
    placeholder: "Paste your Python, C or C++ here", "Python, C, C++ 코드를 여기에 붙여 넣으세요";
    editor_keys:
        "Ctrl+Enter checks. Esc and then Tab leaves the editor.",
        "Ctrl+Enter로 채점합니다. Esc 다음 Tab을 누르면 편집기에서 나갑니다.";
    language: "Language", "언어";
    detect: "Detect the language", "언어 자동 감지";
    detected: "detected", "자동 감지";
    other: "Another language", "그 밖의 언어";
    open: "Open a file", "파일 열기";
    not_opened:
        "That file cannot be read, or is too large to be a source.",
        "파일을 읽을 수 없거나, 소스 코드라기에는 너무 큽니다.";
    restore: "Back to my code", "내 코드로 돌아가기";
    not_kept:
        "This browser will not keep your draft.",
        "이 브라우저에는 코드가 저장되지 않습니다.";
    check: "Check", "채점하기";
    stop: "Stop", "중단";

    ready: "Paste your code and press Check.", "코드를 붙여 넣고 채점하기를 누르세요.";
    downloading_python: "Downloading Python, only this once", "Python을 내려받는 중 (처음 한 번만)";
    downloading_clang:
        "Downloading the compiler, only this once", "컴파일러를 내려받는 중 (처음 한 번만)";
    starting_python: "Starting Python", "Python을 시작하는 중";
    starting_clang: "Starting the compiler", "컴파일러를 시작하는 중";
    preparing: "Preparing", "준비하는 중";
    checking: "Checking…", "채점하는 중…";
    bad_input: "That input is not valid.", "입력 형식이 맞지 않습니다.";
    stopped: "Stopped, with no verdict.", "채점을 중단했습니다.";
    stopped_late: "Stopped. This is what was found so far.", "중단했습니다. 여기까지 찾은 내용입니다.";
    download_failed:
        "The download failed. Check your connection and try again.",
        "내려받지 못했습니다. 인터넷 연결을 확인하고 다시 시도하세요.";
    broke:
        "The check could not go on. That is no verdict on your code.",
        "채점을 계속할 수 없습니다. 코드가 틀렸다는 뜻은 아닙니다.";
    retry: "Try again", "다시 시도";
    edited: "The code has changed since this check.", "채점한 뒤에 코드가 바뀌었습니다.";

    result: "Result", "채점 결과";
    own_input: "Your own input", "직접 입력";
    rules: "Rules", "규칙";
    first_title: "A small counterexample", "간단한 반례";
    first_text:
        "An input that your program gets wrong, made as simple as can be.",
        "내 코드가 틀리는 입력을 찾아 최대한 간단하게 줄입니다.";
    second_title: "The cause", "틀린 원인";
    second_text:
        "The rule that your program plays differently, where its answers show one.",
        "내 출력을 보고 어느 규칙을 다르게 구현했는지 찾습니다.";
    third_title: "Where to look", "살펴볼 줄";
    third_text:
        "Your own lines, marked, and the game to step through.",
        "의심되는 줄을 표시하고, 게임 진행을 한 단계씩 보여 줍니다.";
    try_example: "Try a wrong example", "틀린 예제로 해 보기";
    remarks: "In a browser", "브라우저에서 다른 점";
    save: "Save the report", "결과를 파일로 저장";
    input: "Input, as the problem gives it", "문제의 입력 형식 그대로 붙여 넣으세요";
    solve: "Show the answer", "정답과 진행 보기";
    run: "Run my code on it", "이 입력으로 내 코드 실행";
    footer:
        "For Java, JavaScript and Rust, use the puzzles download.",
        "Java, JavaScript, Rust 코드는 내려받아 쓰는 puzzles로 채점할 수 있습니다.";
    download: "Get the download", "puzzles 내려받기";
    licences: "Licences", "오픈 소스 라이선스";
}
