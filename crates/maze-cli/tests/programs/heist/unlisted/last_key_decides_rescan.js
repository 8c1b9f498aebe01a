// Mistake: each key overwrites the "found a new key" flag, so the rescans stop early
// when the last key picked up in a pass is a spare copy.
const words = require("fs").readFileSync("/dev/stdin", "utf8").trim().split(/\s+/);
const DY = [-1, 1, 0, 0];
const DX = [0, 0, -1, 1];

function solve(grid, keys) {
  const h = grid.length;
  const w = grid[0].length;
  let documents = 0;
  let foundNewKey = true;
  while (foundNewKey) {
    foundNewKey = false;
    const seen = new Uint8Array((h + 2) * (w + 2));
    const queue = [[-1, -1]];
    for (const [y, x] of queue) {
      for (let d = 0; d < 4; d++) {
        const ny = y + DY[d];
        const nx = x + DX[d];
        const id = (ny + 1) * (w + 2) + nx + 1;
        if (ny < -1 || ny > h || nx < -1 || nx > w || seen[id]) continue;
        seen[id] = 1;
        const c = ny < 0 || ny === h || nx < 0 || nx === w ? "." : grid[ny][nx];
        if (c === "*" || (c >= "A" && c <= "Z" && !keys.has(c.toLowerCase()))) continue;
        if (c === "$") documents++;
        if (c >= "a" && c <= "z") {
          foundNewKey = !keys.has(c);
          keys.add(c);
        }
        if (c !== ".") grid[ny][nx] = ".";
        queue.push([ny, nx]);
      }
    }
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
