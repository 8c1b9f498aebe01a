//! What a failure's evidence says of its cause, in words.

use super::tested::Tested;
use maze_harness::grid::cells;
use maze_harness::puzzles::Problem;
use maze_judge::{Cause, Ending, Fault};
use maze_stress::{Answers, Counterexample, Habit};

/// What the runtimes say where a program fails on every input, and what that means.
const SIGNS: [(&[&str], &str); 3] = [
    (
        &["No such file or directory", "FileNotFound", "ENOENT"],
        "It can't open a file of its own. Read the standard input instead.",
    ),
    (
        &["name 'xrange' is not defined", "name 'raw_input' is not defined"],
        "It is Python 2, and only Python 3 is run here.",
    ),
    (
        &["ModuleNotFoundError", "Cannot find module", "ReferenceError: _ is not defined"],
        "It needs a library that is not here. The judge may have it.",
    ),
];

pub fn hint(problem: Problem, failure: &Counterexample) -> Option<String> {
    let Counterexample { finding, habit, .. } = failure;
    let run = &finding.log.run;
    let is_chatter = |answers| finding.log.has_answers(answers, &finding.expected);
    let has_said = |signs: &[&str]| signs.iter().any(|sign| run.errors.contains(sign));
    let is_unwalled = problem.may_be_walled() && !problem.walled().allows(&finding.cases);
    let hint = match habit {
        Some(Habit::Misreads(misreading)) => {
            return Some(format!("It misreads the format: it is right {misreading}."));
        }
        Some(Habit::Chatters(_)) => {
            "It prints more than its answers. Is a debug print left in? The other tests overlooked that."
        }
        _ if run.ending == Ending::Stalled => "It sat idle, asleep or waiting for something.",
        Some(_) if let Some((_, meaning)) = SIGNS.iter().find(|(signs, _)| has_said(signs)) => {
            meaning
        }
        _ if Answers::AMONG_OTHER_OUTPUT.into_iter().any(is_chatter) => {
            "The right answer is there, among other output. Is a debug print left in?"
        }
        _ if let Some(bits) = lost_bits(failure) => {
            return Some(format!("Its answer is the right one, cut to {bits} bits."));
        }
        _ if is_unwalled => {
            "Advent of Code's vaults have a wall all round, and always a way. To be held to those, add --walled."
        }
        _ => return None,
    };
    Some(hint.into())
}

/// The width of an integer that would wrap the right answer round to the one that was given.
fn lost_bits(Counterexample { finding, .. }: &Counterexample) -> Option<u32> {
    let number = |words: &[String]| words.get(finding.culprit)?.parse::<i64>().ok();
    let (expected, got) = (number(&finding.expected)?, number(&finding.got)?);
    let wraps = |&bits: &u32| {
        expected >= 1 << (bits - 1)
            && got < 1 << bits
            && expected.wrapping_sub(got) % (1 << bits) == 0
    };
    [16, 8].into_iter().find(wraps).filter(|_| got != -1 && got < expected)
}

/// What went wrong inside the program, with the place and the line of code.
pub fn fault(tested: &Tested, failure: &Counterexample) -> Option<String> {
    let Fault { line, cause } = failure.fault.as_ref()?;
    let cause = match cause {
        Cause::StackOverflow if failure.is_endless_recursion() => "endless recursion".into(),
        Cause::StackOverflow => {
            format!("recursion too deep for {} cells", cells(&failure.finding.cases))
        }
        Cause::Undefined(what) => what.clone(),
    };
    let name = tested.source.file_name().unwrap_or_default().display();
    Some(match line {
        Some((number, code)) => format!("{name}:{number}: {cause}\n{code}"),
        None => cause,
    })
}
