use crate::{Folder, maze, sample, snapshot};
use std::io::{Read, Write};

#[test]
fn every_solver_prints_what_the_judge_expects() {
    for solver in ["tuned", "blog", "oracle"] {
        assert_eq!(
            maze(&format!("solve 9328 --strict --solver {solver}"), &sample("9328-1")).expect(0),
            "3\n1\n0\n"
        );
        assert_eq!(
            maze(&format!("solve escape - --solver {solver}"), &sample("1194-2")).expect(0),
            "-1\n"
        );
    }
}

#[test]
fn json_has_the_answer_and_on_request_the_route() {
    assert_eq!(
        maze("solve escape --json", "1 2\n01\n1 1\n0\n").expect(0),
        "{\"answer\":1}\n{\"answer\":null}\n"
    );
    let inputs = [
        ("heist", "3 3\n*A*\n*$*\n***\na\n"),
        ("escape", "1 4\nf0F1\n1 1\n0\n"),
        ("breach", "1 3\n010\n"),
        ("collect", "bA@#@a"),
    ];
    snapshot(
        "routes",
        &inputs
            .map(|(puzzle, input)| maze(&format!("solve {puzzle} --json --route"), input).expect(0))
            .concat(),
    );
}

#[test]
fn answers_keep_their_order_over_files_and_threads() {
    let folder = Folder::new();
    folder.write(
        "a",
        (0..900).map(|gap| format!("1 {}\n0{}1\n", gap + 2, ".".repeat(gap))).collect::<String>(),
    );
    let expected: String = (1..=900).map(|moves| format!("{moves}\n")).collect();
    assert_eq!(folder.run("solve escape a a --jobs 4", "").expect(0), expected.repeat(2));
}

#[test]
fn an_error_names_its_place_and_follows_the_answers_before_it() {
    let folder = Folder::new();
    folder.write("maps.txt", "2\n1 1\n$\n0\n2 2\n$\n$\n0\n");
    let ran = folder.run("solve heist maps.txt", "");
    assert_eq!((ran.status, &*ran.out), (2, "1\n"));
    let others = ["", "1 1\n$\n", "1 2\n01\n", "1 3\n.\x1b[\n0\n"]
        .map(|input| maze("solve heist", input).err);
    assert!(!others.concat().contains('\x1b'));
    snapshot("errors", &(ran.err + &others.concat()));
    folder.run("solve heist nowhere.txt", "").assert_refused(2, "nowhere.txt");
}

#[test]
fn notes_are_told_of_in_one_line() {
    let ran = maze("solve 1293", "Input: grid = [[0,1,0]], k = 1\nOutput: 2\n예제 끝\n");
    assert_eq!((ran.status, &*ran.out), (0, "2\n"));
    assert_eq!(ran.err, "note: <stdin>: passed over 2 lines of notes, the first at line 2\n");
}

#[test]
#[cfg(unix)]
fn no_name_or_line_can_steer_the_terminal() {
    let folder = Folder::new();
    let name = "a\x1b[2J\u{9b}";
    for text in [None, Some("1 2\n0\u{9b}\n"), Some("title!\n1 2\n01\n")] {
        if let Some(text) = text {
            folder.write(name, text);
        }
        let err =
            crate::finish(folder.command("solve escape").arg(name).env("CLICOLOR_FORCE", "1"), "")
                .err;
        assert!(
            err.contains("[2J") && !err.contains("\x1b[2J") && !err.contains('\u{9b}'),
            "{err:?}"
        );
    }
}

#[test]
fn strict_follows_the_problem_that_was_named() {
    assert_eq!(maze("solve 2206 --strict", &sample("2206-1")).expect(0), "15\n");
    maze("solve 14442 --strict", &sample("2206-1")).assert_refused(2, "for 14442");
    maze("solve 2206 --strict", &sample("14442-1")).assert_refused(2, "for 2206");
}

#[test]
fn split_is_for_an_open_centre() {
    assert_eq!(maze("solve collect --split", "a...\n..@.\n....\n").expect(0), "1\n");
    maze("solve collect --split", "a@\n").assert_refused(2, "eight cells");
    maze("solve escape --split", "1 2\n01\n").assert_refused(2, "doesn't apply");
}

#[test]
fn a_limit_is_status_3() {
    maze("solve escape --max-memory 10B", &sample("1194-3")).assert_refused(3, "--max-memory");
    maze("solve breach --solver oracle", "1 4 9999999\n0110\n").assert_refused(3, "2000000 states");
}

#[test]
fn with_bounds_a_search_that_must_stop_says_what_it_knows_and_the_next_goes_on() {
    let cell =
        |at: usize| if at % 7 == 3 { char::from(b'a' + (at * 5 / 7 % 26) as u8) } else { '.' };
    let rows: String =
        (0..13).flat_map(|row| (27 * row..).take(27).map(cell).chain(['\n'])).collect();
    let input = format!("15 27\n{rows}{:#<27}\nABCDEFGHIJKLMNOPQRSTUVWXYZ1\n1 2\n01\n", "0");
    let answer: u64 =
        maze("solve escape", &input).expect(0).lines().next().unwrap().parse().unwrap();
    maze("solve escape --max-memory 200KB", &input).assert_refused(3, "--max-memory");

    let out = maze("solve escape --max-memory 200KB --bounds --json --route", &input).expect(3);
    let lines: Vec<serde_json::Value> = out.lines().map(|line| line.parse().unwrap()).collect();
    let [at_least, at_most] = ["at_least", "at_most"].map(|name| lines[0][name].as_u64().unwrap());
    assert!((1..=answer).contains(&at_least) && answer <= at_most, "{out}");
    assert_eq!(lines[0]["moves"].as_str().unwrap().len() as u64, at_most);
    assert!(lines[0].get("answer").is_none() && lines[1]["answer"] == 1, "{out}");

    let out = maze("solve escape --max-memory 200KB --bounds", &input).expect(3);
    assert_eq!(out, format!("at least {at_least}, at most {at_most}\n1\n"));
    assert_eq!(
        maze("solve escape --bounds --seconds 999", &input).expect(0),
        format!("{answer}\n1\n")
    );
    let out = maze("solve escape --bounds --seconds 1e-9", &input).expect(3);
    assert_eq!(out, "at least 0, if there is a way\n".repeat(2));
    maze("solve escape --seconds 1", &input).assert_refused(2, "--bounds");
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let mut child = Folder::new().command("solve escape").current_dir(".").spawn().unwrap();
    drop(child.stdout.take());
    child.stdin.take().unwrap().write_all(b"1 2\n01\n").unwrap();
    let mut errors = String::new();
    child.stderr.take().unwrap().read_to_string(&mut errors).unwrap();
    assert_eq!((child.wait().unwrap().code(), &*errors), (Some(0), ""));
}

#[test]
fn the_oracle_has_a_budget_too_and_any_number_of_jobs_will_do() {
    maze("solve escape --solver oracle --max-memory 2KiB", &sample("1194-3"))
        .assert_refused(3, "--max-memory");
    assert_eq!(
        maze("solve escape --jobs 999999999999", &"1 2\n01\n".repeat(3000)).expect(0).len(),
        6000
    );
}

#[test]
#[cfg(target_os = "linux")]
fn memory_that_the_system_refuses_is_status_3() {
    let folder = Folder::new();
    let floor = "abcdefghijklmnopqrst".repeat(100) + "\n";
    folder.write(
        "vast",
        format!("2001 2000\n{:.<2000}\n{}{:.>2000}\n", "0", floor.repeat(1999), "1"),
    );
    for arguments in ["solve escape --solver blog vast", "gen heist --size 1000000000x1 --seed 1"] {
        let mut command = std::process::Command::new("sh");
        command.args([
            "-c",
            &format!("ulimit -v 200000; exec \"$0\" {arguments}"),
            env!("CARGO_BIN_EXE_maze"),
        ]);
        let output = command.current_dir(folder.path("")).output().unwrap();
        assert_eq!(output.status.code(), Some(3), "{output:?}");
        assert!(String::from_utf8_lossy(&output.stderr).contains("the system"), "{output:?}");
    }
}
