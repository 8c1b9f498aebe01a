//! The readers, on any bytes at all.

use crate::MazeInput;
use maze_core::Rules;
use maze_core::tuning::{Tuning, Vectors};
use maze_diff::catch;
use maze_diff::grid::{Case, Matrix};
use maze_puzzles::{BETWEEN_MAPS, PUZZLES, Puzzle, Source};
use std::io::{self, Read};

/// The lenient rules for each form in which the puzzle is written.
pub fn forms(puzzle: &Puzzle) -> Vec<Rules> {
    let mut forms: Vec<_> = puzzle.judges.iter().map(|judge| judge.rules.lenient()).collect();
    forms.dedup();
    forms
}

/// The rules for text that a program wrote in this form.
fn literal(rules: Rules) -> Rules {
    if rules == Rules::Lenient { Rules::Literal } else { rules }
}

/// The most memory that [`read_and_drop`] may take.
pub fn reading_allowance(bytes: &[u8]) -> u64 {
    (256 << 10) + 16 * bytes.len() as u64
}

/// Gives `bytes` to every reader, for a caller that can watch the memory.
pub fn read_and_drop(bytes: &[u8]) {
    for puzzle in PUZZLES {
        for rules in forms(puzzle) {
            let _panics_are_another_check =
                catch(|| (puzzle.read)(Box::new(bytes), rules, Tuning::default()).for_each(drop));
        }
    }
}

/// Both the harness's writer and the library's give text that reads as the same mazes.
pub fn check_round_trip(puzzle: &Puzzle, cases: &[Case]) -> Result<(), String> {
    let round_trip = || {
        let mazes: Result<Vec<_>, _> = cases.iter().map(puzzle.build).collect();
        let mazes = mazes.map_err(|error| format!("the rows are refused: {error}"))?;
        let expected: Vec<Case> = mazes.iter().map(|maze| puzzle.case_of(&**maze)).collect();
        let ours = forms(puzzle).into_iter().map(|rules| (rules, (puzzle.write)(cases, rules)));
        let theirs: Vec<_> = mazes.iter().map(ToString::to_string).collect();
        for (rules, text) in ours.chain([(Rules::Lenient, theirs.join(BETWEEN_MAPS))]) {
            let reading = read(puzzle, Box::new(text.as_bytes()), rules, Tuning::default());
            if reading.cases != expected || reading.error.is_some() {
                return Err(format!("written and read again, it is {reading:?}"));
            }
        }
        Ok(())
    };
    catch(round_trip).flatten()
}

#[derive(Debug, PartialEq)]
struct Reading {
    cases: Vec<Case>,
    /// The line, and everything that a user would be told.
    error: Option<(u64, String)>,
}

fn read(puzzle: &Puzzle, source: Source<'_>, rules: Rules, tuning: Tuning) -> Reading {
    let mut reading = Reading { cases: Vec::new(), error: None };
    for maze in (puzzle.read)(source, rules, tuning) {
        match maze {
            Ok(maze) => reading.cases.push(puzzle.case_of(&*maze)),
            Err(error) => {
                reading.error = Some((error.line(), format!("{error} in {:?}", error.text())))
            }
        }
    }
    reading
}

/// What each reader accepts.
pub fn read_by_all(bytes: &[u8]) -> Result<Vec<MazeInput>, String> {
    let mut accepted = Vec::new();
    for puzzle in PUZZLES {
        let named = |fault| format!("{}: {fault}", puzzle.name);
        for rules in forms(puzzle) {
            let cases = catch(|| read_alike(puzzle, bytes, rules)).flatten().map_err(named)?;
            if !cases.is_empty() {
                check_round_trip(puzzle, &cases).map_err(named)?;
                accepted.push(MazeInput::new(puzzle, cases, None));
            }
        }
    }
    Ok(accepted)
}

/// The mazes in `bytes`, which are the same however they are read.
fn read_alike(puzzle: &Puzzle, bytes: &[u8], lenient: Rules) -> Result<Vec<Case>, String> {
    let usual = read(puzzle, Box::new(bytes), lenient, Tuning::default());
    let levels = Vectors::available().map(|vectors| (Tuning::default().at(vectors), usize::MAX));
    // A byte at a time, no rows are ever taken in bulk.
    for (tuning, most) in
        levels.chain([1, 2 + bytes.len() % 7].map(|most| (Tuning::default(), most)))
    {
        let other = read(puzzle, Box::new(Trickle { bytes, most }), lenient, tuning);
        if other != usual {
            let way = format!("{tuning:?}, {most} bytes at a time");
            return Err(format!("{way}, reads {other:?}, not {usual:?}"));
        }
    }
    let error = (puzzle.read)(Box::new(bytes), lenient, Tuning::default()).find_map(Result::err);
    if error.and_then(|error| error.looks_like()) == Some(puzzle.name) && lenient == Rules::Lenient
    {
        return Err("the hint names the puzzle that refused it".into());
    }
    if usual.error.as_ref().is_some_and(|&(line, _)| line == 0 || line > bytes.len() as u64 + 1) {
        return Err(format!("the error is on no line of the input: {usual:?}"));
    }
    let known = puzzle.legend.cells(puzzle.legend.alphabet);
    let is_sound = |map: &Matrix| {
        puzzle.legend.is_valid(map) && map.find(|cell| !known.contains(&cell)).is_empty()
    };
    if !usual.cases.iter().all(|case| is_sound(&case.map)) {
        return Err(format!("what it accepts is no maze: {usual:?}"));
    }
    let as_written = read(puzzle, Box::new(bytes), literal(lenient), Tuning::default());
    if usual.error.is_none() && usual != as_written {
        return Err(format!("taken literally it reads {as_written:?}, not {usual:?}"));
    }
    let all_strict = puzzle.judges.iter().map(|judge| judge.rules).chain([Rules::Strict]);
    for rules in all_strict.filter(|rules| rules.lenient() == lenient) {
        let strict = read(puzzle, Box::new(bytes), rules, Tuning::default());
        if strict.error.is_none() && strict != usual {
            return Err(format!("{rules:?} rules read {strict:?}, not {usual:?}"));
        }
    }
    Ok(usual.cases)
}

/// A source that gives only so many bytes at a time, like a slow pipe.
struct Trickle<'a> {
    bytes: &'a [u8],
    most: usize,
}

impl Read for Trickle<'_> {
    fn read(&mut self, into: &mut [u8]) -> io::Result<usize> {
        let count = into.len().min(self.most);
        self.bytes.read(&mut into[..count])
    }
}
