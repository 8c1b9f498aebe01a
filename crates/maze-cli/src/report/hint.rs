//! What a failure's evidence says of its cause, in words.

use super::tested::Tested;
use crate::status::counted;
use maze_diff::Symptom;
use maze_diff::grid::{Case, Goal, cells};
use maze_judge::{Ending, Fault, FaultCause};
use maze_stress::{Counterexample, Habit, OutputFilter};

/// What the runtimes say where a program fails on every input, and what that means.
const SIGNS: [(&[&str], &str); 3] = [
    (
        &["No such file or directory", "FileNotFound", "ENOENT"],
        "It can't open a file. If that is its input, read the standard input instead.",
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

/// A bug that shrinks to a maze with a smaller answer hardly needs that answer to be great.
const LEAST_CEILING: u64 = 90;
/// In any language, a search that takes each state once spends far less than this on one.
const MOST_MICROSECONDS_A_STATE: u128 = 40;
const MOST_BYTES_A_STATE: u64 = 4096;
/// A mistake in the rules shrinks to fewer cells and states than these. One of capacity often can't.
const LEAST_CELLS_FOR_CAPACITY: usize = 400;
const LEAST_STATES_FOR_CAPACITY: u64 = 10_000;

pub fn hint(tested: &Tested, failure: &Counterexample) -> Option<String> {
    let problem = tested.stages.problem;
    let Counterexample { finding, habit, .. } = failure;
    let run = &finding.log.run;
    let is_among_other_output = |answers| finding.log.has_answers(answers, &finding.expected);
    let has_said = |signs: &[&str]| signs.iter().any(|sign| run.errors.contains(sign));
    let is_unwalled = problem.may_be_walled() && !problem.walled().allows(&finding.input);
    let hint = match habit {
        Some(Habit::Misreads(misreading)) => {
            return Some(format!("It misreads the format: it is right {misreading}."));
        }
        Some(Habit::ExtraOutput(_)) => {
            "It prints more than its answers. Is a debug print left in? The other tests overlooked that."
        }
        _ if run.ending == Ending::Stalled => "It sat idle, asleep or waiting for something.",
        Some(_) if let Some((_, meaning)) = SIGNS.iter().find(|(signs, _)| has_said(signs)) => {
            meaning
        }
        _ if OutputFilter::AMONG_OTHER_OUTPUT.into_iter().any(is_among_other_output) => {
            "The right answer is there, among other output. Is a debug print left in?"
        }
        _ if let Some(bits) = lost_bits(failure) => {
            return Some(format!("Its answer is the right one, cut to {bits} bits."));
        }
        _ if let Some(greatest) = ceiling(tested, failure) => {
            return Some(format!(
                "No test that it passed had an answer above {greatest}. Is there a limit, such as too small an \"infinity\"?"
            ));
        }
        _ if let Some(hint) = by_states(tested, failure) => return Some(hint),
        _ if is_unwalled => {
            "Advent of Code's vaults have a wall all round, and always a way. To be held to those, add --walled."
        }
        _ => return None,
    };
    Some(hint.into())
}

/// The width of an integer that would wrap the right answer round to the one that was given.
fn lost_bits(Counterexample { finding, .. }: &Counterexample) -> Option<u32> {
    let expected = i64::try_from(finding.expected.get(finding.culprit)?.answer()??).ok()?;
    let got = finding.log.number(finding.culprit)?;
    let wraps = |&bits: &u32| {
        expected >= 1 << (bits - 1)
            && got < 1 << bits
            && expected.wrapping_sub(got) % (1 << bits) == 0
    };
    [16, 8].into_iter().find(wraps).filter(|_| got != -1 && got < expected)
}

/// The greatest answer that it got right, if just above that it finds no way, or stops counting.
fn ceiling(
    tested: &Tested,
    Counterexample { finding, passing, .. }: &Counterexample,
) -> Option<u64> {
    let expected = finding.expected.get(finding.culprit)?.answer()??;
    let got = finding.got.get(finding.culprit)?.answer()?;
    let puzzle = tested.stages.problem.puzzle;
    let near = passing.iter().flat_map(|near| &near.input);
    let near = near.filter_map(|case| puzzle.our_answer(case).answer()?);
    let greatest = near.fold(tested.summary.greatest_answer, u64::max);
    let is_just_above = (greatest + 1..2 * greatest).contains(&expected);
    let gives_up = got.is_none_or(|got| (greatest..expected).contains(&got));
    (greatest >= LEAST_CEILING && is_just_above && gives_up).then_some(greatest)
}

/// Sets a failure that nothing else explains against the number of states: too costly for so few, or
/// wrong only with so many.
fn by_states(tested: &Tested, failure: &Counterexample) -> Option<String> {
    let Counterexample { finding, habit: None, fault: None, diagnosis: None, .. } = failure else {
        return None;
    };
    let [case] = &finding.input[..] else { return None };
    let states = most_states(tested.stages.problem.puzzle.legend.goal, case);
    let count = counted(states, "state");
    let run = &finding.log.run;
    let is_costly = run.time.as_micros() / u128::from(states) > MOST_MICROSECONDS_A_STATE
        || run.memory / states > MOST_BYTES_A_STATE;
    let is_large =
        case.map.area() >= LEAST_CELLS_FOR_CAPACITY && states >= LEAST_STATES_FOR_CAPACITY;
    let is_shrunk = !tested.is_replay && !finding.is_cut_short;
    match finding.symptom {
        Symptom::TooSlow | Symptom::TooLarge if is_costly => Some(format!(
            "This maze has at most {count}, too few to cost so much. Is a state queued again and again, is much work done for each, or does a loop never end?"
        )),
        Symptom::WrongAnswer(_) if is_large && is_shrunk => Some(format!(
            "It didn't shrink below this size, with up to {count}. Is a queue or an array too small for them?"
        )),
        _ => None,
    }
}

/// The places of the walkers, times what they can hold or have broken.
fn most_states(goal: Goal, case: &Case) -> u64 {
    let area = case.map.area() as u64;
    let count = |wanted: u8| case.map.find(|cell| cell == wanted).len();
    let key_sets = 1 << (b'a'..=b'z').filter(|&key| count(key) > 0).count();
    match goal {
        // Keys only ever open more, so there is no need to come back with them.
        Goal::MostPrizes(_) => area,
        Goal::FarCorner => area * (1 + case.breaks().min(count(b'1') as u64)),
        _ => area.saturating_pow(count(b'@').max(1) as u32).saturating_mul(key_sets),
    }
}

/// What went wrong inside the program, with the place and the line of code.
pub fn fault(tested: &Tested, failure: &Counterexample) -> Option<String> {
    let Fault { line, cause } = failure.fault.as_ref()?;
    let size = counted(cells(&failure.finding.input) as u64, "cell");
    let cause = match cause {
        FaultCause::StackOverflow if failure.is_endless_recursion() => {
            format!(
                "the stack overflows on just {size}, as by endless recursion or a huge local array"
            )
        }
        FaultCause::StackOverflow => {
            format!("the stack overflows on {size}, as by recursion too deep")
        }
        FaultCause::Undefined(what) => what.clone(),
    };
    let name = tested.source.file_name().unwrap_or_default().display();
    Some(match line {
        Some((number, code)) => format!("{name}:{number}: {cause}\n{code}"),
        None => cause,
    })
}
