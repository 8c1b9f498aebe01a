// Mistake: a key on the border that is already held is no entrance.
// Smallest known input: 9 cells.
// Behaves like: held-border-key-no-entrance.
const words = require("fs").readFileSync("/dev/stdin", "utf8").trim().split(/\s+/);
const DY = [-1, 1, 0, 0];
const DX = [0, 0, -1, 1];

function solve(grid, keys) {
  const h = grid.length;
  const w = grid[0].length;
  const queue = [];
  const waiting = {};
  let documents = 0;

  function visit(y, x) {
    if (y < 0 || y >= h || x < 0 || x >= w || grid[y][x] === "*") return;
    const c = grid[y][x];
    grid[y][x] = "*";
    if (c >= "A" && c <= "Z" && !keys.has(c.toLowerCase())) {
      (waiting[c.toLowerCase()] ??= []).push([y, x]);
      return;
    }
    if (c >= "a" && c <= "z" && !keys.has(c)) {
      keys.add(c);
      for (const door of waiting[c] ?? []) queue.push(door);
    }
    if (c === "$") documents++;
    queue.push([y, x]);
  }

  for (let y = 0; y < h; y++) {
    for (let x = 0; x < w; x++) {
      if (y > 0 && y < h - 1 && x > 0 && x < w - 1) continue;
      if (!keys.has(grid[y][x])) visit(y, x);
    }
  }
  for (const [y, x] of queue) {
    for (let d = 0; d < 4; d++) visit(y + DY[d], x + DX[d]);
  }
  return documents;
}

let at = 1;
for (let test = 0; test < Number(words[0]); test++) {
  const h = Number(words[at]);
  const grid = words.slice(at + 2, at + 2 + h).map((row) => [...row]);
  console.log(solve(grid, new Set(words[at + 2 + h])));
  at += h + 3;
}
