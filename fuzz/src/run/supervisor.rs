//! Runs the workers until the time is up, one has a finding, or the user has had enough.

use super::journal::WorkerProgress;
use super::options::RunOptions;
use super::summary::{RunEnd, RunSummary};
use super::worker::Worker;
use crate::Target;
use indicatif::{HumanCount, ProgressBar, ProgressDrawTarget, ProgressStyle};
use maze_diff::store::files;
use signal_hook::consts::{SIGINT, SIGTERM};
use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};
use std::{env, sync::Arc, thread};

const POLLING_PERIOD: Duration = Duration::from_millis(100);

/// Returns the exit status.
pub fn supervise(target: Target, mistake: Option<&'static str>) -> io::Result<i32> {
    let options = RunOptions::parse(env::args().skip(1).collect())?;
    let entries_before = files(&options.folder).len();
    let is_interrupted = Arc::new(AtomicBool::new(false));
    for signal in [SIGINT, SIGTERM] {
        signal_hook::flag::register(signal, Arc::clone(&is_interrupted))?;
    }

    let started = Instant::now();
    let cores = thread::available_parallelism()?.get();
    let workers = (0..cores).map(|_| Worker::start(&options));
    let mut workers = workers.collect::<io::Result<Vec<_>>>()?;
    wait(target, &mut workers, &is_interrupted)?;
    let time = started.elapsed();

    let mut findings = Vec::new();
    for worker in &mut workers {
        findings.extend(worker.stop()?);
    }
    let ending = match findings.into_iter().next() {
        Some(finding) => RunEnd::Finding(finding),
        None if is_interrupted.load(Ordering::Relaxed) => RunEnd::Interrupted,
        None => RunEnd::TimeIsUp,
    };
    let summary = RunSummary {
        target,
        mistake,
        ending,
        time,
        cores,
        progress: total(&workers),
        slow_inputs: workers.iter().flat_map(|worker| worker.slow_inputs.clone()).collect(),
        entries: (entries_before, files(&options.folder).len()),
        folder: options.folder.clone(),
        has_tables: options.has_tables,
    };
    let _the_status_still_tells = write!(io::stdout(), "{summary}");
    Ok(summary.status())
}

fn wait(target: Target, workers: &mut [Worker<'_>], is_interrupted: &AtomicBool) -> io::Result<()> {
    let style = ProgressStyle::with_template("{prefix}: {elapsed}, {wide_msg}");
    let line = ProgressBar::with_draw_target(None, ProgressDrawTarget::stdout())
        .with_style(style.expect("the template is valid"))
        .with_prefix(target.name());
    while !is_interrupted.load(Ordering::Relaxed) {
        let statuses = workers.iter_mut().map(Worker::status).collect::<io::Result<Vec<_>>>()?;
        // Counted and not measured, so that time spent stopped by Ctrl-Z is no hang.
        for worker in workers.iter_mut() {
            worker.wait(POLLING_PERIOD)?;
        }
        let has_failed = statuses.iter().flatten().any(|status| !status.success());
        if statuses.iter().all(Option::is_some) || has_failed || workers.iter().any(Worker::hangs) {
            break;
        }
        let tally = total(workers).tally;
        let [agreed, unchecked] = [tally.agreed, tally.unchecked].map(HumanCount);
        line.set_message(format!("{agreed} mazes agreed, {unchecked} unchecked"));
        thread::sleep(POLLING_PERIOD);
    }
    line.finish_and_clear();
    Ok(())
}

fn total(workers: &[Worker<'_>]) -> WorkerProgress {
    let mut total = WorkerProgress::default();
    for progress in workers.iter().map(Worker::progress) {
        total.inputs += progress.inputs;
        total.tally += &progress.tally;
    }
    total
}
