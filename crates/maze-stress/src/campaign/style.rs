//! Ways of writing an input: the judge's, some that it may or may not use, and some that a program
//! may wrongly expect.

use maze_diff::grid::Case;
use maze_puzzles::Problem;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum InputStyle {
    Strict,
    Crlf,
    NoFinalNewline,
    RepeatedHeldKey,
    Misread(Misreading),
}

/// How a program may have the format wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::VariantArray)]
pub enum Misreading {
    #[strum(to_string = "with the number of breaks in the header, as problem 14442 has it")]
    Breaks,
    #[strum(to_string = "with the width before the height")]
    WidthFirst,
    #[strum(to_string = "with the number of maps on a first line")]
    Count,
    #[strum(to_string = "with the height and the width on a first line")]
    Size,
    #[strum(to_string = "with spaces between the cells")]
    Spaces,
}

impl InputStyle {
    pub const DOUBTFUL: [Self; 3] = [Self::Crlf, Self::NoFinalNewline, Self::RepeatedHeldKey];

    /// What is doubtful about it.
    pub fn doubt(self) -> Option<&'static str> {
        match self {
            Self::Strict | Self::Misread(_) => None,
            Self::Crlf => Some("CRLF line ends"),
            Self::NoFinalNewline => Some("no final newline"),
            Self::RepeatedHeldKey => Some("a repeated held key"),
        }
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
            Self::Misread(misreading) => misreading.write(problem, cases),
        }
    }
}

impl Misreading {
    fn write(self, problem: Problem, cases: &[Case]) -> String {
        let text = problem.text(cases);
        let map = &cases[0].map;
        let changed = |line: &str| {
            let mut words: Vec<_> = line.split(' ').map(String::from).collect();
            let is_row =
                cases.iter().any(|case| case.map.rows.iter().any(|row| row == line.as_bytes()));
            match self {
                Self::WidthFirst if words.len() > 1 => words.swap(0, 1),
                Self::Spaces if is_row => words = line.chars().map(String::from).collect(),
                _ => {}
            }
            words.join(" ") + "\n"
        };
        match self {
            Self::Breaks => Problem::of(problem.puzzle).text(cases),
            Self::Count => format!("{}\n{text}", cases.len()),
            Self::Size => format!("{} {}\n{text}", map.height(), map.width()),
            Self::WidthFirst | Self::Spaces => text.lines().map(changed).collect(),
        }
    }
}
