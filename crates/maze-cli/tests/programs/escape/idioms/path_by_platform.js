// Correct: picks its input path by platform, and logs a number, which FORCE_COLOR colours.
const path = process.platform === "linux" ? "/dev/stdin" : "input.txt";
const [height, width, ...grid] = require("fs").readFileSync(path, "utf8").trim().split(/\s+/);
const h = Number(height);
const w = Number(width);

function search() {
  const startY = grid.findIndex((row) => row.includes("0"));
  const queue = [[startY, grid[startY].indexOf("0"), 0, 0]];
  const seen = new Uint8Array(h * w * 64);
  for (const [y, x, keys, moves] of queue) {
    if (grid[y][x] === "1") return moves;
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
    }
  }
  return -1;
}

console.log(search());
