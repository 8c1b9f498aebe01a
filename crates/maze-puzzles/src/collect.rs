use super::judge::{Judge, Method, sample};
use super::mistakes;
use super::puzzle::{BETWEEN_MAPS, Puzzle};
use super::stream::{boxed, read};
use maze_core::{Collect, Rules, scope};
use maze_diff::grid::{Case, Goal, Legend, Parameters, Start, generate::families};

pub static COLLECT: Puzzle = Puzzle {
    name: "collect",
    unit: "move",
    legend: Legend {
        wall: b'#',
        floor: b'.',
        start: Start::Marked(b'@', 4),
        goal: Goal::EveryKey,
        parameters: Parameters::Nothing,
        alphabet: 26,
        tiles: Vec::new(),
        has_own_rules: false,
    },
    most_mazes: 1,
    build: |case| boxed(Collect::from_rows(&case.map.rows)),
    split: Some(|case| {
        let map = Collect::from_rows(&case.map.rows).map_err(|error| error.to_string())?;
        boxed(map.split().map_err(|error| error.to_string()))
    }),
    read: read::<Collect>,
    write: |cases, _| cases.iter().map(rows).collect::<Vec<_>>().join(BETWEEN_MAPS),
    oracle: |case, cap| maze_oracle::collect::answer(&case.map.rows, cap),
    oracle_bytes: (3, 400),
    key_to_key: Some(|rows, cap| maze_oracle::KeyToKey::collect(rows, cap)),
    replay: |case, legs| maze_oracle::collect::replay(&case.map.rows, legs),
    families: families::WITH_LETTERS,
    edge_cases: &[
        "@",
        "@Aa",
        "a@a",
        "@#@a",
        "@Aa/...",
        "b.@a..c",
        "bA@#@a",
        "a@.@b",
        "a.@Ab/##...",
    ],
    catalogues: &[mistakes::shortest::SHARED, mistakes::shortest::COLLECT],
    judges: &[Judge {
        number: "864",
        rules: Rules::LeetCode864,
        scope: scope::LEETCODE_864,
        samples: &[sample!("864-1": Some(8)), sample!("864-2": Some(6)), sample!("864-3": None)],
        fit: paired,
        method: Some(Method { name: "shortestPathAllKeys", arguments: array }),
        ..Judge::LEETCODE
    }],
};

/// As the library writes them, so that no row can be taken for a note.
fn rows(case: &Case) -> String {
    Collect::from_rows(&case.map.rows).map_or_else(|_| case.drawing(), |map| map.to_string())
}

fn array(case: &Case) -> String {
    format!("[\"{}\"]\n", case.drawing().trim_end().replace('\n', "\",\""))
}

/// The nearest maze with one robot, and one key and one door for each of the first few letters.
fn paired(mut case: Case) -> Case {
    let mut keys: Vec<u8> =
        (b'a'..=b'z').filter(|key| case.map.rows.iter().any(|row| row.contains(key))).collect();
    keys.truncate(scope::LEETCODE_864.letters);
    let mut seen = [false; 128];
    for cell in case.map.rows.iter_mut().flatten().filter(|cell| !b".#".contains(cell)) {
        let rank = keys.iter().position(|key| key.eq_ignore_ascii_case(cell));
        *cell = match rank {
            _ if std::mem::replace(&mut seen[usize::from(*cell)], true) => b'.',
            Some(rank) => rank as u8 + if cell.is_ascii_lowercase() { b'a' } else { b'A' },
            None if *cell == b'@' => b'@',
            None if cell.is_ascii_lowercase() => b'.',
            None => b'#',
        };
    }
    // A missing letter takes the place of a wall, where it changes least.
    let mut spare = [b'.', b'#'].map(|plain| case.map.find(|cell| cell == plain)).concat();
    for letter in (b'a'..).take(keys.len().max(1)).flat_map(|key| [key, key.to_ascii_uppercase()]) {
        if !case.map.rows.iter().any(|row| row.contains(&letter))
            && let Some(place) = spare.pop()
        {
            case.map[place] = letter;
        }
    }
    case
}
