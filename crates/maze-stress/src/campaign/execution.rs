//! One run of a program, read as a solver's reply.

use super::style::InputStyle;
use maze_diff::{Evidence, Finding, Outcome, Symptom, Verdict, grid::Case, judge_answer};
use maze_judge::{Ending, Run};

/// Of the words that follow the last answer, no more are read.
const MOST_SURPLUS_WORDS: usize = 200;

pub type ProgramFinding = Finding<Vec<Case>, Option<u64>, Execution>;
pub type ProgramVerdict = Verdict<Vec<Case>, Option<u64>, Execution>;

#[derive(Clone, Debug)]
pub struct Execution {
    pub style: InputStyle,
    /// The part of the output that the run has been cut down to.
    pub answers: OutputFilter,
    pub input: String,
    pub run: Run,
    /// For a flaky program, another run on the same input that went differently.
    pub other_run: Option<Run>,
}

/// Where in a program's output its answers are taken from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum OutputFilter {
    /// All of it, as a judge does.
    Whole,
    /// The lines that hold just a number.
    NumberLines,
    First,
    Last,
}

impl OutputFilter {
    pub const AMONG_OTHER_OUTPUT: [Self; 3] = [Self::NumberLines, Self::First, Self::Last];

    /// Leaves of a `run`'s output only the answers to so many `mazes`. To print too much is then no fault.
    pub fn sift(self, run: &mut Run, mazes: usize) {
        let kept: Vec<_> = match self {
            Self::Whole => return,
            Self::NumberLines => {
                let lines = run.output.lines().map(str::trim);
                lines.filter(|line| line.parse::<i64>().is_ok()).collect()
            }
            Self::First => words(run).take(mazes).collect(),
            Self::Last => words(run).skip(words(run).count().saturating_sub(mazes)).collect(),
        };
        run.output = kept.iter().map(|word| format!("{word}\n")).collect();
        if run.ending == Ending::OutputLimitExceeded {
            run.ending = Ending::CutOff;
        }
    }
}

/// What a run on so many `mazes` answered.
pub fn outcomes(run: &Run, mazes: usize) -> Vec<Outcome> {
    let words = words(run).take(mazes + MOST_SURPLUS_WORDS);
    let symptom = match run.ending {
        Ending::Finished => return words.map(outcome).collect(),
        Ending::CutOff => return vec![Outcome::GaveUp; mazes],
        Ending::Crashed(_) => Symptom::Crash,
        Ending::TooSlow | Ending::Stalled => Symptom::TooSlow,
        Ending::TooLarge => Symptom::TooLarge,
        Ending::OutputLimitExceeded => Symptom::OutputLimitExceeded,
    };
    let mut text = words.collect::<Vec<_>>().join(" ");
    if text.is_empty() {
        text += "nothing";
    }
    if let Ending::Crashed(status) = run.ending {
        text += &format!(", then {status}");
    }
    vec![Outcome::Fault(symptom, text)]
}

fn words(run: &Run) -> impl Iterator<Item = &str> {
    run.output.split_ascii_whitespace()
}

/// A judge compares text, so `07` is no answer.
fn outcome(word: &str) -> Outcome {
    let answer = word.parse().ok();
    if judge_answer(answer) == word {
        Outcome::Answer(answer)
    } else {
        Outcome::Fault(Symptom::WrongAnswer(None), word.into())
    }
}

/// A judge's code for a symptom, and what that stands for.
pub fn verdict_words(symptom: Symptom) -> (&'static str, &'static str) {
    match symptom {
        Symptom::Crash => ("RE", "runtime error"),
        Symptom::TooSlow => ("TLE", "time limit exceeded"),
        Symptom::TooLarge => ("MLE", "memory limit exceeded"),
        Symptom::OutputLimitExceeded => ("OLE", "output limit exceeded"),
        _ => ("WA", "wrong answer"),
    }
}

pub fn expected_text(finding: &ProgramFinding) -> String {
    finding.expected.iter().map(|answer| format!("{answer}\n")).collect()
}

/// The verdict on each maze as if it had been alone, if there is an answer for each.
pub fn parts(finding: &ProgramFinding) -> Option<Vec<ProgramVerdict>> {
    let Finding { input: cases, expected, got, log, .. } = finding;
    if log.run.ending != Ending::Finished || got.len() != cases.len() {
        return None;
    }
    let part = |maze: usize| {
        let run = Run { output: got[maze].to_string(), errors: String::new(), ..log.run };
        let log = Execution {
            style: log.style,
            answers: log.answers,
            input: String::new(),
            run,
            other_run: None,
        };
        let input = vec![cases[maze].clone()];
        Verdict::of(&input, &expected[maze..=maze], &got[maze..=maze], Evidence::Nothing, log)
    };
    Some((0..cases.len()).map(part).collect())
}

impl Execution {
    /// Whether the judge, which forgives white space only at the end of a line, would take it.
    pub fn is_laid_out_right(&self) -> bool {
        self.run.output.trim_end().lines().map(str::trim_end).eq(words(&self.run))
    }

    /// Whether the `expected` answers are in this part of the output, and something else besides.
    pub fn has_answers(&self, answers: OutputFilter, expected: &[Outcome]) -> bool {
        let mut sifted = self.run.clone();
        answers.sift(&mut sifted, expected.len());
        sifted.ending == Ending::Finished
            && outcomes(&sifted, expected.len()) == expected
            && words(&self.run).map(outcome).ne(expected.iter().cloned())
    }

    /// The maze that it was at, going by the answers so far, if it didn't finish all its `mazes`.
    pub fn stopped_at(&self, mazes: usize) -> Option<usize> {
        let answers = words(&self.run).take(mazes).count();
        (self.run.ending != Ending::Finished && answers < mazes).then_some(answers)
    }

    /// The program's own word for a `maze`, if that is a number of any sign.
    pub fn number(&self, maze: usize) -> Option<i64> {
        words(&self.run).nth(maze)?.parse().ok()
    }

    /// What the other run gave, for so many `mazes`.
    pub fn other_answers(&self, mazes: usize) -> Option<String> {
        let outcomes = outcomes(self.other_run.as_ref()?, mazes);
        let words: Vec<_> = outcomes.iter().map(Outcome::to_string).collect();
        Some(if words.is_empty() { "nothing".into() } else { words.join(" ") })
    }

    /// Whether two runs on one input did otherwise. Limits are met only roughly, so they don't count.
    pub fn differs_from(&self, other: &Run) -> bool {
        match (self.run.ending, other.ending) {
            (Ending::Finished, Ending::Finished) => words(&self.run).ne(words(other)),
            (Ending::Finished, Ending::Crashed(_)) | (Ending::Crashed(_), Ending::Finished) => true,
            _ => false,
        }
    }
}
