// Its docs ask for no cleaning between searches, so the graph is kept.
const { astar, Graph } = require("javascript-astar");

require("./serve.js").serve((walls) => {
  const graph = new Graph(walls.map((row) => row.map((wall) => 1 - wall)));
  return {
    find(from, to) {
      const [start, goal] = [from, to].map(([row, column]) => graph.grid[row][column]);
      /** @type {{x: number, y: number}[]} */
      const steps = astar.search(graph, start, goal); // Without the start; x is the row.
      return { path: steps.length || start === goal ? [from, ...steps.map(({ x, y }) => [x, y])] : null };
    },
  };
});
