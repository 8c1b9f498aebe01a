//! Whatever ends a command, no work is lost and no file is left in part.

use crate::{Folder, Ran, finish, maze, sample};
use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

/// Runs a line of shell, in which `maze` is the binary.
fn shell(folder: &Folder, line: &str) -> Ran {
    let mut command = Command::new("sh");
    command.args(["-c", &line.replace("maze ", "\"$0\" "), env!("CARGO_BIN_EXE_maze")]);
    command.current_dir(folder.path("")).env_remove("MAZE_MISTAKE");
    finish(command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()), "")
}

fn names(folder: &Folder, name: &str) -> Vec<String> {
    let entries = std::fs::read_dir(folder.path(name)).unwrap();
    entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect()
}

/// The second file is a pipe that nobody writes to, so the command never ends by itself.
#[test]
fn an_answer_is_out_while_the_next_is_still_awaited() {
    let folder = Folder::new();
    folder.write("easy", "@.a\n");
    shell(&folder, "mkfifo hard").expect(0);
    let mut child = folder.command("solve collect easy hard").spawn().unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    let (sender, receiver) = std::sync::mpsc::channel();
    std::thread::spawn(move || sender.send(lines.next()));
    let first = receiver.recv_timeout(std::time::Duration::from_secs(30));
    child.kill().unwrap();
    child.wait().unwrap();
    assert_eq!(first.unwrap().unwrap().unwrap(), "2");
}

#[test]
fn a_file_or_a_suite_is_whole_or_absent() {
    let folder = Folder::new();
    folder.write("in/sample", sample("1194-3"));
    std::fs::create_dir(folder.path("out")).unwrap();
    for (blocks, command) in [
        (1, "show escape in/sample --svg out/a.svg"),
        (1, "gen escape --suite out/new --seed 1"),
        (1, "gen escape --suite out --seed 1"),
        (0, "corpus add in/sample --text --target escape --name a --cause b --into out"),
    ] {
        shell(&folder, &format!("ulimit -f {blocks}; maze {command}")).assert_refused(2, "large");
        assert_eq!(names(&folder, "out"), [""; 0], "{command}");
    }
    folder.run("gen escape --suite out/new --seed 1", "").expect(0);
    assert_eq!(names(&folder, "out/new").len(), 201);
}

#[test]
fn files_are_written_though_nobody_reads_the_messages() {
    let folder = Folder::new();
    folder.write("sample", sample("1194-1"));
    let closed = || std::io::pipe().unwrap().1;
    for (command, file) in
        [("show escape sample --svg a.svg", "a.svg"), ("gen 864 --suite tests", "tests/INDEX")]
    {
        let status = folder.command(command).stdout(closed()).stderr(closed()).status().unwrap();
        assert!(status.success() && !folder.read(file).is_empty(), "{command}");
    }
    let output = folder.command("gen escape").stderr(closed()).output().unwrap();
    maze("solve escape", str::from_utf8(&output.stdout).unwrap()).expect(0);
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "waits for a limit"]
fn an_endless_input_is_refused_in_little_memory() {
    let limited = |line: &str| shell(&Folder::new(), &format!("ulimit -v 100000; {line}"));
    limited("maze solve collect /dev/zero").assert_refused(2, "too long");
    for line in [
        "yes . | tr -d '\\n' | maze solve collect",
        "yes ................ | maze solve collect",
        "(printf '[['; yes 0,0,0,0,0,0,0,0,) | maze solve 1293",
        "(printf '[['; yes 0,0,0,0,0,0,0,0, | tr -d '\\n') | maze solve 1293",
    ] {
        limited(line).assert_refused(3, "more memory than the system");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn threads_that_the_system_refuses_cause_no_panic() {
    let folder = Folder::new();
    folder.write("many", format!("1 2001\n0{}1\n", ".".repeat(1999)).repeat(600));
    let ran = shell(&folder, "ulimit -v 100000; maze solve escape -j 256 many");
    let is_answered = ran.status == 0 && ran.out == "2000\n".repeat(600);
    assert!(is_answered || ran.status == 3 && ran.err.contains("memory"), "{}", ran.err);
}

#[test]
fn verify_leaves_out_what_it_has_no_time_for() {
    let ran = maze("verify escape --size 1000x1000 --seconds 0.001 --seed 1", "");
    assert!(ran.out.contains(" 0 laws"), "{ran:?}");
}

#[test]
fn verify_is_no_pass_if_nothing_agreed() {
    let out = maze("verify collect --size 300x300 --letters 26 --seconds 0.001 --seed 1", "");
    let out = out.expect(3);
    assert!(out.starts_with("No pass: ") && out.contains(" of collect went unchecked.\n"), "{out}");
}

#[test]
fn a_name_cannot_forge_a_line() {
    let folder = Folder::new();
    folder.write("escape/a\nagreed b\u{202e}", "tuning: nonsense\n");
    let out = folder.run("corpus review escape", "").expect(2);
    assert!(out.starts_with("UNREADABLE escape/a\\nagreed b\\u{202e}\n"), "{out:?}");
    folder.write("escape/c\u{9b}", "");
    let json = folder.run("corpus review escape --json", "").expect(2);
    assert!(json.contains("b\\u202e") && json.contains("c\\u009b") && json.is_ascii(), "{json:?}");
    let err = finish(folder.command("show escape a").arg("b\u{202e}"), "").err;
    assert!(err.contains("b\\u{202e}"), "{err:?}");
}

#[test]
fn a_programs_output_cannot_reorder_the_report() {
    for flags in ["", "--json"] {
        let arguments =
            format!("stress escape --first --shrink-seconds 0.1 {flags} -- echo \u{202e}");
        let out = maze(&arguments, "").expect(1);
        assert!(out.contains("202e") && !out.contains('\u{202e}'), "{out:?}");
    }
}
