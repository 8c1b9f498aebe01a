// The argument names the finder. Its README marks those that are sure to find the shortest path.
const PF = require("pathfinding");

require("./serve.js").serve((walls) => {
  const grid = new PF.Grid(walls);
  const finder = new PF[process.argv[2]]({ allowDiagonal: true });
  return {
    set: ([y, x], wall) => grid.setWalkableAt(x, y, !wall),
    find([y, x], [goalY, goalX]) {
      /** @type {number[][]} */
      const path = finder.findPath(x, y, goalX, goalY, grid.clone()); // The README asks for a clone.
      return { path: path.length ? path.map(([x, y]) => [y, x]) : null };
    },
  };
});
