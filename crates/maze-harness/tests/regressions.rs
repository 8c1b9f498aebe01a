//! The regression format, and the regressions that are kept.

use maze_harness::PUZZLES;
use maze_harness::checks::Checker;
use maze_harness::corpus::{self, Entry, Regression, Stored};
use std::path::{Path, PathBuf};

/// Every later release must still read this.
const VERSION_1: &str =
    "maze regression 1\ntarget: escape\ncause: It forgot the key.\nanswer: 4\n\n1 4\nf0F1\n";

fn folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../corpus/regressions")
}

#[test]
fn every_kept_regression_passes() {
    for path in corpus::files(&folder()) {
        let stored = Stored::open(&path, None)
            .unwrap_or_else(|problem| panic!("{}: {problem}", path.display()));
        stored
            .check(&Checker::THOROUGH)
            .unwrap_or_else(|finding| panic!("{}: {finding}", path.display()));
    }
}

#[test]
fn each_mistake_has_a_regression_that_catches_it() {
    for mistake in PUZZLES.iter().flat_map(|puzzle| puzzle.mistakes) {
        let stored = Stored::open(&folder().join(format!("{}.maze", mistake.name)), None).unwrap();
        assert!(
            stored.check(&Checker { mistake: Some(mistake), ..Checker::QUICK }).is_err(),
            "{}",
            mistake.name
        );
    }
}

#[test]
fn version_1_reads_and_writes_unchanged() {
    let regression = Regression::parse(VERSION_1.as_bytes()).unwrap();
    assert_eq!(regression.to_string(), VERSION_1);
    assert_eq!(
        Regression::parse(format!("\u{feff}{}", VERSION_1.replace('\n', "\r\n")).as_bytes())
            .unwrap(),
        regression
    );
    regression.check(&Checker::THOROUGH).unwrap();
}

#[test]
fn an_answer_that_changed_fails() {
    let regression =
        Regression::parse(VERSION_1.replace("answer: 4", "answer: 5").as_bytes()).unwrap();
    assert!(regression.check(&Checker::THOROUGH).unwrap_err().cause.contains("on file"));
}

#[test]
fn any_bytes_and_any_cause_survive_being_kept() {
    let regression =
        Regression::new(Entry::Bytes((0..=255).chain(*b" \n\n\r\n").collect()), "two\nlines\x1b");
    assert_eq!(regression.cause, "two lines");
    assert_eq!(Regression::parse(regression.to_string().as_bytes()).unwrap(), regression);
}

#[test]
fn a_damaged_regression_is_refused_at_its_line() {
    let damage = [
        ("regression 1", "regression 2", 1),
        ("escape", "maze", 2),
        ("cause", "why", 3),
        ("\n\n", "\n", 5),
        ("f0F1", "f0F", 7),
    ];
    for (before, after, line) in damage {
        let problem =
            Regression::parse(VERSION_1.replace(before, after).as_bytes()).unwrap_err().to_string();
        assert!(problem.starts_with(&format!("line {line} ")), "{problem}");
    }
}

#[test]
fn every_escape_of_version_1_reads_and_no_other_is_guessed_at() {
    let read = |body: &str| {
        let text = format!("maze regression 1\ntarget: read\ncause: x\nanswer: refused\n\n{body}");
        Regression::parse(text.as_bytes()).map(|regression| regression.entry)
    };
    let bytes = b"\n\r\t\\'\"\xff '\"\t\xc3\xa9".into();
    assert_eq!(read("\\n\\r\\t\\\\\\'\\\"\\xFf\r\n '\"\té\n").unwrap(), Entry::Bytes(bytes));
    for bad in ["\\q", "\\x4", "\\"] {
        assert!(read(&format!("fine\n{bad}")).unwrap_err().to_string().starts_with("line 7 "));
    }
}
