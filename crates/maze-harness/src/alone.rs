//! Tries one input in a new process, where nothing is left over from the inputs before it.
//!
//! A closure's state can't be reset, and a solver with a stale cache is wrong just as steadily as one
//! with a plain bug. So the test that is running is started again, and its harness gets only that input.

use std::cell::Cell;
use std::io::{self, Seek, Write};
use std::process::{self, Command, Stdio};
use std::{env, thread};

/// Has the number of the run that is to try the standard input.
const VARIABLE: &str = "MAZE_ALONE";
const FAILS: i32 = 91;
const PASSES: i32 = 90;
/// Each restart makes the test's earlier runs again.
const MOST_RESTARTS: u32 = 4;

thread_local! {
    static RUNS: Cell<u64> = const { Cell::new(0) };
    static RESTARTS: Cell<u32> = const { Cell::new(0) };
}

/// Which of its test's runs this is.
pub struct RunNumber(String);

impl RunNumber {
    pub fn next() -> Self {
        Self(RUNS.replace(RUNS.get() + 1).to_string())
    }

    /// In the new process, and at its run, this ends the process with the verdict on the input.
    pub fn answer_if_asked(&self, fails: impl FnOnce(&str) -> Option<bool>) {
        if env::var(VARIABLE).is_ok_and(|number| number == self.0) {
            let verdict = io::read_to_string(io::stdin()).ok().and_then(|text| fails(&text));
            process::exit(verdict.map_or(1, |fails| if fails { FAILS } else { PASSES }));
        }
    }

    /// `None` if that can't be told. Only a `#[test]` can be started on its own, by its thread's name.
    pub fn fails_alone(&self, text: &str) -> Option<bool> {
        let thread = thread::current();
        let test = thread.name().filter(|&name| name != "main")?;
        let program = env::current_exe().ok()?;
        let is_a_test = program.parent()?.ends_with("deps");
        if !is_a_test
            || env::var_os(VARIABLE).is_some()
            || RESTARTS.replace(RESTARTS.get() + 1) >= MOST_RESTARTS
        {
            return None;
        }
        let mut input = tempfile::tempfile().ok()?;
        input.write_all(text.as_bytes()).and_then(|()| input.rewind()).ok()?;
        let mut command = Command::new(program);
        command.args(["--include-ignored", "--exact", "--", test]).env(VARIABLE, &self.0);
        match command
            .stdin(input)
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .status()
            .ok()?
            .code()?
        {
            FAILS => Some(true),
            PASSES => Some(false),
            _ => None,
        }
    }
}
