//! Limits and signals, for this process and those that it starts.

use crate::usage::{own_memory, started_with};
use rustix::process::{Pid, Resource, Rlimit, Signal, getrlimit, kill_process, setrlimit};
use std::{ffi::OsStr, process::Command};

/// Lets the stack of each program started from now on grow so far, and keeps it from dumping its core.
/// Returns whether the system allows less stack than that.
pub fn prepare_limits(megabytes: u64) -> std::io::Result<bool> {
    // Node counts on more than 64 MiB. Each thread reserves as much, so too much would be refused.
    let wanted = megabytes.clamp(128, 1024) << 20;
    let usual = getrlimit(Resource::Stack);
    let bytes = wanted.min(usual.maximum.unwrap_or(u64::MAX));
    setrlimit(Resource::Stack, Rlimit { current: Some(bytes), ..usual })?;
    setrlimit(Resource::Core, Rlimit { current: Some(0), ..getrlimit(Resource::Core) })?;
    Ok(bytes < wanted)
}

/// The judge's 64 MiB, if the system allows that. Node takes on trust that it has so much.
pub fn node_stack_kilobytes() -> u64 {
    let most = getrlimit(Resource::Stack).maximum.unwrap_or(u64::MAX) >> 10;
    (most / 8 * 7).min(64 << 10)
}

/// Whether this process was started to outlive its terminal, as by `nohup`. A child inherits that,
/// which is the one way to ask that is both safe and portable.
pub fn ignores_hangups() -> bool {
    let child = Command::new("/bin/sh").args(["-c", "kill -HUP $$"]).output();
    child.is_ok_and(|child| child.status.success())
}

/// Runs `work` with room to allocate about so many `bytes`. Past that, this process aborts.
pub fn within_memory(bytes: u64, work: impl FnOnce()) -> std::io::Result<()> {
    let usual = getrlimit(Resource::Data);
    if let Some(held) = own_memory() {
        let most = (held.data + bytes).min(usual.current.unwrap_or(u64::MAX));
        setrlimit(Resource::Data, Rlimit { current: Some(most), ..usual })?;
    }
    work();
    Ok(setrlimit(Resource::Data, usual)?)
}

/// Kills each process that was started with this variable and value, until there are none. This
/// finds the children that left their process group.
pub fn kill_marked(name: &str, value: &OsStr) {
    const MOST_ROUNDS: usize = 100;
    for _ in 0..MOST_ROUNDS {
        let mut has_killed = false;
        for process in started_with(name, value).into_iter().filter_map(Pid::from_raw) {
            has_killed |= kill_process(process, Signal::KILL).is_ok();
        }
        if !has_killed {
            return;
        }
    }
}
