// Bug: a key is added to the mask with + instead of |, so a second copy carries into the next letter.
const tokens = require("fs").readFileSync(0, "utf8").trim().split(/\s+/);
let position = 0;
const next = () => tokens[position++];
const index = (letter) => letter.toLowerCase().charCodeAt(0) - 97;

function solve() {
  const h = Number(next());
  const w = Number(next());
  const grid = [Array(w + 2).fill(".")];
  for (let r = 0; r < h; r++) grid.push([".", ...next(), "."]);
  grid.push(Array(w + 2).fill("."));
  let keys = 0;
  for (const key of next()) if (key !== "0") keys += 1 << index(key);

  const seen = grid.map((row) => row.map(() => false));
  const waiting = Array.from({ length: 26 }, () => []);
  const queue = [[0, 0]];
  seen[0][0] = true;
  let documents = 0;
  for (const [r, c] of queue) {
    for (const [nr, nc] of [[r + 1, c], [r - 1, c], [r, c + 1], [r, c - 1]]) {
      if (nr < 0 || nc < 0 || nr > h + 1 || nc > w + 1) continue;
      const cell = grid[nr][nc];
      if (seen[nr][nc] || cell === "*") continue;
      seen[nr][nc] = true;
      if (cell >= "A" && cell <= "Z" && !(keys & (1 << index(cell)))) {
        waiting[index(cell)].push([nr, nc]);
        continue;
      }
      if (cell >= "a" && cell <= "z") {
        keys += 1 << index(cell);
        queue.push(...waiting[index(cell)].splice(0));
      }
      if (cell === "$") documents++;
      queue.push([nr, nc]);
    }
  }
  return documents;
}

for (let tests = Number(next()); tests > 0; tests--) console.log(solve());
