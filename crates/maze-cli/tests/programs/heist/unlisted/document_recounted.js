// Wrong: restarts the search at each new key but leaves taken documents, so counts them again.
const tok = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/);
let p = 0, t = +tok[p++];
while (t--) {
  const h = +tok[p++], w = +tok[p++];
  const g = ['.'.repeat(w + 2)];
  for (let i = 0; i < h; i++) g.push('.' + tok[p++] + '.');
  g.push('.'.repeat(w + 2));
  const keys = new Set(tok[p++]);
  const fresh = () => g.map(() => Array(w + 2).fill(false));
  let vis = fresh(), q = [[0, 0]], head = 0, ans = 0;
  vis[0][0] = true;
  while (head < q.length) {
    const [x, y] = q[head++];
    const c = g[x][y];
    if (c === '$') ans++;
    if (c >= 'a' && c <= 'z' && !keys.has(c)) {
      keys.add(c);
      vis = fresh(); vis[x][y] = true; q = []; head = 0;
    }
    for (const [a, b] of [[x-1, y], [x+1, y], [x, y-1], [x, y+1]]) {
      if (a < 0 || b < 0 || a > h + 1 || b > w + 1 || vis[a][b]) continue;
      const d = g[a][b];
      if (d === '*' || (d >= 'A' && d <= 'Z' && !keys.has(d.toLowerCase()))) continue;
      vis[a][b] = true;
      q.push([a, b]);
    }
  }
  console.log(ans);
}
