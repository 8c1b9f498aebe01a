// @ts-check
// Calls the submitted function on each test.
const fs = require("fs");
const vm = require("vm");

/** LeetCode's queue. @template T */
class Queue {
  #head = 0;
  #items;
  /** @param {T[]} items */
  constructor(items = []) { this.#items = items; }
  /** @template U @param {U[]} items */
  static fromArray(items) { return new Queue(items); }
  /** @param {T} item */
  enqueue(item) { this.#items.push(item); return this; }
  /** @param {T} item */
  push(item) { return this.enqueue(item); }
  dequeue() { return this.isEmpty() ? null : this.#items[this.#head++]; }
  pop() { return this.dequeue(); }
  front() { return this.isEmpty() ? null : this.#items[this.#head]; }
  back() { return this.isEmpty() ? null : this.#items[this.#items.length - 1]; }
  toArray() { return this.#items.slice(this.#head); }
  clone() { return new Queue(this.toArray()); }
  clear() { this.#head = this.#items.length; }
  size() { return this.#items.length - this.#head; }
  isEmpty() { return this.size() === 0; }
}

Object.assign(globalThis, { Queue, require, module: { exports: {} } });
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
