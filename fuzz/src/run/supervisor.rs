//! Runs the workers until the time is up, one has a finding, or the user has had enough.

use super::instance;
use super::options::RunOptions;
use super::progress::WorkerProgress;
use super::summary::{RunEnd, RunSummary};
use crate::Target;
use crate::worker::{Worker, WorkerEnd};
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
    let workers = (0..cores).map(|_| instance::start(&options));
    let mut workers = workers.collect::<io::Result<Vec<_>>>()?;
    wait(target, &mut workers, &is_interrupted)?;
    let time = started.elapsed();

    let mut findings = Vec::new();
    for worker in &mut workers {
        findings.extend(instance::stop(worker, &options)?);
    }
    let progress = total(&workers);
    let mut slow_inputs = Vec::new();
    for input in &progress.slow_inputs {
        slow_inputs.push(instance::save(input, "slow-unit-", &options)?);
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
        progress,
        slow_inputs,
        entries: (entries_before, files(&options.folder).len()),
        folder: options.folder.clone(),
        has_tables: options.has_tables,
    };
    let _the_status_still_tells = write!(io::stdout(), "{summary}");
    Ok(summary.status())
}

fn wait(target: Target, workers: &mut [Worker], is_interrupted: &AtomicBool) -> io::Result<()> {
    let style = ProgressStyle::with_template("{prefix}: {elapsed}, {wide_msg}");
    let line = ProgressBar::with_draw_target(None, ProgressDrawTarget::stdout())
        .with_style(style.expect("the template is valid"))
        .with_prefix(target.name());
    let mut has_begun = false;
    while !is_interrupted.load(Ordering::Relaxed) {
        let ends = workers.iter_mut().map(Worker::end).collect::<io::Result<Vec<_>>>()?;
        let WorkerProgress { inputs, tally, .. } = total(workers);
        if inputs > 0 && !has_begun {
            has_begun = true;
            instance::refuse_unknown_flag(&workers[0])?;
        }
        let has_failed = ends.iter().flatten().any(|&end| end != WorkerEnd::Finished);
        if has_failed || ends.iter().all(Option::is_some) {
            break;
        }
        let [agreed, unchecked] = [tally.agreed, tally.unchecked].map(HumanCount);
        line.set_message(format!("{agreed} mazes agreed, {unchecked} unchecked"));
        thread::sleep(POLLING_PERIOD);
    }
    line.finish_and_clear();
    Ok(())
}

fn total(workers: &[Worker]) -> WorkerProgress {
    let mut total = WorkerProgress::default();
    for progress in workers.iter().filter_map(Worker::note::<WorkerProgress>) {
        total.inputs += progress.inputs;
        total.tally += &progress.tally;
        total.slow_inputs.extend(progress.slow_inputs);
    }
    total
}
