
// Follows the submitted file, whose own `Solution` and `main`, if it has them, hide the driver's.
use super::*;
use std::collections::*;

pub fn maze_call(rows: Vec<String>, lines: &mut dyn Iterator<Item = String>) -> i32 {
    super::Method::call(&Solution::METHOD, rows, lines)
}
