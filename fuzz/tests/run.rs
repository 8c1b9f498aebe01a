//! `fuzz/run`, with stand-ins for cargo and for the fuzzer; and its supervisor, with workers that only
//! replay files.
#![cfg(unix)]

use std::os::unix::fs::PermissionsExt;
use std::path::Path;
use std::process::{Command, Output};
use std::{env, fs};

/// Has `cargo fuzz` only once it has installed it, and builds a fuzzer that finds one entry.
const CARGO: &str = r#"#!/bin/sh
tool=$CARGO_TARGET_DIR/tools/bin/cargo-fuzz
case "$1 $2" in
  "fuzz --version") test -f "$tool" ;;
  install*) mkdir -p "${tool%/*}" && touch "$tool" ;;
  "fuzz build")
    test -f "$tool" && test "$5" = --target || exit 1
    fuzzer=$CARGO_TARGET_DIR/fuzz/$6/release/escape
    mkdir -p "${fuzzer%/*}"
    printf '#!/bin/sh\ntouch "$CARGO_TARGET_DIR/corpus/escape/$ENTRY"\nexit $STATUS\n' >"$fuzzer"
    chmod +x "$fuzzer" ;;
esac
"#;

fn run(folder: &Path, variables: [(&str, &str); 3]) -> Output {
    fs::write(folder.join("cargo"), CARGO).unwrap();
    fs::set_permissions(folder.join("cargo"), PermissionsExt::from_mode(0o755)).unwrap();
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

    let output = run(folder.path(), [("CXX", "no-such-c++"), ("ENTRY", ""), ("STATUS", "0")]);
    assert_eq!(output.status.code(), Some(2));
    assert!(String::from_utf8_lossy(&output.stderr).contains("C++ compiler"));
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
