// Stands in for a user's pathfinder: a breadth-first search, four ways.

/** @typedef {[number, number]} Position */

class Level {
  /** @param {string[]} rows */
  constructor(rows) {
    this.rows = rows.map((row) => [...row]);
  }

  /** @param {Position} at @param {string} tile */
  set([row, column], tile) {
    this.rows[row][column] = tile;
  }

  /** @param {Position} from @param {Position} to @returns {Position[] | undefined} */
  find(from, to) {
    const paths = new Map([[`${from}`, [from]]]);
    for (const path of paths.values()) {
      const [row, column] = path[path.length - 1];
      /** @type {Position[]} */
      const neighbours = [[row - 1, column], [row + 1, column], [row, column - 1], [row, column + 1]];
      for (const next of neighbours) {
        if (this.rows[next[0]]?.[next[1]] === "." && !paths.has(`${next}`)) {
          paths.set(`${next}`, [...path, next]);
        }
      }
    }
    return paths.get(`${to}`);
  }
}

module.exports = { Level };
