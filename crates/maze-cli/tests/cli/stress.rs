use crate::{Folder, Ran, finish, snapshot};
use serde_json::Value;
use std::process::Command;

/// Stresses a shell script, in which `$0` is the `maze` binary.
fn script(folder: &Folder, arguments: &str, script: &str) -> Command {
    let mut command = folder.command(&format!("stress {arguments} --seed 1 --"));
    command.args(["sh", "-c", script, env!("CARGO_BIN_EXE_maze")]);
    command
}

fn stress(arguments: &str, body: &str) -> Ran {
    finish(&mut script(&Folder::new(), arguments, body), "")
}

fn failures(ran: Ran) -> Vec<Value> {
    serde_json::from_str::<Value>(&ran.expect(1)).unwrap()["failures"].as_array().unwrap().clone()
}

#[test]
fn a_right_program_passes_however_it_spaces_its_answers() {
    let out =
        stress("heist --seconds 1 --time-limit 60 --doubtful", r#""$0" solve heist | tr '\n' ' '"#)
            .expect(0);
    assert!(out.starts_with("No failure in ") && out.contains("Passed: 1 sample"), "{out}");
}

#[test]
fn a_wrong_answer_is_shrunk_drawn_diagnosed_and_saved_beside_others() {
    let folder = Folder::new();
    folder.write("test/escape-wa-1.out", "mine");
    let doors_ignored = r#"tr A-F ...... | "$0" solve escape"#;
    snapshot(
        "stress-wa",
        &finish(&mut script(&folder, "escape --first", doors_ignored), "").expect(1),
    );
    assert_eq!(folder.read("test/escape-wa-1.out"), "mine");
    assert_eq!(
        folder.run("solve escape --strict test/escape-wa-2.in", "").expect(0),
        folder.read("test/escape-wa-2.out")
    );
}

#[test]
fn a_crash_that_needs_two_maps_keeps_two() {
    let crash = r#"read -r count; [ "$count" -lt 2 ] || { printf 'oops \033[2J\n' >&2; exit 7; }; "$0" solve heist"#;
    snapshot("stress-re", &stress("heist --first", crash).expect(1));
}

#[test]
fn each_limit_has_its_verdict() {
    let mut limits =
        vec![("--time-limit 0.02", "sleep 100", "TLE"), ("--output-limit 1KiB", "yes", "OLE")];
    if cfg!(target_os = "linux") {
        limits.push((
            "--memory-limit 16 --time-limit 60",
            "head -c 1000000000 /dev/zero | tail -n 1 | wc -c",
            "MLE",
        ));
    }
    for (limit, body, verdict) in limits {
        let failures = failures(stress(&format!("2206 --first --json {limit}"), body));
        assert_eq!(
            [&failures[0]["verdict"], &failures[0]["input"], &failures[0]["expected"]],
            [verdict, "1 1\n0\n", "1\n"]
        );
        assert!(failures[0]["diagnosis"].is_null());
    }
}

#[test]
fn an_unsteady_program_is_reported_as_such() {
    assert!(stress("2206 --first", "echo 99$$").expect(1).contains("answers differently"));
}

#[test]
fn a_doubtful_form_is_tried_on_request_and_labelled() {
    let failures =
        failures(stress("escape --first --json --doubtful", r#"tr '\r' x | "$0" solve escape"#));
    assert_eq!(failures[0]["doubtful"], "CRLF line ends");
}

#[test]
fn ctrl_c_keeps_what_was_found() {
    let folder = Folder::new();
    let body = "echo >> runs; [ $(wc -l < runs) -lt 4 ] || { kill -INT $PPID; sleep 100; }; echo 0";
    let failures = failures(finish(&mut script(&folder, "heist --json", body), ""));
    assert_eq!(failures[0]["input"], folder.read("test/heist-wa-1.in"));
    stress("heist", "kill -INT $PPID; sleep 100").assert_refused(130, "interrupted");
}

#[test]
fn a_program_that_cannot_run_is_status_2() {
    let folder = Folder::new();
    folder.write("a.rs", "fn main() { oops }");
    folder.run("stress heist a.rs", "").assert_refused(2, "doesn't compile");
    finish(folder.command("stress heist a.rs").env("PATH", folder.path("")), "")
        .assert_refused(2, "`rustc` was not found");
    folder.run("stress collect a.rs", "").assert_refused(2, "no judge's format");
}
