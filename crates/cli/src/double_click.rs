//! Started from Explorer, the program has a window of its own, which would vanish at once.

use std::io::{self, IsTerminal};
use std::process::ExitCode;

use windows_sys::Win32::System::Console::GetConsoleProcessList;

use crate::language::lang;
use crate::terminal;

const ENGLISH: &str = r"puzzles solves Teen Shark and Dice Yut, and judges your program for them.
It is used from a terminal.

1. In Explorer, open the folder that holds puzzles.exe.
2. Type cmd in the address bar, and press Enter.
3. In the window that opens, type one of these:

   .\puzzles check shark solution.cpp    judge your Teen Shark program
   .\puzzles check yut solution.py       judge your Dice Yut program
   .\puzzles shark samples\shark-1.in    solve a case
   .\puzzles --help                      list every command

Press Enter to close this window.";

const KOREAN: &str = r"puzzles는 청소년 상어와 주사위 윷놀이를 풀고, 작성한 프로그램을 채점합니다.
터미널에서 쓰는 프로그램입니다.

1. 탐색기에서 puzzles.exe가 있는 폴더를 여세요.
2. 주소 표시줄에 cmd를 입력하고 Enter 키를 누르세요.
3. 새로 열린 창에 다음과 같이 입력하세요.

   .\puzzles check shark solution.cpp    청소년 상어 풀이 채점하기
   .\puzzles check yut solution.py       주사위 윷놀이 풀이 채점하기
   .\puzzles shark samples\shark-1.in    정답 구하기
   .\puzzles --help                      모든 명령 보기

자세한 안내는 docs\ko.md에 있습니다. Enter 키를 누르면 이 창이 닫힙니다.";

/// Whether a person sees a console that no shell shares.
#[expect(unsafe_code, reason = "std cannot list a console's processes")]
pub(crate) fn happened() -> bool {
    let mut id = 0;
    // SAFETY: the call is told that the list has room for one.
    let sharers = unsafe { GetConsoleProcessList(&raw mut id, 1) };
    sharers == 1 && io::stdin().is_terminal() && io::stdout().is_terminal()
}

/// Says how to begin, and waits until that has been read.
pub(crate) fn explain() -> ExitCode {
    terminal::note(lang().pick(ENGLISH, KOREAN));
    let _ = io::stdin().read_line(&mut String::new());
    ExitCode::SUCCESS
}
