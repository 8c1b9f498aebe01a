//! `maze stress` on the real programs in `tests/programs/PROBLEM/GROUP`, which a model wrote
//! without seeing the generators. They need all six languages, and minutes.

use crate::{Folder, finish, workspace};
use maze_harness::corpus::files;
use serde_json::Value;
use std::path::PathBuf;

/// Each program of these groups, with its failures.
fn stress_all(groups: &[&str], arguments: &str) -> impl Iterator<Item = (PathBuf, Vec<Value>)> {
    let name = |path: &PathBuf, up| {
        path.ancestors().nth(up).unwrap().file_name().unwrap().to_str().unwrap().to_owned()
    };
    let programs = files(&workspace().join("crates/maze-cli/tests/programs"));
    programs.into_iter().filter(move |path| groups.contains(&&*name(path, 1))).map(move |path| {
        let folder = Folder::new();
        let ran = finish(
            folder
                .command(&format!("stress {} --json --seed 1 {arguments}", name(&path, 2)))
                .arg(&path),
            "",
        );
        let report: Value = serde_json::from_str(&ran.out)
            .unwrap_or_else(|_| panic!("{}: {ran:?}", path.display()));
        let failures = report["failures"].as_array().unwrap().clone();
        let brief = |failure: &Value| {
            format!(
                "{} on {} cells, {}",
                failure["verdict"], failure["cells"], failure["diagnosis"]
            )
        };
        println!("{}: {:?}", name(&path, 0), failures.iter().map(brief).collect::<Vec<_>>());
        (path, failures)
    })
}

#[test]
#[ignore = "needs six languages, and minutes"]
fn wrong_programs_are_caught_and_shrunk() {
    let is_caught = |(path, failures): &(PathBuf, Vec<Value>)| {
        let source = std::fs::read_to_string(path).unwrap();
        let known = source
            .split_once("Smallest known input: ")
            .map(|(_, rest)| rest.split(' ').next().unwrap().parse().unwrap());
        failures
            .first()
            .is_some_and(|failure| failure["cells"].as_u64().unwrap() <= known.unwrap_or(u64::MAX))
    };
    let missed: Vec<_> = stress_all(&["known", "unlisted"], "--first")
        .filter(|program| !is_caught(program))
        .collect();
    assert!(missed.is_empty(), "{missed:#?}");
}

#[test]
#[ignore = "needs six languages, and minutes"]
fn right_programs_get_no_wrong_answer_and_no_crash() {
    for (path, failures) in stress_all(&["correct"], "--seconds 10") {
        assert!(
            failures.iter().all(|failure| failure["verdict"] == "TLE"),
            "{}: {failures:?}",
            path.display()
        );
    }
}
