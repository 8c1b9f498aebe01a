use crate::{Desk, snapshot};

/// Decodes to the one row `0A1`.
const DOOR: &[u8] = &[25, 0, 0, 2, 0, 0, 0, 131, 130, 128];

#[test]
fn a_finding_goes_from_an_artifact_to_a_reviewed_regression() {
    let desk = Desk::new();
    desk.write("artifacts/escape/crash-1", DOOR);
    desk.write("artifacts/escape/fine", "");
    let review = desk.run("corpus review artifacts --mistake doors-ignored", "").expect(1);
    let add = "corpus add artifacts/escape/crash-1 --name door --mistake doors-ignored";
    let added = desk.run(add, "").expect(0);
    let kept = desk.read("corpus/regressions/door.maze");
    desk.run(&format!("{add} --cause other"), "").assert_refused(2, "is taken");
    assert_eq!(desk.read("corpus/regressions/door.maze"), kept);
    desk.run("corpus review --mistake doors-ignored", "").expect(1);
    snapshot("corpus", &[review, added, desk.run("corpus review --show", "").expect(0)].join("\n"));
}

#[test]
fn a_maze_that_passes_is_kept_only_with_a_cause() {
    let (desk, add) = (Desk::new(), "corpus add - --text --target escape --name short");
    desk.run(add, "1 2\n01\n").assert_refused(2, "--cause");
    assert!(desk.run(&format!("{add} --cause why"), "1 2\n01\n").expect(0).contains("answer: 1\n"));
    desk.write("pasted.txt", "1 2\n01\n");
    desk.run("corpus add pasted.txt --target escape --name x --cause y", "")
        .assert_refused(2, "add --text");
    desk.run("corpus review pasted.txt --target escape --text --mistake last-exit-only", "")
        .expect(0);
    desk.run(&format!("{add} --mistake tile-seam"), "1 2\n01\n")
        .assert_refused(2, "belongs to heist");
    desk.run("corpus add - --name ../up", "").assert_refused(2, "hyphens");
}

#[test]
fn what_cannot_be_read_is_named_and_fails_the_run() {
    let desk = Desk::new();
    desk.write("regressions/torn.maze", "maze regression 1\ntarget: escape\n");
    desk.write("loose", DOOR);
    let out = desk.run("corpus review regressions loose missing", "").expect(2);
    assert!(
        ["torn.maze", "loose", "missing"].iter().all(|name| out.contains(&format!("{name}\n"))),
        "{out}"
    );
    assert!(out.ends_with("0 passed, 0 failed, 3 unreadable\n"));
    desk.run("corpus review loose --target escape", "").expect(0);
}
