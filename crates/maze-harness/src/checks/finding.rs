//! What a check reports.

use crate::Outcome;
use maze_core::tuning::Tuning;
use std::fmt;

pub struct Finding {
    /// The fuzz target's name, or that of the puzzle whose solvers failed.
    pub puzzle: &'static str,
    /// A file for `maze solve`.
    pub input: Vec<u8>,
    pub cause: String,
    pub opinions: Opinions,
}

#[derive(Clone, Copy)]
pub(super) enum Witness {
    Oracle,
    Blog,
    Tuned(Option<Tuning>),
    Route(Option<Tuning>),
    Mistake(&'static str),
}

/// What each solver said of one maze, the most trusted first.
#[derive(Default)]
pub struct Opinions(pub(super) Vec<(Witness, Outcome)>);

impl fmt::Display for Witness {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&match self {
            Self::Oracle => "oracle".into(),
            Self::Blog => "blog".into(),
            Self::Tuned(None) => "tuned".into(),
            Self::Route(None) => "route".into(),
            Self::Tuned(Some(tuning)) => format!("tuned ({tuning:?})"),
            Self::Route(Some(tuning)) => format!("route ({tuning:?})"),
            Self::Mistake(name) => format!("mistake {name}"),
        })
    }
}

impl fmt::Display for Opinions {
    /// A line for each solver. Forced tunings that side with the default go without saying.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let default = self.0.iter().find(|(witness, _)| matches!(witness, Witness::Tuned(None)));
        let is_telling = |(witness, outcome): &&(Witness, Outcome)| {
            let is_forced = matches!(witness, Witness::Tuned(Some(_)) | Witness::Route(Some(_)));
            !is_forced
                || *outcome != Outcome::Limit && default.is_some_and(|(_, usual)| usual != outcome)
        };
        self.0
            .iter()
            .filter(is_telling)
            .try_for_each(|(witness, outcome)| writeln!(f, "{witness:6}  {outcome}"))
    }
}

impl fmt::Display for Finding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}\n\nInput for `maze solve {}`:\n", self.cause, self.puzzle)?;
        for line in
            self.input.strip_suffix(b"\n").unwrap_or(&self.input).split(|&byte| byte == b'\n')
        {
            writeln!(f, "{}", line.escape_ascii())?;
        }
        write!(f, "\n{}", self.opinions)
    }
}

impl fmt::Debug for Finding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
