// Mistake: backtracking tries every order of picking up the keys and documents.
// Too slow on 3x3 of `$`.
const words = require("fs").readFileSync("/dev/stdin", "utf8").trim().split(/\s+/);
const DY = [-1, 1, 0, 0];
const DX = [0, 0, -1, 1];

function reachableItems(grid, keys) {
  const items = [];
  const queue = [[-1, -1]];
  const seen = new Set(["-1,-1"]);
  for (const [y, x] of queue) {
    for (let d = 0; d < 4; d++) {
      const ny = y + DY[d];
      const nx = x + DX[d];
      if (ny < -1 || ny > grid.length || nx < -1 || nx > grid[0].length) continue;
      if (seen.has(`${ny},${nx}`)) continue;
      seen.add(`${ny},${nx}`);
      const c = grid[ny]?.[nx] ?? ".";
      if (c === "*" || (/[A-Z]/.test(c) && !keys.has(c.toLowerCase()))) continue;
      if (c === "$" || (/[a-z]/.test(c) && !keys.has(c))) items.push([ny, nx]);
      queue.push([ny, nx]);
    }
  }
  return items;
}

function solve(grid, keys) {
  let best = 0;
  for (const [y, x] of reachableItems(grid, keys)) {
    const c = grid[y][x];
    grid[y][x] = ".";
    const documents = c === "$" ? 1 + solve(grid, keys) : solve(grid, new Set([...keys, c]));
    best = Math.max(best, documents);
    grid[y][x] = c;
  }
  return best;
}

let at = 1;
for (let test = 0; test < Number(words[0]); test++) {
  const h = Number(words[at]);
  const grid = words.slice(at + 2, at + 2 + h).map((row) => [...row]);
  console.log(solve(grid, new Set(words[at + 2 + h])));
  at += h + 3;
}
