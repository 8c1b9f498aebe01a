use crate::{maze, snapshot};

#[test]
fn a_seed_gives_one_maze_that_the_judge_allows() {
    let mazes = ["heist", "escape", "2206", "14442"].map(|problem| {
        let text = maze(&format!("gen {problem} --seed 5 --size 5x11"), "").expect(0);
        maze(&format!("solve {problem} --strict"), &text).expect(0);
        text
    });
    snapshot("generated", &mazes.join("\n"));
    maze("gen 2206 --breaks 3", "").assert_refused(2, "one break");
    maze("gen breach --family corridor --size 9x9 --breaks 4000000000", "").expect(0);
    maze("gen heist --family nope", "").assert_refused(2, "chain");
    maze("gen heist --size 0x3", "").assert_refused(2, "20x30");
}

#[test]
fn verify_prints_its_seed_and_what_it_covered() {
    let out = maze("verify heist --seconds 0.1 --seed 7", "").expect(0);
    assert!(
        out.starts_with("seed 7\nheist: ") && out.contains("tiles") && out.contains("\nAll agree"),
        "{out}"
    );
    assert!(maze("verify escape --exhaustive 2", "").expect(0).starts_with("escape: 29 mazes"));
}

#[test]
fn verify_takes_a_size_and_letters() {
    let out = maze("verify collect --size 3x5 --letters 2 --seconds 0.1 --seed 1", "").expect(0);
    assert!(out.contains(" 0 unchecked") && out.contains("All agree"), "{out}");
}

#[test]
fn verify_shrinks_and_shows_a_planted_mistake() {
    snapshot("verify-finding", &maze("verify --mistake doors-ignored --seed 1", "").expect(1));
    maze("verify --exhaustive 3 --mistake doors-ignored", "").expect(1);
    maze("verify heist --mistake doors-ignored", "").assert_refused(2, "belongs to escape");
    maze("verify --mistake nope", "").assert_refused(2, "maze mistakes");
}

#[test]
fn the_catalogue_and_the_completions_are_printed() {
    assert!(maze("mistakes", "").expect(0).lines().count() >= 25);
    assert!(maze("completions bash", "").expect(0).contains("--max-memory"));
}
