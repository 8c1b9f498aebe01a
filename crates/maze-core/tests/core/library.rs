//! The library as a game or a level tool uses it.

use maze_core::{
    Breach, Cause, Collect, Escape, Heist, KeySet, Maze, Options, SearchError, Shut, Solver,
};
use std::cell::Cell;

#[test]
fn a_route_tells_where_it_goes() {
    let maze: Collect = "bA@#@a".parse().unwrap();
    let (moves, route) = maze.solve_with_route(&Options::new()).unwrap().unwrap();
    assert_eq!((moves, route.len(), route.to_string()), (3, 3, "(0, 4) R\n(0, 2) LL".into()));
    assert_eq!(Vec::from_iter(route.positions()), [(0, 4), (0, 5), (0, 2), (0, 1), (0, 0)]);
    assert_eq!((route.keys(maze.grid()), route.doors(maze.grid())), (vec!['a', 'b'], vec!['A']));
    assert!(
        Breach::from_rows(["0"], 0).unwrap().route(&Options::new()).unwrap().unwrap().is_empty()
    );
}

#[test]
fn reach_tells_what_stays_shut_and_why() {
    let reach = "3 7\n*A*B*C*\n*$*b*$*\n*******\naz".parse::<Heist>().unwrap().reach();
    assert_eq!(Vec::from_iter(reach.cells()), [(0, 1), (1, 1)]);
    assert_eq!((reach.prizes(), reach.keys().to_string()), (&[(1, 1)][..], "az".into()));
    let shut = Vec::from_iter(reach.shut_doors().iter().map(|door| (door.letter, door.reason)));
    assert_eq!(shut, [('B', Shut::KeyOutOfReach), ('C', Shut::NoKey)]);
    assert!(![(0, 7), (0, 9), (3, 0), (usize::MAX, 1)].into_iter().any(|at| reach.contains(at)));
    let reach = Breach::from_rows(["010110"], 2).unwrap().reach();
    assert_eq!((reach.cells().count(), reach.prizes()), (4, &[][..]));
}

#[test]
fn a_change_that_would_spoil_the_maze_is_refused_whole() {
    let mut maze = Escape::from_rows(["0.1"]).unwrap();
    let before = maze.clone();
    for (position, cell, cause) in [
        ((0, 3), '.', "outside"),
        ((usize::MAX, usize::MAX), '.', "outside"),
        ((0, 2), '\n', "unknown"),
        ((0, 2), '열', "unknown"),
        ((0, 2), '0', "too many"),
        ((0, 0), '.', "no start"),
    ] {
        let error = maze.set_cells(&[((0, 1), '#'), (position, cell)]).unwrap_err();
        assert!(error.to_string().contains(cause) && maze == before, "{error}");
    }
    assert!(maze.set_cell((0, 0), '.').is_err() && maze.set_cell((0, 2), '0').is_err());
    assert_eq!(
        maze.set_cell((8, 9), '.').map_err(|error| (error.line(), error.column())),
        Err((9, 10))
    );
    let mut map = Breach::from_rows(["00", "00"], 0).unwrap();
    assert!(matches!(map.set_cell((1, 1), '1').unwrap_err().cause(), Cause::WalledCorner));
    map.set_cell((1, 0), '1').unwrap();
    assert_eq!(map, Breach::from_rows(["00", "10"], 0).unwrap());
}

#[test]
fn every_long_search_can_be_cancelled_under_way() {
    let field = |first: &str, floor: &str, last: &str| {
        let row = |start: &str, end: &str| {
            start.to_owned() + &floor.repeat(1500 - start.len() - end.len()) + end
        };
        [vec![row(first, "")], vec![row("", ""); 1498], vec![row("", last)]].concat()
    };
    let mut walled = field("", "0", "");
    walled[1490..1495].fill("1".repeat(1500));
    let mazes: [Box<dyn Maze>; 4] = [
        Box::new(
            Heist::from_rows(field("", ".", "$").iter().map(|row| row.repeat(4)), KeySet::EMPTY)
                .unwrap(),
        ),
        Box::new(Escape::from_rows(field("0abc", ".", "1")).unwrap()),
        Box::new(Collect::from_rows(field("@abc", ".", "d")).unwrap()),
        Box::new(Breach::from_rows(walled, 3).unwrap()),
    ];
    for maze in mazes {
        let asked = Cell::new(0);
        let at_second_asking = || asked.replace(asked.get() + 1) % 2 == 1;
        for solver in [Solver::Tuned, Solver::Blog] {
            let stopped = maze.solve_until(&Options::new().solver(solver), &at_second_asking);
            assert_eq!(
                stopped,
                Err(SearchError::Cancelled),
                "{solver:?} {:?}",
                maze.grid().get((0, 0))
            );
        }
        assert_eq!(
            maze.solve_with_route_until(&Options::new(), &at_second_asking),
            Err(SearchError::Cancelled)
        );
        let starved = maze.solve_until(&Options::new().max_memory(8), &|| false);
        assert!(matches!(starved, Err(SearchError::Memory(limit)) if limit.budget == 8));
    }
}

#[test]
fn a_thiefs_route_asks_all_along_whether_to_stop() {
    let maze = Heist::from_rows(vec!["$".repeat(1000); 1000], KeySet::EMPTY).unwrap();
    let asked = Cell::new(0);
    maze.solve_with_route_until(&Options::new(), &|| asked.replace(asked.get() + 1) < 0).unwrap();
    assert!(asked.get() > 10, "{asked:?}");
}

#[test]
fn a_text_parses_if_it_holds_just_one_maze() {
    assert_eq!("['@a']".parse::<Collect>().unwrap(), Collect::from_rows(["@a"]).unwrap());
    assert!(matches!("1 1\n0\n1 1\n0".parse::<Breach>().unwrap_err().cause(), Cause::LeftOver));
    assert!(matches!("0".parse::<Heist>().unwrap_err().cause(), Cause::Empty));
    assert_eq!(Escape::from_rows(["..", ".1"]).unwrap_err().line(), 1);
}

#[test]
fn key_sets_have_the_usual_operations() {
    let [ab, bz] = ["ab", "zb"].map(|letters| letters.parse::<KeySet>().unwrap());
    let results = [ab | bz, ab & bz, ab ^ bz, ab - bz].map(String::from_iter);
    assert_eq!(results, ["abz", "b", "az", "a"]);
    let mut keys = KeySet::from_iter("bA.šz".chars());
    assert_eq!((keys, keys.len(), keys.is_empty()), (bz, 2, false));
    assert_eq!(['b', 'a', 'B', 'Ţ'].map(|key| keys.contains(key)), [true, false, false, false]);
    keys -= bz;
    assert!(keys.is_empty());
    assert_eq!("abC".parse::<KeySet>().unwrap_err().column(), 3);
}

/// With none, every check "at each vector level" would pass on nothing.
#[test]
fn the_vector_levels_that_every_such_machine_has_can_be_forced() {
    let levels = Vec::from_iter(maze_core::tuning::Vectors::available().map(|it| it.to_string()));
    assert_eq!(levels[0], "portable");
    assert!(!cfg!(target_arch = "x86_64") || levels[1] == "sse2");
}
