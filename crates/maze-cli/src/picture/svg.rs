//! Pictures as one standalone SVG. All of its text is ours, or a validated cell.

use super::panels::{Panel, Picture, Thing};
use maze_diff::grid::Position;

pub const MOST_SIDE: usize = 300;
const CELL: usize = 22;
const MARGIN: usize = 16;
const LINE: usize = 20;
/// Roughly the width of a character of running text.
const CHARACTER: usize = 8;
const PAGE_WIDTH: usize = 900;

const STYLE: &str = "text{font:14px sans-serif;fill:#1f2933}\
.mark{font:bold 14px monospace;text-anchor:middle}.light{fill:#fff}\
.number{font:10px sans-serif;text-anchor:middle;fill:#616e7c}.lost{fill:#616e7c}\
.route{fill:none;stroke:#1c7ed6;stroke-width:4;stroke-linecap:round;stroke-linejoin:round}";

pub fn draw(pictures: &[Picture]) -> String {
    let mut page = Page { body: String::new(), right: 0, top: MARGIN };
    for picture in pictures {
        for line in picture.summary().iter() {
            page.line(line);
        }
        page.panels(picture);
    }
    page.line(&legend(pictures.iter().any(|picture| picture.puzzle.legend.breaks_walls())));
    document(page.right + MARGIN, page.top + MARGIN, &page.body)
}

/// With no words, so that it is no wider than its map.
pub fn panel_alone(picture: &Picture, index: usize) -> String {
    let body = format!(
        "<g transform='translate({CELL} {MARGIN})'>{}</g>",
        map(picture, &picture.panels[index])
    );
    document((picture.map.width() + 1) * CELL + 2, picture.map.height() * CELL + MARGIN + 2, &body)
}

pub fn legend(breaks_walls: bool) -> String {
    let things = if breaks_walls {
        "orange X: broken wall, * goal"
    } else {
        "yellow: key, red: locked door, green: open door"
    };
    format!("@ walker, blue: route, {things}, grey: out of reach")
}

fn document(width: usize, height: usize, body: &str) -> String {
    format!(
        "<svg xmlns='http://www.w3.org/2000/svg' width='{width}' height='{height}' viewBox='0 0 {width} {height}'>\n\
         <style>{STYLE}</style>\n<rect width='100%' height='100%' fill='#fff'/>\n{body}</svg>\n"
    )
}

fn map(picture: &Picture, panel: &Panel) -> String {
    numbers(picture) + &ground(picture, panel) + &route(panel) + &things(picture, panel)
}

struct Page {
    body: String,
    right: usize,
    top: usize,
}

impl Page {
    fn line(&mut self, text: &str) {
        self.top += LINE;
        self.body += &format!("<text x='{MARGIN}' y='{}'>{text}</text>\n", self.top - 5);
        self.right = self.right.max(MARGIN + text.len() * CHARACTER);
    }

    fn panels(&mut self, picture: &Picture) {
        let captions: Vec<_> =
            (0..picture.panels.len()).map(|index| picture.caption(index)).collect();
        let widest = captions
            .iter()
            .map(|caption| caption.len() * CHARACTER)
            .fold(picture.map.width() * CELL, usize::max);
        // A row and a column of numbers stand before each map.
        let width = widest + CELL + MARGIN;
        let height = picture.map.height() * CELL + 3 * LINE;
        let across = (PAGE_WIDTH / width).max(1);
        for (index, (panel, caption)) in picture.panels.iter().zip(captions).enumerate() {
            let x = MARGIN + CELL + index % across * width;
            let y = self.top + index / across * height + 5 * LINE / 2;
            self.body +=
                &format!("<g transform='translate({x} {y})'>\n<text y='-21'>{caption}</text>\n");
            self.body += &(map(picture, panel) + "</g>\n");
            self.right = self.right.max(x + widest);
        }
        self.top += picture.panels.len().div_ceil(across) * height + MARGIN / 2;
    }
}

fn centre((row, column): Position) -> (usize, usize) {
    (column * CELL + CELL / 2, row * CELL + CELL / 2)
}

fn numbers(picture: &Picture) -> String {
    let height = picture.map.height();
    let width = picture.map.width();
    let text = |x: isize, y: isize, number| {
        format!("<text class='number' x='{x}' y='{y}'>{number}</text>")
    };
    let middle = |line| centre((line, line)).0 as isize;
    let columns =
        (0..width).filter_map(|at| Some(text(middle(at), -5, picture.number(at, width)?)));
    let rows =
        (0..height).filter_map(|at| Some(text(-11, middle(at) + 4, picture.number(at, height)?)));
    columns.chain(rows).collect::<String>() + "\n"
}

/// Floor, walls and what is out of reach, as one path of runs for each colour.
fn ground(picture: &Picture, panel: &Panel) -> String {
    const FILLS: [&str; 4] = ["none", "#f4f1ea", "#b9bec6", "#323f4b"];
    let mut paths = FILLS.map(|_| String::new());
    for row in 0..picture.map.height() {
        let fill = |column| match picture.thing(panel, (row, column)) {
            _ if picture.map[(row, column)] == b' ' => 0,
            Thing::Wall => 3,
            _ => 1 + usize::from(!picture.is_in_reach((row, column))),
        };
        let fills = (0..picture.map.width()).map(fill).collect::<Vec<_>>();
        let mut x = 0;
        for run in fills.chunk_by(usize::eq) {
            let length = run.len() * CELL;
            paths[run[0]] += &format!("M{x} {}h{length}v{CELL}h-{length}z", row * CELL);
            x += length;
        }
    }
    let painted = FILLS.iter().zip(paths).skip(1).filter(|(_, path)| !path.is_empty());
    painted
        .map(|(fill, path)| {
            format!("<path fill='{fill}' shape-rendering='crispEdges' d='{path}'/>\n")
        })
        .collect()
}

fn route(panel: &Panel) -> String {
    let mut path = String::new();
    let mut pen = None;
    for &(from, to) in &panel.steps {
        let (x, y) = centre(from);
        let (to_x, to_y) = centre(to);
        if pen.replace(to) != Some(from) {
            path += &format!("M{x} {y}");
        }
        path += &format!("L{to_x} {to_y}");
    }
    if path.is_empty() { path } else { format!("<path class='route' d='{path}'/>\n") }
}

fn things(picture: &Picture, panel: &Panel) -> String {
    let thing = |place| {
        let (mark, fill, is_round, ink) = match picture.thing(panel, place) {
            Thing::Walker => ('@', "#1c7ed6", true, " light"),
            Thing::Prize(mark) | Thing::Key(mark) if !picture.is_in_reach(place) => {
                (mark, "#dfe2e6", true, " lost")
            }
            Thing::Prize(mark) => (mark, "#862e9c", true, " light"),
            Thing::Key(letter) => (letter, "#ffd43b", true, ""),
            Thing::Door { letter, is_open: true } => (letter, "#8ce99a", false, ""),
            Thing::Door { letter, is_open: false } => (letter, "#c92a2a", false, " light"),
            Thing::Wall if panel.stepped_on.contains(&place) => ('X', "#ff922b", false, ""),
            _ => return None,
        };
        let (x, y) = centre(place);
        let side = CELL - 4;
        let left = x - side / 2;
        let top = y - side / 2;
        let corner = if is_round { side / 2 } else { 2 };
        Some(format!(
            "<rect x='{left}' y='{top}' width='{side}' height='{side}' rx='{corner}' fill='{fill}'/>\
             <text class='mark{ink}' x='{x}' y='{}'>{mark}</text>\n",
            y + 5
        ))
    };
    picture.map.places().filter_map(thing).collect()
}
