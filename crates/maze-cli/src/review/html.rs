//! A review as one page. It has no script, and loads nothing: its filters are radio buttons and CSS.

use super::change::{self, Remark};
use super::{File, Results};
use maud::{DOCTYPE, Markup, PreEscaped, html};
use maze_diff::inert::{inert, inert_line};
use maze_fuzz::corpus::change::CorpusChange;
use maze_fuzz::corpus::{Mark, Target};
use percent_encoding::{AsciiSet, CONTROLS, utf8_percent_encode};
use std::cmp::Reverse;

const POLICY: &str = "default-src 'none'; img-src data:; style-src 'unsafe-inline'";
const MARKS: [Mark; 4] = [Mark::Failed, Mark::Unreadable, Mark::Unchecked, Mark::Agreed];
/// What a `data:` URL can't hold as it is.
const RESERVED: &AsciiSet = &CONTROLS.add(b'#').add(b'%');

pub fn page(results: &Results) -> String {
    let mut files: Vec<_> = results.files.iter().collect();
    files.sort_by_cached_key(|file| {
        let review = &file.review;
        (Reverse(review.mark), results.change_of(file).is_none(), review.record.is_none())
    });
    let targets: Vec<_> = Target::all().map(|target| target.name().to_owned()).collect();
    let verdicts = MARKS.map(|mark| mark.to_string());
    let hiding = |name: &String| {
        format!("form:has(#{name}:checked) + main .file:not(.{name}) {{ display: none }}\n")
    };
    let filters: String = targets.iter().chain(&verdicts).map(hiding).collect();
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
                @if let Some(change) = &results.change { (of_change(results, change)) }
                h2 { "Files" }
                form { (filter("Verdict", &verdicts)) (filter("Target", &targets)) }
                main { @for file in files { (of_file(results, file)) } }
            }
        }
    };
    page.into_string()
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

fn of_file(results: &Results, file: &File) -> Markup {
    let File { path, review, drawing, svg } = file;
    let target = review.target.as_deref().unwrap_or_default();
    let fate = results.change_of(file).map(|change| change.fate);
    let is_open = review.failure.is_some() || fate.is_some() && review.record.is_some();
    let cause = review.failure.as_ref().map(|failure| &failure.cause);
    let cause = cause.or(review.record.as_ref().map(|record| &record.cause));
    html! {
        details class={ "file " (review.mark) " " (target) } open[is_open] {
            summary {
                b { (review.mark) } " " code { (inert_line(&path.to_string_lossy())) }
                @if let Some(fate) = fate { " " mark { (fate) } }
                @if let Some(cause) = cause { span { (inert_line(cause)) } }
            }
            @if let Some(failure) = &review.failure {
                dl {
                    @if !failure.blame.is_empty() {
                        dt { "It passes without" } dd { (failure.blame.join(" or ")) }
                    }
                    @if !failure.near_inputs.is_empty() { dt { "Near inputs" } }
                    @for near in &failure.near_inputs { dd { (inert_line(near)) } }
                }
            }
            div {
                @if !svg.is_empty() {
                    img loading="lazy" alt="The maze, with a best route"
                        src={ "data:image/svg+xml," (utf8_percent_encode(svg, RESERVED)) };
                } @else if !drawing.is_empty() {
                    pre.drawing { (anstream::adapter::strip_str(drawing)) }
                }
                @if !review.input.is_empty() { pre { (inert(&review.input)) } }
            }
            @if !review.details.is_empty() {
                details { summary { "The whole report" } pre { (inert(&review.details)) } }
            }
        }
    }
}
