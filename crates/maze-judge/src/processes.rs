//! What Linux tells of running processes. Elsewhere there is no `/proc`, and these find nothing.

use rustix::process::{Pid, Resource, Rlimit, Signal, getrlimit, kill_process, setrlimit};
use std::fs;

/// A size in bytes from a process's status, such as `VmRSS` or `VmHWM`.
pub fn memory(process: &str, field: &str) -> u64 {
    let status = fs::read_to_string(format!("/proc/{process}/status")).unwrap_or_default();
    let line = status.lines().find_map(|line| line.strip_prefix(field)).unwrap_or_default();
    1024 * line.split_whitespace().find_map(|word| word.parse::<u64>().ok()).unwrap_or(0)
}

/// The resident memory of a process and all its descendants.
pub fn family_memory(process: &str) -> u64 {
    let threads = fs::read_dir(format!("/proc/{process}/task")).into_iter().flatten().flatten();
    let children: String = threads
        .filter_map(|thread| fs::read_to_string(thread.path().join("children")).ok())
        .collect();
    memory(process, "VmRSS") + children.split_whitespace().map(family_memory).sum::<u64>()
}

/// Runs `work` with room to allocate about so many `bytes`. Past that, this process aborts.
pub fn within_memory(bytes: u64, work: impl FnOnce()) -> std::io::Result<()> {
    let (usual, held) = (getrlimit(Resource::Data), memory("self", "VmData"));
    if held > 0 {
        setrlimit(Resource::Data, Rlimit { current: Some(held + bytes), ..usual })?;
    }
    work();
    Ok(setrlimit(Resource::Data, usual)?)
}

/// Kills each process that was started with `mark` in its environment, until there are none. This
/// finds the children that left their process group.
pub fn kill_marked(mark: &[u8]) {
    const MOST_ROUNDS: usize = 100;
    for _ in 0..MOST_ROUNDS {
        let marked = fs::read_dir("/proc").into_iter().flatten().flatten().filter_map(|entry| {
            let process = Pid::from_raw(entry.file_name().to_str()?.parse().ok()?)?;
            let environment = fs::read(entry.path().join("environ")).ok()?;
            environment.split(|&byte| byte == 0).any(|variable| variable == mark).then_some(process)
        });
        if marked.filter(|&process| kill_process(process, Signal::KILL).is_ok()).count() == 0 {
            return;
        }
    }
}
