//! The regression format, and the regressions that are kept.

use maze_diff::Deadline;
use maze_diff::store::{Stored, files};
use maze_fuzz::Checker;
use maze_fuzz::corpus::regression::{self, check_record, parse};
use maze_fuzz::corpus::{FuzzInput, Mark, Reviewed, Target, open};
use maze_puzzles::PUZZLES;
use std::path::{Path, PathBuf};

/// Every later release must still read this.
const VERSION_1: &str =
    "maze regression 1\ntarget: escape\ncause: It forgot the key.\nanswer: 4\n\n1 4\nf0F1\n";

const VERSION_2: &str = "maze regression 2\ntarget: escape\ncause: It is lost.\nanswer: 4\n\
    tuning: avx2 +key-graph -bypass /16\nlaw: turn 4\n\n1 4\nf0F1\n\nAfter the law:\n\n1 4\n1F0f\n";

fn version_3(version_2: &str) -> String {
    version_2.replace("regression 2", "regression 3").replace("\nanswer:", "\nfound:\nanswer:")
}

/// As `maze corpus shrink` would write it, if nothing shrank.
fn rewritten(kept: &Stored<FuzzInput>) -> String {
    regression::rewritten(kept, &kept.input, &kept.regression.as_ref().unwrap().found).to_string()
}

fn folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../corpus/regressions")
}

#[test]
fn every_kept_regression_passes() {
    let problem = |path: &Path| {
        let kept = match parse(&std::fs::read(path).unwrap()) {
            Ok(kept) => kept,
            Err(unreadable) => return Some(unreadable.to_string()),
        };
        if let Err(cause) = check_record(&kept) {
            return Some(cause);
        }
        match Checker::THOROUGH.check_stored(&kept) {
            Err(finding) => Some(finding.to_string()),
            Ok(tally) => (tally.agreed == 0).then(|| "it checks nothing".into()),
        }
    };
    let named = |path: PathBuf| Some(format!("{}: {}\n", path.display(), problem(&path)?));
    let problems: String = files(&folder()).into_iter().filter_map(named).collect();
    assert!(problems.is_empty(), "{problems}");
}

/// They stay as the first release wrote them, so that the test above shows that such files open.
#[test]
fn the_regressions_of_the_first_release_are_still_in_its_format() {
    let is_version_1 =
        |path: &PathBuf| std::fs::read(path).unwrap().starts_with(b"maze regression 1\n");
    assert_eq!(files(&folder()).into_iter().filter(is_version_1).count(), 48);
}

#[test]
fn each_mistake_has_a_regression_that_catches_it() {
    for mistake in PUZZLES.iter().flat_map(|puzzle| puzzle.mistakes()) {
        let stored = open(&folder().join(format!("{}.maze", mistake.name)), None).unwrap();
        assert!(
            Checker { mistake: Some(mistake), ..Checker::THOROUGH }.check_stored(&stored).is_err(),
            "{}",
            mistake.name
        );
    }
}

#[test]
fn version_1_reads_as_a_maze_under_every_tuning() {
    let regression = parse(VERSION_1.as_bytes()).unwrap();
    let newer = VERSION_1.replace("regression 1", "regression 2");
    let newer = version_3(&newer.replace("\n\n", "\ntuning: all\n\n"));
    assert_eq!(rewritten(&regression), newer);
    assert_eq!(parse(newer.as_bytes()).unwrap().input, regression.input);
    let saved_on_windows = format!("\u{feff}{}", VERSION_1.replace('\n', "\r\n"));
    assert_eq!(rewritten(&parse(saved_on_windows.as_bytes()).unwrap()), newer);
    Checker::THOROUGH.check_stored(&regression).unwrap();
    check_record(&regression).unwrap();
}

#[test]
fn an_answer_that_changed_fails() {
    let regression = parse(VERSION_1.replace("answer: 4", "answer: 5").as_bytes()).unwrap();
    let reviewed = Reviewed::of(&regression, Checker::FULL, false, Deadline::NEVER, drop);
    assert!(reviewed.mark == Mark::Failed && reviewed.details.contains("on file"));
}

#[test]
fn a_review_that_is_cut_short_neither_passes_a_file_nor_loses_its_failure() {
    let marks = |mistake| {
        let stored = open(&folder().join("doors-ignored.maze"), None).unwrap();
        let most = Checker { mistake, ..Checker::FULL };
        let mut marks = Vec::new();
        let last =
            Reviewed::of(&stored, most, false, Deadline::NEVER, |so_far| marks.push(so_far.mark));
        marks.iter().chain([&last.mark]).map(Mark::to_string).collect::<Vec<_>>()
    };
    let mut mistakes = PUZZLES.iter().flat_map(|puzzle| puzzle.mistakes());
    assert_eq!(marks(None), ["unchecked", "agreed"]);
    assert_eq!(marks(mistakes.find(|it| it.name == "doors-ignored")), ["failed", "failed"]);
}

#[test]
fn any_bytes_and_any_cause_survive_being_kept() {
    let input = FuzzInput::Bytes((0..=255).chain(*b" \n\n\r\n").collect());
    let text = regression::new(&input, "two\nlines\x1b", "").to_string();
    let again = parse(text.as_bytes()).unwrap();
    assert_eq!((again.input, &*again.regression.unwrap().cause), (input, "two lines"));
}

#[test]
fn a_damaged_regression_is_refused_at_its_line() {
    let damage = [
        ("regression 1", "regression 9", 1),
        ("escape", "maze", 2),
        ("cause", "why", 3),
        ("\n\n", "\n", 5),
        ("f0F1", "f0F", 7),
    ];
    for (before, after, line) in damage {
        let problem = parse(VERSION_1.replace(before, after).as_bytes()).unwrap_err();
        assert_eq!(problem.line, line, "{problem:?}");
    }
}

#[test]
fn every_escape_of_version_1_reads_and_no_other_is_guessed_at() {
    let read = |body: &str| {
        let text = format!("maze regression 1\ntarget: read\ncause: x\nanswer: refused\n\n{body}");
        parse(text.as_bytes()).map(|regression| regression.input)
    };
    let bytes = b"\n\r\t\\'\"\xff '\"\t\xc3\xa9".into();
    assert_eq!(read("\\n\\r\\t\\\\\\'\\\"\\xFf\r\n '\"\té\n").unwrap(), FuzzInput::Bytes(bytes));
    for bad in ["\\q", "\\x4", "\\"] {
        assert_eq!(read(&format!("fine\n{bad}")).unwrap_err().line, 7);
    }
}

#[test]
fn version_2_holds_the_tuning_and_both_mazes() {
    let regression = parse(VERSION_2.as_bytes()).unwrap();
    assert_eq!(rewritten(&regression), version_3(VERSION_2));
    assert!(Checker::THOROUGH.check_stored(&regression).unwrap().laws > 0);
    let saved_on_windows = format!("\u{feff}{}", VERSION_2.replace('\n', "\r\n"));
    assert_eq!(rewritten(&parse(saved_on_windows.as_bytes()).unwrap()), version_3(VERSION_2));
    let damage = [
        ("-bypass", "bypass", 5),
        ("/16", "/17", 5),
        ("turn 4", "turn 8", 6),
        ("turn 4", "add-break", 6),
        ("f0F1", "f0F", 9),
        ("1F0f", "10Ff", 11),
        ("1F0f", "1F0", 14),
    ];
    for (before, after, line) in damage {
        let problem = parse(VERSION_2.replace(before, after).as_bytes()).unwrap_err();
        assert_eq!(problem.line, line, "{problem:?}");
    }
}

#[test]
fn a_rule_that_has_been_removed_is_passed_over_and_kept_on_file() {
    let text = VERSION_2.replace("/16", "/16 +long-gone");
    let kept = parse(text.as_bytes()).unwrap();
    assert_eq!(rewritten(&kept), version_3(&text));
    let reviewed = Reviewed::of(&kept, Checker::FULL, false, Deadline::NEVER, drop);
    assert!(reviewed.tally.laws > 0 && reviewed.details.contains("without +long-gone"));
}

/// Beside each entry lie the mazes that the first release decoded it to.
#[test]
fn raw_entries_mean_what_they_meant() {
    for (puzzle, number) in
        PUZZLES.into_iter().flat_map(|puzzle| [1, 2, 3].map(|number| (puzzle, number)))
    {
        let path = Path::new(env!("CARGO_MANIFEST_DIR"))
            .join(format!("tests/raw/{}/{number}", puzzle.name));
        let mazes = std::fs::read_to_string(path.with_extension("txt")).unwrap();
        let stored = open(&path, None).unwrap();
        assert_eq!(stored.input.text(), format!("tuning: all\n\n{mazes}"));
        assert_eq!(stored.input.target(), Target::Solve(puzzle));
        Checker::FUZZ.check_stored(&stored).unwrap();
    }
}

#[test]
fn version_3_keeps_our_words_apart_and_any_remarks() {
    let text = version_3(VERSION_2).replace("found:", "found: tuned gives 5") + "// See level 4.\n";
    let kept = parse(text.as_bytes()).unwrap();
    let header = kept.regression.as_ref().unwrap();
    assert_eq!((&*header.cause, &*header.found), ("It is lost.", "tuned gives 5"));
    assert_eq!(rewritten(&kept), text);
    assert_eq!(parse(text.replace("f0F1", "f0F").as_bytes()).unwrap_err().line, 10);
}

#[test]
fn what_an_older_reader_refused_or_took_is_not_held_against_todays() {
    let passes = |header: &str, answer| {
        let text = format!("maze regression {header}\nanswer: {answer}\n\n1 2\\n01\\nanswer: 1");
        check_record(&parse(text.as_bytes()).unwrap()).is_ok()
    };
    for old in ["1\ntarget: read\ncause: x", "2\ntarget: read\ncause: x"] {
        assert!(passes(old, "refused") && passes(old, "escape 1, collect 4"));
        assert!(!passes(old, "escape 2"));
    }
    let new = "3\ntarget: read\ncause: x\nfound:";
    assert!(passes(new, "escape 1") && !passes(new, "refused"));
}
