//! An input from a file.

use super::Regression;
use crate::{BadLine, Domain};
use std::{fmt, fs, io, path::Path};

/// How the names of libFuzzer's artifacts start.
const ARTIFACTS: [&str; 5] = ["crash-", "timeout-", "oom-", "slow-unit-", "minimized-from-"];

#[derive(Clone, Debug, PartialEq)]
pub struct Stored<Input> {
    pub input: Input,
    /// What else is on file, if the file is a regression.
    pub regression: Option<Regression>,
}

#[derive(Debug)]
pub enum OpenError {
    Io(io::Error),
    BadLine(BadLine),
    /// It is a regression, but kept under this other name.
    OtherTarget(String),
}

impl<Input> Stored<Input> {
    /// Opens a regression, a fuzzer's artifact, or else a file that a person wrote.
    pub fn open(domain: &impl Domain<Input = Input>, path: &Path) -> Result<Self, OpenError> {
        let bytes = fs::read(path).map_err(OpenError::Io)?;
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        if path.extension().is_some_and(|extension| extension == Regression::EXTENSION) {
            let regression = Regression::parse(&bytes)?;
            if !domain.opens(&regression.target) {
                return Err(OpenError::OtherTarget(regression.target));
            }
            return Ok(Self { input: regression.input(domain)?, regression: Some(regression) });
        }
        let is_artifact = ARTIFACTS.iter().any(|start| name.starts_with(start));
        let input = if is_artifact { domain.decode(&bytes)? } else { domain.import(&bytes)? };
        Ok(Self { input, regression: None })
    }
}

impl From<BadLine> for OpenError {
    fn from(bad: BadLine) -> Self {
        Self::BadLine(bad)
    }
}

impl fmt::Display for OpenError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Io(error) => error.fmt(f),
            Self::BadLine(bad) => bad.fmt(f),
            Self::OtherTarget(target) => {
                write!(f, "line 2: it is kept for {target:?}, which is no target here")
            }
        }
    }
}

impl std::error::Error for OpenError {}
