// Correct: a recursive flood fill, over 10,000 calls deep on an open map.
const tokens = require("fs").readFileSync(0, "utf8").trim().split(/\s+/);
const STEPS = [[0, 1], [0, -1], [1, 0], [-1, 0]];

function solve(rows, held) {
  const edge = ".".repeat(rows[0].length);
  const grid = [edge, ...rows, edge].map((row) => [...`.${row}.`]);
  const keys = new Set(held.toUpperCase());
  const waiting = {};
  let documents = 0;

  function fill(y, x) {
    if (y < 0 || y >= grid.length || x < 0 || x >= grid[0].length) return;
    const c = grid[y][x];
    if (c === "*") return;
    if (c >= "A" && c <= "Z" && !keys.has(c)) {
      (waiting[c] = waiting[c] || []).push([y, x]);
      return;
    }
    grid[y][x] = "*";
    if (c === "$") documents++;
    if (c >= "a" && c <= "z" && !keys.has(c.toUpperCase())) {
      keys.add(c.toUpperCase());
      for (const [doorY, doorX] of waiting[c.toUpperCase()] || []) fill(doorY, doorX);
    }
    for (const [dy, dx] of STEPS) fill(y + dy, x + dx);
  }

  fill(0, 0);
  return documents;
}

const answers = [];
let at = 1;
while (answers.length < Number(tokens[0])) {
  const h = Number(tokens[at]);
  answers.push(solve(tokens.slice(at + 2, at + 2 + h), tokens[at + 2 + h]));
  at += h + 3;
}
console.log(answers.join("\n"));
