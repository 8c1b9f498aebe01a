// The read loop that the adapters share.

/** @typedef {[row: number, column: number]} Cell */
/** @typedef {{path: number[][] | null} | {cost: number}} Reply */
/** @typedef {{find(from: Cell, to: Cell): Reply, set?(at: Cell, wall: boolean): void}} Level */

/** @param {(walls: number[][]) => Level} build Makes a pathfinder from rows in which 1 is a wall and 0 is floor. */
exports.serve = (build) => {
  /** @type {Level} */
  let level;
  require("node:readline").createInterface({ input: process.stdin }).on("line", (line) => {
    /** @type {{op: string, rows: string[], at: Cell, tile: string, from: Cell, to: Cell}} */
    const request = JSON.parse(line);
    if (request.op === "map") level = build(request.rows.map((row) => [...row].map((tile) => Number(tile === "#"))));
    else if (request.op === "find") console.log(JSON.stringify(level.find(request.from, request.to)));
    else if (level.set) level.set(request.at, request.tile === "#");
    else throw new Error("this adapter takes no edits");
  });
};
