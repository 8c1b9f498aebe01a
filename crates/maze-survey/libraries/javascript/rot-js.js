// The argument names the finder. Its manual promises the shortest path, and lets a finder be asked again if the map stays.
const ROT = require("rot-js");

require("./serve.js").serve((walls) => {
  const Finder = ROT.Path[/** @type {"AStar" | "Dijkstra"} */ (process.argv[2])];
  /** @type {(x: number, y: number) => boolean} */
  const isFloor = (x, y) => walls[y]?.[x] === 0;
  /** @type {Record<string, InstanceType<typeof Finder>>} */
  const byGoal = {};
  return {
    find([y, x], [goalY, goalX]) {
      const finder = (byGoal[`${goalX},${goalY}`] ??= new Finder(goalX, goalY, isFloor, { topology: 8 }));
      /** @type {number[][]} */
      const path = [];
      finder.compute(x, y, (x, y) => path.push([y, x]));
      return { path: path.length ? path : null };
    },
  };
});
