//! A program that is ready to run, and the scratch folder that it lives in.

use crate::build::{Builder, Built};
use crate::limits::Limits;
use crate::run::{INPUT_FILE, Run, read, run};
use crate::{
    Conversation, Ending, Error, Fault, FaultCause, Language, processes, source::SourceFile,
};
use std::ffi::OsString;
use std::fs::File;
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
/// A leak is no fault on a judge. An abort gets a trace, so that a failed check of an index has a line.
const SANITIZER_OPTIONS: &str = "detect_leaks=0:handle_abort=1:print_legend=0";
const OUTPUT_FILE: &str = "output.txt";
/// Takes a number of KiB, and runs the command after it with so much stack, or with what there is.
const WITH_STACK: [&str; 3] = ["/bin/sh", "-c", r#"ulimit -s "$0" 2>/dev/null; exec "$@""#];
/// A run that is only looked into may take so many times the time, and so many MiB.
const AMPLE_TIME: u32 = 4;
const AMPLE_MEGABYTES: u64 = 2048;

/// A program to run. Dropping it kills whatever it left running, and removes its scratch folder.
pub struct Program {
    scratch: TempDir,
    built: Built,
    /// A command has none.
    source: Option<(SourceFile, &'static Language)>,
    is_class: bool,
    stop: Arc<AtomicBool>,
    wrote_a_file: OnceLock<()>,
    /// The command of its build under the sanitizers, which is made when first needed.
    sanitized: OnceLock<Option<Vec<OsString>>>,
}

impl Program {
    /// A command, which runs in the current folder with no shell. Raising `stop` ends any run.
    ///
    /// # Errors
    /// If no scratch folder can be made.
    pub fn command(command: Vec<OsString>, stop: Arc<AtomicBool>) -> Result<Self, Error> {
        Ok(Self {
            scratch: TempDir::with_prefix("maze-")?,
            built: Built { command, ..Built::default() },
            source: None,
            is_class: false,
            stop,
            wrote_a_file: OnceLock::new(),
            sanitized: OnceLock::new(),
        })
    }

    /// Builds a copy of one source file: a whole program, or a class whose `method` is called.
    ///
    /// # Errors
    /// If the file can't be read, a tool is missing or it doesn't compile.
    pub fn build(
        path: &Path,
        language: &'static Language,
        method: Option<&str>,
        stop: Arc<AtomicBool>,
    ) -> Result<Self, Error> {
        let source = SourceFile::read(path)?;
        let mut program = Self::command(Vec::new(), stop)?;
        program.built = program.builder(language).build(&source, method)?;
        program.source = Some((source, language));
        program.is_class = method.is_some();
        Ok(program)
    }

    fn builder(&self, language: &'static Language) -> Builder<'_> {
        Builder { language, folder: self.scratch.path(), stop: &self.stop }
    }

    /// What has passed here so far, and may not pass on the judge.
    pub fn warnings(&self) -> Vec<String> {
        let written = self.wrote_a_file.get().map(|()| {
            format!("It writes {OUTPUT_FILE}. The judge reads only the standard output.")
        });
        self.built.warnings.iter().cloned().chain(written).collect()
    }

    /// Adds a warning if what it does on `input` depends on finding that in a file too.
    ///
    /// # Errors
    /// As for [`run`](Self::run).
    pub fn check_redirect(&mut self, input: &[u8], limits: Limits) -> Result<(), Error> {
        if !self.is_class
            && self.source.as_ref().is_some_and(|(source, _)| source.text.contains(INPUT_FILE))
        {
            let with = self.run(input, limits)?;
            let without = self.run_as(&self.built.command, input, limits, false)?;
            if (with.ending, with.output) != (without.ending, without.output) {
                let warning = format!(
                    "It reads {INPUT_FILE}. The judge has no such file: read the standard input."
                );
                self.built.warnings.push(warning);
            }
        }
        Ok(())
    }

    /// Where Baekjoon would count more memory than is used here, as on this heavy `input`, says so.
    ///
    /// # Errors
    /// As for [`run`](Self::run).
    pub fn memory_warning(&self, input: &[u8], limits: Limits) -> Result<Option<String>, Error> {
        let limit = limits.megabytes;
        if self.is_class {
            return Ok(None);
        }
        if let Some(declared) =
            self.built.static_bytes.map(|bytes| bytes >> 20).filter(|&it| it >= limit)
        {
            return Ok(Some(format!(
                "Its global arrays take {declared} MiB, and the limit is {limit} MiB. Here only what it touches counts, but the judge seems to count them whole."
            )));
        }
        let command = self.command_with(Language::JUDGES_HEAP);
        if command == self.built.command {
            return Ok(None);
        }
        let is_too_large = self.run_as(&command, input, limits, true)?.ending == Ending::TooLarge;
        Ok(is_too_large.then(|| {
            format!("With the judge's large heap, in which garbage piles up, it passes {limit} MiB. Make fewer objects.")
        }))
    }

    /// Runs it once on `input`. Several threads may do so at once.
    ///
    /// # Errors
    /// If it can't be started, or was stopped.
    pub fn run(&self, input: &[u8], limits: Limits) -> Result<Run, Error> {
        self.run_as(&self.built.command, input, limits, true)
    }

    /// Starts a [command](Self::command) that stays.
    ///
    /// # Errors
    /// If it can't be started.
    pub fn converse(&self) -> Result<Conversation, Error> {
        let mut command = Command::new(&self.built.command[0]);
        DROPPED.into_iter().fold(&mut command, Command::env_remove);
        command.args(&self.built.command[1..]).env(MARK, self.scratch.path());
        Conversation::start(&mut command, Arc::clone(&self.stop))
    }

    /// Looks for what went wrong in a `failed` run on `input`. Unless that has said it, there is one
    /// more run: under the compiler's sanitizers, if it has any; and, if the memory was used up, with a
    /// stack of half the memory, which overflows before that.
    ///
    /// # Errors
    /// As for [`run`](Self::run).
    pub fn inspect(
        &self,
        input: &[u8],
        failed: &Run,
        limits: Limits,
    ) -> Result<Option<Fault>, Error> {
        let (name, text) = self.source.as_ref().map_or(("", ""), |(it, _)| (&it.name, &it.text));
        let told = Fault::read(&failed.errors, name, text);
        let Some(&(_, language)) = self.source.as_ref().filter(|_| told.is_none()) else {
            return Ok(told);
        };
        let is_sanitized = language.is_c_like && !self.is_class;
        let is_too_large = failed.ending == Ending::TooLarge;
        let sanitize = || self.builder(language).sanitize(&self.built);
        let sanitized =
            is_sanitized.then(|| self.sanitized.get_or_init(sanitize).clone()).flatten();
        if sanitized.is_none() && !is_too_large {
            return Ok(None);
        }
        let stack = (limits.megabytes / 2).clamp(1, 256);
        let small_stack = (Language::JUDGES_STACK, &*format!("-Xss{stack}m"));
        let mut command = sanitized.unwrap_or_else(|| self.command_with(small_stack));
        if is_too_large {
            let kilobytes = (stack << 10).to_string().into();
            command.splice(0..0, WITH_STACK.map(OsString::from).into_iter().chain([kilobytes]));
        }
        let megabytes = limits.megabytes.max(AMPLE_MEGABYTES);
        let ample = Limits { time: AMPLE_TIME * limits.time, megabytes, ..limits };
        let fault = Fault::read(&self.run_as(&command, input, ample, true)?.errors, name, text);
        // The sanitizers' frames are larger, so they may fill a stack that had room enough.
        let may_have_overflowed = is_too_large || matches!(failed.ending, Ending::Crashed(_));
        Ok(fault.filter(|fault| fault.cause != FaultCause::StackOverflow || may_have_overflowed))
    }

    /// The command, with one of its flags replaced.
    fn command_with(&self, (old, new): (&str, &str)) -> Vec<OsString> {
        let replaced = |word: &OsString| if word == old { new.into() } else { word.clone() };
        self.built.command.iter().map(replaced).collect()
    }

    fn run_as(
        &self,
        words: &[OsString],
        input: &[u8],
        limits: Limits,
        has_file: bool,
    ) -> Result<Run, Error> {
        let folder = TempDir::new_in(&self.scratch)?;
        let mut command = Command::new(&words[0]);
        if self.source.is_none() {
            DROPPED.into_iter().fold(&mut command, Command::env_remove);
        } else {
            let kept = env::vars_os().filter(|(name, _)| KEPT.iter().any(|kept| name == kept));
            command.env_clear().envs(kept).env("LANG", "C.UTF-8").env("TMPDIR", folder.path());
            command.env("ASAN_OPTIONS", SANITIZER_OPTIONS);
            command.current_dir(if has_file {
                folder.path().into()
            } else {
                self.scratch.path().join("include")
            });
        }
        command.args(&words[1..]).env(MARK, self.scratch.path());
        let mut ran = run(&mut command, folder.path(), input, limits, &self.stop)?;
        ran.errors = self.built.naming.reword(&ran.errors);
        let written = File::open(folder.path().join(OUTPUT_FILE));
        if self.is_class {
            ran.output.clear();
        }
        if let Ok(file) = written
            && ran.output.is_empty()
        {
            ran.output = read(&file, 0, file.metadata()?.len().min(limits.output))?;
            if !self.is_class {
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
