//! A user's own rules: ready made, stated, or known only to a reference.

use maze_core::{Breach, Collect, Escape, Heist, Maze, Options, Route};
use maze_diff::fuzz::FuzzTarget;
use maze_harness::{Corners, Game, GeneratedMap, Harness, Map, Moves, Position, TileSet, Tiled};
use quickcheck::{Gen, QuickCheck};
use std::fs;

fn best<S: Clone + Ord + 'static>(game: impl Into<Game<S>>, rows: &str) -> Option<f64> {
    let game = game.into();
    game.best(&game.tiles().parse(&rows.replace('/', "\n")).unwrap()).unwrap().map(|best| best.0)
}

/// A right solver for these moves.
fn path_by(moves: Moves) -> impl Fn(&Map) -> Option<Vec<Position>> {
    let game = Game::from(moves);
    move |map| game.best(map).unwrap().map(|best| best.1)
}

#[test]
fn the_ready_made_moves_cost_what_they_say() {
    let eight = |corners| Moves::eight_way(corners).straight(2).diagonal(3);
    for (rows, costs) in [
        ("S./.G", [Some(3.0); 3]),
        ("S#/.G", [Some(4.0), Some(3.0), Some(3.0)]),
        ("S#/#G", [None, None, Some(3.0)]),
    ] {
        let corners = [Corners::Uncut, Corners::Cut, Corners::Squeezed];
        assert_eq!(corners.map(|corners| best(eight(corners), rows)), costs, "{rows}");
    }
    assert_eq!(best(Moves::four_way(), "S./.G"), Some(2.0));
    assert_eq!(best(Moves::eight_way(Corners::Cut), "S./.G"), Some(2_f64.sqrt()));
    assert_eq!(best(Moves::four_way().terrain('~', 2.5), "S~G"), Some(3.5));
    assert_eq!(best(Moves::four_way().terrain('~', 9), "S~G/..."), Some(4.0));
    assert_eq!(best(Moves::four_way().wrapping(), "S#G"), Some(1.0));
}

#[test]
fn ice_and_portals_are_moves_like_any_other() {
    let game = || {
        Game::new(
            TileSet::new().any("_").pair('O'),
            |_| (),
            |map, at, ()| {
                let slide = |way| {
                    let step = |from| map.step(from, way).filter(|&to| map[to] != '#');
                    let mut to = step(at)?;
                    while let Some(further) = step(to).filter(|_| map[to] == '_') {
                        to = further;
                    }
                    let twin = map.find('O').find(|&other| map[to] == 'O' && other != to);
                    Some((twin.unwrap_or(to), (), 1))
                };
                [(-1, 0), (1, 0), (0, -1), (0, 1)].into_iter().filter_map(slide).collect()
            },
        )
    };
    assert_eq!(best(game(), "S___G"), Some(1.0));
    assert_eq!(best(game(), "S__./#G##"), None);
    assert_eq!(best(game(), "SO#OG"), Some(2.0));
    let failure = Harness::path(game(), path_by(Moves::four_way())).run().unwrap_err();
    assert!(failure.to_string().contains("right with each tile"), "{failure}");
}

#[test]
fn our_own_puzzle_can_be_stated_as_a_game() {
    let tiles = TileSet::with('.', '#', '0', '1').key('a', 'A').key('b', 'B').key('c', 'C');
    let game = Game::new(
        tiles,
        |_| 0_u8,
        |map, at, &held| {
            let bit = |letters: &str, to| letters.find(map[to]).map_or(0, |letter| 1 << letter);
            let open =
                map.neighbours(at).filter(|&to| map[to] != '#' && bit("ABC", to) & !held == 0);
            open.map(|to| (to, held | bit("abc", to), 1)).collect()
        },
    );
    let solve = |map: &Map| Escape::from_rows(map.to_string().lines()).unwrap().solve().unwrap();
    let passed = Harness::cost(game, solve).mazes(1500).assert();
    assert!(passed.agreed > 1400 && passed.unchecked == 0, "{passed:?}");
}

#[test]
fn floats_may_be_off_by_rounding_and_whole_numbers_may_not() {
    let passes = |moves: Moves, change: fn(f64) -> f64| {
        let game = Game::from(moves.clone());
        let solve = |map: &Map| game.best(map).unwrap().map(|best| change(best.0));
        Harness::cost(moves, solve).mazes(300).run().is_ok()
    };
    assert!(passes(Moves::eight_way(Corners::Cut), |cost| f64::from(cost as f32)));
    assert!(!passes(Moves::eight_way(Corners::Cut), |cost| cost * 1.001));
    assert!(!passes(Moves::four_way().straight(1e9), |cost| cost + 1.0));
    assert!(!passes(Moves::four_way(), |_| f64::NAN));
}

#[test]
fn a_wrong_step_is_named_and_drawn_beside_a_best_path() {
    let harness =
        Harness::path(Moves::eight_way(Corners::Uncut), path_by(Moves::eight_way(Corners::Cut)));
    let report = harness.any_path().run().unwrap_err().to_string();
    assert!(report.contains("got:      step 1: no move leads from"), "{report}");
    assert!(report.contains("yours    a best one") && report.contains("S!"), "{report}");
    assert!(!report.contains("look at") && !report.contains("alike"), "{report}");
}

#[test]
fn a_path_must_start_and_end_rightly_and_be_the_cheapest_unless_any_will_do() {
    let report = |change: fn(&mut Vec<Position>), takes_any: bool| {
        let right = path_by(Moves::four_way());
        let harness = Harness::path(Moves::four_way(), |map| {
            let mut path = right(map)?;
            change(&mut path);
            Some(path)
        });
        let harness = if takes_any { harness.any_path() } else { harness };
        harness.mazes(200).run().map_or_else(|failure| failure.to_string(), |_| "passed".into())
    };
    let dawdle = |path: &mut Vec<Position>| drop(path.splice(0..0, [path[0], path[1]]));
    assert_eq!(report(|_| {}, false), "passed");
    assert_eq!(report(dawdle, true), "passed");
    assert!(report(dawdle, false).contains("expected: 1\ngot:      3"));
    assert!(report(|path| path.reverse(), true).contains("doesn't start at"));
    assert!(report(Vec::clear, true).contains("doesn't start at"));
    assert!(report(|path| path.truncate(1), true).contains("short of its goal"));
    let gives_up = Harness::path(Moves::four_way(), |_| None::<Vec<Position>>);
    assert!(gives_up.any_path().run().unwrap_err().to_string().contains("got:      no way"));
}

#[test]
fn paths_through_our_puzzles_are_checked() {
    fn route(maze: impl Maze) -> Option<Route> {
        maze.route(&Options::new()).unwrap()
    }
    let positions = |route: Route| route.positions().collect::<Vec<_>>();
    let escape = |rows: &[&str]| route(Escape::from_rows(rows).unwrap()).map(positions);
    let heist =
        |rows: &[&str], held| positions(route(Heist::from_rows(rows, held).unwrap()).unwrap());
    let legs = |route: Route| route.legs().iter().map(|leg| leg.positions().collect()).collect();
    for harness in [
        Harness::heist_path(heist),
        Harness::escape_path(escape),
        Harness::breach_path(|rows, k| route(Breach::from_rows(rows, k).unwrap()).map(positions)),
        Harness::collect_path(|rows| route(Collect::from_rows(rows).unwrap()).map(legs))
            .max_robots(4),
    ] {
        harness.mazes(200).assert();
    }
    let report = |harness: Harness<'_>| harness.any_path().run().unwrap_err().to_string();
    let through_doors = |rows: &[&str]| {
        let open: Vec<_> = rows.iter().map(|row| row.replace(char::is_uppercase, ".")).collect();
        route(Escape::from_rows(open).unwrap()).map(positions)
    };
    assert!(
        report(Harness::escape_path(through_doors)).contains("step 1: the route can't step on")
    );
    let leaps = |rows: &[&str]| escape(rows).map(|path| vec![path[0], path[path.len() - 1]]);
    assert!(report(Harness::escape_path(leaps)).contains("step 1: no move leads from"));
    assert!(
        report(Harness::heist_path(|_, _| vec![(-1, -1)])).contains("expected: 1\ngot:      0")
    );
}

#[test]
fn a_reference_may_give_any_answer_and_its_failure_is_kept_as_text() {
    let tiles = || TileSet::with('⬜', '⬛', '🙂', None).at_most('🍒', 3).once('🐍');
    let cherries = |map: &Map| map.find('🍒').collect::<Vec<_>>();
    let first_two = |map: &Map| map.find('🍒').take(2).collect();
    let failure = Harness::against(tiles(), cherries, first_two).run().unwrap_err();
    assert_eq!(failure.maze().unwrap().matches(['🍒', '🐍', '🙂']).count(), 5);

    let folder = tempfile::tempdir().unwrap();
    let kept = failure.keep(&folder).unwrap();
    assert!(fs::read_to_string(&kept).unwrap().ends_with(&failure.maze().unwrap()));
    assert_eq!(failure.keep(&folder).unwrap(), kept);
    let replay = |solve: &dyn Fn(&Map) -> _| {
        Harness::against(tiles(), cherries, solve).mazes(0).regressions(folder.path()).run()
    };
    assert!(replay(&first_two).unwrap_err().to_string().contains("game-1.maze"));
    fs::write(folder.path().join("mine.txt"), "\u{feff}🙂🐍⬜ \r\n\r\n🐍\r\n🙂").unwrap();
    assert_eq!(replay(&cherries).unwrap().agreed, 3);
    fs::write(folder.path().join("mine.txt"), "🙂🐍\n⬜?").unwrap();
    assert!(replay(&cherries).unwrap_err().to_string().contains("line 2: '?' is not in"));
}

#[test]
fn faulty_rules_are_not_blamed_on_the_solver_and_never_pass() {
    let report = |game: Game<u32>| {
        Harness::cost(game.max_states(50), |_| Some(1)).run().unwrap_err().to_string()
    };
    let negative = report(Game::new(TileSet::new(), |_| 0, |_, at, _| vec![(at, 0, -1)]));
    assert!(
        negative.starts_with("the rules or the reference crash") && negative.contains("costs -1")
    );
    let endless = report(Game::new(TileSet::new(), |_| 0, |_, at, turn| vec![(at, turn + 1, 1)]));
    assert!(endless.contains("too many states"), "{endless}");
}

fn steps(map: &Map, at: Position, (): &()) -> Vec<(Position, (), u8)> {
    map.neighbours(at).filter(|&to| map[to] != '#').map(|to| (to, (), 1)).collect()
}

fn with_no_way(game: Game) -> Harness<'static> {
    Harness::cost(game, |_| None::<u8>).max_side(5).mazes(300)
}

fn with_no_goal() -> Game {
    Game::new(TileSet::new(), |_| (), steps).goal(|map, at, ()| map[at] == 'X')
}

#[test]
fn a_run_in_which_no_map_has_a_way_says_what_the_rules_lack() {
    let report = |game| with_no_way(game).run().unwrap_err().to_string();
    assert!(report(with_no_goal()).contains("a tile which the tile set lacks"));
    let large_unit = |map: &Map, at, state: &()| {
        if map.step(at, (5, 5)).is_some() { steps(map, at, state) } else { Vec::new() }
    };
    assert!(report(Game::new(TileSet::new(), |_| (), large_unit)).contains("room for the unit"));
    assert!(Harness::against(TileSet::new(), |_| None::<u8>, |_| None).mazes(50).run().is_err());
    assert!(Harness::escape(|_| None).max_side(1).run().is_err());
}

#[test]
fn a_panic_counts_on_a_map_with_too_many_states() {
    let solve = |map: &Map| {
        let best = Game::from(Moves::four_way()).max_states(30).best(map);
        best.expect("my table is full").map(|best| best.0)
    };
    let game = Game::from(Moves::four_way()).max_states(30);
    let report = Harness::cost(game, solve).mazes(500).run().unwrap_err().to_string();
    assert!(report.contains("my table is full"), "{report}");
}

fn fuzz_for_long(harness: &Harness<'_>) {
    for _ in 0..20_000 {
        harness.fuzz(b"tuning: all\n\nS.G\n");
    }
}

#[test]
#[should_panic = "no maze within the limits could be checked"]
fn a_fuzzer_stops_if_it_can_check_nothing() {
    fuzz_for_long(&with_no_way(Game::from(Moves::four_way()).max_states(0)));
}

#[test]
#[should_panic = "nothing was tested"]
fn a_fuzzer_stops_if_no_map_has_a_way() {
    fuzz_for_long(&with_no_way(with_no_goal()));
}

#[test]
fn spaces_that_could_be_floor_are_not_trimmed_in_silence() {
    let tiles = TileSet::new();
    for level in [" S\n #\n G", "S# \n #G", "   \nS#G", "S#. \n .#G", " S#\nG#"] {
        assert!(tiles.parse(level).unwrap_err().problem.contains("could be floor"), "{level}");
    }
    for indented in ["\n    S.\n    #G\n    ", "S.\n    #G", "S. \n#G\t"] {
        assert_eq!(tiles.parse(indented), tiles.parse("S.\n#G"));
    }
}

struct Dungeon;

impl Tiled for Dungeon {
    fn tiles() -> TileSet {
        TileSet::new().any("~").once('X').pair('O').key('k', 'D').at_most('D', 2)
    }
}

fn keeps_its_counts(map: &Map) -> bool {
    let [x, portals, doors] = ['X', 'O', 'D'].map(|tile| map.find(tile).count());
    let is_small = map.height().max(map.width()) <= 6;
    Dungeon::tiles().parse(&map.to_string()).as_ref() == Ok(map)
        && is_small
        && (x, portals % 2) == (1, 0)
        && portals.max(doors) <= 2
}

#[test]
fn generated_maps_keep_their_counts_and_shrink() {
    let runner = || QuickCheck::new().rng(Gen::from_size_and_seed(100, 1)).tests(1000);
    runner().quickcheck((|map| keeps_its_counts(&map)) as fn(GeneratedMap<Dungeon, 6>) -> _);
    let has_no_portal = |map: GeneratedMap<Dungeon, 6>| map.find('O').count() == 0;
    let report = format!("{:?}", runner().quicktest(has_no_portal as fn(_) -> _).unwrap_err());
    assert!(!report.contains(['~', 'k', 'D']), "{report}");
    let rng = &mut fastrand::Rng::with_seed(1);
    for length in 0..500 {
        let bytes: Vec<u8> = (0..length % 50).map(|_| rng.u8(..)).collect();
        let map = arbitrary::Unstructured::new(&bytes).arbitrary::<GeneratedMap<Dungeon, 6>>();
        assert!(keeps_its_counts(&map.unwrap()));
    }
}

#[test]
fn the_mutator_keeps_a_games_maps_valid_and_reaches_every_tile() {
    let seen = std::cell::RefCell::new(std::collections::BTreeSet::new());
    let solve = |map: &Map| seen.borrow_mut().extend(map.rows().concat());
    let harness = Harness::against(Dungeon::tiles(), |map| assert!(keeps_its_counts(map)), solve);
    let harness = harness.max_side(6);
    let mut data = [0; 2000];
    let mut size = 0;
    for seed in 0..2000 {
        size = harness.mutator().mutate_bytes(&mut data, size, 2000, seed);
        Dungeon::tiles()
            .parse(&str::from_utf8(&data[..size]).unwrap()["tuning: all".len()..])
            .unwrap();
        harness.fuzz(&data[..size]);
    }
    assert_eq!(String::from_iter(seen.take()), "#.DGOSXk~");
}
