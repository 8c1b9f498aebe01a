//! Audits the parts of a search from key to key, each against something plainer: distances against a
//! flood, bounds against the moves that are really left, the legs that survive pruning against
//! the search with no pruning, and the order in which A* takes states against their bounds.

use maze_core::SearchReport;
use maze_core::claims::{Claims, DistanceClaims, QueueEvent, StateClaims};
use maze_diff::grid::{Case, Legend, Matrix, Position};
use maze_diff::{Deadline, Symptom, judge_answer};
use maze_oracle::KeyToKey;
use std::{cmp::Reverse, collections::BTreeMap};

/// How many claims were checked.
pub fn check(
    legend: &Legend,
    case: &Case,
    claims: &Claims,
    mut reference: Option<&mut KeyToKey<'_>>,
    deadline: Deadline<'_>,
) -> Result<u64, (Symptom, String)> {
    if claims.distances.is_empty() || deadline.has_passed() {
        return Ok(0);
    }
    let mut count = check_order(&claims.order)?;
    let things = legend.rounds_of_reach(case).flatten();
    let every_key: Vec<u8> = things.filter(u8::is_ascii_lowercase).collect();
    for DistanceClaims { from, held, to } in
        claims.distances.iter().take_while(|_| !deadline.has_passed())
    {
        let held = held.map_or_else(|| every_key.clone(), |held| held.to_string().into());
        count += check_lengths(legend, &case.map, *from, &held, to.iter().copied())?;
    }
    for state in claims.states.iter().take_while(|_| !deadline.has_passed()) {
        let held = state.held.to_string().into_bytes();
        // The legs of the walk that was found are checked with its route.
        for (robot, &from) in state.robots.iter().enumerate().filter(|_| state.moves_left.is_none())
        {
            let legs = state.legs.iter().filter(|leg| leg.0 == robot);
            let legs = legs.filter_map(|&(_, to, length)| Some((to?, Some(length))));
            count += check_lengths(legend, &case.map, from, &held, legs)?;
        }
        let mut moves_left = |robots: &[Position], held: &[u8]| {
            let robots: Vec<_> =
                robots.iter().map(|place| (place.0 as i64, place.1 as i64)).collect();
            reference.as_mut()?.moves_left(&robots, held).ok()
        };
        let truth = moves_left(&state.robots, &held);
        if let Some(left) = truth.flatten().or(state.moves_left) {
            if let Some((rule, bound)) = state.bounds.iter().find(|(_, bound)| *bound > left) {
                return Err((
                    Symptom::Audit("bound"),
                    format!("{}, {rule} is {bound}, but {left} moves will do", at(state)),
                ));
            }
            count += 1;
        }
        let by_way_of = |&(robot, to, length): &(usize, Option<Position>, u32)| {
            let mut robots = state.robots.clone();
            let mut held = held.clone();
            robots.splice(robot..=robot, to);
            held.extend(to.map(|to| case.map[to]));
            let rest = moves_left(&robots, &held)?;
            Some(rest.map(|rest| u64::from(length) + rest))
        };
        if let Some(Some(left)) = truth
            && let Some(totals) = state.legs.iter().map(by_way_of).collect::<Option<Vec<_>>>()
        {
            if !totals.contains(&Some(left)) {
                return Err((
                    Symptom::Audit("pruning"),
                    format!("{}, no leg that is tried starts a walk of {left} moves", at(state)),
                ));
            }
            count += 1;
        }
    }
    Ok(count)
}

/// A* is exact only if it always takes a state with the least estimate. An order that is a little
/// off seldom changes an answer, and seldom shows between states that wait at the same time. So the
/// priorities of all that were taken must also agree with their estimates.
pub fn check_order(order: &[QueueEvent]) -> Result<u64, (Symptom, String)> {
    let fault = |first, second| {
        let text = format!("A* puts a state estimated at {first} before one at {second}");
        Err((Symptom::Audit("order"), text))
    };
    let mut waiting = BTreeMap::new();
    let mut taken = Vec::new();
    for &event in order {
        match event {
            QueueEvent::Queued { state, estimate } => {
                waiting.insert(state, estimate);
            }
            QueueEvent::Taken { state, priority } => {
                let Some(estimate) = waiting.remove(&state) else { continue };
                if let Some(&less) = waiting.values().find(|&&other| other < estimate) {
                    return fault(estimate, less);
                }
                taken.push((priority, Reverse(estimate)));
            }
        }
    }
    taken.sort_unstable();
    for &[(_, Reverse(first)), (_, Reverse(second))] in taken.array_windows() {
        if first > second {
            return fault(first, second);
        }
    }
    Ok(u64::from(!order.is_empty()))
}

/// The `answer` lies between what a search proved and the best way that it found.
pub fn check_range(report: &SearchReport, answer: Option<u64>) -> Result<(), (Symptom, String)> {
    let right = judge_answer(answer);
    let text = match &report.best {
        _ if answer.is_some_and(|answer| answer < report.at_least) => {
            format!("it proves the answer to be at least {}, but it is {right}", report.at_least)
        }
        Some(best) if answer.is_none_or(|answer| answer > best.answer) => {
            format!("it finds a way of {}, but the answer is {right}", best.answer)
        }
        _ => return Ok(()),
    };
    Err((Symptom::Audit("range"), text))
}

fn at(state: &StateClaims) -> String {
    format!("at {:?} with keys {{{}}}", state.robots, state.held)
}

fn check_lengths(
    legend: &Legend,
    map: &Matrix,
    from: Position,
    held: &[u8],
    mut claimed: impl Iterator<Item = (Position, Option<u32>)>,
) -> Result<u64, (Symptom, String)> {
    let order = map.flood_holding(&[from], legend.wall, held);
    let mut lengths = Matrix::filled(map.height(), map.width(), None);
    for &(place, before) in &order {
        lengths[place] = Some(lengths[order[before].0].map_or(0, |length| length + 1));
    }
    let Some((to, length)) = claimed.find(|&(to, length)| lengths[to] != length) else {
        return Ok(1);
    };
    let [length, right] = [length, lengths[to]].map(|length| judge_answer(length.map(u64::from)));
    Err((
        Symptom::Audit("distance"),
        format!("from {from:?} to {to:?} is taken for {length} moves, but is {right}"),
    ))
}

#[cfg(test)]
mod tests {
    use super::*;
    use maze_core::tuning::{Switch, Tuning};
    use maze_core::{Options, Rules};
    use maze_puzzles::ESCAPE;

    #[test]
    fn states_must_be_taken_by_their_estimates_and_have_priorities_to_match() {
        let queued = |state, estimate| QueueEvent::Queued { state, estimate };
        let taken = |state, priority| QueueEvent::Taken { state, priority };
        assert!(check_order(&[queued(0, 9), queued(1, 8), taken(1, 80), taken(0, 90)]).is_ok());
        assert!(check_order(&[queued(0, 9), queued(1, 8), taken(0, 90)]).is_err());
        assert!(check_order(&[queued(0, 8), taken(0, 91), queued(1, 9), taken(1, 90)]).is_err());
    }

    #[test]
    fn the_answer_must_lie_between_the_proof_and_the_best_way() {
        let mut report = SearchReport::default();
        report.at_least = 5;
        report.best = Some(7.into());
        let holds =
            [None, Some(4), Some(5), Some(7), Some(8)].map(|it| check_range(&report, it).is_ok());
        assert_eq!(holds, [false, false, true, true, false]);
    }

    #[test]
    fn each_false_claim_is_caught_as_what_it_is() {
        let case = &ESCAPE.parse(b"1 7\nb.0aAB1\n", Rules::Lenient).unwrap()[0];
        let options = Options::new()
            .tuning(Tuning::default().force(Switch::KeyGraph, true))
            .lists_claims(true);
        let claims = (ESCAPE.build)(case).unwrap().solve_and_report(&options, false).1.claims;
        let symptom = |falsify: fn(&mut Claims)| {
            let mut claims = claims.clone();
            let mut reference = KeyToKey::escape(&case.map.rows, 1000);
            falsify(&mut claims);
            check(&ESCAPE.legend, case, &claims, Some(&mut reference), Deadline::NEVER)
                .err()
                .map(|(symptom, _)| symptom)
        };
        assert_eq!(symptom(|_| {}), None);
        assert_eq!(
            symptom(|claims| claims.distances[0].to[0].1 = Some(99)),
            Some(Symptom::Audit("distance"))
        );
        assert_eq!(
            symptom(|claims| claims.states[0].bounds[0].1 = 9),
            Some(Symptom::Audit("bound"))
        );
        assert_eq!(
            symptom(|claims| claims.states[0].legs.retain(|leg| leg.1 != Some((0, 0)))),
            Some(Symptom::Audit("pruning"))
        );
        const PASSED_OVER: QueueEvent = QueueEvent::Queued { state: usize::MAX, estimate: 0 };
        assert_eq!(
            symptom(|claims| claims.order.insert(0, PASSED_OVER)),
            Some(Symptom::Audit("order"))
        );
    }
}
