//! The supervisor's command line, most of which is libFuzzer's.

use std::{io, path::PathBuf, time::Duration};

pub struct RunOptions {
    /// For the workers.
    pub arguments: Vec<String>,
    /// Where new entries go.
    pub folder: PathBuf,
    pub artifact_prefix: String,
    /// How long one input may take.
    pub timeout: Duration,
    pub has_tables: bool,
}

impl RunOptions {
    /// The last two `arguments` are the folder for new entries and the corpus.
    pub fn parse(mut arguments: Vec<String>) -> io::Result<Self> {
        let has_tables = arguments.extract_if(.., |argument| argument == "--tables").count() > 0;
        let [.., folder, _corpus] = &arguments[..] else {
            return Err(io::Error::other("only fuzz/run starts a supervisor"));
        };
        let value = |flag| arguments.iter().rev().find_map(|argument| argument.strip_prefix(flag));
        let timeout = match value("-timeout=").unwrap_or("0").parse() {
            Ok(0) => Duration::MAX,
            Ok(seconds) => Duration::from_secs(seconds),
            Err(_) => return Err(io::Error::other("-timeout takes a whole number of seconds")),
        };
        let artifact_prefix = value("-artifact_prefix=").unwrap_or_default().into();
        Ok(Self { folder: folder.into(), artifact_prefix, timeout, has_tables, arguments })
    }
}
