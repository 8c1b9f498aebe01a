//! Every solver, under every tuning, gives the oracle's answer, with a route that bears it out.

use super::finding::{Opinions, Witness};
use super::{Checker, Tally};
use crate::outcome::catch;
use crate::{Case, Outcome, Puzzle, judge_answer};
use fastrand::Rng;
use maze_core::tuning::{Engine, Switch, Tuning};
use maze_core::{Maze, Options, Solver};
use maze_oracle::Leg;
use std::sync::LazyLock;

pub static LEVELS: LazyLock<Vec<Tuning>> = LazyLock::new(Tuning::levels);

/// A vector level, with each switch forced one way or the other.
pub fn any_tuning(puzzle: &Puzzle, rng: &mut Rng) -> Tuning {
    let level = LEVELS[rng.usize(..LEVELS.len())];
    // Most switches only come into play with the key graph on.
    let chance = |switch: Switch| if switch == Engine::KeyGraph.into() { 0.8 } else { 0.5 };
    puzzle
        .switches
        .iter()
        .fold(level, |tuning, &switch| tuning.force(switch, rng.f64() < chance(switch)))
}

/// Each level with every switch on, each switch off alone, and two mixtures. Since bounds combine by
/// their maximum, "all on" is the hardest test of each.
fn every_tuning(puzzle: &Puzzle, rng: &mut Rng) -> Vec<Tuning> {
    let all_on = |level| {
        puzzle.switches.iter().fold(level, |tuning: Tuning, &switch| tuning.force(switch, true))
    };
    let mut tunings: Vec<_> = LEVELS.iter().copied().map(all_on).collect();
    tunings.extend(
        puzzle.switches.iter().map(|&switch| all_on(Tuning::default()).force(switch, false)),
    );
    tunings.extend([any_tuning(puzzle, rng), any_tuning(puzzle, rng)]);
    tunings
}

impl Checker {
    pub(super) fn opinions(
        &self,
        puzzle: &Puzzle,
        case: &Case,
        planted: Option<(&'static str, Outcome)>,
    ) -> Opinions {
        let mut opinions = Vec::with_capacity(8);
        opinions.push((Witness::Oracle, Outcome::of(|| (puzzle.oracle)(case, self.oracle_states))));
        match catch(|| (puzzle.build)(case).map_err(|error| format!("refused: {error}"))).flatten()
        {
            Ok(maze) => self.ask_solvers(puzzle, case, &*maze, &mut opinions),
            Err(fault) => opinions.push((Witness::Tuned(None), Outcome::Fault(fault))),
        }
        opinions.extend(planted.map(|(name, outcome)| (Witness::Mistake(name), outcome)));
        Opinions(opinions)
    }

    fn ask_solvers(
        &self,
        puzzle: &Puzzle,
        case: &Case,
        maze: &dyn Maze,
        opinions: &mut Vec<(Witness, Outcome)>,
    ) {
        let answer = |options: Options| Outcome::of(|| maze.solve_with(&options));
        let route = |options: Options| replay(puzzle, case, maze, &options);
        opinions.push((Witness::Blog, answer(self.options().solver(Solver::Blog))));
        opinions.push((Witness::Tuned(None), answer(self.options())));
        let mut rng = case.rng();
        if self.is_thorough {
            opinions.push((Witness::Route(None), route(self.options())));
            for tuning in every_tuning(puzzle, &mut rng) {
                opinions
                    .push((Witness::Tuned(Some(tuning)), answer(self.options().tuning(tuning))));
            }
        }
        let tuning = any_tuning(puzzle, &mut rng);
        opinions.push((Witness::Route(Some(tuning)), route(self.options().tuning(tuning))));
    }
}

/// What the tuned solver's route achieves, according to the oracle's checker.
fn replay(puzzle: &Puzzle, case: &Case, maze: &dyn Maze, options: &Options) -> Outcome {
    match catch(|| maze.route(options)) {
        Err(panic) => Outcome::Fault(panic),
        Ok(Err(_)) => Outcome::Limit,
        Ok(Ok(None)) => Outcome::Answer(None),
        Ok(Ok(Some(route))) => {
            let legs =
                route.legs().iter().map(|leg| Leg { start: leg.start(), moves: leg.moves() });
            match (puzzle.replay)(case, &legs.collect::<Vec<_>>()) {
                Ok(achieved) => Outcome::Answer(Some(achieved)),
                Err(fault) => Outcome::Fault(fault.to_string()),
            }
        }
    }
}

/// The answer that all agree on, unless none has an opinion; or the first disagreement.
pub fn verdict(opinions: &Opinions, tally: &mut Tally) -> Result<Option<Option<u64>>, String> {
    let mut trusted = None;
    for (witness, outcome) in &opinions.0 {
        match (outcome, witness) {
            (Outcome::Limit, Witness::Oracle) => tally.oracle_skips += 1,
            (Outcome::Limit, _) => {}
            (Outcome::Fault(fault), _) => return Err(format!("{witness}: {fault}")),
            (&Outcome::Answer(answer), _) => {
                let (first, right) = *trusted.get_or_insert((witness, answer));
                if answer != right {
                    let (answer, right) = (judge_answer(answer), judge_answer(right));
                    return Err(format!("{witness} gives {answer}, but {first} gives {right}"));
                }
                match witness {
                    Witness::Route(_) => tally.routes += u64::from(answer.is_some()),
                    _ => tally.answers += 1,
                }
            }
        }
    }
    tally.mazes += 1;
    tally.unanswered += u64::from(trusted.is_none());
    Ok(trusted.map(|(_, answer)| answer))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::PUZZLES;

    #[test]
    fn some_puzzle_forces_each_trick_of_the_solvers() {
        let last_resorts =
            [Engine::Tiles, Engine::CellBfs, Engine::QueueBfs, Engine::WordBfs].map(Switch::from);
        for switch in Switch::all().filter(|switch| !last_resorts.contains(switch)) {
            assert!(PUZZLES.iter().any(|puzzle| puzzle.switches.contains(&switch)), "{switch:?}");
        }
    }

    #[test]
    fn each_vector_level_is_another_and_the_first_is_portable() {
        let names: Vec<_> = LEVELS.iter().map(|level| format!("{level:?}")).collect();
        assert_eq!(names[0], "Fallback");
        assert!(names.windows(2).all(|pair| pair[0] != pair[1]), "{names:?}");
    }

    #[test]
    fn without_the_oracle_the_others_must_still_agree() {
        let opinions = |tuned| {
            let blog = (Witness::Blog, Outcome::Answer(Some(3)));
            Opinions(vec![(Witness::Oracle, Outcome::Limit), blog, (Witness::Tuned(None), tuned)])
        };
        let tally = &mut Tally::default();
        assert_eq!(verdict(&opinions(Outcome::Answer(Some(3))), tally), Ok(Some(Some(3))));
        assert_eq!(tally.oracle_skips, 1);
        let wrong = verdict(&opinions(Outcome::Answer(None)), tally);
        assert_eq!(wrong.unwrap_err(), "tuned gives -1, but blog gives 3");
        let panic = Outcome::of::<()>(|| panic!("out of bounds"));
        assert!(verdict(&opinions(panic), tally).unwrap_err().ends_with("out of bounds"));
    }
}
