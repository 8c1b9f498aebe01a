//! `fuzz/run`, with stand-ins for cargo and for the fuzzer.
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
    fuzzer=$CARGO_TARGET_DIR/untraced/$6/release/escape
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
    for (entry, status, expected) in [("first", "0", 0), ("second", "77", 1)] {
        let output = run(folder.path(), [("CXX", "sh"), ("ENTRY", entry), ("STATUS", status)]);
        assert_eq!(output.status.code(), Some(expected), "{output:?}");
    }
    assert_eq!(fs::read_dir(folder.path().join("corpus/escape")).unwrap().count(), 2);

    let output = run(folder.path(), [("CXX", "no-such-c++"), ("ENTRY", ""), ("STATUS", "0")]);
    assert_eq!(output.status.code(), Some(2));
    assert!(String::from_utf8_lossy(&output.stderr).contains("C++ compiler"));
}
