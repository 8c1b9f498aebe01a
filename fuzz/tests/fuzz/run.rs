//! `fuzz/run`, with stand-ins for cargo and for the fuzzer; and its supervisor, with workers that only
//! replay files.
#![cfg(unix)]

use std::os::unix::{fs::PermissionsExt, process::CommandExt};
use std::path::Path;
use std::process::{Child, Command, Output, Stdio};
use std::{env, fs, thread, time::Duration};

/// Installs a cargo-fuzz of the version that is asked for, which builds a fuzzer that finds one entry.
const CARGO: &str = r#"#!/bin/sh
case "$1" in
  --version) cat "$0.version" ;;
  install)
    tool=$CARGO_TARGET_DIR/tools/bin/cargo-fuzz
    mkdir -p "${tool%/*}" && cp "$0" "$tool"
    echo "$*" | sed -n 's/.*--version \([0-9.]*\).*/cargo-fuzz \1/p' >"$tool.version" ;;
  build)
    host=$(echo "$*" | sed -n 's/.*--target \([^ ]*\).*/\1/p')
    fuzzer=$CARGO_TARGET_DIR/fuzz/$host/release/escape
    mkdir -p "${fuzzer%/*}"
    printf '#!/bin/sh\ntouch "$CARGO_TARGET_DIR/corpus/escape/$ENTRY"\nexit $STATUS\n' >"$fuzzer"
    chmod +x "$fuzzer" ;;
esac
"#;

fn run(folder: &Path, variables: [(&str, &str); 3]) -> Output {
    for name in ["cargo", "cargo-fuzz"] {
        fs::write(folder.join(name), CARGO).unwrap();
        fs::set_permissions(folder.join(name), PermissionsExt::from_mode(0o755)).unwrap();
    }
    fs::write(folder.join("cargo-fuzz.version"), "cargo-fuzz 0.1.0").unwrap();
    let path = format!("{}:{}", folder.display(), env::var("PATH").unwrap());
    let mut command = Command::new(concat!(env!("CARGO_MANIFEST_DIR"), "/run"));
    command.args(["escape", "1"]).env("PATH", path).env("CARGO_TARGET_DIR", folder);
    command.envs(variables).output().unwrap()
}

#[test]
fn it_brings_its_own_tool_keeps_earlier_finds_and_names_a_missing_compiler() {
    let folder = tempfile::tempdir().unwrap();
    for (entry, status, expected) in [("first", "0", 0), ("second", "1", 1)] {
        let output = run(folder.path(), [("CXX", "sh"), ("ENTRY", entry), ("STATUS", status)]);
        assert_eq!(output.status.code(), Some(expected), "{output:?}");
    }
    assert_eq!(fs::read_dir(folder.path().join("corpus/escape")).unwrap().count(), 2);
    assert!(folder.path().join("tools/bin/cargo-fuzz").exists());

    let output = run(folder.path(), [("CXX", "no-such-c++"), ("ENTRY", ""), ("STATUS", "0")]);
    assert_eq!(output.status.code(), Some(2));
    assert!(String::from_utf8_lossy(&output.stderr).contains("C++ compiler"));
}

#[test]
fn a_mistyped_flag_is_bad_usage() {
    for flag in ["--table", "-runs", "tables"] {
        let mut command = Command::new(concat!(env!("CARGO_MANIFEST_DIR"), "/run"));
        let output = command.args(["escape", "1", flag]).output().unwrap();
        assert!(output.status.code() == Some(2) && output.stderr.starts_with(b"usage:"), "{flag}");
    }
}

fn supervisor(folder: &Path, entry: &str) -> Command {
    for name in ["found", "corpus", "artifacts"] {
        fs::create_dir_all(folder.join(name)).unwrap();
    }
    fs::write(folder.join("corpus/entry"), entry).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_escape"));
    command.current_dir(folder).env("MAZE_SUPERVISE", "1").env_remove("MAZE_MISTAKE");
    command.args(["-artifact_prefix=artifacts/", "found", "corpus"]);
    command
}

fn artifact(folder: &Path) -> String {
    let first = fs::read_dir(folder.join("artifacts")).unwrap().next().unwrap();
    fs::read_to_string(first.unwrap().path()).unwrap()
}

#[test]
fn a_run_ends_with_a_few_lines_and_a_finding_comes_explained_and_saved() {
    let folder = tempfile::tempdir().unwrap();
    let entry = "tuning: default\n\n1 7\n0a.AA.1\n";
    let mut command = supervisor(folder.path(), entry);
    let clean = command.output().unwrap();
    let summary = String::from_utf8(clean.stdout).unwrap();
    assert!(clean.status.success() && clean.stderr.is_empty(), "{summary}");
    assert!(summary.starts_with("escape: no finding in") && summary.lines().count() <= 5);

    let failed = command.env("MAZE_MISTAKE", "key-used-up").output().unwrap();
    let summary = String::from_utf8(failed.stdout).unwrap();
    assert_eq!(failed.status.code(), Some(1));
    for part in ["\nbut:      right ", "=key-used-up cargo maze corpus add artifacts/crash-"] {
        assert!(summary.contains(part), "{summary}");
    }
    assert_eq!(artifact(folder.path()), entry);
}

/// A supervisor whose workers, after one entry, wait for ever to read a pipe.
fn hanging(folder: &Path, timeout: &str) -> Child {
    let command = supervisor(folder, "tuning: default\n\n1 2\n01\n");
    assert!(Command::new("mkfifo").arg(folder.join("corpus/pipe")).status().unwrap().success());
    fs::create_dir(folder.join("scratch")).unwrap();
    let mut hanging = Command::new(command.get_program());
    hanging.arg(timeout).args(command.get_args()).current_dir(folder).env("MAZE_SUPERVISE", "1");
    hanging
        .env("TMPDIR", folder.join("scratch"))
        .stdout(Stdio::piped())
        .process_group(0)
        .spawn()
        .unwrap()
}

/// A negative `process` is its whole group, which is what a terminal signals.
fn signal(process: i64, name: &str) {
    let kill = format!("kill -{name} {process}");
    assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
}

fn wait_until(holds: impl Fn() -> bool) {
    let mut tries = (0..3000).inspect(|_| thread::sleep(Duration::from_millis(10)));
    assert!(tries.any(|_| holds()));
}

fn journals(folder: &Path) -> usize {
    let workers = fs::read_dir(folder.join("scratch")).unwrap().flatten();
    workers.filter(|worker| worker.path().join("note").exists()).count()
}

#[test]
fn an_input_that_hangs_is_saved() {
    let folder = tempfile::tempdir().unwrap();
    let output = hanging(folder.path(), "-timeout=1").wait_with_output().unwrap();
    let summary = String::from_utf8(output.stdout).unwrap();
    assert!(summary.starts_with("it hangs") && summary.contains("review artifacts/timeout-"));
    assert_eq!(output.status.code(), Some(1));
    assert!(artifact(folder.path()).ends_with("01\n"));
}

#[test]
#[ignore = "waits for a limit"]
fn time_spent_stopped_is_no_hang() {
    let folder = tempfile::tempdir().unwrap();
    let mut child = hanging(folder.path(), "-timeout=2");
    wait_until(|| journals(folder.path()) > 0);
    thread::sleep(Duration::from_millis(200));
    signal(-i64::from(child.id()), "STOP");
    thread::sleep(Duration::from_millis(2200));
    signal(-i64::from(child.id()), "CONT");
    thread::sleep(Duration::from_millis(200));
    signal(-i64::from(child.id()), "INT");
    assert_eq!(child.wait().unwrap().code(), Some(130));
}

#[test]
fn no_worker_outlives_its_supervisor() {
    for name in ["HUP", "KILL"] {
        let folder = tempfile::tempdir().unwrap();
        let mut child = hanging(folder.path(), "-timeout=0");
        wait_until(|| journals(folder.path()) > 0);
        signal(child.id().into(), name);
        // A worker removes its journal as it ends.
        wait_until(|| journals(folder.path()) == 0);
        child.wait().unwrap();
    }
}

/// A stack overflow is such a death. Here a limit on the processor's time brings it about.
#[test]
fn a_worker_that_dies_of_a_signal_leaves_its_input() {
    let folder = tempfile::tempdir().unwrap();
    let entry = "tuning: -key-graph\nlaw: stairs 20\n\n1 4\n0aA1\n";
    let command = supervisor(folder.path(), entry);
    let mut limited = Command::new("sh");
    limited.args(["-c", r#"ulimit -t 1; exec "$@""#, "sh"]).arg(command.get_program());
    limited.args(["corpus"; 100]).args(command.get_args());
    let output = limited.current_dir(&folder).env("MAZE_SUPERVISE", "1").output().unwrap();
    let summary = String::from_utf8(output.stdout).unwrap();
    assert!(summary.starts_with("the fuzzer died of signal"), "{summary}");
    assert!(summary.contains("next: cargo maze corpus review artifacts/crash-"), "{summary}");
    assert_eq!((output.status.code(), artifact(folder.path())), (Some(1), entry.into()));
}
