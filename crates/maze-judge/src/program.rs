//! A program that is ready to run, and the scratch folder that it lives in.

use crate::language::Language;
use crate::run::{Ending, Limits, Run, run};
use crate::{Error, java, processes};
use std::ffi::{OsStr, OsString};
use std::os::unix::ffi::OsStrExt;
use std::sync::{Arc, atomic::AtomicBool};
use std::time::Duration;
use std::{fs, path::Path, process::Command};
use tempfile::TempDir;

const BUILD_LIMITS: Limits =
    Limits { time: Duration::from_secs(120), megabytes: 8192, output: 1 << 20 };
/// Holds the scratch folder's path in every process that the program starts.
const MARK: &str = "MAZE_SCRATCH";

/// A program to run. Dropping it kills whatever it left running, and removes its scratch folder.
pub struct Program {
    scratch: TempDir,
    kind: Kind,
    stop: Arc<AtomicBool>,
}

enum Kind {
    /// With the name of its file or main class.
    Source(&'static Language, String),
    Command(OsString, Vec<OsString>),
}

impl Program {
    /// A command, which runs in the current folder with no shell. Raising `stop` ends any run.
    ///
    /// # Errors
    /// If no scratch folder can be made.
    pub fn command(
        program: OsString,
        arguments: Vec<OsString>,
        stop: Arc<AtomicBool>,
    ) -> Result<Self, Error> {
        Ok(Self {
            scratch: TempDir::with_prefix("maze-")?,
            kind: Kind::Command(program, arguments),
            stop,
        })
    }

    /// Builds a copy of one source file, under a plain name that every compiler takes.
    ///
    /// # Errors
    /// If the file can't be read, its language is unknown, a tool is missing or it doesn't compile.
    pub fn build(source: &Path, stop: Arc<AtomicBool>) -> Result<Self, Error> {
        // Bytes that aren't UTF-8, such as a comment in EUC-KR, become replacement characters.
        let text = encoding_rs::UTF_8.decode(&fs::read(source)?).0.into_owned();
        let language = Language::of(source).ok_or(Error::UnknownLanguage)?;
        let extension = source.extension().unwrap_or_default().to_ascii_lowercase();
        let is_java = extension == "java";
        let mut name =
            format!("{}.{}", if is_java { "Main" } else { "solution" }, extension.display());
        let kind = Kind::Source(language, name.clone());
        let mut program = Self { scratch: TempDir::with_prefix("maze-")?, kind, stop };
        let mut compiled = program.compile(language, &name, &text);
        if let Err(Error::Compile(complaint)) = &compiled
            && let Some(wanted) = java::wanted_file(complaint).filter(|_| is_java)
        {
            name = wanted.into();
            compiled = program.compile(language, &name, &text);
        }
        compiled?;
        if is_java {
            let main = java::main_class(&program.scratch.path().join("classes"), &name)?;
            let main = main.ok_or_else(|| Error::Compile("no class has a main method".into()))?;
            program.kind = Kind::Source(language, main);
        }
        Ok(program)
    }

    fn compile(&self, language: &Language, name: &str, text: &str) -> Result<(), Error> {
        fs::write(self.scratch.path().join(name), text)?;
        let built = run(&mut self.fill_in(language.build, name, 0), b"", BUILD_LIMITS, &self.stop)?;
        match built.ending {
            Ending::Finished => Ok(()),
            Ending::Crashed(_) => {
                Err(Error::Compile((built.output + &built.errors).trim_end().into()))
            }
            _ => Err(Error::Compile("the compiler took too much time or memory".into())),
        }
    }

    /// The language that it was built from.
    pub fn language(&self) -> Option<&'static Language> {
        if let Kind::Source(language, _) = self.kind { Some(language) } else { None }
    }

    /// Runs it once on `input`. Several threads may do so at once.
    ///
    /// # Errors
    /// If it can't be started, or was stopped.
    pub fn run(&self, input: &[u8], mut limits: Limits) -> Result<Run, Error> {
        let mut command = match &self.kind {
            Kind::Source(language, name) => {
                let command = self.fill_in(language.run, name, limits.megabytes);
                limits.megabytes += language.runtime_megabytes;
                command
            }
            Kind::Command(program, arguments) => self.marked(program, arguments),
        };
        run(&mut command, input, limits, &self.stop)
    }

    fn fill_in(&self, template: &[&str], name: &str, megabytes: u64) -> Command {
        let fill = |word: &&str| word.replace("{mb}", &megabytes.to_string()).replace("{}", name);
        let program = match template[0].strip_prefix("./") {
            Some(built) => self.scratch.path().join(built).into(),
            None => OsString::from(template[0]),
        };
        let mut command = self.marked(&program, template[1..].iter().map(fill));
        command.current_dir(self.scratch.path());
        command
    }

    fn marked(&self, program: &OsStr, arguments: impl IntoIterator<Item: AsRef<OsStr>>) -> Command {
        let mut command = Command::new(program);
        command.args(arguments).env(MARK, self.scratch.path()).env_remove("RUST_BACKTRACE");
        command
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        processes::kill_marked(
            &[MARK.as_bytes(), b"=", self.scratch.path().as_os_str().as_bytes()].concat(),
        );
    }
}
