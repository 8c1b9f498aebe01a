//! What came of asking a solver.

use crate::inert::inert_line;
use std::cell::{Cell, RefCell};
use std::panic::{self, AssertUnwindSafe};
use std::{fmt, sync::Once};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
    Answer(Option<u64>),
    /// The solver met its cap on states or memory, and so has no opinion.
    Limit,
    /// It panicked, gave a bad route or, being a planted mistake, would crash or never end.
    Fault(String),
}

/// An answer as the judges write it.
pub fn judge_answer(answer: Option<u64>) -> String {
    answer.map_or_else(|| "-1".into(), |answer| answer.to_string())
}

impl Outcome {
    pub fn answer(&self) -> Option<Option<u64>> {
        if let Self::Answer(answer) = *self { Some(answer) } else { None }
    }

    /// Runs a solver, whose error is a limit, and takes a panic as a fault.
    pub fn of<Limit>(solve: impl FnOnce() -> Result<Option<u64>, Limit>) -> Self {
        catch(|| solve().map_or(Self::Limit, Self::Answer)).unwrap_or_else(Self::Fault)
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Answer(answer) => f.pad(&judge_answer(*answer)),
            Self::Limit => f.pad("over its limit"),
            Self::Fault(fault) => f.pad(fault),
        }
    }
}

/// Runs `work`, and turns a panic into its message. The usual hook is kept out of it: libFuzzer's
/// would abort before the maze was printed.
pub(crate) fn catch<T>(work: impl FnOnce() -> T) -> Result<T, String> {
    thread_local! {
        static IS_CATCHING: Cell<bool> = const { Cell::new(false) };
        static MESSAGE: RefCell<String> = const { RefCell::new(String::new()) };
    }
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        let usual = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            if IS_CATCHING.get() {
                MESSAGE.set(inert_line(&panic.to_string().replace('\n', " ")));
            } else {
                usual(panic);
            }
        }));
    });
    let was_catching = IS_CATCHING.replace(true);
    let result = panic::catch_unwind(AssertUnwindSafe(work));
    IS_CATCHING.set(was_catching);
    result.map_err(|_| MESSAGE.take())
}
