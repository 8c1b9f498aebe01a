//! How the answer must behave when a maze is changed. These need no oracle, so they hold the tuned
//! solver to account at any size.

use super::agreement::any_tuning;
use super::{Checker, Tally};
use crate::{Case, Goal, Kit, Mechanics, Outcome, Puzzle, judge_answer};
use fastrand::Rng;
use std::cmp::Ordering;

/// Far enough to cross the seams of tiles, words and vectors.
const MOST_PADDING: usize = 66;

enum Law {
    SameAnswer,
    NeverHurts,
}

pub fn check(
    checker: &Checker,
    puzzle: &Puzzle,
    case: &Case,
    answer: Option<u64>,
    tally: &mut Tally,
) -> Result<(), String> {
    let mut rng = case.rng();
    for (change, changed, law) in changes(&puzzle.mechanics, case, &mut rng) {
        let tuning = any_tuning(puzzle, &mut rng);
        let solve = |options| {
            Outcome::of(|| {
                (puzzle.build)(&changed).expect("a change keeps a maze valid").solve_with(&options)
            })
        };
        // Forced tunings can be far slower, so the large mazes are left to the default.
        let is_forced = case.map.area() < 2000 && rng.bool();
        let outcome =
            solve(if is_forced { checker.options().tuning(tuning) } else { checker.options() });
        let holds = match (&outcome, law) {
            (Outcome::Limit, _) => continue,
            (Outcome::Fault(_), _) => false,
            (&Outcome::Answer(new), Law::SameAnswer) => new == answer,
            (&Outcome::Answer(new), Law::NeverHurts) => {
                merit(puzzle.mechanics.goal, new, answer).is_ge()
            }
        };
        if !holds {
            let solver = if is_forced { format!("tuned ({tuning:?})") } else { "tuned".into() };
            let answer = judge_answer(answer);
            return Err(format!("with {change}, {solver} turns {answer} into {outcome}"));
        }
        tally.laws += 1;
    }
    Ok(())
}

/// `Greater` if the `new` answer is the better one.
fn merit(goal: Goal, new: Option<u64>, old: Option<u64>) -> Ordering {
    match goal {
        Goal::MostPrizes(_) => new.cmp(&old),
        _ => old.unwrap_or(u64::MAX).cmp(&new.unwrap_or(u64::MAX)),
    }
}

fn changes(mechanics: &Mechanics, case: &Case, rng: &mut Rng) -> Vec<(String, Case, Law)> {
    let turned = |turn| (format!("orientation {turn}"), case.oriented(turn), Law::SameAnswer);
    let mut changes: Vec<_> = (1..mechanics.orientations()).map(turned).collect();
    if let Some(cell) = mechanics.padding() {
        // Straddling a seam is likelier with offsets just short of one.
        let mut offset = || if rng.bool() { rng.usize(..=MOST_PADDING) } else { rng.usize(58..64) };
        let before = (offset(), offset());
        let padded = case.with_map(case.map.padded(cell, before, (rng.usize(..3), rng.usize(..3))));
        changes.push((format!("padding of {before:?} rows and columns"), padded, Law::SameAnswer));
    }
    let with = |place, cell| {
        let mut changed = case.clone();
        changed.map[place] = cell;
        changed
    };
    if let Some(wall) = rng.choice(case.map.find(|cell| cell == mechanics.wall)) {
        changes.push((
            format!("no wall at {wall:?}"),
            with(wall, mechanics.floor),
            Law::NeverHurts,
        ));
    }
    if mechanics.alphabet > 0 {
        let mut keys: Vec<u8> = (b'a'..=b'z').collect();
        rng.shuffle(&mut keys);
        let change = format!("a-z renamed {}", keys.escape_ascii());
        changes.push((change, case.renamed(&keys), Law::SameAnswer));
        // Where the keys are the goal, a new letter would be one more to fetch.
        let is_fair = |cell: u8| {
            cell.is_ascii_lowercase()
                || mechanics.goal != Goal::EveryKey && cell.is_ascii_uppercase()
        };
        let spots = (
            rng.choice(case.map.find(is_fair)),
            rng.choice(case.map.find(|cell| cell == mechanics.floor)),
        );
        if let (Some(letter), Some(floor)) = spots {
            let key = case.map[letter].to_ascii_lowercase();
            let change = format!("a key {} at {floor:?}", char::from(key));
            changes.push((change, with(floor, key), Law::NeverHurts));
        }
    }
    if let Kit::Breaks(breaks) = case.kit {
        let richer = Case { kit: Kit::Breaks(breaks.saturating_add(1)), ..case.clone() };
        changes.push(("one more break".into(), richer, Law::NeverHurts));
    }
    changes
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzles::{ESCAPE, HEIST};

    #[test]
    fn a_wrong_answer_breaks_a_law() {
        let case = Case { map: crate::Matrix { rows: vec![b"0.1".into()] }, kit: Kit::Nothing };
        let check =
            |answer| check(&Checker::THOROUGH, &ESCAPE, &case, answer, &mut Tally::default());
        assert_eq!(check(Some(2)), Ok(()));
        assert!(check(Some(3)).unwrap_err().ends_with("turns 3 into 2"));
    }

    #[test]
    fn better_means_more_documents_or_fewer_moves() {
        assert!(merit(HEIST.mechanics.goal, Some(2), Some(1)).is_gt());
        assert!(merit(ESCAPE.mechanics.goal, Some(2), Some(1)).is_lt());
        assert!(merit(ESCAPE.mechanics.goal, Some(2), None).is_gt());
    }
}
