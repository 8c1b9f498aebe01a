// Wrong: commits to the nearest key, and drops every other route when it gets there.
// Behaves like: nearest-key-first.
/**
 * @param {string[]} grid
 * @return {number}
 */
var shortestPathAllKeys = function(grid) {
  const h = grid.length;
  const w = grid[0].length;
  const goal = (1 << grid.join("").match(/[a-f]/g).length) - 1;
  const startY = grid.findIndex((row) => row.includes("@"));
  const queue = [[startY, grid[startY].indexOf("@"), 0, 0]];
  const seen = new Uint8Array(h * w * 64);
  for (let head = 0; head < queue.length; head++) {
    const [y, x, keys, moves] = queue[head];
    if (keys === goal) return moves;
    for (const [ny, nx] of [[y - 1, x], [y + 1, x], [y, x - 1], [y, x + 1]]) {
      if (ny < 0 || ny >= h || nx < 0 || nx >= w || grid[ny][nx] === "#") continue;
      const door = "ABCDEF".indexOf(grid[ny][nx]);
      if (door >= 0 && !(keys & (1 << door))) continue;
      const key = "abcdef".indexOf(grid[ny][nx]);
      const held = key >= 0 ? keys | (1 << key) : keys;
      const state = (ny * w + nx) * 64 + held;
      if (seen[state]) continue;
      seen[state] = 1;
      queue.push([ny, nx, held, moves + 1]);
      if (held !== keys) {
        head = queue.length - 2;
        break;
      }
    }
  }
  return -1;
};
