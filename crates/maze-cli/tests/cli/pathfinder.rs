//! `maze pathfinder`. All but the first test need Python, and so are left to `.ci/run`.

use crate::{Folder, Ran, finish, maze, workspace};
use serde_json::Value;
use std::process::Command;

/// The `habits` are those of `dijkstra.py`.
fn run(folder: &Folder, flags: &str, habits: &str) -> Ran {
    let mut command = folder.command(&format!("pathfinder --seed 1 {flags} -- python3"));
    command.arg(workspace().join("crates/maze-cli/tests/pathfinders/dijkstra.py"));
    finish(command.args(habits.split_whitespace()).env_remove("PYTHONUNBUFFERED"), "")
}

fn failures(flags: &str, habits: &str) -> Vec<Value> {
    let report = run(&Folder::new(), &format!("--json {flags}"), habits).expect(1);
    report.parse::<Value>().unwrap()["failures"].as_array().unwrap().clone()
}

/// A busy machine may not get through enough scenarios for a pass.
#[track_caller]
fn assert_right(ran: &Ran) {
    let is_slow = ran.status == 3 && ran.out.starts_with("No pass: there was time for only");
    assert!((ran.status == 0 || is_slow) && ran.out.contains("Passed "), "{ran:?}");
}

#[test]
fn what_cannot_be_tested_is_refused_with_its_cause() {
    for (arguments, message) in [
        ("--moves 4 -- no-such-program", "no-such-program"),
        ("--moves 4 -- true", "got no reply: it ended"),
        ("--moves 4 -- ls /no/such/file", "/no/such/file"),
        ("--moves 4 -- yes", "floods its output"),
        ("--moves 4 --corners cut -- true", "only for --moves 8"),
        ("--moves 4 --terrain #=2 -- true", "other than . # S and G"),
        ("--moves 4 --replay nothing -- true", "nothing: "),
        ("--moves 4 --levels nothing -- true", "nothing: "),
    ] {
        maze(&format!("pathfinder {arguments}"), "").assert_refused(2, message);
    }
}

#[test]
#[ignore = "needs Python"]
fn a_right_pathfinder_passes_whatever_else_it_prints() {
    let folder = Folder::new();
    folder.write("levels/wide", format!("{}\n", ".".repeat(300)).repeat(2));
    for (flags, habits) in [
        ("--moves 4 --edits --terrain ~=3", "chatters"),
        ("--moves 8 --corners cut --diagonal 1.5", "eight cut diagonal-1.5 cost refuses-walls"),
    ] {
        assert_right(&run(&folder, &format!("--seconds 2 {flags}"), habits));
    }
    let hurried = run(&folder, "--moves 4 --seconds 0.01 --levels levels", "cost").expect(3);
    assert!(hurried.starts_with("No pass") && hurried.contains("2x300"), "{hurried}");
    assert!(!folder.path("regressions").exists());
}

#[test]
#[ignore = "needs Python"]
fn a_failure_is_shrunk_and_saved_and_fails_until_the_fix() {
    let folder = Folder::new();
    let report = run(&folder, "--moves 4 --edits", "stale").expect(1);
    assert!(report.contains("right when built afresh"), "{report}");
    let saved = folder.read("regressions/scenario-1.maze");
    let verbs =
        saved.lines().skip(5).filter_map(|line| line.split_once(" (")).map(|(verb, _)| verb);
    assert_eq!(Vec::from_iter(verbs), ["find", "set", "find"], "{saved}");

    assert!(
        run(&folder, "--moves 4 --edits --seconds 0.01", "stale")
            .expect(1)
            .contains("scenario-1.maze")
    );
    run(&folder, "--moves 4 --edits --replay regressions", "stale").expect(1);
    run(&folder, "--moves 4 --edits --replay regressions", "").expect(0);
    assert!(run(&folder, "--moves 4 --seconds 1", "").expect(3).contains("can't be replayed"));
    assert_eq!(std::fs::read_dir(folder.path("regressions")).unwrap().count(), 1);
}

#[test]
#[ignore = "needs Python"]
fn a_crash_a_hang_and_a_flood_are_findings() {
    for (habit, kind) in [("crashes", "crash"), ("hangs", "hang"), ("floods", "output")] {
        let failure = failures("--moves 4 --timeout 0.3", habit).pop().unwrap();
        assert!(failure["kind"] == kind && failure["cells"].as_u64() <= Some(9), "{failure}");
        let errors = failure["stderr"].as_str().unwrap();
        assert_eq!(errors.contains("ValueError: the path is too long"), habit == "crashes");
    }
}

#[test]
#[ignore = "needs Python"]
fn a_failure_from_a_cell_to_itself_hides_no_other() {
    let found = failures("--moves 4", "lost-at-home short-sighted");
    assert_eq!(Vec::from_iter(found.iter().map(|it| &it["expected"])), ["0", "5"]);
}

#[test]
#[ignore = "needs Python"]
fn a_failure_keeps_the_maps_that_it_needs_and_one_that_wont_recur_is_unsteady() {
    let folder = Folder::new();
    let report = run(&folder, "--moves 4", "wears-out").expect(1);
    assert!(report.contains("once its process has had the others"), "{report}");
    run(&folder, "--moves 4 --replay regressions", "wears-out").expect(1);

    let folder = Folder::new();
    let report = run(&folder, "--moves 4 --terrain ~=3", "fails-once").expect(1);
    assert!(report.contains("is unsteady") && !report.contains("hint:"), "{report}");
    assert!(!folder.path("regressions").exists());
}

#[test]
#[ignore = "needs Python"]
fn a_wrong_adapter_is_named_and_nothing_is_saved() {
    let folder = Folder::new();
    for (habits, message) in [
        ("unflushed", "flush after each reply"),
        ("not-json", "must be a line of JSON"),
        ("both", "a path or a cost, and not both"),
        ("objects", "a list of [row, column]"),
        ("replies-to-map", "more than one reply"),
        ("swaps-requests", "in a request for [x, y]"),
        ("swaps-replies", "of a path as [x, y]"),
        ("swaps-requests swaps-replies", "in a request for [x, y]"),
        ("reverses", "from the goal to the start"),
        ("no-start", "leave out the start"),
        ("empty-for-none", "with an empty list"),
        ("no-start eight cut", "with `--moves 8 --corners cut`"),
        ("no-start short-sighted", "though not on all"),
    ] {
        run(&folder, "--moves 4", habits).assert_refused(2, message);
    }
    assert!(!folder.path("regressions").exists());
}

#[test]
#[ignore = "needs Python"]
fn other_rules_are_named_only_if_it_is_right_under_them() {
    let hint = |flags, habits| failures(flags, habits).pop().unwrap()["right_with"].take();
    assert_eq!(hint("--moves 8 --corners cut", "eight"), "--corners uncut");
    assert_eq!(hint("--moves 8", "eight diagonal-1.5 cost"), "--diagonal 1.5");
    assert_eq!(hint("--moves 4 --any-path", "cost too-cheap"), Value::Null);
    assert_eq!(hint("--moves 8", "eight cut short-sighted"), Value::Null);
}

#[test]
#[ignore = "needs Python"]
fn no_child_outlives_the_run() {
    let folder = Folder::new();
    run(&folder, "--moves 4", "has-a-child crashes").expect(1);
    let children = folder.read("children").lines().collect::<Vec<_>>().join(",");
    let states = Command::new("ps").args(["-o", "stat=", "-p", &children]).output().unwrap().stdout;
    let states = String::from_utf8(states).unwrap();
    assert!(children.contains(',') && states.lines().all(|it| it.starts_with('Z')), "{states}");
}

#[test]
#[ignore = "needs Node.js, a C++ compiler and nlohmann's JSON"]
fn the_manuals_adapters_work() {
    let adapters = workspace().join("crates/maze-cli/adapters");
    let manual = std::fs::read_to_string(workspace().join("docs/pathfinder.md")).unwrap();
    for name in ["adapter.py", "adapter.js", "adapter.cpp"] {
        assert!(manual.contains(&std::fs::read_to_string(adapters.join(name)).unwrap()), "{name}");
    }
    let folder = Folder::new();
    let mut compiler = Command::new("c++");
    compiler.args(["-std=c++17", "-Wall", "-Werror", "-o"]).arg(folder.path("adapter"));
    assert!(compiler.arg(adapters.join("adapter.cpp")).status().unwrap().success());
    let arguments = "pathfinder --moves 4 --edits --seconds 2 --";
    assert_right(&folder.run(&format!("{arguments} ./adapter"), ""));
    assert_right(&finish(
        folder.command(arguments).arg("node").arg(adapters.join("adapter.js")),
        "",
    ));
}
