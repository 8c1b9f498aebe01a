const { Level } = require("./level.js"); // yours

/** @type {Level} */
let level;
require("node:readline").createInterface({ input: process.stdin }).on("line", (line) => {
  const request = JSON.parse(line);
  if (request.op === "map") level = new Level(request.rows);
  if (request.op === "set") level.set(request.at, request.tile);
  if (request.op === "find") console.log(JSON.stringify({ path: level.find(request.from, request.to) ?? null }));
});
