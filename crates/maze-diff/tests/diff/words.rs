//! An input with an answer of its own type, through explaining, reporting and a fuzzer's mutator.

use maze_diff::fuzz::Mutator;
use maze_diff::store::{Regression, Stored, files};
use maze_diff::{
    Answer, BadLine, Deadline, Domain, Evidence, Near, Outcome, Pass, Report, Rng, Verdict, catch,
};
use std::{cmp::Ordering, fmt};

#[derive(Clone)]
struct Count(usize);

impl Answer for Count {
    fn compare(&self, right: &Self) -> Option<Ordering> {
        Some(self.0.cmp(&right.0))
    }

    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} words", self.0)
    }
}

struct Lines;

impl Domain for Lines {
    type Input = Vec<char>;
    type Contrast = &'static str;

    fn name(&self) -> &str {
        "words"
    }

    fn generate(&self, _: u64) -> impl Iterator<Item = Vec<char>> {
        std::iter::once(vec!['a'])
    }

    fn mutate(&self, line: &mut Vec<char>, rng: &mut Rng) {
        line.insert(rng.usize(..=line.len()), if rng.bool() { ' ' } else { 'a' });
    }

    /// A pass for each letter, so that their number falls as it shrinks.
    fn shrink<'a>(&'a self, line: &'a Vec<char>) -> Vec<Pass<'a, Vec<char>>> {
        let without = |&at: &usize| Some([&line[..at], &line[at + 1..]].concat());
        (0..line.len()).rev().map(|at| Pass::new(move || vec![at], without)).collect()
    }

    fn near(&self, line: &Vec<char>, _: Option<usize>) -> Vec<Near<Vec<char>, &'static str>> {
        let input = line.iter().map(|_| 'a').collect();
        vec![Near { input, contrast: "right with no spaces" }]
    }

    fn text(&self, line: &Vec<char>) -> String {
        line.iter().collect()
    }

    fn parse(&self, text: &str) -> Result<Vec<char>, BadLine> {
        Ok(text.chars().collect())
    }
}

fn check(line: &Vec<char>) -> Verdict<Vec<char>, Count> {
    let text = Lines.text(line);
    let expected = Outcome::Answer(Count(text.split_whitespace().count()));
    let got = Outcome::of(|| Ok::<_, ()>(Count(text.split_terminator(' ').count())));
    Verdict::of(line, &[expected], &[got], Evidence::Reference, ())
}

#[test]
fn a_finding_is_shrunk_explained_and_reported() {
    let mut finding = check(&"one  two".chars().collect()).into_finding().unwrap();
    finding.shrink(&Lines, &check, Deadline::NEVER);
    assert_eq!(finding.input, [' ']);
    let passing = finding.explain(&Lines, &check, Deadline::NEVER).passing;
    let report = Report::of(&Lines, &finding, &passing).to_string();
    assert!(
        report.ends_with("expected: 0 words\ngot:      1 words\nbut:      right with no spaces\n")
    );
}

#[test]
fn a_mutation_that_is_too_long_is_shrunk_to_fit() {
    let mut data = [b'a'; 8];
    for seed in 0..100 {
        assert_eq!(Lines.mutate_bytes(&mut data, 8, 8, seed), 8);
    }
    assert!(data.contains(&b' '));
}

#[test]
fn each_input_is_kept_once_where_it_will_be_replayed() {
    let folder = tempfile::tempdir().unwrap();
    let keep = |text: &str| {
        let finding = check(&text.chars().collect()).into_finding().unwrap();
        Regression::of(&Lines, &finding).keep(folder.path()).unwrap()
    };
    let first = keep(" a");
    assert!(keep(" a") == first && keep(" a ") != first);
    std::fs::rename(&first, first.with_extension("bak")).unwrap();
    assert_eq!(Stored::open(&Lines, &keep(" a")).unwrap().input, [' ', 'a']);
}

#[test]
#[cfg(unix)]
fn a_link_to_a_folder_is_listed_as_the_folder_is() {
    let folder = tempfile::tempdir().unwrap();
    let [real, link] = ["real", "link"].map(|name| folder.path().join(name));
    std::fs::create_dir(&real).unwrap();
    std::fs::write(real.join("a"), "").unwrap();
    std::os::unix::fs::symlink(real, &link).unwrap();
    assert_eq!(files(&link), [link.join("a")]);
}

#[test]
fn a_panic_that_another_thread_passes_on_keeps_its_words() {
    let passed_on = catch(|| std::panic::resume_unwind(Box::new("the table is full")));
    assert_eq!(passed_on, Err::<(), _>("panicked: the table is full".into()));
}
