//! How each language is built and run.

use std::path::Path;
use std::time::Duration;

/// A language that a program can be built from.
pub struct Language {
    extensions: &'static [&'static str],
    /// The command that compiles or checks the source. `{}` stands for its file.
    pub(crate) build: &'static [&'static str],
    /// The command that runs it. `{}` stands for the file or main class, `{mb}` for the memory limit.
    pub(crate) run: &'static [&'static str],
    /// A slow language's time limit is the judge's times the first, plus the second in seconds.
    allowance: (u32, u64),
    /// Where the limit is put on a collected heap, what the runtime may take besides.
    pub(crate) runtime_megabytes: u64,
}

const NATIVE: Language = Language {
    extensions: &[],
    build: &[],
    run: &["./solution"],
    allowance: (1, 0),
    runtime_megabytes: 0,
};

static LANGUAGES: [Language; 6] = [
    Language {
        extensions: &["c"],
        build: &["cc", "-O2", "-DONLINE_JUDGE", "-o", "solution", "{}", "-lm"],
        ..NATIVE
    },
    Language {
        extensions: &["cpp", "cc", "cxx"],
        build: &["c++", "-O2", "-std=gnu++17", "-DONLINE_JUDGE", "-o", "solution", "{}"],
        ..NATIVE
    },
    Language {
        extensions: &["rs"],
        build: &["rustc", "-O", "--edition=2021", "-o", "solution", "{}"],
        ..NATIVE
    },
    Language {
        extensions: &["java"],
        build: &["javac", "-J-Duser.language=en", "-encoding", "UTF-8", "-d", "classes", "{}"],
        run: &[
            "java",
            "-Xmx{mb}m",
            "-Xss64m",
            "-XX:+UseSerialGC",
            "-XX:-UsePerfData",
            "-cp",
            "classes",
            "{}",
        ],
        allowance: (2, 1),
        runtime_megabytes: 192,
    },
    Language {
        extensions: &["py"],
        build: &["python3", "-m", "py_compile", "{}"],
        run: &["python3", "{}"],
        allowance: (3, 2),
        runtime_megabytes: 0,
    },
    Language {
        extensions: &["js", "cjs", "mjs"],
        build: &["node", "--check", "{}"],
        run: &["node", "--max-old-space-size={mb}", "{}"],
        allowance: (3, 2),
        runtime_megabytes: 128,
    },
];

impl Language {
    /// The language of a source file, by its extension.
    pub fn of(source: &Path) -> Option<&'static Self> {
        let extension = source.extension()?.to_str()?.to_ascii_lowercase();
        LANGUAGES.iter().find(|language| language.extensions.contains(&&*extension))
    }

    /// The time that this language gets, where the judge gives C so much.
    pub fn allowed_time(&self, time: Duration) -> Duration {
        time * self.allowance.0 + Duration::from_secs(self.allowance.1)
    }

    pub(crate) fn extensions() -> String {
        LANGUAGES
            .iter()
            .flat_map(|language| language.extensions)
            .copied()
            .collect::<Vec<_>>()
            .join(", ")
    }
}
