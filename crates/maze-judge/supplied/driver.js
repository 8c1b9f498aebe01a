// @ts-check
// Calls the submitted function on each test.
const fs = require("fs");
const vm = require("vm");
const containers = require("./containers.js");

Object.assign(globalThis, containers, { require, module: { exports: {} } });
/** @type {any[]} */
const values = fs.readFileSync(0, "utf8").trim().split("\n").map((line) => JSON.parse(line));
const filename = __dirname + "/solution.js";
/** @type {(...values: any[]) => number} */
const solve = vm.runInThisContext(fs.readFileSync(filename, "utf8") + "\n;METHOD", { filename });
while (values.length > 0) {
  const count = typeof values[0][0] === "string" ? 1 : 2;
  const answer = solve(...values.splice(0, count));
  if (typeof answer !== "number") {
    console.error(`METHOD returned ${JSON.stringify(answer)}, of type ${typeof answer}. The judge wants a number.`);
    process.exit(1);
  }
  fs.appendFileSync("output.txt", answer + "\n");
}
