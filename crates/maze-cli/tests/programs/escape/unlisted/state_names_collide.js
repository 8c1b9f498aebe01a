// Mistake: row, column and keys are joined with no separator, so different states,
// such as (1, 10) and (11, 0), share a name.
// Behaves like: place-and-keys-run-together.
const words = require("fs").readFileSync("/dev/stdin", "utf8").trim().split(/\s+/);
const [h, w] = words.slice(0, 2).map(Number);
const grid = words.slice(2);
const DY = [-1, 1, 0, 0];
const DX = [0, 0, -1, 1];

function search(sy, sx) {
  const seen = new Set([`${sy}${sx}0`]);
  const queue = [[sy, sx, 0, 0]];
  for (const [y, x, keys, moves] of queue) {
    if (grid[y][x] === "1") return moves;
    for (let d = 0; d < 4; d++) {
      const ny = y + DY[d];
      const nx = x + DX[d];
      if (ny < 0 || ny >= h || nx < 0 || nx >= w || grid[ny][nx] === "#") continue;
      const door = "ABCDEF".indexOf(grid[ny][nx]);
      if (door >= 0 && !(keys & (1 << door))) continue;
      const key = "abcdef".indexOf(grid[ny][nx]);
      const held = key >= 0 ? keys | (1 << key) : keys;
      const state = `${ny}${nx}${held}`;
      if (seen.has(state)) continue;
      seen.add(state);
      queue.push([ny, nx, held, moves + 1]);
    }
  }
  return -1;
}

const startRow = grid.findIndex((row) => row.includes("0"));
console.log(search(startRow, grid[startRow].indexOf("0")));
