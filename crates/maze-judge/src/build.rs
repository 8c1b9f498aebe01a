//! From a source file, as it was saved, to a command that runs it.

use crate::run::{Ending, Limits, run};
use crate::{Error, Language, class, java};
use std::ffi::OsString;
use std::path::Path;
use std::process::Command;
use std::sync::atomic::AtomicBool;
use std::time::Duration;
use std::{env, fs};

const LIMITS: Limits = Limits::new(Duration::from_secs(300), 8192, 1 << 20);

/// What the judges' systems have, and this one may not.
const SUPPLIED: [(&str, &str); 3] = [
    ("include/usual.h", include_str!("../supplied/usual.h")),
    ("include/bits/stdc++.h", include_str!("../supplied/stdc++.h")),
    ("include/javafx/util/Pair.java", include_str!("../supplied/Pair.java")),
];

pub struct Builder<'a> {
    pub language: &'static Language,
    pub folder: &'a Path,
    pub stop: &'a AtomicBool,
    /// What was forgiven on the way.
    pub warnings: Vec<String>,
}

impl Builder<'_> {
    /// Builds `text` under a plain name that every compiler takes, and returns the command.
    pub fn build(
        &mut self,
        text: &str,
        extension: &str,
        method: Option<&str>,
    ) -> Result<Vec<OsString>, Error> {
        let Language { extensions, run, locate, .. } = *self.language;
        for (name, text) in SUPPLIED.iter() {
            self.write(name, text)?;
        }
        let is_java = extensions == ["java"];
        let name = if let Some(method) = method {
            let [(driver, driver_text), (class, class_text)] =
                class::files(self.language, text, method)?;
            self.write(driver, &driver_text)?;
            self.write(class, &class_text)?;
            // An interpreter's check of the driver would never see the class.
            self.compile(if locate.is_empty() { driver } else { class })?;
            driver.trim_end_matches(".java").into()
        } else if is_java {
            self.build_java(text)?
        } else {
            let extension =
                extensions.iter().find(|&&known| known == extension).unwrap_or(&extensions[0]);
            let name = format!("solution.{extension}");
            self.write(&name, text)?;
            self.compile(&name)?;
            name
        };
        let fill = |word: &&str| match word.replace("{}", &name) {
            word if word.starts_with("./") => self.folder.join(&word[2..]).into(),
            word => OsString::from(word),
        };
        let mut command: Vec<_> = run.iter().map(fill).collect();
        if !locate.is_empty() {
            command[0] = self.output(Command::new(run[0]).args(locate))?.trim_end().into();
        }
        Ok(command)
    }

    /// Returns the main class.
    fn build_java(&mut self, text: &str) -> Result<String, Error> {
        let mut name = String::from("Main.java");
        self.write(&name, text)?;
        if let Err(error) = self.compile(&name) {
            let Error::Compile(complaint) = &error else { return Err(error) };
            let Some(wanted) = java::wanted_file(complaint) else { return Err(error) };
            name = wanted.into();
            self.write(&name, text)?;
            self.compile(&name)?;
        }
        let main = java::main_class(&self.folder.join("classes"), &name)?;
        let main = main.ok_or_else(|| Error::Compile("no class has a main method".into()))?;
        if main != "Main" {
            self.warnings.push(format!(
                "Its main class is `{main}`. The judge wants a class `Main`, with no package."
            ));
        }
        Ok(main)
    }

    fn write(&self, name: &str, text: &str) -> std::io::Result<()> {
        let path = self.folder.join(name);
        if let Some(folder) = path.parent() {
            fs::create_dir_all(folder)?;
        }
        fs::write(path, text)
    }

    /// If no dialect compiles, the complaint is that of the first.
    fn compile(&mut self, name: &str) -> Result<(), Error> {
        let Language { build, compiler_variable, dialects, .. } = *self.language;
        let chosen =
            compiler_variable.and_then(|variable| env::var(variable).ok()).unwrap_or_default();
        let mut compiler = chosen.split_whitespace();
        let program = Path::new(compiler.next().unwrap_or(build[0]));
        let program = if program.components().count() > 1 {
            std::path::absolute(program)?
        } else {
            program.into()
        };
        let mut first_error = None;
        for dialect in dialects {
            let mut command = Command::new(&program);
            command.args(compiler.clone()).args(*dialect);
            match self.output(command.args(build[1..].iter().map(|word| word.replace("{}", name))))
            {
                Err(error @ Error::Compile(_)) => first_error = first_error.or(Some(error)),
                Err(error) => return Err(error),
                Ok(_) => {
                    if dialect.contains(&"-include") {
                        self.warnings.push({
                            "It compiles here only with standard headers that it doesn't include. \
                         The judge's compiler may not pull them in either."
                                .into()
                        });
                    }
                    return Ok(());
                }
            }
        }
        first_error.map_or(Ok(()), Err)
    }

    fn output(&self, command: &mut Command) -> Result<String, Error> {
        // A compiler that is stopped leaves its own files behind.
        command.current_dir(self.folder).env("TMPDIR", self.folder);
        let built = run(command, self.folder, b"", LIMITS, self.stop)?;
        match built.ending {
            Ending::Finished => Ok(built.output),
            Ending::Crashed(_) => {
                Err(Error::Compile((built.output + &built.errors).trim_end().into()))
            }
            _ => Err(Error::Compile("the compiler took too much time or memory".into())),
        }
    }
}
