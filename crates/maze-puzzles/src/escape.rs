use super::judge::{Judge, sample};
use super::mistakes;
use super::puzzle::{Puzzle, with_header};
use super::stream::{boxed, read};
use maze_core::{Escape, scope};
use maze_diff::grid::{Goal, Legend, Parameters, Start, generate::families};
use std::time::Duration;

pub static ESCAPE: Puzzle = Puzzle {
    name: "escape",
    unit: "move",
    legend: Legend {
        wall: b'#',
        floor: b'.',
        start: Start::Marked(b'0', 1),
        goal: Goal::Exit(b'1'),
        parameters: Parameters::Nothing,
        alphabet: 26,
        tiles: Vec::new(),
        has_own_rules: false,
    },
    most_mazes: 1,
    build: |case| boxed(Escape::from_rows(&case.map.rows)),
    split: None,
    read: read::<Escape>,
    write: |cases, _| cases.iter().map(|case| with_header(case, "")).collect(),
    oracle: |case, cap| maze_oracle::escape::answer(&case.map.rows, cap),
    oracle_bytes: (1, 200),
    key_to_key: Some(|rows, cap| maze_oracle::KeyToKey::escape(rows, cap)),
    replay: |case, legs| maze_oracle::escape::replay(&case.map.rows, legs),
    families: families::WITH_LETTERS,
    edge_cases: &[
        "1 2/01",
        "1 3/0#1",
        "1 3/0F1",
        "2 2/0#/#1",
        "1 4/f0F1",
        "1 4/0aA1",
        "1 4/0aB1",
        "1 4/10#1",
        "1 4/10.1",
        "1 5/0ceF1",
        "1 5/0aaB1",
        "1 5/0aaA1",
        "1 5/ba0#1",
        "1 5/a0AA1",
        "1 6/a0bAB1",
        "1 6/a.0aA1",
        "1 7/1A.b0.a",
        "2 4/0A1./a...",
        "4 4/a0.b/#A##/#B##/#1##",
        "1 9/fdb0ace#1",
        "1 14/eca0bdfABCDEF1",
        "4 6/0.####/#....f/##eF##/###1##",
    ],
    catalogues: &[mistakes::shortest::SHARED, mistakes::shortest::ESCAPE],
    judges: &[Judge {
        number: "1194",
        scope: scope::BAEKJOON_1194,
        allowance: (Duration::from_secs(2), 128),
        samples: &[
            sample!("1194-1": Some(7)),
            sample!("1194-2": None),
            sample!("1194-3": Some(55)),
            sample!("1194-4": Some(3)),
            sample!("1194-5": Some(6)),
            sample!("1194-6": Some(19)),
            sample!("1194-7": Some(12)),
            sample!("1194-8": None),
        ],
        ..Judge::BAEKJOON
    }],
};
