//! The second reference, on more keys than the first can take.

use maze_oracle::{KeyToKey, collect};

#[test]
fn sixteen_keys_in_any_order() {
    // No walk has fewer moves than keys, and a zigzag has no more.
    let rows = ["@abcd", "efghi", "jklmn", "op###"].map(|row| row.as_bytes().to_vec());
    assert!(collect::answer(&rows, 10_000).is_err());
    assert_eq!(KeyToKey::collect(&rows, 5_000_000).answer(), Ok(Some(16)));
    assert_eq!(KeyToKey::collect(&rows, 1000).answer().unwrap_err().cap, 1000);
}
