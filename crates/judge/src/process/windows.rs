//! Process trees on Windows: a job object that kills its members when it closes.

use std::cell::RefCell;
use std::ffi::OsString;
use std::io;
use std::os::windows::ffi::{OsStrExt, OsStringExt};
use std::os::windows::io::{AsHandle, AsRawHandle, HandleOrNull, OwnedHandle, RawHandle};
use std::os::windows::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus};

use tutor::{Crash, Ending};
use win32job::{ExtendedLimitInfo, Job};
use windows_sys::Win32::Foundation::MAX_PATH;
use windows_sys::Win32::Storage::FileSystem::GetShortPathNameW;
use windows_sys::Win32::System::Diagnostics::Debug::{
    SEM_FAILCRITICALERRORS, SEM_NOGPFAULTERRORBOX, SetErrorMode,
};
use windows_sys::Win32::System::ProcessStatus::{K32GetProcessMemoryInfo, PROCESS_MEMORY_COUNTERS};
use windows_sys::Win32::System::Threading::{
    CREATE_SUSPENDED, OpenProcess, PROCESS_QUERY_LIMITED_INFORMATION,
};

use super::Usage;

/// A process and its descendants. Dropping it kills them.
pub(super) struct Tree {
    job: RefCell<Option<Job>>,
    root: OwnedHandle,
}

pub(super) fn spawn(command: &mut Command) -> io::Result<(Tree, Child)> {
    forbid_dialogs();
    let job = Job::create_with_limit_info(ExtendedLimitInfo::new().limit_kill_on_job_close())?;
    // It joins the job before it runs, so that a launcher cannot start anything outside it.
    let mut child = command.creation_flags(CREATE_SUSPENDED).spawn()?;
    let joined = job.assign_process(child.as_raw_handle() as isize).map_err(io::Error::from);
    match joined.and_then(|()| resume(&child)).and_then(|()| child.as_handle().try_clone_to_owned())
    {
        Ok(root) => Ok((Tree { job: RefCell::new(Some(job)), root }, child)),
        Err(error) => child.kill().and(Err(error)),
    }
}

/// A crash or a missing library would otherwise wait for a click. Children inherit the mode.
#[expect(unsafe_code, reason = "std cannot set the error mode")]
fn forbid_dialogs() {
    // SAFETY: the call only takes flags.
    unsafe { SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX) };
}

#[expect(unsafe_code, reason = "std can start a process suspended, but not resume it")]
fn resume(child: &Child) -> io::Result<()> {
    #[link(name = "ntdll")]
    unsafe extern "system" {
        fn NtResumeProcess(process: RawHandle) -> i32;
    }
    // SAFETY: the call only takes a handle, which `child` keeps open.
    match unsafe { NtResumeProcess(child.as_raw_handle()) } {
        0.. => Ok(()),
        status => Err(io::Error::other(format!("it did not resume (status {status:#x})"))),
    }
}

/// Proof that the root has ended.
pub(super) struct Exited(ExitStatus);

pub(super) fn wait(mut child: Child) -> io::Result<Exited> {
    child.wait().map(Exited)
}

/// A program's stack is fixed when it is linked.
pub(crate) fn allow_deep_recursion() {}

fn ending(status: ExitStatus) -> Ending {
    let code = status.code().unwrap_or(1);
    match code.cast_unsigned() {
        0 => Ending::Success,
        0xC000_0005 | 0xC000_00FD => Ending::Crash(Crash::BadAccess),
        0xC000_0409 => Ending::Crash(Crash::Abort),
        0xC000_0094 => Ending::Crash(Crash::Arithmetic),
        0xC000_0135 | 0xC000_0139 => Ending::Crash(Crash::MissingLibrary),
        _ => Ending::Status(code),
    }
}

pub(crate) fn is_executable(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default();
    ["exe", "com", "bat", "cmd"].iter().any(|known| extension.eq_ignore_ascii_case(known))
}

/// A folder by its short name, if it has a space or is not ASCII. Java and MinGW's tools cannot open
/// a path that the system's code page cannot spell, and MinGW may split its own at a space.
#[expect(unsafe_code, reason = "std knows no short names")]
pub(crate) fn plainly_named(folder: PathBuf) -> PathBuf {
    if folder.as_os_str().as_encoded_bytes().iter().all(u8::is_ascii_graphic) {
        return folder;
    }
    let long: Vec<_> = folder.as_os_str().encode_wide().chain([0]).collect();
    let mut short = [0; MAX_PATH as usize];
    // SAFETY: `long` ends in a NUL, and `short` is as long as the call is told.
    match unsafe { GetShortPathNameW(long.as_ptr(), short.as_mut_ptr(), MAX_PATH) } {
        length @ 1..MAX_PATH => OsString::from_wide(&short[..length as usize]).into(),
        _ => folder,
    }
}

impl Tree {
    pub(super) fn kill(&self) {
        drop(self.job.take());
    }

    /// The job's own count is of committed memory, which would condemn an idle JVM.
    pub(super) fn usage(&self) -> Usage {
        let members = self.job.borrow().as_ref().and_then(|job| job.query_process_id_list().ok());
        let peaks = members.into_iter().flatten().filter_map(open).map(|one| peak_memory(&one));
        Usage { memory: peaks.fold(peak_memory(&self.root), u64::max), ..Usage::default() }
    }

    /// How the root ended, and its peak memory in bytes.
    #[expect(clippy::unnecessary_wraps, reason = "it mirrors the Unix module")]
    pub(super) fn finish(self, Exited(status): Exited) -> io::Result<(Ending, u64)> {
        Ok((ending(status), peak_memory(&self.root)))
    }
}

#[expect(unsafe_code, reason = "std opens only its own children")]
fn open(id: usize) -> Option<OwnedHandle> {
    // SAFETY: the call gives null, or a new handle that nothing else owns.
    let handle = unsafe {
        HandleOrNull::from_raw_handle(OpenProcess(PROCESS_QUERY_LIMITED_INFORMATION, 0, id as u32))
    };
    handle.try_into().ok()
}

/// The most resident memory that a process has had, in bytes, or 0 if the system does not say.
#[expect(unsafe_code, reason = "std does not measure memory")]
fn peak_memory(process: &OwnedHandle) -> u64 {
    let mut counters = PROCESS_MEMORY_COUNTERS::default();
    let size = size_of_val(&counters) as u32;
    // SAFETY: the handle is open, and `counters` is as large as the call is told.
    unsafe { K32GetProcessMemoryInfo(process.as_raw_handle(), &raw mut counters, size) };
    counters.PeakWorkingSetSize as u64
}
