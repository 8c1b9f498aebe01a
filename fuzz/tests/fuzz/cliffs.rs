//! Mazes that a clever solver finds harder than a plain one does, and what routes and the oracle cost.

use maze_core::{Options, Rules, SearchReport, Solver};
use maze_diff::grid::generate::{Shape, rng_for};
use maze_diff::grid::{Case, Matrix};
use maze_puzzles::{BREACH, COLLECT, ESCAPE, HEIST, PUZZLES, Puzzle};

fn report(puzzle: &Puzzle, case: &Case, options: &Options, wants_route: bool) -> SearchReport {
    let (solution, report) = (puzzle.build)(case).unwrap().solve_and_report(options, wants_route);
    solution.unwrap();
    report
}

fn maze(puzzle: &Puzzle, family: &str, side: usize, letters: usize, breaks: u64) -> Case {
    let family = puzzle.families.iter().find(|known| known.name == family).unwrap();
    let shape = Shape { height: side, width: side, letters, alphabet: 26, breaks };
    family.generate(&puzzle.legend, shape, &mut rng_for(1, 0))
}

#[test]
fn an_exit_nearby_costs_what_it_costs_the_blog() {
    for (family, letters) in [("noise", 9), ("open", 26), ("chain", 6), ("empty", 0), ("keys", 1)] {
        let mut case = maze(&ESCAPE, family, 400, letters, 0)
            .mapped(|cell| if cell == b'0' { b'.' } else { cell });
        case.map.rows[200][200..206].copy_from_slice(b"0....1");
        let tuned = report(&ESCAPE, &case, &Options::new(), false);
        let blog = report(&ESCAPE, &case, &Options::new().solver(Solver::Blog), false);
        assert!(tuned.work < 2 * blog.work + 400 * 400 / 2, "{family}: {tuned:?}, {blog:?}");
        assert!(tuned.memory < 2 * blog.memory + (4 << 20), "{family}: {tuned:?}, {blog:?}");
    }
}

#[test]
fn doors_that_cannot_matter_cost_next_to_nothing() {
    let open = maze(&ESCAPE, "open", 50, 26, 0);
    let work = |rows: usize| {
        let mut case = open.with_map(open.map.padded(b'#', (0, 0), (rows + 1, 0)));
        case.map.rows[51..].fill(vec![b'A'; 50]);
        report(&ESCAPE, &case, &Options::new().max_memory(64 << 20), false).work
    };
    assert!(work(11) < 2 * work(0) && work(100) < 6 * work(0), "{:?}", [0, 11, 100].map(work));
    let keyless = format!("@@..\n@@.a\n{}", "ZZZZ\n".repeat(1000));
    let case = &COLLECT.parse(keyless.as_bytes(), Rules::Literal).unwrap()[0];
    assert!(report(&COLLECT, case, &Options::new(), false).work < 10_000);
}

#[test]
fn a_route_grows_with_the_cells() {
    let teeth = |side: usize| {
        let mut map = Matrix::filled(side, side, b'*');
        for (row, column) in map
            .places()
            .filter(|&(row, column)| row == 1 || column % 2 == 1 && (2..side - 1).contains(&row))
        {
            map[(row, column)] = if row == side - 2 { b'$' } else { b'.' };
        }
        let maze = (HEIST.build)(&HEIST.legend.case(map, Vec::new(), 0)).unwrap();
        let (solution, report) = maze.solve_and_report(&Options::new(), true);
        (solution.unwrap().unwrap().route.unwrap().legs()[0].moves().len(), report.work)
    };
    let small = teeth(101);
    let large = teeth(401);
    assert!(large.0 <= 401 * 401 && large.1 <= 16 * small.1, "{small:?}, {large:?}");
    let walls = maze(&BREACH, "uniform", 500, 0, 1000);
    assert!(report(&BREACH, &walls, &Options::new(), true).memory < 500 * 500);
}

#[test]
fn the_oracle_keeps_to_a_budget() {
    for (puzzle, family) in
        PUZZLES.into_iter().flat_map(|puzzle| [(puzzle, "open"), (puzzle, "noise")])
    {
        let maze = (puzzle.build)(&maze(puzzle, family, 60, 4, 10)).unwrap();
        for budget in [20 << 10, 200 << 10, 2 << 20] {
            let used =
                allocation_counter::measure(|| drop(puzzle.ask_oracle(&*maze, budget, usize::MAX)))
                    .bytes_max;
            assert!(used <= budget, "{puzzle:?} {family}: {used} of {budget}");
        }
        if family == "open" {
            assert_eq!(puzzle.ask_oracle(&*maze, 64 << 20, usize::MAX), Ok(maze.solve().unwrap()));
        }
    }
}

fn stopped(puzzle: &Puzzle, case: &Case, patience: u32) -> Option<u64> {
    let asked = std::cell::Cell::new(0);
    let should_stop = || asked.replace(asked.get() + 1) > patience;
    let maze = (puzzle.build)(case).unwrap();
    let (moves, route) = match maze.solve_with_route_or_bound(&Options::new(), &should_stop) {
        Ok(solved) => solved?,
        Err(unfinished) => unfinished.at_most.zip(unfinished.route)?,
    };
    assert_eq!(puzzle.replay_route(case, &route).ok(), Some(moves));
    Some(moves)
}

#[test]
fn a_search_that_is_stopped_at_once_has_a_route_if_there_is_a_way() {
    for puzzle in [&ESCAPE, &COLLECT] {
        for family in puzzle.families {
            let case = maze(puzzle, family.name, 81, 26, 0);
            let reached = Vec::from_iter(puzzle.legend.rounds_of_reach(&case).flatten());
            let keys = case.map.find(|cell| cell.is_ascii_lowercase());
            let has_a_way = match puzzle.legend.prize() {
                Some(exit) => reached.contains(&exit),
                None => keys.iter().all(|&key| reached.contains(&case.map[key])),
            };
            assert_eq!(stopped(puzzle, &case, 0).is_some(), has_a_way, "{}", family.name);
        }
    }
}

#[test]
fn that_route_gets_shorter_though_the_key_graph_is_never_built() {
    let case = maze(&COLLECT, "crowded", 257, 26, 0)
        .mapped(|cell| if cell == b'#' || cell.is_ascii_uppercase() { b'.' } else { cell });
    let [early, late] = [0, 60].map(|patience| stopped(&COLLECT, &case, patience).unwrap());
    assert!(late < early, "{late} after {early}");
}

#[test]
fn a_chain_whose_keys_are_laid_in_one_flood_is_still_a_chain() {
    let case = maze(&ESCAPE, "chain", 711, 8, 0);
    let rounds = Vec::from_iter(ESCAPE.legend.rounds_of_reach(&case));
    assert!(rounds.len() == 9 && rounds[8].contains(&b'1'), "{rounds:?}");
}
