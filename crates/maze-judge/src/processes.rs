//! What Linux tells of running processes. Elsewhere there is no `/proc`, and these find nothing.

use rustix::param::{clock_ticks_per_second, page_size};
use rustix::process::{Pid, Resource, Rlimit, Signal, getrlimit, kill_process, setrlimit};
use std::{fs, path::Path, process::Command, time::Duration};

/// A size in bytes from a process's status, such as `VmRSS` or `VmHWM`.
pub fn memory(process: &str, field: &str) -> u64 {
    let status = fs::read_to_string(format!("/proc/{process}/status")).unwrap_or_default();
    let line = status.lines().find_map(|line| line.strip_prefix(field)).unwrap_or_default();
    1024 * line.split_whitespace().find_map(|word| word.parse::<u64>().ok()).unwrap_or(0)
}

/// What a process and all its descendants are using.
#[derive(Default)]
pub struct Usage {
    pub resident_bytes: u64,
    pub cpu_time: Duration,
    /// Whether a thread is running, or waiting for a core or a disk.
    pub is_busy: bool,
}

impl Usage {
    pub fn add(&mut self, process: &str) {
        // The fields after the name, which may hold anything.
        let stat = |folder: &Path| {
            let stat = fs::read_to_string(folder.join("stat")).unwrap_or_default();
            stat.rsplit_once(") ").map_or(String::new(), |(_, fields)| fields.into())
        };
        let folder = Path::new("/proc").join(process);
        let fields: Vec<u64> =
            stat(&folder).split(' ').map(|field| field.parse().unwrap_or(0)).collect();
        // Its own ticks and those of its ended children, in user and in kernel mode.
        let ticks: u64 = fields.iter().skip(11).take(4).sum();
        self.cpu_time += Duration::from_millis(1000 * ticks / clock_ticks_per_second());
        self.resident_bytes += fields.get(21).unwrap_or(&0) * page_size() as u64;
        for thread in fs::read_dir(folder.join("task")).into_iter().flatten().flatten() {
            self.is_busy = self.is_busy || stat(&thread.path()).starts_with(['R', 'D']);
            let children = fs::read_to_string(thread.path().join("children")).unwrap_or_default();
            children.split_whitespace().for_each(|child| self.add(child));
        }
    }
}

/// Lets the stack of each program started from now on grow so far, or as far as the system allows.
pub fn allow_stack(megabytes: u64) -> std::io::Result<()> {
    // Node counts on more than 64 MiB. Each thread reserves as much, so too much would be refused.
    let usual = getrlimit(Resource::Stack);
    let bytes = (megabytes.clamp(128, 1024) << 20).min(usual.maximum.unwrap_or(u64::MAX));
    Ok(setrlimit(Resource::Stack, Rlimit { current: Some(bytes), ..usual })?)
}

/// Whether this process was started to outlive its terminal, as by `nohup`. A child inherits that,
/// which is the one way to ask that is both safe and portable.
pub fn ignores_hangups() -> bool {
    let child = Command::new("/bin/sh").args(["-c", "kill -HUP $$"]).output();
    child.is_ok_and(|child| child.status.success())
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
