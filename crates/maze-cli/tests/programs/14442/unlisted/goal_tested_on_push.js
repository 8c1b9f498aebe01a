// Wrong: tests for the goal only when moving to a neighbour, so a 1x1 map gives -1.
// Behaves like: start-is-the-goal.
const L = require('fs').readFileSync(0, 'utf8').trim().split('\n');
const [n, m, k] = L[0].split(' ').map(Number);
const g = L.slice(1);
function bfs() {
  const vis = new Uint8Array(n * m * (k + 1));
  let q = [[0, 0, 0]];
  vis[0] = 1;
  for (let d = 1; q.length; d++) {
    const next = [];
    for (const [x, y, b] of q) {
      for (const [a, c] of [[x-1, y], [x+1, y], [x, y-1], [x, y+1]]) {
        if (a < 0 || c < 0 || a >= n || c >= m) continue;
        if (a === n - 1 && c === m - 1) return d + 1;
        const nb = b + (g[a][c] === '1' ? 1 : 0), i = (a * m + c) * (k + 1) + nb;
        if (nb > k || vis[i]) continue;
        vis[i] = 1;
        next.push([a, c, nb]);
      }
    }
    q = next;
  }
  return -1;
}
console.log(bfs());
