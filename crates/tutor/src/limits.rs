//! What a run may use, unless the user says otherwise.

use std::time::Duration;

/// The time for one case. It is far above the original limits, so that slow logic is judged too.
pub const TIME: Duration = Duration::from_secs(10);
/// The resident memory of one run, as in both problems.
pub const MEMORY_MB: u64 = 512;
/// More stdout than this is a flood.
pub const OUTPUT_BYTES: usize = 8 << 20;
