//! Process trees on Windows: a job object that kills its members when it closes.

use std::cell::Cell;
use std::io;
use std::os::windows::io::AsRawHandle;
use std::path::Path;
use std::process::{Child, Command};

use win32job::{ExtendedLimitInfo, Job};

use super::Exit;

/// A process and its descendants. Dropping it kills them.
pub(super) struct Tree(Cell<Option<Job>>);

pub(super) fn spawn(command: &mut Command) -> io::Result<(Tree, Child)> {
    let job = Job::create_with_limit_info(ExtendedLimitInfo::new().limit_kill_on_job_close())?;
    let mut child = command.spawn()?;
    // A process that has already ended cannot join, and has no need to.
    if let Err(error) = job.assign_process(child.as_raw_handle() as isize)
        && child.try_wait()?.is_none()
    {
        child.kill()?;
        return Err(error.into());
    }
    Ok((Tree(Cell::new(Some(job))), child))
}

pub(super) fn wait(mut child: Child) -> io::Result<Exit> {
    Ok(Exit { status: child.wait()?, peak_memory: 0 })
}

pub(crate) fn is_executable(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default();
    ["exe", "com", "bat", "cmd"].iter().any(|known| extension.eq_ignore_ascii_case(known))
}

impl Tree {
    pub(super) fn kill(&self) {
        drop(self.0.take());
    }

    /// Not measured: a job counts committed memory, which would condemn an idle JVM.
    #[expect(clippy::unused_self, reason = "it mirrors the Unix module")]
    pub(super) fn resident_memory(&self) -> u64 {
        0
    }
}
