//! The `maze` binary, run as a user runs it.

#[cfg(unix)]
mod change;
mod corpus;
mod docs;
#[cfg(unix)]
mod endings;
#[cfg(unix)]
mod pathfinder;
#[cfg(unix)]
mod programs;
mod show;
mod solve;
#[cfg(unix)]
mod stress;
mod verify;

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use tempfile::TempDir;

/// An empty folder to run in.
struct Folder(TempDir);

#[derive(Debug)]
struct Ran {
    status: i32,
    out: String,
    err: String,
}

impl Folder {
    fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        std::fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        std::fs::write(self.path(name), contents).unwrap();
    }

    fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    /// The command, from arguments with spaces between them.
    fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_maze"));
        command.args(arguments.split_whitespace()).current_dir(self.0.path());
        command.env_remove("MAZE_MISTAKE").env_remove("CLICOLOR_FORCE");
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    fn run(&self, arguments: &str, input: &str) -> Ran {
        finish(&mut self.command(arguments), input)
    }
}

fn finish(command: &mut Command, input: &str) -> Ran {
    let mut child = command.spawn().unwrap();
    let _may_not_read_it = child.stdin.take().unwrap().write_all(input.as_bytes());
    let output = child.wait_with_output().unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Ran { status: output.status.code().unwrap(), out, err }
}

fn maze(arguments: &str, input: &str) -> Ran {
    Folder::new().run(arguments, input)
}

impl Ran {
    /// The output of a run that ended with `status`.
    #[track_caller]
    fn expect(self, status: i32) -> String {
        assert_eq!(self.status, status, "{}{}", self.out, self.err);
        self.out
    }

    /// For a run that the clock may or may not cut short.
    #[track_caller]
    fn expect_no_finding(self) {
        assert!(self.status == 0 || self.out.starts_with("No pass: Cut short"), "{self:?}");
    }

    #[track_caller]
    fn assert_refused(self, status: i32, message: &str) {
        assert!(self.status == status && self.err.contains(message), "{self:?}");
    }
}

fn workspace() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

/// A worked example from a statement.
fn sample(name: &str) -> String {
    std::fs::read_to_string(workspace().join(format!("crates/maze-puzzles/samples/{name}.in")))
        .unwrap()
}

/// What a run took is the one thing that differs between two runs.
const MEASURED: (&str, &str) =
    (r"\d+\.\d+ s of (\S+) s, .* of (\d+) MiB", "[time] of $1 s, [memory] of $2 MiB");
/// Windows writes the paths with its own separator.
const SEPARATOR: (&str, &str) = (r"\b(artifacts|escape|corpus|regressions)\\", "$1/");
/// A maze is solved once for each kind of vectors that the processor has.
const SOLVES: (&str, &str) = (r"(?m)^(  [a-z-]+) +[1-9]\d*((?: +\d+){4})$", "$1 [some]$2");

fn snapshot(name: &str, text: &str) {
    let mut text = text.to_owned();
    for (pattern, replacement) in [MEASURED, SEPARATOR, SOLVES] {
        text = regex_lite::Regex::new(pattern).unwrap().replace_all(&text, replacement).into();
    }
    insta::with_settings!({ prepend_module_to_snapshot => false, omit_expression => true }, {
        insta::assert_snapshot!(name, text);
    });
}
