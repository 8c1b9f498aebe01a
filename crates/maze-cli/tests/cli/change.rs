//! `corpus review --since` and `corpus merge`, in a repository whose builds are stand-ins.

use crate::{Folder, Ran, finish};
use serde_json::Value;
use std::os::unix::fs::PermissionsExt;
use std::process::Command;

/// The old code is today's, with the mistake that its checkout names.
const CARGO: &str = r#"#!/bin/sh
case "$*" in *--locked*) ;; *) exit 1 ;; esac
mistake=$(cat bug) || exit 1
[ "$mistake" != ctrl-c ] || { kill -INT $PPID; exit 130; }
mkdir -p "$CARGO_TARGET_DIR/debug"
printf '#!/bin/sh\nMAZE_MISTAKE=%s exec "%s" "$@"\n' "$mistake" "$MAZE" >"$CARGO_TARGET_DIR/debug/maze"
chmod +x "$CARGO_TARGET_DIR/debug/maze"
"#;

/// An input's edges are the different bytes of its last line, and one with a `z` is a crash.
const TARGET: &str = r#"#!/bin/sh
if [ "$3" = -runs=0 ]; then
  edges=$(for file in "$4"/*; do tail -n 1 "$file"; done | od -An -v -tu1 | xargs -n 1 | sort -u | wc -l)
  echo "INITED cov: $((edges)) ft: 1" >&2
  exit
fi
for file in "$6"/*; do
  if tail -n 1 "$file" | grep -q z; then into=${4#*=}; else into=$5; fi
  cp "$file" "$into/copy-${file##*/}"
done
"#;

fn entry(row: &str) -> String {
    format!("tuning: default\n\n1 {}\n{row}\n", row.len())
}

fn regression(row: &str, answer: &str) -> String {
    format!("maze regression 2\ntarget: escape\ncause: why\nanswer: {answer}\n{}", entry(row))
}

fn repository() -> Folder {
    let folder = Folder::new();
    let build = "#!/bin/sh\necho \"$PWD/program\"\n";
    for (name, script) in [("cargo", CARGO), ("program", TARGET), ("fuzz/build", build)] {
        folder.write(name, script);
        std::fs::set_permissions(folder.path(name), PermissionsExt::from_mode(0o755)).unwrap();
    }
    folder.write("bug", "doors-ignored");
    folder.write("corpus/escape/plain", entry("0.1"));
    folder.write("corpus/escape/walled", entry("0#1"));
    folder.write("corpus/regressions/gone.maze", regression("0.1", "2"));
    folder.write("corpus/regressions/edited.maze", regression("0..1", "3"));
    commit(&folder);
    folder
}

fn commit(folder: &Folder) {
    let script = "git init -q && git add -A && git -c user.name=test -c user.email= -c commit.gpgsign=false commit -qm test";
    assert!(
        Command::new("sh")
            .args(["-c", script])
            .current_dir(folder.path(""))
            .status()
            .unwrap()
            .success()
    );
}

fn run(folder: &Folder, arguments: &str) -> Ran {
    let mut command = folder.command(arguments);
    command.env("CARGO", folder.path("cargo")).env("MAZE", env!("CARGO_BIN_EXE_maze"));
    finish(command.env_remove("CARGO_TARGET_DIR"), "")
}

#[test]
fn no_change_is_said_so_and_a_wrong_revision_is_refused() {
    let folder = repository();
    let out = run(&folder, "corpus review --since HEAD").expect(0);
    assert_eq!(out, "No file has changed since HEAD.\n");
    run(&folder, "corpus review --since nowhere").assert_refused(2, "no commit \"nowhere\"");
    run(&folder, "corpus review --since HEAD typo").assert_refused(2, "now or then");
}

#[test]
fn a_regression_that_fails_before_the_fix_is_told_from_one_that_does_not() {
    let folder = repository();
    folder.write("corpus/regressions/real.maze", regression("0A1", "-1"));
    folder.write("corpus/regressions/invented.maze", regression("01", "1"));
    folder.write("corpus/regressions/edited.maze", regression("0...1", "4"));
    std::fs::remove_file(folder.path("corpus/regressions/gone.maze")).unwrap();
    let expected = "Regressions since HEAD:
  changed corpus/regressions/edited.maze
    cause: why
    THE ANSWER CHANGED from 3 to 4
    IT SHOWS NO BUG: it passes on the code of HEAD too
  removed corpus/regressions/gone.maze
  added corpus/regressions/invented.maze
    cause: why
    IT SHOWS NO BUG: it passes on the code of HEAD too
  added corpus/regressions/real.maze
    cause: why
    it fails before the fix, on the code of HEAD, and passes now
The change needs a second look: weigh the remarks on it.
  next: git diff HEAD -- corpus
5 agreed, 0 unchecked, 0 failed, 0 unreadable
";
    assert_eq!(run(&folder, "corpus review --since HEAD").expect(0), expected);

    let json = run(&folder, "corpus review --since HEAD --json").expect(0);
    let objects: Vec<Value> = json.lines().map(|line| line.parse().unwrap()).collect();
    let since =
        |name| &objects.iter().find(|it| it["path"].to_string().contains(name)).unwrap()["since"];
    assert_eq!(objects.len(), 6);
    assert_eq!(since("real")["old_code"], "fails");
    assert_eq!(since("edited")["old_answer"], "3");
    assert_eq!(since("gone")["change"], "removed");
    assert!(since("plain").is_null());
}

#[test]
fn old_code_that_cannot_be_built_tells_nothing() {
    let folder = repository();
    std::fs::remove_file(folder.path("bug")).unwrap();
    commit(&folder);
    folder.write("corpus/regressions/real.maze", regression("0A1", "-1"));
    let out = run(&folder, "corpus review --since HEAD").expect(3);
    assert!(out.starts_with("No pass: a regression couldn't be tried"), "{out}");
    assert!(out.contains("can't be told: it can't be built"), "{out}");

    folder.write("bug", "ctrl-c");
    commit(&folder);
    folder.write("corpus/regressions/other.maze", regression("0B1", "-1"));
    run(&folder, "corpus review --since HEAD").assert_refused(130, "interrupted");
}

#[test]
fn a_renamed_regression_is_followed() {
    let folder = repository();
    for (old, new) in [("gone", "moved"), ("edited", "both")] {
        let path = |name| folder.path(&format!("corpus/regressions/{name}.maze"));
        std::fs::rename(path(old), path(new)).unwrap();
    }
    folder.write("corpus/regressions/both.maze", regression("0..1", "?"));
    let expected = "Regressions since HEAD:
  changed corpus/regressions/both.maze
    renamed from corpus/regressions/edited.maze
    cause: why
    THE ANSWER CHANGED from 3 to ?
    IT SHOWS NO BUG: it passes on the code of HEAD too
  changed corpus/regressions/moved.maze
    renamed from corpus/regressions/gone.maze
    cause: why
The change needs a second look: weigh the remarks on it.
  next: git diff HEAD -- corpus
4 agreed, 0 unchecked, 0 failed, 0 unreadable
";
    assert_eq!(run(&folder, "corpus review --since HEAD").expect(0), expected);
}

#[test]
fn a_merge_takes_only_what_brings_something_and_the_review_counts_it() {
    let folder = repository();
    for (name, row) in [("aaaaaaaa", "0aA1"), ("b", "0.a1"), ("c", "0..1"), ("d", "0a.A1")] {
        folder.write(&format!("target/corpus/escape/{name}"), entry(row));
    }
    let expected = "escape: took 1 of 4 finds, which add 2 edges to 5
     +2 corpus/escape/1x4-aaaaaa
next: cargo maze corpus review --since HEAD
";
    let none = run(&folder, "corpus merge --most 0").expect(0);
    assert!(none.contains("left out: 2 edges") && !none.contains("fuzz for longer"), "{none}");
    assert_eq!(run(&folder, "corpus merge").expect(0), expected);
    assert_eq!(folder.read("corpus/escape/1x4-aaaaaa"), entry("0aA1"));
    let again = run(&folder, "corpus merge escape").expect(0);
    assert!(again.contains("took 0 of 4") && again.contains("next: fuzz for longer"), "{again}");

    std::fs::remove_file(folder.path("corpus/escape/walled")).unwrap();
    let out = run(&folder, "corpus review --since HEAD").expect(0);
    assert!(out.contains("from 2 entries to 2; 2 edges gained and 1 lost, of 5"), "{out}");
    assert!(out.contains("confirmed answers") && out.contains("\n  fronts "), "{out}");

    folder.write("target/corpus/escape/a", entry("0z1"));
    let out = run(&folder, "corpus merge").expect(1);
    assert!(out.ends_with("next: cargo maze corpus add target/corpus/escape/a\n"), "{out}");
    run(&folder, "corpus merge heist").assert_refused(2, "no finds");
}
