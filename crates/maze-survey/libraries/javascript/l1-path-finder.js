// Its package promises the shortest path. A path lists only turning points, so the reply is the distance.
const createPlanner = require("l1-path-finder");
const ndarray = require("ndarray");

require("./serve.js").serve((walls) => {
  const planner = createPlanner(ndarray(walls.flat(), [walls.length, walls[0].length]));
  return {
    find(from, to) {
      /** @type {number} */
      const cost = planner.search(...from, ...to);
      return cost === Infinity ? { path: null } : { cost };
    },
  };
});
