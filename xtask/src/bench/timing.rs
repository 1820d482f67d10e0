//! Wall times of whole processes.

use std::process::Command;
use std::time::Instant;

use anyhow::ensure;

/// The wall time of a command that must succeed, in seconds.
pub(super) fn run(command: &mut Command) -> anyhow::Result<f64> {
    // Cargo sets this for xtask, and it would slow the start of every program.
    command.env_remove("LD_LIBRARY_PATH");
    let began = Instant::now();
    let status = command.status()?;
    let time = began.elapsed().as_secs_f64();
    ensure!(status.success(), "{command:?} failed: {status}");
    Ok(time)
}

/// Seconds a case. The two take turns, so that a busy spell slows both alike.
pub(super) fn medians(
    rounds: usize,
    cases: u32,
    pair: [&dyn Fn() -> anyhow::Result<f64>; 2],
) -> anyhow::Result<[f64; 2]> {
    let mut times = [Vec::new(), Vec::new()];
    for _ in 0..rounds {
        for (times, measure) in times.iter_mut().zip(pair) {
            times.push(measure()? / f64::from(cases));
        }
    }
    Ok(times.map(median))
}

pub(super) fn median(mut times: Vec<f64>) -> f64 {
    times.sort_by(f64::total_cmp);
    times[times.len() / 2]
}
