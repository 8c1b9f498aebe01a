//! The lines that pass between us and an adapter.

use maze_diff::grid::Position;
use maze_games::Map;
use maze_games::path::Spot;
use maze_games::scenario::Way;
use serde_json::{Value, json};

pub fn map(map: &Map) -> String {
    let rows: Vec<String> = map.rows().iter().map(String::from_iter).collect();
    format!("{{\"op\":\"map\",\"rows\":{}}}\n", json!(rows))
}

pub fn set(at: Position, tile: char) -> String {
    format!("{{\"op\":\"set\",\"at\":{},\"tile\":{}}}\n", json!(at), json!(tile))
}

pub fn find(from: Position, to: Position) -> String {
    format!("{{\"op\":\"find\",\"from\":{},\"to\":{}}}\n", json!(from), json!(to))
}

/// `None` for a debug print, which is any line but an object with just a `path`, a `cost` or both.
pub fn reply(line: &str) -> Option<Result<Way, &'static str>> {
    let Ok(Value::Object(fields)) = line.parse() else { return None };
    if !fields.keys().all(|key| key == "path" || key == "cost") {
        return None;
    }
    Some(match (fields.get("path"), fields.get("cost")) {
        (None, None) => return None,
        (Some(_), Some(_)) => Err("a reply has a path or a cost, and not both"),
        (Some(Value::Null), _) | (None, Some(Value::Null)) => Ok(Way::None),
        (Some(path), _) => {
            let spots = path.as_array().and_then(|spots| spots.iter().map(spot).collect());
            spots
                .map(Way::Path)
                .ok_or("a path is a list of [row, column] in whole numbers, or null")
        }
        (None, Some(cost)) => cost.as_f64().map(Way::Cost).ok_or("a cost is a number, or null"),
    })
}

fn spot(pair: &Value) -> Option<Spot> {
    let whole = |number: &Value| number.as_f64().filter(|it| it.fract() == 0.0).map(|it| it as i64);
    let [row, column] = &pair.as_array()?[..] else { return None };
    Some((whole(row)?, whole(column)?))
}
