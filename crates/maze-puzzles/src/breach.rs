use super::judge::{Judge, Method, sample};
use super::mistakes;
use super::puzzle::{Puzzle, with_header};
use super::stream::{boxed, read};
use maze_core::scope;
use maze_core::{Breach, Rules};
use maze_diff::grid::{Case, Goal, Legend, Parameters, Start, generate::families};
use std::time::Duration;

pub static BREACH: Puzzle = Puzzle {
    name: "breach",
    unit: "cell",
    legend: Legend {
        wall: b'1',
        floor: b'0',
        start: Start::Corner,
        goal: Goal::FarCorner,
        parameters: Parameters::Breaks(0),
        alphabet: 0,
        tiles: Vec::new(),
        has_own_rules: false,
    },
    most_mazes: 1,
    build: |case| boxed(Breach::from_rows(&case.map.rows, case.breaks())),
    split: None,
    read: read::<Breach>,
    write: |cases, rules| cases.iter().map(|case| map(case, rules)).collect(),
    oracle: |case, cap| maze_oracle::breach::answer(&case.map.rows, case.breaks(), cap),
    oracle_bytes: (1, 120),
    key_to_key: None,
    replay: |case, legs| maze_oracle::breach::replay(&case.map.rows, case.breaks(), legs),
    families: families::WITH_BREAKS,
    edge_cases: &[
        "1 1/0",
        "1 2/00",
        "1 3/010",
        "1 4/0110",
        "1 4 2/0110",
        "1 5 2/01110",
        "2 2/01/10",
        "2 2 2/01/00",
        "2 5/01010/00010",
        "1 12 10/011111111110",
        "1 13 10/0111111111110",
        "5 4/0000/1110/0000/0111/0110",
        "3 11/01000011000/01011111010/00011000010",
        "16 5 10/00000/11110/11000/11011/11000/11111/11111/11111/11111/11111/11111/11111/11111/11111/11111/11110",
        // In a byte, so many breaks are none. LeetCode allows no more than the cells.
        "16 16 256/0111111111111111/1111111111111111/1111111111111111/1111111111111111/\
         1111111111111111/1111111111111111/1111111111111111/1111111111111111/\
         1111111111111111/1111111111111111/1111111111111111/1111111111111111/\
         1111111111111111/1111111111111111/1111111111111111/1111111111111110",
    ],
    catalogues: &[mistakes::breach::MISTAKES],
    judges: &[
        Judge {
            number: "14442",
            rules: Rules::Baekjoon14442,
            scope: scope::BAEKJOON_14442,
            allowance: (Duration::from_secs(2), 512),
            samples: &[
                sample!("14442-1": Some(15)),
                sample!("14442-2": Some(9)),
                sample!("14442-3": None),
            ],
            ..Judge::BAEKJOON
        },
        Judge {
            number: "2206",
            rules: Rules::Baekjoon2206,
            scope: scope::BAEKJOON_2206,
            allowance: (Duration::from_secs(2), 192),
            samples: &[sample!("2206-1": Some(15)), sample!("2206-2": None)],
            ..Judge::BAEKJOON
        },
        Judge {
            number: "1293",
            rules: Rules::LeetCode1293,
            scope: scope::LEETCODE_1293,
            samples: &[sample!("1293-1": Some(6)), sample!("1293-2": None)],
            fit: |case| {
                let breaks = case.breaks().clamp(1, case.map.area() as u64);
                Case { parameters: Parameters::Breaks(breaks), ..case }
            },
            counts_moves: true,
            method: Some(Method { name: "shortestPath", arguments: arrays }),
            ..Judge::LEETCODE
        },
    ],
};

fn map(case: &Case, rules: Rules) -> String {
    if rules.lenient() == Rules::Lenient1293 {
        return arrays(case);
    }
    let is_implied = case.breaks() == 1 && rules == Rules::Baekjoon2206;
    with_header(case, &if is_implied { String::new() } else { format!(" {}", case.breaks()) })
}

fn arrays(case: &Case) -> String {
    let row =
        |row: &Vec<u8>| format!("{:?}", row.iter().map(|cell| cell - b'0').collect::<Vec<_>>());
    let rows: Vec<_> = case.map.rows.iter().map(row).collect();
    format!("[{}]\n{}\n", rows.join(",").replace(' ', ""), case.breaks())
}
