//! A change to the corpus, in the words that the terminal and the page share.

use super::Results;
use maze_core::tuning::Switch;
use maze_fuzz::corpus::Mark;
use maze_fuzz::corpus::change::{CorpusChange, Coverage, EntriesChange, FileChange};
use maze_fuzz::corpus::revision::OldCode;

pub struct Remark {
    pub text: String,
    /// Whether a reviewer should stop at it.
    pub is_alarming: bool,
}

/// What there is to say of a regression that was added, changed or removed.
pub fn remarks(results: &Results, revision: &str, file: &FileChange) -> Vec<Remark> {
    let review = results.file(&file.path).map(|file| &file.review);
    let mut remarks = Vec::new();
    let mut say = |is_alarming, text| remarks.push(Remark { text, is_alarming });
    if let Some(old_path) = &file.old_path {
        say(false, format!("renamed from {}", old_path.display()));
    }
    if let Some(record) = review.and_then(|review| review.record.as_ref()) {
        say(false, format!("cause: {}", record.cause));
    }
    if let Some((old, new)) = &file.answers {
        say(true, format!("THE ANSWER CHANGED from {old} to {new}"));
    }
    if let Some(old_code) = &file.replay {
        remarks.push(then_and_now(old_code, review.map(|review| review.mark), revision));
    }
    remarks
}

fn then_and_now(then: &OldCode, now: Option<Mark>, revision: &str) -> Remark {
    let old_code = format!("the code of {revision}");
    let (is_alarming, text) = match (then, now) {
        (OldCode::Unknown(reason), _) => {
            (true, format!("whether it fails on {old_code} can't be told: {reason}"))
        }
        (OldCode::Fails, Some(Mark::Agreed)) => {
            (false, format!("it fails before the fix, on {old_code}, and passes now"))
        }
        (OldCode::Fails, Some(Mark::Failed)) => {
            (true, format!("it fails on {old_code}, and still does"))
        }
        (OldCode::Passes, Some(Mark::Agreed)) => {
            (true, format!("IT SHOWS NO BUG: it passes on {old_code} too"))
        }
        (OldCode::Passes, Some(Mark::Failed)) => {
            (true, format!("it fails now, though not on {old_code}"))
        }
        _ => (true, "it can't be checked now".into()),
    };
    Remark { text, is_alarming }
}

pub fn is_alarming(results: &Results, change: &CorpusChange) -> bool {
    let of_files = change.files.iter().flat_map(|file| remarks(results, &change.revision, file));
    of_files.chain(change.entries.iter().map(of_entries)).any(|remark| remark.is_alarming)
}

pub fn of_entries(EntriesChange { target, counts, coverage }: &EntriesChange) -> Remark {
    let start = format!("{}: from {} entries to {}", target.name(), counts.0, counts.1);
    match coverage {
        Ok(Coverage { before, gained, lost }) => Remark {
            text: format!("{start}; {gained} edges gained and {lost} lost, of {before}"),
            is_alarming: *lost > 0,
        },
        Err(reason) => {
            Remark { text: format!("{start}; coverage can't be told: {reason}"), is_alarming: true }
        }
    }
}

/// The confirmed answers of each engine and rule that has any, before and after.
pub fn confirmed(change: &CorpusChange) -> Vec<(Switch, u64, u64)> {
    let row = |switch| (switch, change.before.confirmed(switch), change.after.confirmed(switch));
    Switch::all().map(row).filter(|&(_, before, after)| before + after > 0).collect()
}

/// Such as `+12`, or nothing.
pub fn gain(before: u64, after: u64) -> String {
    if before == after { String::new() } else { format!("{:+}", after as i64 - before as i64) }
}
