use crate::{Folder, maze, sample, snapshot};

#[test]
fn each_puzzle_is_drawn() {
    snapshot("show-heist", &maze("show heist", &sample("9328-1")).expect(0));
    snapshot(
        "show-escape",
        &maze("show escape", &(sample("1194-6") + &sample("1194-8"))).expect(0),
    );
    snapshot(
        "show-breach",
        &maze("show breach", &(sample("14442-2") + &sample("14442-3"))).expect(0),
    );
    snapshot("show-collect", &maze("show collect", "b.A@#@.a\n").expect(0));
}

#[test]
fn an_svg_never_replaces_a_file() {
    let folder = Folder::new();
    folder.write("mine.svg", "mine");
    folder.run("show escape --svg mine.svg", &sample("1194-6")).assert_refused(2, "mine.svg");
    assert_eq!(folder.read("mine.svg"), "mine");
}

#[test]
fn a_maze_may_be_too_big_to_draw() {
    let long = |width: usize| format!("1 {width}\n0{}1\n", ".".repeat(width - 2));
    maze("show escape", &long(101)).assert_refused(3, "--svg");
    maze("show escape --svg out.svg", &long(101)).expect(0);
    maze("show escape --svg out.svg", &long(301)).assert_refused(3, "too big");
}
