//! What passes.

use Outcome::{Answer, Fault, GaveUp};
use maze_diff::{Evidence, Outcome, Symptom, Verdict};
use std::cmp::Ordering;

#[test]
fn only_equal_answers_to_every_question_agree() {
    let judge = |expected: &[Outcome], got: &[Outcome]| {
        let verdict = Verdict::of(&(), expected, got, Evidence::Reference, ());
        (verdict.is_agreed(), verdict.finding().map(|finding| finding.symptom))
    };
    let one = || Answer(Some(1));
    let crash = || Fault(Symptom::Crash, String::new());
    let wrong = |order| (false, Some(Symptom::WrongAnswer(order)));
    assert_eq!(judge(&[one()], &[one()]), (true, None));
    assert_eq!(judge(&[], &[]), (false, None));
    assert_eq!(judge(&[GaveUp], &[one()]), (false, None));
    assert_eq!(judge(&[one()], &[GaveUp]), (false, None));
    assert_eq!(judge(&[one()], &[Answer(None)]), wrong(Some(Ordering::Greater)));
    assert_eq!(judge(&[GaveUp, one()], &[one(), Answer(Some(0))]), wrong(Some(Ordering::Less)));
    assert_eq!(judge(&[one()], &[]), wrong(None));
    assert_eq!(judge(&[one()], &[one(), one()]), wrong(None));
    assert_eq!(judge(&[GaveUp], &[crash()]), (false, Some(Symptom::Crash)));
    assert_eq!(judge(&[crash()], &[crash()]), (false, Some(Symptom::BadReference)));
}
