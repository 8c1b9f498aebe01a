//! A default run catches each of the [specimens](crate::specimens), and passes its right version.

use crate::specimens::{Movement, Pathfinder, SPECIMENS, Specimen};
use maze_harness::{Corners, Harness, Moves, OnAWall};
use std::{env, process::Command};

fn harness(specimen: &Specimen, has_bug: bool) -> Harness<'_, Box<dyn Pathfinder>> {
    let moves = match specimen.movement {
        Movement::FourWay => Moves::four_way(),
        Movement::FourWayWithSwamps => Moves::four_way().terrain('~', 3),
        Movement::EightWayUncut => Moves::eight_way(Corners::Uncut),
    };
    let new = move |map: &maze_harness::Map| (specimen.build)(map.rows(), has_bug);
    Harness::pathfinder(moves, new, |it, from, to| it.path(from, to))
        .edits(|it, at, tile| it.set(at, tile))
}

#[test]
#[ignore = "the pathfinders aren't optimised"]
fn each_bug_is_caught_and_its_regression_fails_in_a_new_process_until_the_fix() {
    let mut missed = Vec::new();
    for specimen in &SPECIMENS {
        let Err(failure) = harness(specimen, true).run() else {
            missed.push(specimen.name);
            continue;
        };
        println!("{}: {failure}\n", specimen.name);
        let folder = tempfile::tempdir().unwrap();
        failure.keep(&folder).unwrap();
        let mut replay = Command::new(env::current_exe().unwrap());
        replay.args(["--ignored", "--exact", "planted::replay"]).env("SPECIMEN", specimen.name);
        let replayed = replay.current_dir(&folder).output().unwrap();
        let report = String::from_utf8_lossy(&replayed.stdout);
        assert!(report.contains("the pathfinder fails on this scenario"), "{report}");
        harness(specimen, false)
            .regressions(folder.path())
            .on_a_wall(OnAWall::NoWay)
            .mazes(300)
            .assert();
    }
    assert_eq!(missed, [""; 0]);
}

#[test]
#[ignore = "the one above runs it"]
fn replay() {
    let name = env::var("SPECIMEN").unwrap_or_default();
    if let Some(specimen) = SPECIMENS.iter().find(|specimen| specimen.name == name) {
        harness(specimen, true).regressions(".").mazes(0).assert();
    }
}
