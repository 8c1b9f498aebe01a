//! Replays each target's corpus through the target's own body, and tries the mutator.

use maze_core::tuning::Switch;
use maze_diff::fuzz::{FuzzTarget, Mutator};
use maze_diff::{Domain, store::files};
use maze_fuzz::{Checker, Comparison, MazeInput, Tally, TunedMazes, target::Fuzzer};
use maze_puzzles::{BREACH, COLLECT, ESCAPE, HEIST, PUZZLES, Puzzle};
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

const PROGRAMS: [(&str, &str, &str); 5] = [
    ("heist", env!("CARGO_BIN_EXE_heist"), "doors-never-revisited"),
    ("escape", env!("CARGO_BIN_EXE_escape"), "key-used-up"),
    ("breach", env!("CARGO_BIN_EXE_breach"), "one-break-too-many"),
    ("collect", env!("CARGO_BIN_EXE_collect"), "nearest-key-first"),
    ("read", env!("CARGO_BIN_EXE_read"), "border-document-skipped"),
];

fn corpus(target: &str) -> Vec<PathBuf> {
    let paths = files(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../corpus").join(target));
    assert!(paths.len() > 1, "{target} has no corpus");
    paths
}

/// The corpus, and mutants of it, pass; and they exercise each of the puzzle's engines and rules.
fn replay(puzzle: &'static Puzzle) {
    let target = Fuzzer::of_solver(puzzle, Comparison::EVERYTHING);
    let mut tally = Tally::default();
    let paths = corpus(puzzle.name);
    let mutants = 2000_usize.div_ceil(paths.len()) as u32;
    for (path, seed) in paths.iter().zip((0..).step_by(100)) {
        println!("{}", path.file_name().unwrap().display());
        let mut bytes = std::fs::read(path).unwrap();
        tally += &Checker::THOROUGH.check(&MazeInput::decode(puzzle, &bytes).unwrap()).unwrap();
        for seed in seed..seed + mutants {
            target.fuzz(&bytes);
            bytes = mutated(&TunedMazes::of(puzzle), &bytes, 16384, seed).unwrap_or(bytes);
        }
    }
    let fuzzed = target.progress.take().tally;
    assert!(fuzzed.agreed > tally.agreed, "{fuzzed}");
    tally += &fuzzed;
    for switch in Switch::of(puzzle.name) {
        assert!(tally.confirmed(switch) >= 10, "{switch} is hardly exercised:\n{}", tally.table());
    }
    assert!(tally.laws > 10 && 3 * tally.unchecked < tally.agreed, "{tally}");
}

fn mutated(target: &TunedMazes, bytes: &[u8], most: usize, seed: u32) -> Option<Vec<u8>> {
    let mut data = bytes.to_vec();
    data.resize(most.max(bytes.len()), 0);
    let size = target.mutate_bytes(&mut data, bytes.len(), most, seed);
    let entry = target.decode(&data[..size]).ok()?;
    assert_eq!(target.decode(&data[..size.max(bytes.len())]), Ok(entry));
    Some(data[..size].into())
}

#[test]
fn heist() {
    replay(&HEIST);
}

#[test]
fn escape() {
    replay(&ESCAPE);
}

#[test]
fn breach() {
    replay(&BREACH);
}

#[test]
fn collect() {
    replay(&COLLECT);
}

#[test]
fn each_target_passes_its_corpus_and_explains_a_planted_mistake() {
    for (target, program, mistake) in PROGRAMS {
        let mut command = Command::new(program);
        command.args(corpus(target)).env_remove(Checker::MISTAKE_VARIABLE);
        let Output { status, stderr, .. } = command.output().unwrap();
        assert!(status.success(), "{}", String::from_utf8_lossy(&stderr));

        let output = command.env(Checker::MISTAKE_VARIABLE, mistake).output().unwrap();
        let report = String::from_utf8_lossy(&output.stderr);
        assert!(!output.status.success() && report.contains(mistake), "{target}: {report}");
        assert!(report.contains("\nbut:      right "), "{target}: {report}");
    }
}

#[test]
fn a_target_takes_a_regression_for_its_maze_and_not_for_raw_bytes() {
    let (_, program, mistake) = PROGRAMS[1];
    let path =
        Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("../corpus/regressions/{mistake}.maze"));
    let ran =
        Command::new(program).arg(path).env(Checker::MISTAKE_VARIABLE, mistake).output().unwrap();
    assert!(String::from_utf8_lossy(&ran.stderr).contains(&format!("mistake {mistake} gives")));
}

/// A target that left out a step which applies to its puzzle would count otherwise.
#[test]
fn each_target_compares_all_that_a_review_does() {
    for (puzzle, (name, program, _)) in PUZZLES.into_iter().zip(PROGRAMS) {
        let target = Fuzzer::of_solver(puzzle, Comparison::EVERYTHING);
        for path in corpus(name) {
            target.fuzz(&std::fs::read(path).unwrap());
        }
        let tally = target.progress.take().tally;
        let ran =
            Command::new(program).args(corpus(name)).env_remove(Checker::MISTAKE_VARIABLE).output();
        let log = String::from_utf8(ran.unwrap().stderr).unwrap();
        assert_eq!(log.lines().last(), Some(&*tally.to_string()));
    }
}

/// So the tests fail if any of those bugs is planted.
#[test]
fn the_inputs_that_show_the_kept_bugs_pass() {
    for (target, program, _) in PROGRAMS {
        let inputs = Path::new(env!("CARGO_MANIFEST_DIR")).join("bugs/inputs").join(target);
        // Alone, each gets the highest caps.
        for input in files(&inputs) {
            let ran =
                Command::new(program).arg(input).env_remove(Checker::MISTAKE_VARIABLE).output();
            let Output { status, stderr, .. } = ran.unwrap();
            assert!(status.success(), "{}", String::from_utf8_lossy(&stderr));
        }
    }
}

#[test]
fn every_engine_and_rule_belongs_to_puzzles_that_exist() {
    for switch in Switch::all() {
        assert!(switch.puzzles().iter().all(|name| Puzzle::named(name).is_some()), "{switch}");
    }
}

#[test]
fn any_bytes_mutate_and_cross_into_text_that_can_shrink() {
    for puzzle in PUZZLES {
        let target = TunedMazes::of(puzzle);
        let mut bytes = vec![7, 200, 3];
        let mut smaller = 0;
        for seed in 0..2000 {
            let next = mutated(&target, &bytes, 16384, seed).unwrap();
            let mut child = [0; 16384];
            let size = target.cross_bytes([&bytes, &next], &mut child, seed);
            let less = mutated(&target, &next, next.len() - 1, seed);
            smaller += usize::from(less.is_some());
            for text in [&next[..], &child[..size]].into_iter().chain(less.as_deref()) {
                target.parse(str::from_utf8(text).unwrap()).unwrap();
            }
            bytes = next;
        }
        assert!(smaller > 1500, "{smaller}");
    }
}

#[test]
fn a_target_checks_a_maze_of_the_judges_size_that_its_lowest_caps_leave_out() {
    let mut rows = vec![".".repeat(50); 50];
    rows[0] = format!("{:.<50}", "0");
    rows[10..20].fill("abcdef....".repeat(5));
    rows[48] = format!("{:#<50}", ".");
    rows[49] = format!("{:.<49}1", "ABCDEF");
    let text = format!("tuning: default\n\n50 50\n{}\n", rows.join("\n"));
    let hasty = Checker::FUZZ.check(&MazeInput::decode(&ESCAPE, text.as_bytes()).unwrap()).unwrap();
    let target = Fuzzer::of_solver(&ESCAPE, Comparison::EVERYTHING);
    target.fuzz(text.as_bytes());
    let patient = target.progress.take().tally;
    assert_eq!((hasty.unchecked, patient.agreed, patient.gaps), (1, 1, 0));
}
