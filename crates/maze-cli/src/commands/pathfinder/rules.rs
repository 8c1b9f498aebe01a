//! The flags that state the rules, both ways.

use crate::exit::{CommandError, usage};
use clap::ValueEnum;
use maze_diff::inert::is_inert;
use maze_games::reply::Standard;
use maze_games::{Corners, Hex, OnAWall};
use maze_stress::pathfinder::{PathRules, StepRule};
use std::f64::consts::SQRT_2;

const CORNERS: [(&str, Corners); 3] =
    [("uncut", Corners::Uncut), ("cut", Corners::Cut), ("squeezed", Corners::Squeezed)];
const LAYOUTS: [(&str, Hex); 5] = [
    ("odd-rows", Hex::OddRows),
    ("even-rows", Hex::EvenRows),
    ("odd-columns", Hex::OddColumns),
    ("even-columns", Hex::EvenColumns),
    ("axial", Hex::Axial),
];
const ON_A_WALL: [(&str, OnAWall); 4] = [
    ("anything", OnAWall::Anything),
    ("no-way", OnAWall::NoWay),
    ("step-off", OnAWall::StepOff),
    ("as-floor", OnAWall::AsFloor),
];
/// A tile set has room for no more.
const MOST_TERRAINS: usize = 128;

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum MovesFlag {
    #[value(name = "4")]
    Four,
    #[value(name = "8")]
    Eight,
    Hex,
}

#[derive(clap::Args)]
pub struct RuleFlags {
    /// Up, down, left and right; the diagonals too; or to the six hexes round a hex
    #[arg(long)]
    moves: MovesFlag,
    /// Whether a diagonal step may pass no wall, one, or squeeze between two [default: uncut]
    #[arg(long, value_parser = one_of(&CORNERS))]
    corners: Option<Corners>,
    /// What a diagonal step costs, where a straight one costs 1 [default: the square root of 2]
    #[arg(long, value_name = "COST", value_parser = cost)]
    diagonal: Option<f64>,
    /// Which lines of hexes lie half a cell right or down [default: odd-rows]
    #[arg(long, value_name = "LAYOUT", value_parser = one_of(&LAYOUTS))]
    hex: Option<Hex>,
    /// A tile that costs so many times as much to step onto; give it once for each
    #[arg(long, value_name = "TILE=COST", value_parser = terrain, allow_hyphen_values = true)]
    terrain: Vec<(char, f64)>,
    /// A path need only be legal, and not the cheapest
    #[arg(long)]
    any_path: bool,
    /// What must happen when a start or a goal is on a wall
    #[arg(long, value_name = "RULE", default_value = "anything", value_parser = one_of(&ON_A_WALL))]
    on_a_wall: OnAWall,
}

fn one_of<T: Copy + Send + Sync>(
    values: &'static [(&str, T)],
) -> impl clap::builder::TypedValueParser<Value = T> {
    use clap::builder::{PossibleValuesParser, TypedValueParser};
    PossibleValuesParser::new(values.iter().map(|(name, _)| name))
        .try_map(|name| values.iter().find(|it| it.0 == name).map(|it| it.1).ok_or("no such value"))
}

fn name<T: PartialEq>(values: &[(&'static str, T)], value: T) -> &'static str {
    values.iter().find(|it| it.1 == value).expect("each value has a name").0
}

fn cost(text: &str) -> Result<f64, &'static str> {
    text.parse()
        .ok()
        .filter(|cost| (0.0..1e12).contains(cost))
        .ok_or("expected a cost, such as 1.5")
}

fn terrain(text: &str) -> Result<(char, f64), &'static str> {
    let (tile, times) =
        text.rsplit_once('=').ok_or("expected a tile and its cost, such as '~=3'")?;
    let is_free = |&tile: &char| is_inert(tile) && !tile.is_whitespace() && !".#SG".contains(tile);
    let tile = tile
        .parse()
        .ok()
        .filter(is_free)
        .ok_or("a tile is one visible character, other than . # S and G")?;
    Ok((tile, cost(times)?))
}

impl RuleFlags {
    pub fn rules(&self) -> Result<PathRules, CommandError> {
        if self.moves != MovesFlag::Eight && (self.corners.is_some() || self.diagonal.is_some()) {
            return usage("--corners and --diagonal are only for --moves 8");
        }
        if self.moves != MovesFlag::Hex && self.hex.is_some() {
            return usage("--hex is only for --moves hex");
        }
        let tiles: std::collections::HashSet<_> =
            self.terrain.iter().map(|(tile, _)| tile).collect();
        if tiles.len() < self.terrain.len() || tiles.len() > MOST_TERRAINS {
            return usage(format!("--terrain takes each tile once, and at most {MOST_TERRAINS}"));
        }
        let grid = match self.moves {
            MovesFlag::Four => StepRule::Four,
            MovesFlag::Eight => StepRule::Eight(
                self.corners.unwrap_or(Corners::Uncut),
                self.diagonal.unwrap_or(SQRT_2),
            ),
            MovesFlag::Hex => StepRule::Six(self.hex.unwrap_or(Hex::OddRows)),
        };
        let standard = Standard {
            takes_any_path: self.any_path,
            on_a_wall: self.on_a_wall,
            ..Standard::default()
        };
        Ok(PathRules { grid, terrain: self.terrain.clone(), standard })
    }
}

/// The flags that turn the `old` rules into the `new` ones.
pub fn changed_flags(old: &PathRules, new: &PathRules) -> String {
    let mut flags = Vec::new();
    match (old.grid, new.grid) {
        (old, new) if old == new => {}
        (_, StepRule::Four) => flags.push("--moves 4".into()),
        (_, StepRule::Six(layout)) => flags.push(format!("--hex {}", name(&LAYOUTS, layout))),
        (old, StepRule::Eight(corners, diagonal)) => {
            let (old_corners, old_diagonal) = match old {
                StepRule::Eight(corners, diagonal) => (Some(corners), diagonal),
                _ => (None, SQRT_2),
            };
            flags.extend(old_corners.is_none().then(|| "--moves 8".into()));
            flags.extend(
                (old_corners != Some(corners))
                    .then(|| format!("--corners {}", name(&CORNERS, corners))),
            );
            flags.extend((old_diagonal != diagonal).then(|| format!("--diagonal {diagonal}")));
        }
    }
    if new.standard.takes_any_path && !old.standard.takes_any_path {
        flags.push("--any-path".into());
    }
    flags.join(" ")
}
