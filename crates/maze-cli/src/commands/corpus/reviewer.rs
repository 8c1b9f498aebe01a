//! Reviews files on every core, and draws their mazes.

use super::{Decoding, isolated};
use crate::exit::CommandError;
use crate::parallel;
use crate::picture::{Picture, svg, terminal};
use crate::review::{Figure, File};
use crate::status::StatusLine;
use clap::ValueEnum;
use maze_core::Options;
use maze_core::tuning::{Role, Switch};
use maze_diff::{Deadline, catch};
use maze_fuzz::corpus::{FuzzInput, Mark, MazeToDraw, Reviewed};
use maze_fuzz::{Checker, read_and_drop, reading_allowance};
use maze_puzzles::Problem;
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::time::{Duration, Instant};

/// The fuzzer calls an input slow at ten seconds, and runs some ten times slower than this.
const SLOW: Duration = Duration::from_secs(1);
/// A route that takes longer to find is not drawn.
const MOST_WORK_FOR_A_ROUTE: u64 = 1 << 22;
/// A failure is drawn for this width, as the process that draws it has no terminal.
const COLUMNS: usize = 96;
/// One bug may fail many files, so each gets little room.
const MOST_PANELS: usize = 3;
/// An entry that agrees is drawn up to this size, which keeps a page to a few megabytes.
const MOST_ROUTINE_CELLS: usize = 250;

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Pictures {
    /// For the terminal.
    OfFailures,
    /// For a page too.
    All,
}

pub struct Reviewer<'a> {
    pub decoding: &'a Decoding,
    pub timeout: Duration,
    /// Whether a file that passes has details too.
    pub is_shown: bool,
    pub pictures: Pictures,
}

impl Reviewer<'_> {
    /// The files that were reviewed, in order, and whether those are all.
    pub fn review_all(&self, paths: &[PathBuf]) -> (Vec<File>, Result<(), CommandError>) {
        #[cfg(unix)]
        if let Err(error) = crate::exit::stop_flag() {
            return (Vec::new(), Err(error));
        }
        let flags = self.flags();
        let status = StatusLine::new();
        let todo = Mutex::new(paths.iter().enumerate());
        let done = Mutex::new(Vec::new());
        // Each core takes the next file as soon as it is free, so that a slow one holds up no other.
        let next = || todo.lock().expect("nothing panics with it").next();
        let work = |_core| {
            while let Some((index, path)) = next() {
                // Only this process has the standard input.
                let file = if path == "-" {
                    self.review_here(path, drop)
                } else {
                    isolated::review(path, &flags, self.timeout)?
                };
                let mut done = done.lock().expect("nothing panics with it");
                done.push((index, file));
                status.show(|| format!("{} of {} files", done.len(), paths.len()));
            }
            Ok(())
        };
        let ended = parallel::in_order(None, 0..parallel::cores(), parallel::alone, work, |it| it);
        let mut done = done.into_inner().expect("nothing panics with it");
        done.sort_by_key(|&(index, _)| index);
        (done.into_iter().map(|(_, file)| file).collect(), ended)
    }

    /// What another process needs to review a file as this one would.
    fn flags(&self) -> Vec<String> {
        let pictures = self.pictures.to_possible_value().expect("none is hidden");
        let mut flags = vec![
            format!("--in-process={}", pictures.get_name()),
            format!("--timeout={}", self.timeout.as_secs_f64()),
        ];
        flags.extend(self.decoding.flags());
        if self.is_shown {
            flags.push("--show".into());
        }
        flags
    }

    /// `so_far` gets what stands if the review is cut short.
    pub fn review_here(&self, path: &Path, mut so_far: impl FnMut(File)) -> File {
        let mut file = File::new(path, self.check(path, |review| so_far(File::new(path, review))));
        let has_failed = file.review.mark == Mark::Failed;
        let subject = file.review.subject.take();
        let subject = subject.filter(|_| has_failed || self.pictures == Pictures::All);
        // There may be thousands of entries that pass.
        let is_routine = !has_failed && file.review.record.is_none();
        let subject = subject.filter(|it| !is_routine || it.case.map.area() <= MOST_ROUTINE_CELLS);
        let Some(mut picture) = subject.and_then(picture) else { return file };
        picture.merge_panels(if is_routine { 1 } else { MOST_PANELS });
        if has_failed {
            file.drawing = terminal::draw(&picture, COLUMNS);
        }
        if self.pictures == Pictures::All {
            let panel = |index| (picture.caption(index), svg::panel_alone(&picture, index));
            file.figure = Some(Figure {
                answer: picture.summary().join(" "),
                panels: (0..picture.panels.len()).map(panel).collect(),
                legend: svg::legend(picture.puzzle.legend.breaks_walls()),
            });
        }
        file
    }

    fn check(&self, path: &Path, so_far: impl FnMut(Reviewed)) -> Reviewed {
        let stored = match self.decoding.open(path) {
            Ok(stored) => stored,
            Err(problem) => return Reviewed::bare(Mark::Unreadable, problem.to_string()),
        };
        let input = &stored.input;
        let began = Instant::now();
        if let FuzzInput::Bytes(bytes) = input {
            isolated::within_memory(reading_allowance(bytes), || read_and_drop(bytes));
        }
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        if (name.starts_with("timeout-") || name.starts_with("slow-unit-"))
            && Checker::FUZZ.check_any(input).is_ok()
            && began.elapsed() > SLOW
        {
            let details = format!("it is slow: {:.1?}\n\n{}", began.elapsed(), input.text());
            return Reviewed::bare(Mark::Failed, details);
        }
        let most = self.decoding.planted.in_checker(Checker::FULL);
        Reviewed::of(&stored, most, self.is_shown, Deadline::after(self.timeout / 3), so_far)
    }
}

/// The route comes from the solver that may be at fault, so the oracle's checker must follow it to the right answer.
fn picture(MazeToDraw { puzzle, case, tuning, answer }: MazeToDraw) -> Option<Picture> {
    if case.map.height().max(case.map.width()) > terminal::MOST_SIDE {
        return None;
    }
    let maze = (puzzle.build)(&case).ok()?;
    let draw = |tuning| {
        let options = Options::new().tuning(tuning).max_work(MOST_WORK_FOR_A_ROUTE);
        let solved = maze.solve_with_route(&options).ok()?;
        let is_legal = solved
            .as_ref()
            .is_none_or(|(moves, route)| puzzle.replay_route(&case, route).ok() == Some(*moves));
        let moves = solved.as_ref().map(|(moves, _)| *moves);
        let is_right = is_legal && answer.is_none_or(|answer| answer == moves);
        is_right.then(|| Picture::of_solved(Problem::of(puzzle), &*maze, solved))
    };
    let without = |role| {
        let switches = Switch::of(puzzle.name).filter(|switch| switch.role() == role);
        switches.fold(tuning, |tuning, switch| tuning.force(switch, false))
    };
    let tunings = [tuning, without(Role::Pruning), without(Role::Engine)];
    tunings.into_iter().find_map(|tuning| catch(|| draw(tuning)).ok()?)
}
