//! The engines and rules without which a finding passes.

use crate::log::SolverVerdict;
use maze_core::tuning::{Role, Switch};
use maze_diff::Verdict;
use maze_puzzles::Puzzle;

/// `forced` tries the finding's mazes again, with one switch on or off.
pub fn blame(
    puzzle: &Puzzle,
    used: &[Switch],
    forced: impl Fn(Switch, bool) -> SolverVerdict,
) -> Vec<Switch> {
    // A fallback can't be turned off. It is to blame if the maze passes wherever another engine takes
    // its place.
    let passes_without_fallback = |fallback| {
        let engines = Switch::of(puzzle.name).filter(|it| it.role() == Role::Engine);
        let verdicts = engines.map(|engine| forced(engine, !used.contains(&engine)));
        let is_without =
            |it: &SolverVerdict| it.log().is_some_and(|it| !it.used.contains(&fallback));
        let without: Vec<_> = verdicts.filter(is_without).collect();
        !without.is_empty() && without.iter().all(Verdict::is_agreed)
    };
    // What lost a race, or panicked, isn't listed as used. But nor is what only sways the choice of
    // engine when it is forced, and then the others change.
    let passes_without = |switch| match forced(switch, false) {
        Verdict::Agreed(log) => {
            used.contains(&switch) || used.iter().all(|other| log.used.contains(other))
        }
        _ => false,
    };
    let is_to_blame = |switch: &Switch| match switch.role() {
        Role::Fallback => used.contains(switch) && passes_without_fallback(*switch),
        _ => passes_without(*switch),
    };
    Switch::of(puzzle.name).filter(is_to_blame).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Log, MazeInput};
    use Switch::*;
    use maze_core::tuning::Tuning;
    use maze_core::{Escape, Maze, Options};
    use maze_diff::{Finding, Symptom};
    use maze_puzzles::ESCAPE;

    /// The blame for a bug that strikes whenever `guilty` is used.
    fn blamed(guilty: Switch) -> Vec<Switch> {
        let maze = Escape::from_rows(["a.0A1", "##B#b"]).unwrap();
        let tuning = Tuning::default().force(KeyGraph, true).force(Corridors, false).halved(12);
        let run = |tuning| {
            let report = maze.solve_and_report(&Options::new().tuning(tuning), false).1;
            let used = Switch::all().filter(|&switch| report.used(switch)).collect();
            let log = Log { used, ..Log::default() };
            if report.used(guilty) {
                let input = MazeInput::new(&ESCAPE, Vec::new(), None);
                return Verdict::Failed(Box::new(Finding::fault(
                    input,
                    Symptom::Crash,
                    String::new(),
                    log,
                )));
            }
            Verdict::Agreed(log)
        };
        blame(&ESCAPE, &run(tuning).finding().unwrap().log.used, |switch, is_on| {
            run(tuning.force(switch, is_on))
        })
    }

    #[test]
    fn it_names_the_guilty_part_and_the_engine_that_it_serves() {
        assert_eq!(blamed(KeyGraph), [KeyGraph]);
        assert_eq!(blamed(Bypass), [KeyGraph, Bypass]);
        assert_eq!(blamed(QueueBfs), [KeyGraph, QueueBfs]);
    }

    #[test]
    fn a_cause_ends_with_its_blame() {
        let log = Log { blame: vec![KeyGraph, Bypass], ..Log::default() };
        assert_eq!(
            log.blamed("it is lost".into()),
            "it is lost; it passes without key-graph or bypass"
        );
    }
}
