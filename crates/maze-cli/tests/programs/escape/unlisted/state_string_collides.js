// Bug: the visited set joins row, column and keys with no separator, so (1, 11) and (11, 1) collide.
// Behaves like: place-and-keys-run-together.
const [header, ...grid] = require("fs").readFileSync(0, "utf8").trim().split("\n");
const [h, w] = header.split(" ").map(Number);
const state = (r, c, keys) => `${r}${c}${keys}`;

function solve() {
  const startRow = grid.findIndex((row) => row.includes("0"));
  const startColumn = grid[startRow].indexOf("0");
  const seen = new Set([state(startRow, startColumn, 0)]);
  const queue = [[startRow, startColumn, 0, 0]];
  for (const [r, c, keys, moves] of queue) {
    if (grid[r][c] === "1") return moves;
    for (const [nr, nc] of [[r + 1, c], [r - 1, c], [r, c + 1], [r, c - 1]]) {
      if (nr < 0 || nc < 0 || nr >= h || nc >= w || grid[nr][nc] === "#") continue;
      const door = "ABCDEF".indexOf(grid[nr][nc]);
      if (door >= 0 && !(keys & (1 << door))) continue;
      const key = "abcdef".indexOf(grid[nr][nc]);
      const held = key >= 0 ? keys | (1 << key) : keys;
      if (seen.has(state(nr, nc, held))) continue;
      seen.add(state(nr, nc, held));
      queue.push([nr, nc, held, moves + 1]);
    }
  }
  return -1;
}

console.log(solve());
