//! `puzzles check`.

mod args;
mod cases;
mod checker;
mod errors;
mod folders;
mod programs;
mod screen;
mod watch;

use std::process::ExitCode;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use anyhow::Context;
use source::places::Locate;
use views::Draw;

pub(crate) use self::args::Args;
use self::checker::Checker;
use crate::language::tr;

pub(crate) fn run<P: Draw + Locate>(args: &Args) -> anyhow::Result<ExitCode> {
    let mut checker = Checker::<P>::new(args)?;
    let interrupted = catch_signals()
        .with_context(|| tr!("cannot catch Ctrl-C", "Ctrl-C를 처리할 수 없습니다"))?;
    let is_interrupted = || interrupted.load(Relaxed);
    let status = if args.watch {
        watch::run(args, &mut checker, &is_interrupted)?
    } else {
        checker.round(&is_interrupted, &is_interrupted)?
    };
    Ok(ExitCode::from(status as u8))
}

/// A signal only raises the flag, so that processes are killed and the scratch folder removed.
fn catch_signals() -> std::io::Result<Arc<AtomicBool>> {
    let flag = Arc::default();
    for &signal in signal_hook::consts::TERM_SIGNALS {
        signal_hook::flag::register(signal, Arc::clone(&flag))?;
    }
    #[cfg(unix)]
    signal_hook::flag::register(signal_hook::consts::SIGHUP, Arc::clone(&flag))?;
    #[cfg(windows)]
    signal_hook::flag::register(signal_hook::consts::SIGBREAK, Arc::clone(&flag))?;
    Ok(flag)
}
