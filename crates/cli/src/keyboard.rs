//! One case, typed or pasted at a terminal.

use std::io::{self, IsTerminal};
use std::path::Path;

use tutor::Puzzle;

use crate::input::Input;
use crate::language::{lang, tr};
use crate::terminal;

pub(crate) fn is_keyboard(file: &Path) -> bool {
    file == Path::new("-") && io::stdin().is_terminal()
}

/// Asks for one case, and does not wait for more.
pub(crate) fn read_typed<P: Puzzle>() -> anyhow::Result<Vec<P::Case>> {
    let case = views::bad_input::a_case(P::NAME, lang());
    terminal::note(tr!("Type or paste {case}.", "{case}를 입력하거나 붙여 넣으세요."));
    let batch = Input::<P>::open(Path::new("-"))?.next_batch(1);
    // Otherwise the shell would run the rest of a paste as commands.
    discard_pending_input();
    batch.end.transpose().map(|_| batch.cases)
}

#[cfg(unix)]
fn discard_pending_input() {
    let _ = rustix::termios::tcflush(io::stdin(), rustix::termios::QueueSelector::IFlush);
}

#[cfg(windows)]
#[expect(unsafe_code, reason = "std cannot flush a console's input")]
fn discard_pending_input() {
    use std::os::windows::io::{AsRawHandle, RawHandle};

    #[link(name = "kernel32")]
    unsafe extern "system" {
        fn FlushConsoleInputBuffer(console: RawHandle) -> i32;
    }
    // SAFETY: the call only takes a handle, and fails cleanly if that is no console's.
    unsafe { FlushConsoleInputBuffer(io::stdin().as_raw_handle()) };
}
