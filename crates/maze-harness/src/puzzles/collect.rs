use super::{Goal, Judge, Kit, Puzzle, QUEST_TRICKS, Start, boxed, read};
use crate::generate::{Scope, families};
use crate::{Case, mistakes};
use maze_core::{Collect, Rules};

pub static COLLECT: Puzzle = Puzzle {
    name: "collect",
    unit: "move",
    wall: b'#',
    floor: b'.',
    start: Start::Marked { cell: b'@', most: 4 },
    prize: None,
    kit: Kit::Nothing,
    goal: Goal::FewestMoves,
    most_mazes: 1,
    build: |case| boxed(Collect::from_rows(&case.rows)),
    split: Some(|case| {
        let map = Collect::from_rows(&case.rows).map_err(|error| error.to_string())?;
        boxed(map.split().map_err(|error| error.to_string()))
    }),
    read: read::<Collect>,
    write: |cases, _| cases.iter().map(Case::drawing).collect(),
    oracle: |case, cap| maze_oracle::collect::answer(&case.rows, cap),
    replay: |case, legs| maze_oracle::collect::replay(&case.rows, legs),
    tricks: QUEST_TRICKS,
    families: families::WITH_LETTERS,
    directed: &["@", "@Aa", "a@a", "@#@a", "@Aa/...", "b.@a..c", "bA@#@a", "a@.@b", "a.@Ab/##..."],
    mistakes: mistakes::walk::COLLECT,
    judges: &[Judge {
        number: "864",
        rules: Rules::LeetCode864,
        scope: Scope { sides: (1, 30), letters: 6, breaks: (0, 0) },
        limits: None,
        samples: &[],
    }],
};
