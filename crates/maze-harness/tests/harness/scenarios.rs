//! A pathfinder that lives on.

use maze_diff::fuzz::FuzzTarget;
use maze_harness::{Game, Harness, Map, Moves, OnAWall, Position};
use std::collections::{HashMap, VecDeque};
use std::{cell::RefCell, fs};

type Path = Option<Vec<Position>>;

pub struct Level {
    rows: Vec<Vec<char>>,
    cache: HashMap<(Position, Position), Path>,
}

impl Level {
    pub fn new(map: &Map) -> Self {
        Self { rows: map.rows().to_vec(), cache: HashMap::new() }
    }

    fn is_wall(&self, at: Position) -> bool {
        self.rows.get(at.0).and_then(|row| row.get(at.1)).is_none_or(|&tile| tile == '#')
    }

    /// It steps off a wall, and never onto one.
    pub fn search(&self, from: Position, to: Position) -> Path {
        let mut before = HashMap::from([(from, None)]);
        let mut queue = VecDeque::from([from]);
        while let Some(at @ (row, column)) = queue.pop_front() {
            if at == to {
                let mut path = Vec::from_iter(std::iter::successors(Some(to), |at| before[at]));
                path.reverse();
                return Some(path);
            }
            let (up, left) = (row.wrapping_sub(1), column.wrapping_sub(1));
            for next in [(up, column), (row + 1, column), (row, left), (row, column + 1)] {
                if !self.is_wall(next) && !before.contains_key(&next) {
                    before.insert(next, Some(at));
                    queue.push_back(next);
                }
            }
        }
        None
    }

    fn path(&mut self, from: Position, to: Position) -> Path {
        if !self.cache.contains_key(&(from, to)) {
            self.cache.insert((from, to), self.search(from, to));
        }
        self.cache[&(from, to)].clone()
    }

    fn set_and_forget(&mut self, at: Position, tile: char) {
        self.set(at, tile);
        self.cache.clear();
    }

    pub fn set(&mut self, at: Position, tile: char) {
        self.rows[at.0][at.1] = tile;
    }
}

fn cached(set: fn(&mut Level, Position, char)) -> Harness<'static, Level> {
    Harness::pathfinder(Moves::four_way(), Level::new, Level::path).edits(set).mazes(300)
}

#[test]
fn a_right_pathfinder_passes_and_the_pass_says_what_was_checked() {
    let passed = cached(Level::set_and_forget).assert();
    assert!(passed.maps == 300 && passed.edits > 1000 && passed.on_a_wall > 0, "{passed:?}");
    assert!(2 * passed.with_a_way > passed.agreed && passed.largest.1 > 16, "{passed:?}");
    let Some((first, second)) =
        passed.to_string().split_once('\n').map(|(a, b)| (a.to_owned(), b.to_owned()))
    else {
        panic!("{passed}")
    };
    assert!(first.contains(&format!("{} queries", passed.agreed)) && first.contains("300 maps"));
    assert_eq!(second, format!("Unchecked: {} with an end on a wall.", passed.on_a_wall));
    let unedited =
        Harness::pathfinder(Moves::four_way(), Level::new, Level::path).mazes(50).assert();
    assert!(unedited.to_string().contains("with no edits"));
}

#[test]
fn a_stale_cache_shrinks_to_three_steps_and_its_regression_fails_until_the_fix() {
    for seed in 0..10 {
        let failure = cached(Level::set).seed(seed).run().unwrap_err();
        let script = failure.maze().unwrap();
        let (rows, steps) = script.split_once("\n\n").unwrap();
        let verbs: Vec<_> = steps.lines().map(|step| step.split(' ').next().unwrap()).collect();
        assert!(verbs == ["find", "set", "find"] && rows.len() <= 5, "{failure}");
        assert!(failure.to_string().contains("right when built afresh"), "{failure}");

        let folder = tempfile::tempdir().unwrap();
        let kept = fs::read_to_string(failure.keep(&folder).unwrap()).unwrap();
        assert!(
            kept.starts_with("maze regression 4\ntarget: scenario\n") && kept.ends_with(&script)
        );
        let replay = |set| cached(set).mazes(0).regressions(folder.path()).run();
        assert!(replay(Level::set).is_err() && replay(Level::set_and_forget).is_ok());
    }
}

#[test]
fn a_plain_bug_shrinks_to_one_query_and_is_not_blamed_on_state() {
    let leaps = |_: &mut Level, from, to| Some(if from == to { vec![to] } else { vec![from, to] });
    let failure = Harness::pathfinder(Moves::four_way(), Level::new, leaps).run().unwrap_err();
    assert_eq!(failure.maze().unwrap().matches("find").count(), 1);
    assert!(failure.to_string().contains("nothing that it keeps is to blame"), "{failure}");
}

#[test]
fn a_byte_that_counts_searches_wraps() {
    let find = |(level, searches): &mut (Level, u8), from, to| {
        *searches = searches.wrapping_add(1);
        level.search(from, to).filter(|_| *searches > 0)
    };
    let harness = Harness::pathfinder(Moves::four_way(), |map| (Level::new(map), 0), find);
    let failure = harness.run().unwrap_err();
    assert!(failure.maze().unwrap().lines().count() < 10, "{failure}");
}

#[test]
fn an_end_on_a_wall_is_held_to_the_rule_that_is_stated() {
    let steps_off: fn(&mut Level, Position, Position) -> Path =
        |level, from, to| level.search(from, to);
    let refuses: fn(&mut Level, Position, Position) -> Path =
        |level, from, to| level.search(from, to).filter(|_| !level.is_wall(from));
    let clears: fn(&mut Level, Position, Position) -> Path = |level, from, to| {
        let mut level = Level { rows: level.rows.clone(), cache: HashMap::new() };
        level.set(to, '.');
        level.search(from, to)
    };
    let panics: fn(&mut Level, Position, Position) -> Path = |level, from, to| {
        assert!(!level.is_wall(from) && !level.is_wall(to));
        level.search(from, to)
    };
    let rules = [OnAWall::Anything, OnAWall::StepOff, OnAWall::NoWay, OnAWall::AsFloor];
    for (find, own) in [panics, steps_off, refuses, clears].into_iter().zip(rules) {
        for rule in rules {
            let harness =
                Harness::pathfinder(Moves::four_way(), Level::new, find).edits(Level::set);
            let failure = harness.on_a_wall(rule).mazes(150).run().err();
            assert!(
                failure.iter().all(|it| it.to_string().contains("is on a wall")),
                "{failure:?}"
            );
            let passes = failure.is_none();
            assert_eq!(passes, rule == own || rule == OnAWall::Anything, "{own:?} under {rule:?}");
        }
    }
}

/// Every later release must still read this.
const FORMAT_4: &str = "maze regression 4\ntarget: scenario\ncause:\nfound: 2, not no way\nanswer: no way\n\n\
    ...\n\nfind (0, 0) to (0, 2)\n3 times: set (0, 1) to . then set (0, 1) to #\nfind (0, 0) to (0, 2)\n\n\
    .\n.\n\nfind (1, 0) to (0, 0)\n";

fn replay(name: &str, text: &str) -> Result<maze_harness::Passed, String> {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join(name), text).unwrap();
    let harness = cached(Level::set_and_forget).mazes(0).regressions(folder.path());
    harness.run().map_err(|failure| failure.to_string())
}

#[test]
fn scripts_and_older_regressions_open() {
    let counts = |name, text: &str| replay(name, text).map(|it| (it.maps, it.agreed, it.edits));
    assert_eq!(counts("a.maze", FORMAT_4), Ok((2, 3, 6)));
    assert_eq!(
        counts("a.maze", &format!("\u{feff}{}", FORMAT_4.replace('\n', " \r\n"))),
        Ok((2, 3, 6))
    );
    assert_eq!(counts("typed", "  ..\n  find (0,0) to (0,1)"), Ok((1, 1, 0)));
    assert_eq!(counts("rows", "S.G\n\nS#G\n"), Ok((2, 2, 0)));
    let older = "maze regression 2\ntarget: game\ncause: 3, not 2\nanswer: 2\ntuning: all\n\nS.G\n";
    assert_eq!(counts("game-1.maze", older), Ok((1, 1, 0)));
}

#[test]
fn a_damaged_script_is_refused_at_its_line() {
    for (before, after, problem) in [
        ("(0, 2)\n3", "(0, 3)\n3", "line 9: (0, 3) is off the map"),
        ("3 times", "0 times", "line 10: expected a number"),
        ("to #", "to S", "line 10: 'S' can't be set"),
        ("find (1", "fnid (1", "line 16: expected `find"),
        ("...\n", "", "line 8: expected the rows"),
        ("...\n", "..?\n", "line 7: '?' is not in"),
    ] {
        let report = replay("a.maze", &FORMAT_4.replace(before, after)).unwrap_err();
        assert!(report.contains(problem), "{report}");
    }
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("a.maze"), FORMAT_4).unwrap();
    let unedited = Harness::pathfinder(Moves::four_way(), Level::new, Level::path);
    assert!(
        unedited
            .regressions(folder.path())
            .run()
            .unwrap_err()
            .to_string()
            .contains("line 10: it sets")
    );
}

#[test]
#[should_panic = "right when built afresh"]
fn the_mutator_alone_finds_a_stale_cache() {
    let harness = cached(Level::set);
    let mut data = [0; 1000];
    let start = b"\n...\n...\n";
    data[..start.len()].copy_from_slice(start);
    let mut size = start.len();
    for seed in 0..3000 {
        size = harness.mutator().mutate_bytes(&mut data, size, 1000, seed);
        harness.fuzz(&data[..size]);
    }
}

#[test]
fn a_stateless_harness_does_not_blame_the_map_for_a_stale_cache() {
    let run = || {
        let cache = RefCell::new(HashMap::new());
        let solve = |map: &Map| {
            let search = || Level::new(map).search(map.start(), map.goal());
            cache.borrow_mut().entry((map.start(), map.goal())).or_insert_with(search).clone()
        };
        Harness::path(Moves::four_way(), solve).run().unwrap_err()
    };
    for failure in [run(), run()] {
        let report = failure.to_string();
        assert!(
            report.contains("keeps state") && report.contains("Harness::pathfinder"),
            "{report}"
        );
        assert!(failure.keep(tempfile::tempdir().unwrap()).is_err());
    }
}

#[test]
fn nor_does_a_scenario_for_state_outside_the_object() {
    let cache = RefCell::new(HashMap::new());
    let find = |level: &mut Level, from, to| {
        cache.borrow_mut().entry((from, to)).or_insert_with(|| level.search(from, to)).clone()
    };
    let report =
        Harness::pathfinder(Moves::four_way(), Level::new, find).run().unwrap_err().to_string();
    assert!(report.contains("outside its object") && !report.contains("fresh:"), "{report}");
}

#[test]
fn nor_for_a_failure_that_comes_and_goes() {
    let calls = std::cell::Cell::new(0);
    let game = Game::from(Moves::four_way());
    let solve = |map: &Map| {
        calls.update(|calls| calls + 1);
        game.best(map).unwrap().map(|best| best.0).filter(|_| calls.get() % 7 > 0)
    };
    let report = Harness::cost(Moves::four_way(), solve).run().unwrap_err().to_string();
    assert!(report.contains("keeps state"), "{report}");
}

/// Wider than any map that is generated, and in Moving AI's format.
fn wide_level() -> String {
    let row = |row: usize| {
        (0..300)
            .map(|column| if (row + 3 * column).is_multiple_of(11) { 'T' } else { '.' })
            .collect::<String>()
            + "\r\n"
    };
    format!(
        "type octile\r\nheight 4\r\nwidth 300\r\nmap\r\n{}",
        (0..4).map(row).collect::<String>()
    )
}

#[test]
fn a_level_is_tried_at_its_real_size_and_its_failure_is_shrunk() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("wide.map"), wide_level()).unwrap();
    fs::write(folder.path().join("wide.map.scen"), "version 1\n").unwrap();
    fs::write(folder.path().join("small.txt"), "S..\n.#G\n").unwrap();
    let passed = cached(Level::set_and_forget).mazes(0).levels(folder.path()).assert();
    assert!(passed.largest == (4, 300) && passed.edits > 100, "{passed:?}");

    let in_bytes =
        |level: &mut Level, from: Position, to: Position| level.search(from, (to.0, to.1 % 256));
    let living =
        Harness::pathfinder(Moves::four_way(), Level::new, in_bytes).mazes(0).levels(folder.path());
    let stateless = Harness::path(Moves::four_way(), |map| {
        in_bytes(&mut Level::new(map), map.start(), map.goal())
    });
    for failure in
        [living.run(), stateless.mazes(0).levels(folder.path()).run()].map(Result::unwrap_err)
    {
        assert!(failure.to_string().contains("shrunk from your level"), "{failure}");
        let maze = failure.maze().unwrap();
        let rows: Vec<_> = maze.lines().take_while(|line| !line.is_empty()).map(str::len).collect();
        assert!(rows.len() <= 2 && rows[0] == 257, "{failure}");
    }
}

#[test]
fn a_level_that_cannot_be_read_is_named_with_the_cause() {
    let folder = tempfile::tempdir().unwrap();
    let report =
        || cached(Level::set_and_forget).levels(folder.path()).run().unwrap_err().to_string();
    assert!(report().contains("has no levels"));
    for (text, problem) in [
        (wide_level().replace("height 4", "height 5"), "line 8: there are 4 rows, not 5"),
        (wide_level().replace("width 300", "width 301"), "line 5: the row is not 301"),
        (wide_level().replacen('T', "x", 1), "line 5: 'x' is no terrain"),
        ("..\n.~\n".into(), "line 2: '~' is not in the tile set"),
        ("#.#".into(), "no room for a start and a goal"),
        (String::new(), "there is no level"),
        ("..\n\n..\n".into(), "line 3: rows follow a blank line"),
    ] {
        fs::write(folder.path().join("bad"), text).unwrap();
        assert!(report().contains("bad\": ") && report().contains(problem), "{}", report());
    }
}
