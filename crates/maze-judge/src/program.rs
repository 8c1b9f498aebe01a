//! A program that is ready to run, and the scratch folder that it lives in.

use crate::build::Builder;
use crate::run::{INPUT_FILE, Limits, Run, read, run};
use crate::{Error, Language, processes};
use std::ffi::OsString;
use std::fs::{self, File};
use std::sync::{Arc, OnceLock, atomic::AtomicBool};
use std::{env, path::Path, process::Command};
use tempfile::TempDir;

/// Holds the scratch folder's path in every process that the program starts.
const MARK: &str = "MAZE_SCRATCH";
/// All that a built program sees of the caller's environment: what it takes to start at all.
const KEPT: [&str; 5] = ["PATH", "HOME", "JAVA_HOME", "LD_LIBRARY_PATH", "DYLD_LIBRARY_PATH"];
/// What a command doesn't see of it: the variables that change how a right program behaves.
const DROPPED: [&str; 10] = [
    "FORCE_COLOR",
    "CLICOLOR_FORCE",
    "RUST_BACKTRACE",
    "NODE_OPTIONS",
    "PYTHONINSPECT",
    "PYTHONIOENCODING",
    "PYTHONWARNINGS",
    "JAVA_TOOL_OPTIONS",
    "JDK_JAVA_OPTIONS",
    "_JAVA_OPTIONS",
];
const OUTPUT_FILE: &str = "output.txt";

/// A program to run. Dropping it kills whatever it left running, and removes its scratch folder.
pub struct Program {
    scratch: TempDir,
    command: Vec<OsString>,
    form: Form,
    stop: Arc<AtomicBool>,
    warnings: Vec<String>,
    wrote_a_file: OnceLock<()>,
}

#[derive(Clone, Copy, PartialEq)]
enum Form {
    Command,
    Whole { names_input_file: bool },
    Class,
}

impl Program {
    /// A command, which runs in the current folder with no shell. Raising `stop` ends any run.
    ///
    /// # Errors
    /// If no scratch folder can be made.
    pub fn command(command: Vec<OsString>, stop: Arc<AtomicBool>) -> Result<Self, Error> {
        let scratch = TempDir::with_prefix("maze-")?;
        let wrote_a_file = OnceLock::new();
        Ok(Self { scratch, command, form: Form::Command, stop, warnings: Vec::new(), wrote_a_file })
    }

    /// Builds a copy of one source file: a whole program, or a class whose `method` is called.
    ///
    /// # Errors
    /// If the file can't be read, a tool is missing or it doesn't compile.
    pub fn build(
        source: &Path,
        language: &'static Language,
        method: Option<&str>,
        stop: Arc<AtomicBool>,
    ) -> Result<Self, Error> {
        // Bytes that aren't UTF-8, such as a comment in EUC-KR, become replacement characters.
        let text = encoding_rs::UTF_8.decode(&fs::read(source)?).0.into_owned();
        let extension = source.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        let mut program = Self::command(Vec::new(), stop)?;
        let folder = program.scratch.path();
        let stop = &*program.stop;
        let mut builder = Builder { language, folder, stop, warnings: Vec::new() };
        program.command = builder.build(&text, &extension, method)?;
        program.warnings = builder.warnings;
        let names_input_file = text.contains(INPUT_FILE);
        program.form = method.map_or(Form::Whole { names_input_file }, |_| Form::Class);
        Ok(program)
    }

    /// What has been forgiven so far, and the judge would not forgive.
    pub fn warnings(&self) -> Vec<String> {
        let written = self.wrote_a_file.get().map(|()| {
            format!("It writes {OUTPUT_FILE}. The judge reads only the standard output.")
        });
        self.warnings.iter().cloned().chain(written).collect()
    }

    /// Adds a warning if what it does on `input` depends on finding that in a file too.
    ///
    /// # Errors
    /// As for [`run`](Self::run).
    pub fn check_redirect(&mut self, input: &[u8], limits: Limits) -> Result<(), Error> {
        if self.form == (Form::Whole { names_input_file: true }) {
            let with = self.run(input, limits)?;
            let without = self.run_with(input, limits, false)?;
            if (with.ending, with.output) != (without.ending, without.output) {
                self.warnings.push({
                format!(
                    "It reads {INPUT_FILE}. The judge has no such file: read the standard input."
                )
            });
            }
        }
        Ok(())
    }

    /// Runs it once on `input`. Several threads may do so at once.
    ///
    /// # Errors
    /// If it can't be started, or was stopped.
    pub fn run(&self, input: &[u8], limits: Limits) -> Result<Run, Error> {
        self.run_with(input, limits, true)
    }

    fn run_with(&self, input: &[u8], limits: Limits, has_file: bool) -> Result<Run, Error> {
        let folder = TempDir::new_in(&self.scratch)?;
        let mut command = Command::new(&self.command[0]);
        if self.form == Form::Command {
            DROPPED.into_iter().fold(&mut command, Command::env_remove);
        } else {
            let kept = env::vars_os().filter(|(name, _)| KEPT.iter().any(|kept| name == kept));
            command.env_clear().envs(kept).env("LANG", "C.UTF-8").env("TMPDIR", folder.path());
            command.current_dir(if has_file {
                folder.path().into()
            } else {
                self.scratch.path().join("include")
            });
        }
        command.args(&self.command[1..]).env(MARK, self.scratch.path());
        let mut ran = run(&mut command, folder.path(), input, limits, &self.stop)?;
        let written = File::open(folder.path().join(OUTPUT_FILE));
        if self.form == Form::Class {
            ran.output.clear();
        }
        if let Ok(file) = written
            && ran.output.is_empty()
        {
            ran.output = read(&file, 0, file.metadata()?.len().min(limits.output))?;
            if self.form != Form::Class {
                self.wrote_a_file.get_or_init(|| ());
            }
        }
        Ok(ran)
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        processes::kill_marked(MARK, self.scratch.path().as_os_str());
    }
}
