//! The runner against real child processes that misbehave.
#![cfg(unix)]

use maze_judge::{Ending, Error, FaultCause, Language, Limits, Program, Run};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;
use std::{fs, path::Path, thread};

const AMPLE: Limits = Limits::new(Duration::from_secs(60), 256, 1 << 16);

fn shell(script: &str, stop: Arc<AtomicBool>) -> Program {
    Program::command(vec!["sh".into(), "-c".into(), script.into()], stop).unwrap()
}

fn run(script: &str, input: &[u8], limits: Limits) -> Run {
    shell(script, Arc::default()).run(input, limits).unwrap()
}

fn build(name: &str, source: &[u8]) -> Result<Program, Error> {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join(name), source).unwrap();
    let language = Language::of(name.as_ref()).ok_or(Error::UnknownLanguage)?;
    Program::build(&folder.path().join(name), language, None, Arc::default())
}

#[test]
fn input_arrives_and_output_returns() {
    let run = run("cat /dev/stdin; echo note >&2", b"1 2\n", AMPLE);
    assert_eq!((run.ending, &*run.output, &*run.errors), (Ending::Finished, "1 2\n", "note\n"));
}

#[test]
fn a_large_input_may_be_ignored() {
    assert_eq!(run("true", &vec![b'.'; 4 << 20], AMPLE).ending, Ending::Finished);
}

#[test]
fn a_status_or_a_signal_is_a_crash() {
    assert!(
        matches!(run("exit 3", b"", AMPLE).ending, Ending::Crashed(status) if status.code() == Some(3))
    );
    assert!(
        matches!(run("kill -KILL $$", b"", AMPLE).ending, Ending::Crashed(status) if status.code().is_none())
    );
}

#[test]
fn a_loop_uses_up_its_time_and_a_sleep_does_not() {
    let brief = Duration::from_millis(100);
    let looping = "trap '' TERM; while :; do :; done";
    assert_eq!(run(looping, b"", Limits { time: brief, ..AMPLE }).ending, Ending::TooSlow);
    assert_eq!(run("sleep 0.3", b"", Limits { time: brief, ..AMPLE }).ending, Ending::Finished);
    assert_eq!(run("sleep 1000", b"", Limits { idle: brief, ..AMPLE }).ending, Ending::Stalled);
    assert_eq!(run(looping, b"", Limits { cutoff: brief, ..AMPLE }).ending, Ending::CutOff);
}

#[test]
#[cfg(target_os = "linux")]
fn the_time_of_a_child_counts_and_waiting_for_it_is_not_idling() {
    let limits =
        Limits { time: Duration::from_millis(300), idle: Duration::from_millis(150), ..AMPLE };
    assert_eq!(run("(while :; do :; done); true", b"", limits).ending, Ending::TooSlow);
}

#[test]
fn files_for_input_and_output_are_forgiven_with_a_warning() {
    let copy = br#"fn main() { std::fs::copy("input.txt", "output.txt").unwrap(); }"#;
    let mut program = build("a.rs", copy).unwrap();
    program.check_redirect(b"1", AMPLE).unwrap();
    assert_eq!(program.run(b"7", AMPLE).unwrap().output, "7");
    let [reads, writes] = &program.warnings()[..] else { panic!("{:?}", program.warnings()) };
    assert!(reads.contains("input.txt") && writes.contains("output.txt"));
}

#[test]
fn a_built_program_sees_neither_our_environment_nor_its_last_run() {
    let source = br#"fn main() {
        print!("{:?} {}", std::env::var("CARGO").ok(), std::fs::File::create_new("mine").is_ok());
    }"#;
    let program = build("a.rs", source).unwrap();
    for _ in 0..2 {
        assert_eq!(program.run(b"", AMPLE).unwrap().output, "None true");
    }
    assert!(std::env::var("CARGO").is_ok() && program.warnings().is_empty());
}

#[test]
fn a_command_gets_the_allowance_of_its_interpreter() {
    let allowance = |command: &str| {
        Language::run_by(command.as_ref())
            .map(|language| language.allowance((Duration::from_secs(1), 100)))
    };
    assert_eq!(allowance("/opt/bin/pypy3.10"), Some((Duration::from_secs(5), 328)));
    assert_eq!(allowance("java"), Some((Duration::from_secs(3), 216)));
    assert_eq!(allowance("./solution"), None);
}

#[test]
fn a_flood_is_cut_off() {
    let run = run("yes", b"", AMPLE);
    assert_eq!((run.ending, run.output.len() as u64), (Ending::OutputLimitExceeded, AMPLE.output));
}

#[test]
#[cfg(target_os = "linux")]
fn a_child_that_eats_memory_is_stopped() {
    let run = run(
        "head -c 1000000000 /dev/zero | tail -n 1 | wc -c",
        b"",
        Limits { megabytes: 32, ..AMPLE },
    );
    assert_eq!(run.ending, Ending::TooLarge);
    assert!(run.memory >= 32 << 20);
}

#[test]
#[cfg(target_os = "linux")]
fn children_and_the_scratch_folder_do_not_outlive_the_program() {
    let script = r#"sleep 1000 & echo $!; cd "$MAZE_SCRATCH"; setsid sh -c 'echo $$ > left; exec sleep 1000' &
        until [ -s left ]; do :; done; cat left; pwd"#;
    let output = run(script, b"", AMPLE).output;
    let [in_group, detached, scratch] = output.lines().collect::<Vec<_>>()[..] else {
        panic!("{output}")
    };
    assert!(!Path::new(scratch).exists());
    let is_alive = |process: &str| {
        fs::read(format!("/proc/{process}/cmdline")).is_ok_and(|line| !line.is_empty())
    };
    assert!(!is_alive(in_group) && !is_alive(detached));
}

#[test]
fn the_stop_flag_ends_a_run() {
    let stop = Arc::new(AtomicBool::new(false));
    let program = shell("sleep 1000", Arc::clone(&stop));
    let stopper = thread::spawn(move || stop.store(true, Ordering::Relaxed));
    assert!(matches!(program.run(b"", AMPLE), Err(Error::Stopped)));
    stopper.join().unwrap();
}

#[test]
fn a_source_may_have_any_name_and_any_bytes_in_its_comments() {
    let program =
        build("열쇠 풀이 $(x).RS", b"// \xbf\xad\xbc\xe8\nfn main() { print!(\"7\") }").unwrap();
    assert_eq!(program.run(b"", AMPLE).unwrap().output, "7");
}

#[test]
fn messages_name_the_users_own_file() {
    let program = build("mine.rs", b"fn main() {\n panic!() }").unwrap();
    assert!(program.run(b"", AMPLE).unwrap().errors.contains("at mine.rs:2:"));
    assert!(
        matches!(build("mine.rs", b"oops"), Err(Error::Compile(text)) if text.contains("mine.rs:1"))
    );
}

#[test]
fn a_crash_leaves_no_core() {
    maze_judge::prepare_limits(256).unwrap();
    assert_eq!(run("ulimit -c", b"", AMPLE).output, "0\n");
}

#[test]
#[ignore = "needs the languages"]
fn inspecting_finds_the_line_that_is_wrong() {
    let index = "int cells[10], at = 10;\nint main() {\n  cells[at] = 1;\n}";
    let vector = "#include <vector>\nint main(int count, char**) {\n  return std::vector<int>(1)[count] & 0;\n}";
    let recursion = "import sys\ndef f():\n  f()\nf()";
    for (name, source, is_overflow) in
        [("a.c", index, false), ("b.cpp", vector, false), ("c.py", recursion, true)]
    {
        let program = build(name, source.as_bytes()).unwrap();
        let fault =
            program.inspect(b"", &program.run(b"", AMPLE).unwrap(), AMPLE).unwrap().unwrap();
        assert_eq!(
            (fault.line.unwrap().0, fault.cause == FaultCause::StackOverflow),
            (3, is_overflow),
            "{name}"
        );
    }
}

#[test]
#[ignore = "needs the languages"]
fn classes_get_what_leetcode_gives_them_and_must_return_a_number() {
    let run_class = |name: &str, source: &str| {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join(name);
        fs::write(&path, source).unwrap();
        let program =
            Program::build(&path, Language::of(&path).unwrap(), Some("walk"), Arc::default());
        program.unwrap().run(b"[\"@\"]\n", AMPLE).unwrap()
    };
    let python = |before: &str, answer: &str| {
        format!("{before}\nclass Solution:\n  def walk(self, grid): return {answer}")
    };
    let dataclass = "from dataclasses import dataclass\n@dataclass\nclass A:\n  next: 'A'";
    let sevens = [
        ("a.py", python(dataclass, "json.loads('3') + array('i', [4])[0]")),
        ("a.rs", "#![allow(unused)]\nimpl Solution { pub fn walk(grid: Vec<String>) -> i32 { 7 } }".into()),
        ("a.js", "var walk = () => Queue.fromArray([7]).toArray()[0];".into()),
        ("b.js", "var walk = () => new Deque([1, 3]).pushFront(4).toArray()[0] + new Deque([1, 3]).popBack();".into()),
        ("c.js", "var walk = () => { const heap = MinPriorityQueue.fromArray([[9], [1], [8], [7]], (it) => it[0]); heap.pop(); return heap.pop()[0]; };".into()),
        ("a.cpp", "struct Solution { int walk(vector<string>& grid) { return 6 + grid[0].contains('@'); } };".into()),
        ("a.java", "class Solution { int walk(String[] grid) { return new Pair<>(1, 1).hashCode() - 6752; } }".into()),
    ];
    for (name, source) in sevens {
        let run = run_class(name, &source);
        assert_eq!(run.output, "7\n", "{name}: {}", run.errors);
    }
    assert!(run_class("a.py", &python("", "'7'")).errors.contains("wants an int"));
    assert!(run_class("a.js", "var walk = () => '7';").errors.contains("wants a number"));
    let errors = run_class("mine.py", &python("", "grid[5]")).errors;
    assert!(errors.contains("\"mine.py\", line 3") && !errors.contains("driver"), "{errors}");
    let past_the_end = "struct Solution { int walk(vector<string>& grid) { return vector<int>(1)[grid.size()]; } };";
    assert!(matches!(run_class("a.cpp", past_the_end).ending, Ending::Crashed(_)));
}

#[test]
#[ignore = "needs the languages"]
fn what_the_judge_takes_or_counts_otherwise_is_taken_or_warned_of() {
    let korean = b"# coding: cp949\n\xbf\xad = 7\nprint(\xbf\xad)";
    for source in [korean.to_vec(), [b"\n ", &korean[..]].concat()] {
        assert_eq!(build("a.py", &source).unwrap().run(b"", AMPLE).unwrap().output, "7\n");
    }
    let huge =
        build("a.c", b"char cells[300 << 20]; int main() { return isupper(cells[0]); }").unwrap();
    assert!(huge.memory_warning(b"", AMPLE).unwrap().unwrap().contains("300 MiB"));
}

#[test]
fn what_cannot_be_built_says_why() {
    assert!(
        matches!(build("a.rs", b"fn main() { oops }"), Err(Error::Compile(text)) if text.contains("oops"))
    );
    assert!(matches!(build("a.swift", b""), Err(Error::UnknownLanguage)));
    let missing = Program::command(vec!["no-such-program".into()], Arc::default()).unwrap();
    assert!(
        matches!(missing.run(b"", AMPLE), Err(Error::Missing(name)) if name == "no-such-program")
    );
}

#[test]
#[ignore = "needs a JDK"]
fn java_may_have_any_class_and_package() {
    let main = "static void main(String[] a) { System.out.print(7); }";
    for source in [
        format!("package a.b; /* class X */ public class Key9328 {{ public {main} }}"),
        format!("class A {{}} class Z {{ public {main} }}"),
    ] {
        assert_eq!(
            build("풀이.java", source.as_bytes()).unwrap().run(b"", AMPLE).unwrap().output,
            "7"
        );
    }
}

/// It runs itself again, as the process that is to abort.
#[test]
#[cfg(target_os = "linux")]
fn work_past_its_memory_aborts_the_process() {
    if let Ok(bytes) = std::env::var("BYTES_TO_TAKE") {
        let bytes = bytes.parse().unwrap();
        let take = || drop(std::hint::black_box(vec![0_u8; bytes]));
        return maze_judge::within_memory(1 << 20, take).unwrap();
    }
    let succeeds = |bytes: usize| {
        let mut again = std::process::Command::new(std::env::current_exe().unwrap());
        again.arg("work_past_its_memory").env("BYTES_TO_TAKE", bytes.to_string());
        again.output().unwrap().status.success()
    };
    assert!(succeeds(200 << 10) && !succeeds(4 << 20));
}
