//! One line of progress on standard error, if that is a terminal.

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use std::sync::OnceLock;
use std::time::{Duration, Instant};

/// Work that ends sooner than this shows nothing.
const DELAY: Duration = Duration::from_millis(500);

pub struct StatusLine {
    started: Instant,
    bar: OnceLock<ProgressBar>,
}

impl StatusLine {
    pub fn new() -> Self {
        Self { started: Instant::now(), bar: OnceLock::new() }
    }

    pub fn show(&self, message: impl FnOnce() -> String) {
        if self.started.elapsed() < DELAY {
            return;
        }
        let bar = self.bar.get_or_init(|| {
            let style = ProgressStyle::with_template("{spinner} {elapsed:>3} {wide_msg}");
            ProgressBar::new_spinner()
                .with_style(style.expect("the template is well formed"))
                .with_elapsed(self.started.elapsed())
                .with_finish(ProgressFinish::AndClear)
        });
        if !bar.is_hidden() {
            bar.set_message(message());
            bar.tick();
        }
    }

    /// Takes the line away while `print` runs.
    pub fn aside<T>(&self, print: impl FnOnce() -> T) -> T {
        match self.bar.get() {
            Some(bar) => bar.suspend(print),
            None => print(),
        }
    }
}

/// A count with its noun, such as "1 maze" or "2,048 mazes".
pub fn counted(count: u64, noun: &str) -> String {
    format!("{} {noun}{}", indicatif::HumanCount(count), if count == 1 { "" } else { "s" })
}
