//! One file's part of the page.

use super::{Figure, File};
use maud::{Markup, html};
use maze_diff::inert::{inert, inert_line};
use maze_fuzz::corpus::change::Fate;
use maze_fuzz::corpus::{FailureDetails, Mark, Reviewed};
use percent_encoding::{AsciiSet, CONTROLS, utf8_percent_encode};

/// What a `data:` URL can't hold as it is.
const RESERVED: &AsciiSet = &CONTROLS.add(b'#').add(b'%');

pub fn details(file: &File, fate: Option<Fate>, is_open: bool) -> Markup {
    let File { path, review, figure, .. } = file;
    let cause = review.failure.as_ref().map(|failure| &failure.cause);
    let cause = cause.or(review.record.as_ref().map(|record| &record.cause));
    html! {
        details.file open[is_open] {
            summary {
                b { (review.mark) } " " code { (inert_line(&path.to_string_lossy())) }
                @if let Some(fate) = fate { " " mark { (fate) } }
                @if file.lacks_a_cause() { " " mark { "no cause written" } }
                @if let Some(cause) = cause { span { (inert_line(cause)) } }
            }
            dl {
                @if let Some(failure) = &review.failure { (of_failure(review, failure)) }
                @if let Some(maze) = &review.maze {
                    dt { "Tried under" } dd { code { (inert_line(&maze.tried_under)) } }
                }
            }
            @if let Some(figure) = figure { (of_figure(figure)) }
            (input(review))
            @if !review.details.is_empty() {
                details { summary { "The whole report" } pre { (inert(&review.details)) } }
            }
        }
    }
}

fn of_failure(review: &Reviewed, failure: &FailureDetails) -> Markup {
    html! {
        @if let Some(expected) = &failure.expected { dt.right { "Right answer" } dd { (inert_line(expected)) } }
        @if let Some(got) = &failure.got { dt.wrong { "Wrong" } dd { (inert_line(got)) } }
        @if let Some(record) = review.record.as_ref().filter(|record| record.is_written) {
            dt { "Kept because" } dd { (inert_line(&record.cause)) }
        }
        @if !failure.blame.is_empty() { dt { "Passes without" } dd { (failure.blame.join(" or ")) } }
        @if !failure.near_inputs.is_empty() {
            dt { "Near inputs" }
            dd { @for near in &failure.near_inputs { p { "It is " (inert_line(near)) "." } } }
        }
    }
}

fn of_figure(Figure { answer, panels, legend }: &Figure) -> Markup {
    html! {
        h4 { "The right answer, drawn" }
        p { (answer) }
        div.panels {
            @for (caption, svg) in panels {
                figure {
                    figcaption { (caption) }
                    img loading="lazy" alt="The maze, with a right route"
                        src={ "data:image/svg+xml," (utf8_percent_encode(svg, RESERVED)) };
                }
            }
        }
        p.faint { (legend) }
    }
}

fn input(review: &Reviewed) -> Markup {
    html! {
        @if let (Some(maze), Some(target)) = (&review.maze, &review.target) {
            h4 { (maze.label) }
            p.faint { "Select it with one tap, and paste it into " code { "maze solve " (target) } "." }
            pre.copy { (inert(&maze.text)) }
        } @else if !review.input.is_empty() {
            h4 { @if review.mark == Mark::Failed { "The bytes that fail" } @else { "The bytes" } ", escaped" }
            pre { (inert(&review.input)) }
        }
    }
}
