//! Hexes, large units and fields.

use crate::scenarios::Level;
use maze_harness::{Corners, Game, Harness, Hex, Map, Moves, Position};

fn cost(moves: Moves, rows: &str) -> Option<f64> {
    let game = Game::from(moves);
    game.best(&game.tiles().parse(&rows.replace('/', "\n")).unwrap()).unwrap().map(|best| best.0)
}

/// On open ground, the steps between two hexes follow from their cube coordinates.
#[test]
fn each_layout_of_hexes_has_its_distances() {
    let axial = |layout, (row, column): Position| {
        let (row, column) = (row as i64, column as i64);
        match layout {
            Hex::OddRows => (row, column - row / 2),
            Hex::EvenRows => (row, column - (row + 1) / 2),
            Hex::OddColumns => (row - column / 2, column),
            Hex::EvenColumns => (row - (column + 1) / 2, column),
            Hex::Axial => (row, column),
        }
    };
    for layout in [Hex::OddRows, Hex::EvenRows, Hex::OddColumns, Hex::EvenColumns, Hex::Axial] {
        for (start, goal) in (0..25).flat_map(|start| (0..25).map(move |goal| (start, goal))) {
            let mut cells = ['.'; 25];
            (cells[start], cells[goal]) = ('S', 'G');
            let rows: Vec<String> = cells.chunks(5).map(String::from_iter).collect();
            let [from, to] = [start, goal].map(|at| axial(layout, (at / 5, at % 5)));
            let (down, right) = (to.0 - from.0, to.1 - from.1);
            let steps = down.abs().max(right.abs()).max((down + right).abs());
            if start != goal {
                assert_eq!(
                    cost(Moves::hex(layout), &rows.join("/")),
                    Some(steps as f64),
                    "{layout:?} {rows:?}"
                );
            }
        }
    }
}

#[test]
fn a_large_unit_needs_room_all_the_way() {
    let large = || Moves::four_way().unit(2);
    assert_eq!(cost(large(), "S..G./....."), Some(3.0));
    assert_eq!(cost(large(), "S..G./..#.."), None);
    assert_eq!(cost(large(), "S.#G./...../....."), Some(5.0));
    assert_eq!(cost(Moves::eight_way(Corners::Uncut).unit(2), "S.#/.G./..."), Some(2.0));

    // A unit is a cell on the map of the places where it has room.
    let search = |map: &Map, from, to, checks: usize| {
        let has_room = |row: usize, column: usize| {
            let corners = [(0, 0), (0, 1), (1, 0), (1, 1)].into_iter().take(checks);
            corners
                .map(|way| map.step((row, column), way))
                .all(|at| at.is_some_and(|at| map[at] != '#'))
        };
        let mut level = Level::new(map);
        for (row, column) in
            (0..map.height()).flat_map(|row| (0..map.width()).map(move |column| (row, column)))
        {
            level.set((row, column), if has_room(row, column) { '.' } else { '#' });
        }
        level.search(from, to)
    };
    for checks in [4, 3] {
        let stateless = Harness::path(large(), |map| search(map, map.start(), map.goal(), checks));
        let living =
            Harness::pathfinder(large(), Map::clone, |map, from, to| search(map, from, to, checks));
        for run in [stateless.mazes(1000).run(), living.mazes(200).run()] {
            assert_eq!(
                run.as_ref().is_ok_and(|passed| 4 * passed.with_a_way > passed.agreed),
                checks == 4,
                "{run:?}"
            );
        }
    }
}

fn field<T>(map: &Map, of_path: impl Fn(Vec<Position>) -> Option<T>) -> Vec<Vec<Option<T>>> {
    let level = Level::new(map);
    let row = |row| {
        (0..map.width()).map(|column| of_path(level.search((row, column), map.goal())?)).collect()
    };
    (0..map.height()).map(row).collect()
}

#[test]
fn a_dijkstra_map_is_checked_at_every_cell() {
    let run = |spoil: fn(&Map, &mut Vec<Vec<Option<usize>>>)| {
        let solve = |map: &Map| {
            let mut costs = field(map, |path| Some(path.len() - 1));
            spoil(map, &mut costs);
            costs
        };
        Harness::distances(Moves::four_way(), solve).max_side(6).mazes(200).run()
    };
    assert!(run(|_, _| ()).unwrap().with_a_way > 50);
    // It stops once the start is reached.
    let early = run(|map, costs| {
        let most = costs[map.start().0][map.start().1];
        costs
            .iter_mut()
            .flatten()
            .filter(|cost| most.is_some() && **cost > most)
            .for_each(|cost| *cost = None);
    });
    assert!(early.unwrap_err().to_string().contains("expected: 2\ngot:      no way\nfrom:     ("));
    assert!(
        run(|_, costs| drop(costs.pop())).unwrap_err().to_string().contains("a field that is not")
    );
}

#[test]
fn a_flow_field_is_followed_from_every_cell() {
    let run = |next: fn(Vec<Position>) -> Option<Position>| {
        Harness::flow(Moves::four_way(), |map| field(map, next)).max_side(6).mazes(200).run()
    };
    run(|path| path.get(1).copied()).unwrap();
    for (next, fault) in [
        ((|path| Some(path[0])) as fn(Vec<Position>) -> _, "no move leads"),
        (|path| path.last().copied(), "no move leads"),
        (|path| path.get(1).copied().filter(|_| path.len() < 5), "got:      no way"),
        (|_| Some((usize::MAX, 0)), "no move leads"),
    ] {
        assert!(run(next).unwrap_err().to_string().contains(fault), "{fault}");
    }
}
