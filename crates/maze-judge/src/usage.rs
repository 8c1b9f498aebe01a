//! What Linux tells of running processes. Other systems have no `/proc`, and tell nothing.

#[cfg(not(target_os = "linux"))]
pub use elsewhere::*;
#[cfg(target_os = "linux")]
pub use linux::*;
use std::time::Duration;

/// What a process and all its descendants are using.
#[derive(Default)]
pub struct Usage {
    pub resident_bytes: u64,
    pub cpu_time: Duration,
    /// Whether a thread is running, or waiting for a core or a disk.
    pub is_busy: bool,
}

/// What this process is using, in bytes.
pub struct OwnMemory {
    pub peak_resident: u64,
    pub data: u64,
}

#[cfg(target_os = "linux")]
mod linux {
    use super::{Duration, OwnMemory, Usage};
    use procfs::process::{Process, all_processes};
    use procfs::{ProcResult, WithCurrentSystemInfo};
    use std::ffi::OsStr;

    pub fn usage(process: u32) -> Usage {
        let mut usage = Usage::default();
        let mut pending = vec![process];
        while let Some(process) = pending.pop() {
            let _may_just_have_ended = add(process, &mut usage, &mut pending);
        }
        usage
    }

    fn add(process: u32, usage: &mut Usage, children: &mut Vec<u32>) -> ProcResult<()> {
        let process = Process::new(process as i32)?;
        let stat = process.stat()?;
        let ticks_of_ended_children = (stat.cutime + stat.cstime) as u64;
        let ticks = stat.utime + stat.stime + ticks_of_ended_children;
        usage.cpu_time += Duration::from_millis(1000 * ticks / procfs::ticks_per_second());
        usage.resident_bytes += stat.rss_bytes().get();
        for thread in process.tasks()?.flatten() {
            if !usage.is_busy {
                usage.is_busy = thread.stat().is_ok_and(|stat| matches!(stat.state, 'R' | 'D'));
            }
            children.extend(thread.children().unwrap_or_default());
        }
        Ok(())
    }

    pub fn own_memory() -> Option<OwnMemory> {
        let status = Process::myself().ok()?.status().ok()?;
        Some(OwnMemory { peak_resident: 1024 * status.vmhwm?, data: 1024 * status.vmdata? })
    }

    /// The processes that were started with this variable set to this value.
    pub fn started_with(name: &str, value: &OsStr) -> Vec<i32> {
        let has_it = |process: &Process| {
            let variables = process.environ().unwrap_or_default();
            variables.get(OsStr::new(name)).is_some_and(|own| own == value)
        };
        all_processes().into_iter().flatten().flatten().filter(has_it).map(|it| it.pid).collect()
    }
}

#[cfg(not(target_os = "linux"))]
mod elsewhere {
    use super::{OwnMemory, Usage};

    pub fn usage(_: u32) -> Usage {
        Usage::default()
    }

    pub fn own_memory() -> Option<OwnMemory> {
        None
    }

    pub fn started_with(_: &str, _: &std::ffi::OsStr) -> Vec<i32> {
        Vec::new()
    }
}
