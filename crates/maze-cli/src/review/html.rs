//! A review as one page. It has no script, and loads nothing: its filters are radio buttons and CSS.

use super::advice::{NextStep, next_steps};
use super::change::{self, Remark};
use super::{File, Results, html_file};
use crate::status::counted;
use maud::{DOCTYPE, Markup, PreEscaped, html};
use maze_diff::inert::inert_line;
use maze_fuzz::corpus::change::CorpusChange;
use maze_fuzz::corpus::{Mark, Target};
use std::cmp::Reverse;

const POLICY: &str = "default-src 'none'; img-src data:; style-src 'unsafe-inline'";
const MARKS: [Mark; 4] = [Mark::Failed, Mark::Unreadable, Mark::Unchecked, Mark::Agreed];

/// Files of one verdict and target. Failures also share what went wrong.
struct Group<'a> {
    title: String,
    files: Vec<&'a File>,
}

pub fn page(results: &Results) -> String {
    let targets: Vec<_> = Target::all().map(|target| target.name().to_owned()).collect();
    let verdicts = MARKS.map(|mark| mark.to_string());
    let hiding = |name: &String, shown: &str| {
        format!("form:has(#{name}:checked) + main > section:not({shown}) {{ display: none }}\n")
    };
    let mut filters: String =
        verdicts.iter().map(|name| hiding(name, &format!(".{name}"))).collect();
    // A file whose target can't be told may be of any.
    filters.extend(targets.iter().map(|name| hiding(name, &format!(".{name}, .any-target"))));
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta http-equiv="Content-Security-Policy" content=(POLICY);
                title { "Corpus review" }
                style { (PreEscaped(include_str!("page.css"))) (PreEscaped(filters)) }
            }
            body {
                h1 { "Corpus review" }
                p { (inert_line(&results.lack_of_change().unwrap_or_else(|| results.counts()))) }
                @if let Some(doubt) = results.doubt() { p.alarming { (inert_line(&doubt)) } }
                (advice(results))
                @if let Some(change) = &results.change { (of_change(results, change)) }
                h2 { "Files" }
                form { (filter("Verdict", &verdicts)) (filter("Target", &targets)) }
                main { @for group in groups(results) { (of_group(results, &group)) } }
            }
        }
    };
    page.into_string()
}

fn advice(results: &Results) -> Markup {
    let mut steps = next_steps(results);
    if steps.is_empty() {
        let text = "No file needs mending. To look for more failures, fuzz.".into();
        steps.push(NextStep { text, command: "fuzz/run all 300".into() });
    }
    html! {
        h2 { "What to do next" }
        ul.next { @for step in steps { li { (step.text) code.copy { (inert_line(&step.command)) } } } }
    }
}

/// The worst come first. In each the smallest file leads, or among those that agree, what has changed.
fn groups(results: &Results) -> Vec<Group<'_>> {
    let title = |file: &File| {
        let what = match (&file.review.failure, file.review.mark) {
            (Some(failure), Mark::Failed) => &failure.kind,
            (_, Mark::Unreadable) => "can't be read",
            (_, Mark::Unchecked) => "no two solvers answered",
            _ if file.review.record.is_some() => "regressions that agree",
            _ => "entries that agree",
        };
        file.review.target.as_ref().map_or(what.into(), |target| format!("{target}: {what}"))
    };
    let mut files = Vec::from_iter(&results.files);
    files.sort_by_cached_key(|file| {
        let is_routine = file.review.mark == Mark::Agreed
            && results.change_of(file).is_none()
            && !file.lacks_a_cause();
        let is_routine_entry = is_routine && file.review.record.is_none();
        (Reverse(file.review.mark), is_routine, is_routine_entry, file.size())
    });
    let mut groups = Vec::<Group<'_>>::new();
    for file in files {
        let title = title(file);
        match groups.iter_mut().find(|group| group.title == title) {
            Some(group) => group.files.push(file),
            None => groups.push(Group { title, files: vec![file] }),
        }
    }
    groups
}

fn of_group(results: &Results, Group { title, files }: &Group<'_>) -> Markup {
    let first = &files[0].review;
    html! {
        section class={ (first.mark) " " (first.target.as_deref().unwrap_or("any-target")) } {
            h3 { (inert_line(title)) " " small { (counted(files.len() as u64, "file")) } }
            @for (index, file) in files.iter().enumerate() {
                @let fate = results.change_of(file).map(|change| change.fate);
                @let is_open = index == 0 && first.mark == Mark::Failed || fate.is_some() && file.review.record.is_some();
                (html_file::details(file, fate, is_open))
            }
        }
    }
}

fn filter(title: &str, names: &[String]) -> Markup {
    html! {
        fieldset {
            legend { (title) }
            label { input type="radio" name=(title) checked; "all" }
            @for name in names { label { input type="radio" name=(title) id=(name); (name) } }
        }
    }
}

fn of_change(results: &Results, change: &CorpusChange) -> Markup {
    let revision = &change.revision;
    let regressions: Vec<_> = change.files.iter().filter(|file| file.is_regression).collect();
    html! {
        @if !regressions.is_empty() {
            h2 { "Regressions since " (inert_line(revision)) }
            @for file in regressions {
                p { (file.fate) " " code { (inert_line(&file.path.to_string_lossy())) } }
                (list(change::remarks(results, revision, file)))
            }
        }
        @if !change.entries.is_empty() {
            h2 { "Entries since " (inert_line(revision)) }
            (list(change.entries.iter().map(change::of_entries).collect()))
            details {
                summary { "Confirmed answers for each engine and rule" }
                table {
                    tr { th { "Engine or rule" } th { "Before" } th { "After" } th { "Gain" } }
                    @for (switch, before, after) in change::confirmed(change) {
                        tr { td { (switch) } td { (before) } td { (after) } td { (change::gain(before, after)) } }
                    }
                }
            }
        }
    }
}

fn list(remarks: Vec<Remark>) -> Markup {
    html! { ul { @for it in remarks { li.alarming[it.is_alarming] { (inert_line(&it.text)) } } } }
}
