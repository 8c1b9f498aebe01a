// Its docs don't promise the shortest path.
const { AStarFinder } = require("astar-typescript");

require("./serve.js").serve((walls) => {
  const finder = new AStarFinder({ grid: { matrix: walls } });
  return {
    set: ([y, x], wall) => finder.getGrid().getNodeAt({ x, y }).setIsWalkable(!wall),
    find([y, x], [goalY, goalX]) {
      /** @type {number[][]} */
      const path = finder.findPath({ x, y }, { x: goalX, y: goalY });
      return { path: path.length ? path.map(([x, y]) => [y, x]) : null };
    },
  };
});
