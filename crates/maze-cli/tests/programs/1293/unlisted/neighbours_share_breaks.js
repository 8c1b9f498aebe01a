// Wrong: a break spent on one neighbour is also taken from the neighbours tried after it.
// Behaves like: break-leaks-to-neighbours.
/**
 * @param {number[][]} grid
 * @param {number} k
 * @return {number}
 */
var shortestPath = function(grid, k) {
  const h = grid.length;
  const w = grid[0].length;
  const best = grid.map((row) => row.map(() => -1));
  best[0][0] = k;
  const queue = [[0, 0, k, 0]];
  for (let [y, x, left, moves] of queue) {
    if (y === h - 1 && x === w - 1) return moves;
    for (const [ny, nx] of [[y, x + 1], [y + 1, x], [y, x - 1], [y - 1, x]]) {
      if (ny < 0 || ny >= h || nx < 0 || nx >= w) continue;
      if (grid[ny][nx] === 1) {
        if (left === 0) continue;
        left--;
      }
      if (left <= best[ny][nx]) continue;
      best[ny][nx] = left;
      queue.push([ny, nx, left, moves + 1]);
    }
  }
  return -1;
};
