//! Runs a copy of the source whose boards are watched.

use std::time::Duration;

use source::{Purpose, watch};
use tutor::{Feed, Trace};

use crate::error::Error;
use crate::process::Limits;
use crate::runner::Runner;

/// The copy limits its own work, so this only ends one that hangs.
const LEAST_TIME: Duration = Duration::from_secs(10);

impl Runner<'_> {
    pub(crate) fn run_watched(&self, feed: &Feed) -> Result<Option<Trace>, Error> {
        if self.watched.get().is_none() {
            let text = self.project().and_then(|it| watch::copy(&it.text, it.language));
            let Some(text) = text else { return Ok(None) };
            _ = self.watched.set(self.rebuild(&text, Purpose::Judge)?);
        }
        let Some(Some(copy)) = self.watched.get() else { return Ok(Some(Trace::NotBuilt)) };
        let usual = self.limits_for(feed);
        let stderr_start = Some(watch::STDERR_KEPT);
        let limits = Limits { time: usual.time.max(LEAST_TIME), stderr_start, ..usual };
        Ok(Some(watch::records(self.run_rebuilt(copy, feed, limits)?)))
    }
}
