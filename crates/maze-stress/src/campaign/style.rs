//! Ways of writing an input that a judge may or may not use.

use maze_harness::{grid::Case, puzzles::Problem};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum InputStyle {
    Strict,
    Crlf,
    NoFinalNewline,
    RepeatedHeldKey,
}

impl InputStyle {
    pub const DOUBTFUL: [Self; 3] = [Self::Crlf, Self::NoFinalNewline, Self::RepeatedHeldKey];

    /// What is doubtful about it.
    pub fn doubt(self) -> Option<&'static str> {
        [None, Some("CRLF line ends"), Some("no final newline"), Some("a repeated held key")]
            [self as usize]
    }

    pub fn write(self, problem: Problem, cases: &[Case]) -> String {
        let twice = |case: &Case| {
            problem.puzzle.legend.case(case.map.clone(), case.held().repeat(2), case.breaks())
        };
        match self {
            Self::Strict => problem.text(cases),
            Self::Crlf => problem.text(cases).replace('\n', "\r\n"),
            Self::NoFinalNewline => problem.text(cases).trim_end().into(),
            Self::RepeatedHeldKey => problem.text(&cases.iter().map(twice).collect::<Vec<_>>()),
        }
    }
}
