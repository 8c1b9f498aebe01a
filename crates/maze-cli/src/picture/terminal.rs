//! A picture in characters, two to a cell. Colour only repeats what the shapes say.

use super::panels::{Panel, Picture, Thing};
use anstyle::{AnsiColor, Style};
use maze_diff::grid::{Matrix, Position};

/// The judges' largest `heist` map fits.
pub const MOST_SIDE: usize = 100;
const GAP: usize = 3;
const FAINT: Style = Style::new().dimmed();

const UP: u8 = 1;
const DOWN: u8 = 2;
const LEFT: u8 = 4;
const RIGHT: u8 = 8;
const TRAILS: [char; 16] =
    ['·', '╵', '╷', '│', '╴', '┘', '┐', '┤', '╶', '└', '┌', '├', '─', '┴', '┬', '┼'];

/// The words, and the panels side by side as far as they fit in `columns`.
pub fn draw(picture: &Picture, columns: usize) -> String {
    let mut text = picture.summary().join("\n") + "\n";
    let captions: Vec<_> = (0..picture.panels.len()).map(|index| picture.caption(index)).collect();
    let gutter = (picture.case.map.height() - 1).to_string().len() + 1;
    let drawn = gutter + 2 * picture.map.width();
    let width = captions.iter().map(String::len).fold(drawn, usize::max) + GAP;
    let across = ((columns + GAP) / width).max(1);
    for (panels, captions) in picture.panels.chunks(across).zip(captions.chunks(across)) {
        let mut lines =
            vec![captions.iter().map(|caption| format!("{caption:width$}")).collect::<String>()];
        lines.extend(column_numbers(picture).map(|numbers| {
            format!(
                "{:gutter$}{FAINT}{}{FAINT:#}{}",
                "",
                numbers.trim_end(),
                " ".repeat(width - gutter - numbers.trim_end().len())
            )
            .repeat(panels.len())
        }));
        let trails: Vec<_> = panels.iter().map(|panel| trail(picture, panel)).collect();
        lines.extend((0..picture.map.height()).map(|row| {
            let line = |(panel, trail): (&Panel, &Matrix)| {
                let cells = (0..picture.map.width())
                    .map(|column| cell(picture, panel, (row, column), trail[(row, column)]));
                let number = picture.number(row, picture.map.height());
                let number = number.map_or(" ".repeat(gutter), |row| {
                    format!("{FAINT}{row:>0$}{FAINT:#} ", gutter - 1)
                });
                number + &cells.collect::<String>() + &" ".repeat(width - drawn)
            };
            panels.iter().zip(&trails).map(line).collect()
        }));
        // An empty caption, or an empty row of outside, would only add to the gap.
        lines.retain(|line| !line.trim().is_empty());
        text += "\n";
        for line in lines.iter() {
            text += &format!("{}\n", line.trim_end());
        }
    }
    text
}

/// A line of the tens, if there are any, and one of the units.
fn column_numbers(picture: &Picture) -> impl Iterator<Item = String> {
    let width = picture.map.width();
    let line = move |place: usize| {
        let digit = |column| match picture.number(column, width) {
            Some(number) if place == 1 || number > 0 && number % place == 0 => {
                format!("{} ", number / place % 10)
            }
            _ => "  ".into(),
        };
        (0..width).map(digit).collect()
    };
    [10, 1].into_iter().filter(|&place| place == 1 || place < picture.case.map.width()).map(line)
}

/// What the marks mean.
pub fn legend(picture: &Picture) -> String {
    let more = if picture.puzzle.legend.breaks_walls() { "   X broken wall   * goal" } else { "" };
    format!("@ walker   ─ route   ██ wall   ░░ out of reach{more}\n")
}

/// For each cell, the sides by which the route enters or leaves it.
fn trail(picture: &Picture, panel: &Panel) -> Matrix {
    let mut trail = Matrix::filled(picture.map.height(), picture.map.width(), 0);
    for &(from, to) in &panel.steps {
        let first = from.min(to);
        let second = from.max(to);
        trail[first] |= if from.0 == to.0 { RIGHT } else { DOWN };
        trail[second] |= if from.0 == to.0 { LEFT } else { UP };
    }
    trail
}

fn cell(picture: &Picture, panel: &Panel, place: Position, sides: u8) -> String {
    let colour = |colour: AnsiColor| Style::new().fg_color(Some(colour.into()));
    let route = colour(AnsiColor::Cyan);
    let faint = FAINT;
    let thing = picture.thing(panel, place);
    let is_lost = !picture.is_in_reach(place);
    let first = match thing {
        Thing::Wall if sides != 0 => ('X', colour(AnsiColor::Red).bold()),
        Thing::Wall => return format!("{faint}██{faint:#}"),
        Thing::Walker => ('@', route.bold()),
        Thing::Prize(mark) | Thing::Key(mark) if is_lost => (mark, faint),
        Thing::Prize(mark) => (mark, colour(AnsiColor::Magenta).bold()),
        Thing::Key(letter) => (letter, colour(AnsiColor::Yellow).bold()),
        Thing::Door { letter, is_open } => {
            (letter, colour(if is_open { AnsiColor::Green } else { AnsiColor::Red }).bold())
        }
        _ if sides != 0 => (TRAILS[usize::from(sides)], route),
        _ if is_lost => ('░', faint),
        Thing::Floor => ('·', faint),
        Thing::Outside => (' ', Style::new()),
    };
    let second = match sides & RIGHT {
        RIGHT => ('─', route),
        _ if is_lost => ('░', faint),
        _ => (' ', Style::new()),
    };
    [first, second].map(|(mark, style)| format!("{style}{mark}{style:#}")).concat()
}
