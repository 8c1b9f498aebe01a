//! From a source file, as it was saved, to a command that runs it.

use crate::limits::{Ending, Limits};
use crate::run::run;
use crate::{Error, Language, class, java};
use crate::{naming::Naming, processes::node_stack_kilobytes, source::SourceFile};
use std::ffi::OsString;
use std::path::Path;
use std::process::Command;
use std::sync::atomic::AtomicBool;
use std::time::Duration;
use std::{env, fs, io};

const LIMITS: Limits = Limits::new(Duration::from_secs(300), 8192, 1 << 20);

/// Flags that have a program say where its behaviour is undefined. Older sanitizers can't start a
/// position-independent program on a newer Linux.
const SANITIZERS: &[&str] = &[
    "-g",
    "-O1",
    "-no-pie",
    "-fsanitize=address,undefined",
    "-fno-sanitize-recover=all",
    "-D_GLIBCXX_ASSERTIONS",
];

/// What the judges' systems have, and this one may not.
const SUPPLIED: [(&str, &str); 4] = [
    ("containers.js", include_str!("../supplied/containers.js")),
    ("include/usual.h", include_str!("../supplied/usual.h")),
    ("include/bits/stdc++.h", include_str!("../supplied/stdc++.h")),
    ("include/javafx/util/Pair.java", include_str!("../supplied/Pair.java")),
];

pub struct Builder<'a> {
    pub language: &'static Language,
    pub folder: &'a Path,
    pub stop: &'a AtomicBool,
}

#[derive(Default)]
pub struct Built {
    pub command: Vec<OsString>,
    pub naming: Naming,
    /// The flags that it compiled with, besides its language's.
    pub dialect: &'static [&'static str],
    /// The size of its global variables, where the judge counts that.
    pub static_bytes: Option<u64>,
    /// What was forgiven on the way.
    pub warnings: Vec<String>,
}

impl Builder<'_> {
    /// Builds a copy of the `source`, under a plain name that every compiler takes.
    pub fn build(&self, source: &SourceFile, method: Option<&str>) -> Result<Built, Error> {
        let folder = format!("{}/", self.folder.display());
        let naming = Naming { folder, copy: String::new(), own: source.name.clone() };
        let mut built = Built { naming, ..Built::default() };
        match self.make(source, method, &mut built) {
            Ok(()) => Ok(built),
            Err(Error::Compile(complaint)) => {
                Err(Error::Compile(built.naming.reword(&complaint).trim_end().into()))
            }
            Err(error) => Err(error),
        }
    }

    fn make(
        &self,
        source: &SourceFile,
        method: Option<&str>,
        built: &mut Built,
    ) -> Result<(), Error> {
        let Language { extensions, run, locate, dialects, class_dialects, is_c_like, .. } =
            *self.language;
        for (name, text) in SUPPLIED {
            self.write(name, text.as_bytes())?;
        }
        let name = if let Some(method) = method {
            let [(driver, driver_text), (class, class_text)] =
                class::files(self.language, source, method)?;
            self.write(driver, &driver_text)?;
            self.copy(class, &class_text, built)?;
            // An interpreter's check of the driver would never see the class.
            self.compile(if locate.is_empty() { driver } else { class }, class_dialects, built)?;
            if is_c_like && !built.dialect.contains(&"-fsanitize=address") {
                built.warnings.push("The compiler has no address sanitizer, which the judge uses, so a bad index may pass here.".into());
            }
            driver.trim_end_matches(".java").into()
        } else if extensions == ["java"] {
            self.build_java(source, built)?
        } else {
            let extension = extensions.iter().find(|&&known| known == source.extension);
            let name = format!("solution.{}", extension.unwrap_or(&extensions[0]));
            self.copy(&name, source.bytes(), built)?;
            self.compile(&name, dialects, built)?;
            built.static_bytes = if is_c_like { self.static_bytes() } else { None };
            name
        };
        let node_stack = node_stack_kilobytes().to_string();
        let fill = |word: &&str| match word.replace("{}", &name).replace("{stack}", &node_stack) {
            word if word.starts_with("./") => self.folder.join(&word[2..]).into(),
            word => OsString::from(word),
        };
        built.command = run.iter().map(fill).collect();
        if !locate.is_empty() {
            built.command[0] = self.output(Command::new(run[0]).args(locate))?.trim_end().into();
        }
        Ok(())
    }

    /// Builds a whole program again, under the sanitizers, and returns its command. `None` if the
    /// compiler has none.
    pub fn sanitize(&self, built: &Built) -> Option<Vec<OsString>> {
        let mut command = self.compiler(&built.naming.copy, built.dialect).ok()?;
        self.output(command.args(SANITIZERS).args(["-o", "sanitized"])).ok()?;
        Some(vec![self.folder.join("sanitized").into()])
    }

    /// Returns the main class.
    fn build_java(&self, source: &SourceFile, built: &mut Built) -> Result<String, Error> {
        let mut name = String::from("Main.java");
        self.copy(&name, source.bytes(), built)?;
        if let Err(error) = self.compile(&name, self.language.dialects, built) {
            let Error::Compile(complaint) = &error else { return Err(error) };
            let Some(wanted) = java::wanted_file(complaint) else { return Err(error) };
            name = wanted.into();
            self.copy(&name, source.bytes(), built)?;
            self.compile(&name, self.language.dialects, built)?;
        }
        let main = java::main_class(&self.folder.join("classes"), &name)?;
        let main = main.ok_or_else(|| Error::Compile("no class has a main method".into()))?;
        if main != "Main" {
            built.warnings.push(format!(
                "Its main class is `{main}`. The judge wants a class `Main`, with no package."
            ));
        }
        Ok(main)
    }

    fn copy(&self, name: &str, bytes: &[u8], built: &mut Built) -> io::Result<()> {
        built.naming.copy = name.into();
        self.write(name, bytes)
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        let path = self.folder.join(name);
        if let Some(folder) = path.parent() {
            fs::create_dir_all(folder)?;
        }
        fs::write(path, bytes)
    }

    /// If no dialect compiles, the complaint is that of the first.
    fn compile(
        &self,
        name: &str,
        dialects: &[&'static [&'static str]],
        built: &mut Built,
    ) -> Result<(), Error> {
        let mut first_complaint = None;
        for dialect in dialects {
            match self.output(&mut self.compiler(name, dialect)?) {
                Err(Error::Compile(complaint)) => {
                    first_complaint = first_complaint.or(Some(complaint))
                }
                Err(error) => return Err(error),
                Ok(_) => {
                    built.dialect = dialect;
                    if dialect.contains(&"-include") {
                        let warning = "It compiles here only with standard headers that it doesn't \
                            include. The judge's compiler may not pull them in either.";
                        built.warnings.push(warning.into());
                    }
                    return Ok(());
                }
            }
        }
        Err(Error::Compile(first_complaint.unwrap_or_default()))
    }

    fn compiler(&self, name: &str, dialect: &[&str]) -> io::Result<Command> {
        let Language { build, compiler_variable, .. } = *self.language;
        let chosen =
            compiler_variable.and_then(|variable| env::var(variable).ok()).unwrap_or_default();
        let mut words = chosen.split_whitespace();
        let program = Path::new(words.next().unwrap_or(build[0]));
        let is_path = program.components().count() > 1;
        let mut command =
            Command::new(if is_path { std::path::absolute(program)? } else { program.into() });
        command
            .args(words)
            .args(dialect)
            .args(build[1..].iter().map(|word| word.replace("{}", name)));
        Ok(command)
    }

    /// The third column of what `size` says, which comes with the compiler.
    fn static_bytes(&self) -> Option<u64> {
        let table = self.output(Command::new("size").arg("solution")).ok()?;
        table.lines().nth(1)?.split_whitespace().nth(2)?.parse().ok()
    }

    fn output(&self, command: &mut Command) -> Result<String, Error> {
        // A compiler that is stopped leaves its own files behind.
        command.current_dir(self.folder).env("TMPDIR", self.folder);
        let built = run(command, self.folder, b"", LIMITS, self.stop)?;
        match built.ending {
            Ending::Finished => Ok(built.output),
            Ending::Crashed(_) => Err(Error::Compile(built.output + &built.errors)),
            _ => Err(Error::Compile("the compiler took too much time or memory".into())),
        }
    }
}
