// Correct: revisits a cell only with more breaks left than before.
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
  for (const [y, x, left, moves] of queue) {
    if (y === h - 1 && x === w - 1) return moves;
    for (const [ny, nx] of [[y, x + 1], [y + 1, x], [y, x - 1], [y - 1, x]]) {
      if (ny < 0 || ny >= h || nx < 0 || nx >= w) continue;
      const rest = left - grid[ny][nx];
      if (rest <= best[ny][nx]) continue;
      best[ny][nx] = rest;
      queue.push([ny, nx, rest, moves + 1]);
    }
  }
  return -1;
};
