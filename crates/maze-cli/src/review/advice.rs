//! What a reviewer is to do next, in the words that the terminal and the page share.

use super::{File, Results, change};
use crate::status::counted;
use maze_diff::inert::shell_word;
use maze_fuzz::corpus::Mark;

pub struct NextStep {
    pub text: String,
    pub command: String,
}

/// One for each kind of result that needs anything, the worst first. Each names its smallest file.
pub fn next_steps(results: &Results) -> Vec<NextStep> {
    let mut steps = Vec::new();
    let mut advise = |is_meant: &dyn Fn(&File) -> bool, noun, advice: &str, command: &str| {
        let files = Vec::from_iter(results.files.iter().filter(|file| is_meant(file)));
        if let Some(smallest) = files.iter().min_by_key(|file| file.size()) {
            let text = format!("{} {advice}", counted(files.len() as u64, noun));
            steps.push(NextStep {
                text,
                command: format!("{command} {}", shell_word(&smallest.path)),
            });
        }
    };
    let corpus = |command| format!("cargo maze corpus {command}{}", results.flags);
    let is = |mark, file: &File| file.review.mark == mark;
    let is_kept = |file: &File| file.review.record.is_some();
    advise(
        &|file| is(Mark::Failed, file) && is_kept(file),
        "regression",
        "failed. Fix the solver, and try the smallest again.",
        &corpus("review"),
    );
    // Nothing is known of one that took its process with it.
    let is_fatal = |file: &File| file.review.target.is_none();
    advise(
        &|file| is(Mark::Failed, file) && is_fatal(file),
        "file",
        "took too long, or ended the process. Fix the solver first, and try again.",
        &corpus("review"),
    );
    advise(
        &|file| is(Mark::Failed, file) && !is_kept(file) && !is_fatal(file),
        "new input",
        "failed. Keep the smallest as a regression before you fix the solver.",
        &corpus("add"),
    );
    advise(
        &|file| is(Mark::Unreadable, file),
        "file",
        "can't be read. Mend or remove each, and try again.",
        &corpus("review"),
    );
    advise(
        &|file| is(Mark::Unchecked, file),
        "file",
        "went unchecked, as no two solvers answered. Give more time, and keep what stays unchecked out of the corpus.",
        &corpus("review --timeout 600"),
    );
    advise(
        &File::lacks_a_cause,
        "regression",
        "without a cause that a person wrote. Say what the mistake was, on the file's third line.",
        "${EDITOR:-vi}",
    );
    if let Some(change) = results.change.as_ref().filter(|it| change::is_alarming(results, it)) {
        let text = "The change needs a second look: weigh the remarks on it.".into();
        let command = format!("git diff {} -- corpus", shell_word(change.revision.as_ref()));
        steps.push(NextStep { text, command });
    }
    steps
}
