//! The route checkers refuse each kind of false evidence.

use maze_oracle::{BadRoute, Leg, breach, collect, escape, heist};

fn rows(text: &str) -> Vec<Vec<u8>> {
    text.split('/').map(Vec::from).collect()
}

fn leg(start: (i64, i64), moves: &str) -> [Leg<'_>; 1] {
    [Leg { start, moves }]
}

#[track_caller]
fn assert_refused(replayed: Result<u64, BadRoute>, why: &str) {
    let refusal = replayed.unwrap_err().to_string();
    assert!(refusal.contains(why), "{refusal}");
}

#[test]
fn escape_routes() {
    let maze = rows("0A1/a#.");
    assert_eq!(escape::replay(&maze, &leg((0, 0), "DURR")), Ok(4));
    assert_refused(escape::replay(&maze, &leg((0, 0), "RR")), "can't step on (0, 1)");
    assert_refused(escape::replay(&maze, &leg((0, 0), "DRRU")), "can't step on (1, 1)");
    assert_refused(escape::replay(&maze, &leg((0, 0), "URRD")), "can't step on (-1, 0)");
    assert_refused(escape::replay(&maze, &leg((0, 0), "DUR")), "doesn't end at an exit");
    assert_refused(escape::replay(&maze, &leg((1, 2), "U")), "nobody stands");
    assert_refused(escape::replay(&maze, &leg((0, 0), "X")), "not a move");
}

#[test]
fn heist_routes() {
    let map = rows("*A*/*$*/***");
    assert_eq!(heist::replay(&map, b"a", &leg((-1, 0), "RDDUD")), Ok(1));
    assert_refused(heist::replay(&map, b"", &leg((-1, 1), "DD")), "can't step on (0, 1)");
    assert_refused(heist::replay(&map, b"a", &leg((0, 1), "D")), "starts inside");
}

#[test]
fn breach_routes() {
    let map = rows("011/110");
    assert_eq!(breach::replay(&map, 2, &leg((0, 0), "RRD")), Ok(4));
    assert_refused(breach::replay(&map, 1, &leg((0, 0), "RRD")), "can't step on (0, 2)");
    assert_refused(breach::replay(&map, 2, &leg((0, 0), "RR")), "doesn't end");
}

#[test]
fn collect_routes() {
    let map = rows("bA@#@a");
    let [left] = leg((0, 2), "LL");
    let [right] = leg((0, 4), "R");
    assert_eq!(collect::replay(&map, &[right, left]), Ok(3));
    assert_refused(collect::replay(&map, &[left, right]), "can't step on (0, 1)");
    assert_refused(collect::replay(&map, &[right]), "leaves a key");
}

#[test]
fn a_search_stops_just_past_its_cap() {
    assert_eq!(escape::answer(&rows("0..1"), 4), Ok(Some(3)));
    assert_eq!(escape::answer(&rows("0..1"), 3).unwrap_err().cap, 3);
}
