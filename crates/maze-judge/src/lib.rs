//! Builds an outside program and runs it under limits on time, memory and output. It knows nothing
//! of mazes.
//!
//! This guards against accidents, and is **not a sandbox**: the program has all of the user's
//! rights. The crate serves the `maze` binary, and is outside the compatibility promise.
#![cfg(unix)]

mod build;
mod class;
mod conversation;
mod fault;
mod java;
mod language;
mod limits;
mod naming;
mod processes;
mod program;
mod run;
mod source;
mod usage;

pub use conversation::Conversation;
pub use fault::{Fault, FaultCause};
pub use language::Language;
pub use limits::{Ending, Limits};
pub use processes::{ignores_hangups, prepare_limits, within_memory};
pub use program::Program;
pub use run::Run;

/// Why a program could not be built or started.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// The file's extension names no language.
    #[error(
        "its extension is none of {}; name its --language, or give any other program after `--`",
        Language::extensions()
    )]
    UnknownLanguage,
    /// A class is in a language that has no driver.
    #[error("a class may be in Python, C++, Java, JavaScript or Rust")]
    NoDriver,
    /// A class lacks the method that the judge calls.
    #[error(
        "it has no `{0}`, which LeetCode calls; a whole program goes by the puzzle's name, or after `--`"
    )]
    NoMethod(String),
    /// A class has another name than the judge wants.
    #[error("it has no class `Solution`, which is the name that LeetCode calls")]
    NoClass,
    /// A compiler, an interpreter or the command itself is not there.
    #[error("`{0}` was not found; check its path, or install it")]
    Missing(String),
    /// What the compiler said.
    #[error("it doesn't compile:\n{0}")]
    Compile(String),
    /// The stop flag was raised.
    #[error("interrupted")]
    Stopped,
    /// Anything else.
    #[error(transparent)]
    Io(#[from] std::io::Error),
}
