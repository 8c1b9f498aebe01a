//! Maps of a user's tiles, to and from text.

use crate::tile_set::{FLOOR, GOAL, START};
use crate::{Map, TileSet};
use maze_diff::BadLine;
use maze_diff::grid::{Case, Count, Matrix, Parameters};

impl TileSet {
    /// The map that has a line of `text` for each row. White space round a row is passed over,
    /// unless it could be floor: if the map has no other, or if it evens out the rows.
    ///
    /// # Errors
    /// If the text is not just one valid map of these tiles.
    pub fn parse(&self, text: &str) -> Result<Map, BadLine> {
        match &self.cases(text)?[..] {
            [case] => Ok(self.map(case)),
            cases => Err(BadLine::new(1, format!("expected one map, not {}", cases.len()))),
        }
    }

    pub(crate) fn rows(&self, map: &Matrix) -> Vec<Vec<char>> {
        let mut rows = Vec::with_capacity(map.height());
        for cells in &map.rows {
            let row = rows.push_mut(Vec::with_capacity(cells.len()));
            for &cell in cells {
                row.push(self.symbol(cell));
            }
        }
        rows
    }

    pub(crate) fn text(&self, map: &Matrix) -> String {
        let mut text = String::with_capacity(map.area() + map.height());
        for row in &map.rows {
            for &cell in row {
                text.push(self.symbol(cell));
            }
            text.push('\n');
        }
        text
    }

    pub(crate) fn map(&self, case: &Case) -> Map {
        let start = case.map.position(START).expect("a valid map has a start");
        Map { rows: self.rows(&case.map), start, goal: case.map.position(GOAL) }
    }

    /// The maps of a text, with blank lines between them.
    pub(crate) fn cases(&self, text: &str) -> Result<Vec<Case>, BadLine> {
        let case = |rows: &[(u64, &str)]| {
            Ok(Case { map: self.grid(rows, true)?, parameters: Parameters::Nothing })
        };
        self.each_map(text, case)
    }

    /// The one map of a text that isn't blank. Any start and goal are floor.
    pub(crate) fn one_terrain(&self, text: &str) -> Result<Matrix, BadLine> {
        let mut maps = self.each_map(text, |rows| Ok((rows[0].0, self.terrain(rows)?)))?;
        match maps.get(1) {
            Some(&(line, _)) => {
                Err(BadLine::new(line, "rows follow a blank line, but a file holds one level"))
            }
            None => Ok(maps.remove(0).1),
        }
    }

    pub(crate) fn terrain(&self, rows: &[(u64, &str)]) -> Result<Matrix, BadLine> {
        let map = self.grid(rows, false)?;
        Ok(map.mapped(|cell| if cell == START || cell == GOAL { FLOOR } else { cell }))
    }

    /// Which tile a map has too many or too few of, if any. Its ends may be left out.
    pub(crate) fn miscount(&self, map: &Matrix, has_ends: bool) -> Option<String> {
        let counts = self.legend.tiles.iter().map(|tile| (tile.cell, tile.count));
        for (cell, count) in [(START, Count::One)].into_iter().chain(counts) {
            let found = map.count(cell);
            if !count.allows(found) && (has_ends || cell != START && cell != GOAL) {
                let due = if count == Count::Pair { "0 or 2" } else { "1" };
                return Some(format!("the map has {found} of {:?}, not {due}", self.symbol(cell)));
            }
        }
        None
    }

    fn each_map<T>(
        &self,
        text: &str,
        read: impl Fn(&[(u64, &str)]) -> Result<T, BadLine>,
    ) -> Result<Vec<T>, BadLine> {
        let text = text.trim_start_matches('\u{feff}');
        let lines: Vec<(u64, &str)> = (1..).zip(text.lines()).collect();
        let mut all = Vec::new();
        for lines in lines.split(|(_, line)| line.is_empty()) {
            let maps = lines.split(|(_, line)| line.trim().is_empty());
            for rows in maps.filter(|rows| !rows.is_empty()) {
                self.refuse_spaces_for_floor(lines, rows)?;
                all.push(read(rows)?);
            }
        }
        Ok(all)
    }

    /// The `lines` are the `rows` of a map, with any lines of spaces that touch them.
    fn refuse_spaces_for_floor(
        &self,
        lines: &[(u64, &str)],
        rows: &[(u64, &str)],
    ) -> Result<(), BadLine> {
        let floor = self.symbol(self.legend.floor);
        let has_floor = rows.iter().any(|(_, row)| row.contains(floor));
        let are_alike = |measure: fn(&str) -> usize| {
            rows.iter().all(|(_, row)| measure(row) == measure(rows[0].1))
        };
        let is_evened_out = are_alike(|row| row.chars().count())
            && !are_alike(|row| row.len() - row.trim_start().len());
        match lines.iter().find(|(_, line)| line.starts_with(' ') || line.ends_with(' ')) {
            Some(&(number, _)) if !has_floor || is_evened_out => Err(BadLine::new(
                number,
                format!(
                    "the spaces at its edge could be floor: write {floor:?} for them, or remove them"
                ),
            )),
            _ => Ok(()),
        }
    }

    fn grid(&self, lines: &[(u64, &str)], has_ends: bool) -> Result<Matrix, BadLine> {
        let mut map = Matrix::default();
        for &(number, line) in lines {
            let line = line.trim();
            let unknown =
                |symbol| BadLine::new(number, format!("{symbol:?} is not in the tile set"));
            let cells = line.chars().map(|symbol| self.cell(symbol).ok_or_else(|| unknown(symbol)));
            map.rows.push(cells.collect::<Result<Vec<u8>, _>>()?);
            if line.chars().count() != map.width() {
                let problem = format!("the row is not {} tiles long, as the first is", map.width());
                return Err(BadLine::new(number, problem));
            }
        }
        match self.miscount(&map, has_ends) {
            Some(problem) => Err(BadLine::new(lines[0].0, problem)),
            None => Ok(map),
        }
    }
}
