// Shows a failure with the library alone. The argument is the failure, in the table's words.
const assert = require("node:assert/strict");
const EasyStar = require("easystarjs");
const { astar, Graph } = require("javascript-astar");
const PF = require("pathfinding");
const ROT = require("rot-js");

/** @type {(finder: string, walls: number[][], ...ends: number[]) => number[][]} */
const pathfinding = (finder, walls, ...ends) => new PF[finder]({ allowDiagonal: true }).findPath(...ends, new PF.Grid(walls));

/** @type {(path: number[][]) => string} */
const length = (path) => PF.Util.pathLength(path).toFixed(2);

/** @type {Record<string, () => void>} */
const confirmations = {
  "pathfinding BiDijkstraFinder: `S` no way"() {
    assert.deepEqual(pathfinding("AStarFinder", [[0]], 0, 0, 0, 0), [[0, 0]]);
    assert.deepEqual(pathfinding("BiDijkstraFinder", [[0]], 0, 0, 0, 0), []);
  },
  "pathfinding BiDijkstraFinder: `..G/.../#../S..` 4.41 for 3.83"() {
    const walls = [[0, 0, 0], [0, 0, 0], [1, 0, 0], [0, 0, 0]];
    assert.equal(length(pathfinding("AStarFinder", walls, 0, 3, 2, 0)), "3.83");
    assert.equal(length(pathfinding("BiDijkstraFinder", walls, 0, 3, 2, 0)), "4.41");
  },
  "pathfinding JumpPointFinder: `S` no way"() {
    assert.deepEqual(pathfinding("JumpPointFinder", [[0]], 0, 0, 0, 0), []);
  },
  "pathfinding JumpPointFinder: `...S/..#./G...` 4.41 for 3.83"() {
    const walls = [[0, 0, 0, 0], [0, 0, 1, 0], [0, 0, 0, 0]];
    assert.equal(length(pathfinding("AStarFinder", walls, 3, 0, 0, 2)), "3.83");
    assert.equal(length(pathfinding("JumpPointFinder", walls, 3, 0, 0, 2)), "4.41");
  },
  "easystarjs: `...G/.#../S...` 4.4 for 3.8"() {
    const finder = new EasyStar.js();
    finder.setGrid([[0, 0, 0, 0], [0, 1, 0, 0], [0, 0, 0, 0]]);
    finder.setAcceptableTiles([0]);
    finder.enableDiagonals();
    finder.enableSync();
    let found = "";
    finder.findPath(0, 2, 3, 0, (path) => (found = path.map(({ x, y }) => `${x},${y}`).join(" ")));
    finder.calculate();
    assert.equal(found, "0,2 0,1 1,0 2,0 3,0"); // 0,2 1,2 2,1 3,0 is shorter.
  },
  "javascript-astar: `G/S` then `S/G` no way"() {
    const graph = new Graph([[1], [1]]);
    const [[top], [bottom]] = graph.grid;
    assert.equal(astar.search(graph, bottom, top).length, 1);
    assert.deepEqual(astar.search(graph, top, bottom), []);
  },
  "rot-js Dijkstra: `./S/G` then `S/./G` no way"() {
    const finder = new ROT.Path.Dijkstra(0, 2, (x, y) => x === 0 && y >= 0 && y < 3, { topology: 8 });
    /** @type {number[]} */
    const rows = [];
    finder.compute(0, 1, (_, y) => rows.push(y));
    assert.deepEqual(rows, [1, 2]);
    finder.compute(0, 0, () => assert.fail("it found a way"));
  },
};

assert(Object.hasOwn(confirmations, process.argv[2]), "this failure has no confirmation");
confirmations[process.argv[2]]();
