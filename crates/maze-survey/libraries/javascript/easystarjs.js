const EasyStar = require("easystarjs");

require("./serve.js").serve((walls) => {
  const finder = new EasyStar.js();
  finder.setGrid(walls);
  finder.setAcceptableTiles([0]);
  finder.enableDiagonals();
  finder.enableSync();
  return {
    set([y, x], wall) {
      walls[y][x] = Number(wall);
      finder.setGrid(walls);
    },
    find([y, x], [goalY, goalX]) {
      /** @type {({x: number, y: number}[] | null)[]} */
      const answers = [];
      finder.findPath(x, y, goalX, goalY, answers.push.bind(answers));
      while (!answers.length) finder.calculate();
      const [path] = answers; // No way is null, and an empty list means that it is there already.
      return { path: path && (path.length ? path.map((node) => [node.y, node.x]) : [[y, x]]) };
    },
  };
});
