use super::{Judge, Puzzle, SHORTEST_SWITCHES, boxed, read};
use crate::{Case, Goal, Kit, Mechanics, Start, generate::families, mistakes};
use maze_core::{Collect, Rules, scope};

pub static COLLECT: Puzzle = Puzzle {
    name: "collect",
    unit: "move",
    mechanics: Mechanics {
        wall: b'#',
        floor: b'.',
        start: Start::Marked(b'@', 4),
        goal: Goal::EveryKey,
        kit: Kit::Nothing,
        alphabet: 26,
    },
    most_mazes: 1,
    build: |case| boxed(Collect::from_rows(&case.map.rows)),
    split: Some(|case| {
        let map = Collect::from_rows(&case.map.rows).map_err(|error| error.to_string())?;
        boxed(map.split().map_err(|error| error.to_string()))
    }),
    read: read::<Collect>,
    write: |cases, _| cases.iter().map(Case::drawing).collect(),
    oracle: |case, cap| maze_oracle::collect::answer(&case.map.rows, cap),
    oracle_bytes: (3, 400),
    key_to_key: Some(|rows, cap| maze_oracle::KeyToKey::collect(rows, cap)),
    replay: |case, legs| maze_oracle::collect::replay(&case.map.rows, legs),
    switches: SHORTEST_SWITCHES,
    families: families::WITH_LETTERS,
    directed: &["@", "@Aa", "a@a", "@#@a", "@Aa/...", "b.@a..c", "bA@#@a", "a@.@b", "a.@Ab/##..."],
    mistakes: mistakes::shortest::COLLECT,
    judges: &[Judge {
        number: "864",
        rules: Rules::LeetCode864,
        scope: scope::LEETCODE_864,
        allowance: None,
        samples: &[],
    }],
};
