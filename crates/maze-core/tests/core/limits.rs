//! The memory budget and the progress reports.

use maze_core::{Breach, Collect, Escape, Heist, KeySet, Maze, Options, SearchError, Solver};
use std::cell::Cell;
use std::sync::{Arc, Mutex};

/// An open square with `top` at the start of its first row, and `bottom` at the end of its last.
fn square(side: usize, top: &str, bottom: &str) -> Vec<String> {
    let mut rows = vec![".".repeat(side); side];
    rows[0] = format!("{top:.<side$}");
    rows[side - 1] = format!("{bottom:.>side$}");
    rows
}

/// So many keys that the search goes from cell to cell, and so many letters that it is long.
fn crowded(exit: &str) -> Escape {
    let mut rows = square(60, "0", exit);
    rows[58] = format!("{:#>60}", ".##########");
    rows[2..12].fill("abcdefghij".repeat(6));
    Escape::from_rows(rows).unwrap()
}

fn two_letters_everywhere() -> Escape {
    let mut rows = square(200, "0", "AB1");
    rows[2..12].fill("ab".repeat(100));
    Escape::from_rows(rows).unwrap()
}

#[test]
fn every_search_stops_at_its_budget_and_not_before() {
    let mut walls = vec!["0".repeat(200); 200];
    walls[100..103].fill("1".repeat(200));
    let mazes: [(&dyn Maze, Option<u64>); 4] = [
        (&Heist::from_rows(square(300, "$", "$"), KeySet::EMPTY).unwrap(), Some(2)),
        (&Escape::from_rows(square(300, "0", "1")).unwrap(), Some(598)),
        (&Collect::from_rows(square(300, "@", "a")).unwrap(), Some(598)),
        (&Breach::from_rows(walls, 2).unwrap(), None),
    ];
    for (maze, answer) in mazes {
        for solver in [Solver::Tuned, Solver::Blog] {
            let within = |bytes| Options::new().solver(solver).max_memory(bytes);
            assert_eq!(maze.solve_with(&within(4 << 20)), Ok(answer));
            assert_eq!(maze.solve_with(&within(20_000)).unwrap_err().budget, 20_000);
        }
        assert!(maze.route(&Options::new().max_memory(20_000)).is_err());
    }
}

/// The least budget that `fits`, to within 2%, over the most that is really allocated with it.
fn budget_over_use(fits: impl Fn(&Options) -> bool) -> f64 {
    let within = |bytes| fits(&Options::new().max_memory(bytes));
    let mut too_little = 0;
    let mut enough = 64 << 20;
    while enough - too_little > enough / 50 {
        let middle = (too_little + enough) / 2;
        if within(middle) { enough = middle } else { too_little = middle }
    }
    enough as f64 / allocation_counter::measure(|| assert!(within(enough))).bytes_max as f64
}

#[test]
fn a_budget_is_near_the_memory_really_taken() {
    let heist = |rows| Heist::from_rows(rows, KeySet::EMPTY).unwrap();
    let escape = |rows| Escape::from_rows(rows).unwrap();
    let comb = |wall: &str, start: &str, end: &str| {
        let mut rows = square(300, start, end);
        rows[2..298].fill(format!(".{wall}").repeat(150));
        rows[298] = format!("{:->300}", ".-").replace('-', wall);
        rows
    };
    let mut walled = vec!["0".repeat(200); 200];
    walled[100] = format!("0{:1<199}", "");
    walled[150] = format!("{:1>199}0", "");
    walled[50] = walled[150].clone();

    let mazes: [(&str, &dyn Maze); 8] = [
        ("flood", &heist(square(300, "$", "$"))),
        ("regions", &heist(vec!["$*".repeat(100); 2000])),
        (
            "regions with doors",
            &heist(
                ["A*a*", ".*.*", ".*.*"].map(String::from).into_iter().cycle().take(9000).collect(),
            ),
        ),
        ("open", &escape(square(300, "0", "1"))),
        ("corridors", &escape(comb("#", "0", "1"))),
        ("one layer", &two_letters_everywhere()),
        ("many layers", &crowded("ABCDEFGHIJ1")),
        ("breaking", &Breach::from_rows(walled, 0).unwrap()),
    ];
    for (name, maze) in mazes {
        let by = |solver| {
            budget_over_use(|options| maze.solve_with(&options.clone().solver(solver)).is_ok())
        };
        let ratios = [
            by(Solver::Tuned),
            by(Solver::Blog),
            budget_over_use(|options| maze.route(options).is_ok()),
        ];
        assert!(
            ratios.iter().all(|ratio| (1.0 / 1.1..2.0).contains(ratio)),
            "{name}: {ratios:.2?}"
        );
    }
    // With room to spare, the faster engines run. They keep to their word as well.
    for (name, maze) in mazes {
        for wants_route in [false, true] {
            let mut claimed = 0;
            let solve = || claimed = maze.solve_and_report(&Options::new(), wants_route).1.memory;
            let used = allocation_counter::measure(solve).bytes_max;
            assert!(used as f64 <= 1.1 * claimed as f64, "{name}: {used} bytes, not {claimed}");
        }
    }
}

#[test]
fn few_letters_need_one_byte_for_each_cell() {
    let options = Options::new().max_memory(200 * 200 * 2);
    assert_eq!(two_letters_everywhere().solve_with(&options), Ok(Some(398)));
}

#[test]
fn the_steps_of_a_route_count_against_the_budget() {
    let options = Options::new().max_memory(100 * 100 * 5);
    let route = |rows| Heist::from_rows(rows, KeySet::EMPTY).unwrap().route(&options);
    assert!(route(square(100, "$", "$")).is_ok());
    assert!(route(vec!["$".repeat(100); 100]).is_err());
}

#[test]
fn a_narrow_map_takes_less_memory_than_square_tiles_would() {
    let within = Options::new().max_memory(1 << 20);
    let wide = Heist::from_rows(["$.".repeat(50_000)], KeySet::EMPTY).unwrap();
    let tall = Heist::from_rows(["$", "."].repeat(50_000), KeySet::EMPTY).unwrap();
    for maze in [wide, tall] {
        assert_eq!(maze.solve_with(&within), Ok(Some(50_000)));
        assert!(maze.solve_with(&within.clone().max_memory(150_000)).is_err());
    }
    let bare = Heist::from_rows([".".repeat(100_000)], KeySet::EMPTY).unwrap();
    assert!(bare.solve_with(&within.max_memory(150_000)).is_err(), "the labels of a row count");
}

#[test]
fn no_way_out_needs_no_long_search() {
    let work =
        |solver| crowded("ABCDEFGHIZ1").solve_and_report(&Options::new().solver(solver), false);
    let (answer, tuned) = work(Solver::Tuned);
    let (_, blog) = work(Solver::Blog);
    assert!(answer.unwrap().is_none() && 20 * tuned.work < blog.work, "{tuned:?}, {blog:?}");
}

#[test]
fn whatever_the_blog_answers_within_a_budget_the_default_does() {
    let mazes: [&dyn Maze; 3] = [
        &Heist::from_rows(square(40, "$", "$"), KeySet::EMPTY).unwrap(),
        &Escape::from_rows(square(40, "0abcd", "ABCD1")).unwrap(),
        &Collect::from_rows(square(6, "@a", "b@")).unwrap(),
    ];
    for maze in mazes {
        let (_, blog) = maze.solve_and_report(&Options::new().solver(Solver::Blog), false);
        for budget in (0..40).map(|step| blog.memory + step * step * 50) {
            assert_eq!(maze.solve_with(&Options::new().max_memory(budget as u64)), maze.solve());
        }
    }
}

#[test]
fn only_a_long_search_reports_progress() {
    let reports = Arc::new(Mutex::new(Vec::new()));
    let seen = Arc::clone(&reports);
    let options =
        Options::new().on_progress(move |progress| seen.lock().unwrap().push(progress.states));
    Escape::from_rows(["a0A1"]).unwrap().solve_with(&options).unwrap();
    assert_eq!(*reports.lock().unwrap(), []);
    crowded("ABCDEFGHIJ1").solve_with(&options.solver(Solver::Blog)).unwrap();
    let reports = reports.lock().unwrap();
    assert!(reports.len() > 1 && reports.windows(2).all(|pair| pair[1] > pair[0] + 10_000));
}

#[test]
fn a_stop_that_is_signalled_just_once_is_heeded() {
    for patience in 1..6 {
        let asked = Cell::new(0);
        let should_stop = || asked.replace(asked.get() + 1) == patience;
        let stopped = crowded("ABCDEFGHIJ1")
            .solve_or_bound(&Options::new().solver(Solver::Blog), &should_stop);
        assert_eq!(stopped.unwrap_err().cause, SearchError::Cancelled);
    }
}

#[test]
fn the_longer_a_search_runs_the_closer_its_bounds() {
    let mut rng = fastrand::Rng::with_seed(1);
    let mut cells = [&b"@@@"[..], &Vec::from_iter(b'a'..=b'z').repeat(3)].concat();
    cells.resize(40 * 40, b'.');
    rng.shuffle(&mut cells);
    let maze =
        Collect::from_rows(cells.chunks(40).map(|row| str::from_utf8(row).unwrap())).unwrap();
    let answer = maze.solve().unwrap().unwrap();
    let gaps = [3, 8].map(|patience| {
        let asked = Cell::new(0);
        let should_stop = || asked.replace(asked.get() + 1) == patience;
        let stopped = maze.solve_with_route_or_bound(&Options::new(), &should_stop).unwrap_err();
        let moves = stopped.route.unwrap().legs().iter().map(|leg| leg.moves().len() as u64).sum();
        assert_eq!((stopped.cause, stopped.at_most), (SearchError::Cancelled, Some(moves)));
        assert!((stopped.at_least..=moves).contains(&answer));
        moves - stopped.at_least
    });
    assert!(gaps[1] < gaps[0] && gaps[1] < answer / 3, "{gaps:?} of {answer}");
}
