//! `maze stress` on the real programs in `tests/programs/PROBLEM/GROUP`, which a model wrote
//! without seeing the generators. They need all the languages, and minutes.

use crate::{Folder, finish, workspace};
use maze_diff::store::files;
use serde_json::Value;
use std::collections::BTreeSet;
use std::path::PathBuf;

const WRONG: &[&str] = &["known", "unlisted"];
const RIGHT: &[&str] = &["correct", "idioms"];

struct Program(PathBuf);

impl Program {
    fn all(groups: &[&str]) -> impl Iterator<Item = Self> {
        let paths = files(&workspace().join("crates/maze-cli/tests/programs"));
        paths.into_iter().map(Self).filter(move |program| groups.contains(&program.name(1)))
    }

    /// Its own name at 0, its group's at 1, and its problem's at 2.
    fn name(&self, up: usize) -> &str {
        self.0.ancestors().nth(up).unwrap().file_name().unwrap().to_str().unwrap()
    }

    /// What its heading gives after `label`.
    fn claim(&self, label: &str) -> Option<String> {
        let source = std::fs::read_to_string(&self.0).unwrap();
        Some(source.split_once(label)?.1.split([' ', '\n']).next()?.trim_end_matches('.').into())
    }

    fn stress(&self, folder: &Folder, arguments: &str) -> Value {
        let mut command = folder.command(&format!("stress {}", self.name(2)));
        command.arg(&self.0).args(arguments.split(' ')).args(["--json", "--seed", "1"]);
        command.args(self.name(0).contains(".pypy.").then_some("--language=pypy"));
        let ran = finish(command.env("FORCE_COLOR", "1"), "");
        let report: Value =
            serde_json::from_str(&ran.out).unwrap_or_else(|_| panic!("{:?}: {ran:?}", self.0));
        let first = &report["failures"][0];
        println!(
            "{} {}: {} {} {}",
            self.name(2),
            self.name(0),
            first["verdict"],
            first["cells"],
            first["contrasts"][0]["change"]
        );
        report
    }

    /// What is amiss with the report on a wrong program.
    fn fault(&self) -> Option<String> {
        let report = self.stress(&Folder::new(), "--first --seconds 60");
        let failure = &report["failures"][0];
        let smallest =
            self.claim("Smallest known input: ").map_or(u64::MAX, |cells| cells.parse().unwrap());
        let diagnosis =
            failure["diagnosis"].as_str().map(|words| words.split(':').next().unwrap().into());
        let checks = [
            (
                failure["cells"].as_u64().is_some_and(|cells| cells <= smallest),
                "not caught, or not shrunk",
            ),
            (
                failure["verdict"] != "WA"
                    || failure["contrasts"][0].is_object()
                    || failure["hint"].is_string(),
                "not explained",
            ),
            (diagnosis.is_none() || diagnosis == self.claim("Behaves like: "), "misdiagnosed"),
        ];
        checks
            .iter()
            .find(|(holds, _)| !holds)
            .map(|(_, fault)| format!("{:?} is {fault}: {diagnosis:?}", self.0))
    }
}

fn assert_no_faults(programs: impl Iterator<Item = Program>) {
    let faults: Vec<_> = programs.map(|program| program.fault()).collect();
    assert!(
        !faults.is_empty() && faults.iter().all(Option::is_none),
        "{:#?}",
        Vec::from_iter(faults.iter().flatten())
    );
}

/// Those that are too slow or too large take their limits' worth of time, again and again.
fn is_quick(program: &Program) -> bool {
    program.claim("Smallest known input: ").is_some()
        || ["864", "1293", "collect"].contains(&program.name(2))
}

#[test]
#[ignore = "needs the languages"]
fn quick_wrong_programs_are_caught_shrunk_and_explained() {
    assert_no_faults(Program::all(WRONG).filter(is_quick));
}

#[test]
#[ignore = "needs the languages, and minutes"]
fn right_programs_pass_with_a_warning_for_what_the_judge_would_refuse() {
    for program in Program::all(RIGHT) {
        let report = program.stress(&Folder::new(), "--seconds 3");
        assert!(report["failures"][0].is_null(), "{report}");
        let mut doubts = report["doubts"].as_array().unwrap().iter().filter_map(Value::as_str);
        let is_warned = doubts.any(|it| !it.contains("Cut short") && !it.contains("time limit"));
        // Whether a header is missing depends on the compiler.
        if program.name(0) != "missing_header.cpp" {
            assert_eq!(is_warned, program.claim("Correct, but").is_some(), "{report}");
        }
    }
}

#[test]
#[ignore = "needs the languages"]
fn what_the_judge_would_count_as_too_much_memory_is_no_pass() {
    let folder = Folder::new();
    folder.write("a.in", "1 2\n01\n");
    folder.write("a.c", "#include <stdio.h>\nchar a[200 << 20];\nint main() { a[getchar()] = 1; printf(\"%d\\n\", a['1']); }");
    let out = folder.run("stress escape a.c --replay a.in", "").expect(3);
    assert!(out.starts_with("No pass: Its global arrays take 200 MiB"), "{out}");
}

/// For `.ci/long`.
mod long {
    use super::*;

    #[test]
    #[ignore = "needs the languages, and minutes"]
    fn other_wrong_programs_are_caught_shrunk_and_explained() {
        assert_no_faults(Program::all(WRONG).filter(|program| !is_quick(program)));
    }

    #[test]
    #[ignore = "needs the languages, and a quarter of an hour"]
    fn exported_suites_fail_the_wrong_programs_and_pass_the_right_ones() {
        let folder = Folder::new();
        let mut written = BTreeSet::new();
        let mut misjudged = Vec::new();
        for program in Program::all(WRONG).chain(Program::all(RIGHT)) {
            let problem = program.name(2).to_owned();
            if written.insert(problem.clone()) {
                folder.run(&format!("gen {problem} --suite {problem} --seed 1"), "").expect(0);
            }
            let report = program.stress(&folder, &format!("--first --replay {problem}"));
            if report["failures"][0].is_null() == WRONG.contains(&program.name(1)) {
                misjudged.push(program.0);
            }
        }
        assert!(misjudged.is_empty(), "{misjudged:#?}");
    }
}
