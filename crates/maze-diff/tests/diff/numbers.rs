//! An input that is no grid, through generating, shrinking, keeping and replaying.

use maze_diff::store::{Regression, Stored};
use maze_diff::{BadLine, Deadline, Domain, Evidence, Outcome, Pass, Rng, Verdict, search};

struct Lists;

impl Domain for Lists {
    type Input = Vec<u8>;
    type Contrast = String;

    fn name(&self) -> &str {
        "sum"
    }

    fn generate(&self, seed: u64) -> impl Iterator<Item = Vec<u8>> {
        let mut rng = Rng::with_seed(seed);
        (1..).map(move |length| (0..length).map(|_| rng.u8(..100)).collect())
    }

    fn mutate(&self, list: &mut Vec<u8>, rng: &mut Rng) {
        list.push(rng.u8(..100));
    }

    fn shrink<'a>(&'a self, list: &'a Vec<u8>) -> Vec<Pass<'a, Vec<u8>>> {
        let lower = |&at: &usize| {
            Some([&list[..at], &[list[at].checked_sub(1)?], &list[at + 1..]].concat())
        };
        vec![Pass::drop_runs(list), Pass::new(|| (0..list.len()).collect(), lower)]
    }

    fn text(&self, list: &Vec<u8>) -> String {
        list.iter().map(|number| format!("{number}\n")).collect()
    }

    fn parse(&self, text: &str) -> Result<Vec<u8>, BadLine> {
        let number =
            |(text, line): (&str, u64)| text.parse().or(Err(BadLine::new(line, "no byte")));
        text.lines().zip(1..).map(number).collect()
    }
}

#[test]
fn a_sum_that_wraps_is_found_shrunk_kept_and_replayed() {
    let check = |list: &Vec<u8>| {
        let right: u64 = list.iter().copied().map(u64::from).sum();
        let [expected, got] = [right, right % 256].map(|sum| [Outcome::Answer(Some(sum))]);
        Verdict::of(list, &expected, &got, Evidence::Reference, ())
    };
    let mut finding = search(&check, Lists.generate(0).take(100), Deadline::NEVER).unwrap_err();
    finding.shrink(&Lists, &check, Deadline::NEVER);
    assert_eq!(finding.expected, [Outcome::Answer(Some(256))]);

    let folder = tempfile::tempdir().unwrap();
    let path = Regression::of(&Lists, &finding).keep(folder.path()).unwrap();
    let kept = Stored::open(&Lists, &path).unwrap().input;
    assert_eq!(search(&check, [kept], Deadline::NEVER).unwrap_err().input, finding.input);
}
