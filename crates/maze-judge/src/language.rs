//! How Baekjoon builds and runs each language, and what it allows it.

use std::path::Path;
use std::time::Duration;

type Words = &'static [&'static str];

/// A language that a program can be built from.
pub struct Language {
    /// What `--language` calls it.
    pub name: &'static str,
    pub(crate) extensions: Words,
    /// The command that compiles or checks the source. `{}` stands for its file.
    pub(crate) build: Words,
    /// The variable that may name another compiler.
    pub(crate) compiler_variable: Option<&'static str>,
    /// Further flags, tried in turn until it compiles: the judge has other compilers too.
    pub(crate) dialects: &'static [Words],
    /// The same for a class, as LeetCode builds it.
    pub(crate) class_dialects: &'static [Words],
    /// Whether it is C or C++, whose programs may have undefined behaviour and huge static arrays.
    pub(crate) is_c_like: bool,
    /// Arguments that make the interpreter print its own path. A version manager's stand-in for it
    /// can take longer than the program, and would need the caller's environment.
    pub(crate) locate: Words,
    /// The command that runs it. `{}` stands for the file or the main class, and `./` for the
    /// folder that it was built in.
    pub(crate) run: Words,
    /// Its limits are those for C times the first number, plus the second.
    seconds: (u32, u64),
    megabytes: (u64, u64),
}

const NATIVE: Language = Language {
    name: "",
    extensions: &[],
    build: &[],
    compiler_variable: None,
    dialects: &[&[]],
    class_dialects: &[&[]],
    is_c_like: false,
    locate: &[],
    run: &["./solution"],
    seconds: (1, 0),
    megabytes: (1, 0),
};

/// The heap starts small, so that garbage doesn't count as memory that the program needs.
macro_rules! jvm {
    ($($rest:literal),*) => {
        &[
            "java", "-Xms32m", "-Xmx1920m", "-Xss512m", "-XX:+UseSerialGC", "-XX:-UsePerfData",
            "-DONLINE_JUDGE=1", "-DBOJ=1", $($rest),*
        ]
    };
}

const PRINT_PYTHON: Words = &["-c", "import sys; print(sys.executable)"];

#[rustfmt::skip]
static LANGUAGES: [Language; 9] = [
    Language {
        name: "c",
        extensions: &["c"],
        build: &[
            "cc", "-O2", "-std=gnu11", "-DONLINE_JUDGE", "-DBOJ", "-o", "solution", "{}", "-lm",
            // The judge's compiler is older than 14, and only warns of these.
            "-Wno-error=implicit-function-declaration", "-Wno-error=implicit-int", "-Wno-error=int-conversion",
            "-Wno-error=incompatible-pointer-types",
        ],
        is_c_like: true,
        compiler_variable: Some("CC"),
        dialects: &[&[], &["-include", "include/usual.h"]],
        ..NATIVE
    },
    Language {
        name: "cpp",
        extensions: &["cpp", "cc", "cxx", "c++"],
        build: &["c++", "-O2", "-DONLINE_JUDGE", "-DBOJ", "-idirafter", "include", "-o", "solution", "{}"],
        compiler_variable: Some("CXX"),
        // The most headers come last, as <cmath> takes names like `y1` that solutions use.
        dialects: &[
            &["-std=gnu++20"],
            &["-std=gnu++17"],
            &["-std=gnu++2b"],
            &["-std=gnu++20", "-include", "include/usual.h"],
            &["-std=gnu++17", "-include", "bits/stdc++.h"],
            &["-std=gnu++14", "-include", "include/usual.h"],
        ],
        class_dialects: &[
            &["-std=gnu++2b", "-g1", "-no-pie", "-fsanitize=address"],
            &["-std=gnu++17", "-g1", "-no-pie", "-fsanitize=address"],
            &["-std=gnu++2b"],
            &["-std=gnu++17"],
        ],
        is_c_like: true,
        ..NATIVE
    },
    Language {
        name: "rust",
        extensions: &["rs"],
        build: &["rustc", "-O", "--edition=2021", "-o", "solution", "{}"],
        megabytes: (1, 16),
        ..NATIVE
    },
    Language {
        name: "go",
        extensions: &["go"],
        build: &["go", "build", "-o", "solution", "{}"],
        seconds: (1, 2),
        megabytes: (1, 512),
        ..NATIVE
    },
    Language {
        name: "java",
        extensions: &["java"],
        build: &["javac", "-J-Duser.language=en", "-encoding", "UTF-8", "-sourcepath", "include", "-d", "classes", "{}"],
        run: jvm!("-cp", "./classes", "{}"),
        seconds: (2, 1),
        megabytes: (2, 16),
        ..NATIVE
    },
    Language {
        name: "kotlin",
        extensions: &["kt"],
        build: &["kotlinc", "-include-runtime", "-d", "solution.jar", "{}"],
        run: jvm!("-jar", "./solution.jar"),
        seconds: (2, 1),
        megabytes: (2, 16),
        ..NATIVE
    },
    Language {
        name: "python",
        extensions: &["py"],
        build: &["python3", "-m", "py_compile", "{}"],
        locate: PRINT_PYTHON,
        run: &["python3", "./{}"],
        seconds: (3, 2),
        megabytes: (2, 32),
        ..NATIVE
    },
    Language {
        name: "pypy",
        extensions: &["py", "pypy"],
        build: &["pypy3", "-m", "py_compile", "{}"],
        locate: PRINT_PYTHON,
        run: &["pypy3", "./{}"],
        seconds: (3, 2),
        megabytes: (2, 128),
        ..NATIVE
    },
    Language {
        name: "javascript",
        extensions: &["js", "cjs", "mjs"],
        build: &["node", "--check", "{}"],
        locate: &["-p", "process.execPath"],
        run: &["node", "--stack-size={stack}", "./{}"],
        seconds: (3, 2),
        megabytes: (2, 0),
        ..NATIVE
    },
];

impl Language {
    /// A flag of the JVM's, and what takes its place for the heap that the judge gives.
    pub(crate) const JUDGES_HEAP: (&str, &str) = ("-Xms32m", "-Xms1024m");
    /// The JVM's flag for the stack that the judge gives.
    pub(crate) const JUDGES_STACK: &str = "-Xss512m";

    /// Every language.
    pub fn all() -> impl Iterator<Item = &'static Self> {
        LANGUAGES.iter()
    }

    /// The language of a source file, by its extension.
    pub fn of(source: &Path) -> Option<&'static Self> {
        let extension = source.extension()?.to_str()?.to_ascii_lowercase();
        Self::all().find(|language| language.extensions.contains(&&*extension))
    }

    /// The language whose interpreter this command is, in any version.
    pub fn run_by(command: &Path) -> Option<&'static Self> {
        let unversioned =
            |name: &'_ str| name.trim_end_matches(|mark: char| !mark.is_alphabetic()).to_owned();
        let name = unversioned(command.file_name()?.to_str()?);
        Self::all().find(|language| unversioned(language.run[0]) == name)
    }

    /// The time and the MiB that this language gets, where the judge gives C so much.
    pub fn allowance(&self, (time, megabytes): (Duration, u64)) -> (Duration, u64) {
        (
            time * self.seconds.0 + Duration::from_secs(self.seconds.1),
            megabytes * self.megabytes.0 + self.megabytes.1,
        )
    }

    pub(crate) fn extensions() -> String {
        let mut all: Vec<_> =
            Self::all().flat_map(|language| language.extensions).copied().collect();
        all.dedup();
        all.join(", ")
    }
}
