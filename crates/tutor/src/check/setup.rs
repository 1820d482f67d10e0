//! How a program is given its input.

use std::time::Duration;

use crate::program::Feed;
use crate::trial::Format;

#[derive(Clone)]
pub(super) struct Setup {
    pub(super) format: Format,
    pub(super) file: Option<String>,
    pub(super) time_limit: Option<Duration>,
}

impl Setup {
    pub(super) fn new(format: Format, file: Option<String>) -> Self {
        Self { format, file, time_limit: None }
    }

    pub(super) fn feed(&self, cases: &[impl ToString]) -> Feed {
        Feed {
            text: self.format.input(cases),
            file: self.file.clone(),
            cases: cases.len() as u32,
            time_limit: self.time_limit,
        }
    }
}
