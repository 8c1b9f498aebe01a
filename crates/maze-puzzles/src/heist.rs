use super::judge::{Judge, sample};
use super::mistakes;
use super::puzzle::{Puzzle, with_header};
use super::stream::{boxed, read};
use maze_core::scope;
use maze_core::{Heist, KeySet};
use maze_diff::grid::{Case, Goal, Legend, Parameters, Start, generate::families};
use std::time::Duration;

pub static HEIST: Puzzle = Puzzle {
    name: "heist",
    unit: "document",
    legend: Legend {
        wall: b'*',
        floor: b'.',
        start: Start::Outside,
        goal: Goal::MostPrizes(b'$'),
        parameters: Parameters::Keys(Vec::new()),
        alphabet: 26,
        tiles: Vec::new(),
        has_own_rules: false,
    },
    most_mazes: 3,
    build: |case| {
        boxed(Heist::from_rows(
            &case.map.rows,
            KeySet::from_letters(case.held()).unwrap_or_default(),
        ))
    },
    split: None,
    read: read::<Heist>,
    write: |cases, _| format!("{}\n{}", cases.len(), cases.iter().map(map).collect::<String>()),
    oracle: |case, _| Ok(Some(maze_oracle::heist::answer(&case.map.rows, case.held()))),
    oracle_bytes: (28, 0),
    key_to_key: None,
    replay: |case, legs| maze_oracle::heist::replay(&case.map.rows, case.held(), legs),
    families: families::WITH_LETTERS,
    edge_cases: &[
        "2 2/**/**/0",
        "2 2/$*/**/0",
        "2 2/$$/$$/0",
        "3 2/**/.$/**/0",
        "2 4/**$*/****/0",
        "3 3/*.*/*$*/***/0",
        "3 3/.**/*$*/***/0",
        "3 3/*a*/*$*/***/0",
        "3 3/*a*/*$*/***/a",
        "3 3/*A*/*$*/***/a",
        "3 3/*A*/*$*/***/0",
        "3 3/*P*/*$*/***/0",
        "3 3/*Z*/*$*/***/z",
        "3 3/***/A$*/**a/0",
        "3 3/***/Z$*/**z/0",
        "3 3/*A*/*$*/a*a/0",
        "3 3/*A*/A$*/**a/0",
        "3 4/*A**/*$a*/****/0",
        "3 5/*A*A*/*$*$*/a****/0",
        "3 5/*A*B*/*$*a*/b****/0",
        "4 3/*.*/*A*/*$*/a**/0",
        "5 3/a**/***/*A*/*$*/***/0",
        "2/2 2/a*/**/0/3 3/*A*/*$*/***/0",
        "2/3 3/*A*/*$*/***/0/3 3/a**/*$*/***/0",
        "2/3 3/$$$/$$$/$$$/0/2 2/../../0",
    ],
    catalogues: &[mistakes::heist::MISTAKES],
    judges: &[Judge {
        number: "9328",
        scope: scope::BAEKJOON_9328,
        allowance: (Duration::from_secs(1), 256),
        samples: &[sample!("9328-1": Some(3), Some(1), Some(0))],
        ..Judge::BAEKJOON
    }],
};

fn map(case: &Case) -> String {
    let held =
        if case.held().is_empty() { "0".into() } else { String::from_utf8_lossy(case.held()) };
    with_header(case, "") + &held + "\n"
}
