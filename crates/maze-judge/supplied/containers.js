// @ts-check
// The containers that LeetCode gives JavaScript, with the interfaces of @datastructures-js.

/** What a queue and a deque have in common. @template T */
class Line {
  /** The front part, back to front. @protected @type {T[]} */
  _front = [];
  /** @protected */
  _back;
  /** @param {T[]} items */
  constructor(items = []) { this._back = items; }
  /** @template U @param {U[]} items */
  static fromArray(items) { return new this(items); }
  front() { return (this._front.length > 0 ? this._front.at(-1) : this._back[0]) ?? null; }
  back() { return (this._back.length > 0 ? this._back.at(-1) : this._front[0]) ?? null; }
  size() { return this._front.length + this._back.length; }
  isEmpty() { return this.size() === 0; }
  toArray() { return [...this._front].reverse().concat(this._back); }
  clear() { this._front = []; this._back = []; }

  /** An end that has run out gets half of the other, so each item is seldom moved.
   * @protected @param {T[]} end @param {T[]} other */
  _take(end, other) {
    if (end.length === 0) {
      for (const item of other.splice(0, Math.ceil(other.length / 2)).reverse()) end.push(item);
    }
    return end.pop() ?? null;
  }
}

/** @template T @extends {Line<T>} */
class Queue extends Line {
  /** @param {T} item */
  enqueue(item) { this._back.push(item); return this; }
  /** @param {T} item */
  push(item) { return this.enqueue(item); }
  dequeue() { return this._take(this._front, this._back); }
  pop() { return this.dequeue(); }
  clone() { return new Queue(this.toArray()); }
}

/** @template T @extends {Line<T>} */
class Deque extends Line {
  /** @param {T} item */
  pushFront(item) { this._front.push(item); return this; }
  /** @param {T} item */
  pushBack(item) { this._back.push(item); return this; }
  popFront() { return this._take(this._front, this._back); }
  popBack() { return this._take(this._back, this._front); }
  clone() { return new Deque(this.toArray()); }
}

/** @typedef {(one: any, other: any) => number} Compare */
/** @typedef {((item: any) => any) | { compare: Compare }} Ordering */

/** A binary heap. */
class PriorityQueue {
  /** @type {any[]} */
  #heap = [];
  #compare;
  /** @param {Compare} compare @param {any[]} items */
  constructor(compare, items = []) {
    if (typeof compare !== "function") throw new TypeError("a priority queue takes a function");
    this.#compare = compare;
    for (const item of items) this.enqueue(item);
  }
  /** @param {any[]} items @param {any} ordering */
  static fromArray(items, ordering) { return new this(ordering, items); }

  /** @param {any} item */
  enqueue(item) {
    const heap = this.#heap;
    let hole = heap.length;
    while (hole > 0 && this.#compare(heap[(hole - 1) >> 1], item) > 0) {
      heap[hole] = heap[(hole - 1) >> 1];
      hole = (hole - 1) >> 1;
    }
    heap[hole] = item;
    return this;
  }

  dequeue() {
    const heap = this.#heap;
    const first = this.front();
    const last = heap.pop();
    let hole = 0;
    for (let child = 1; child < heap.length; child = 2 * hole + 1) {
      if (child + 1 < heap.length && this.#compare(heap[child], heap[child + 1]) > 0) child += 1;
      if (!(this.#compare(last, heap[child]) > 0)) break;
      heap[hole] = heap[child];
      hole = child;
    }
    if (heap.length > 0) heap[hole] = last;
    return first;
  }

  /** @param {any} item */
  push(item) { return this.enqueue(item); }
  pop() { return this.dequeue(); }
  front() { return this.#heap[0] ?? null; }
  back() { return this.toArray().pop() ?? null; }
  size() { return this.#heap.length; }
  isEmpty() { return this.size() === 0; }
  toArray() { return [...this.#heap].sort(this.#compare); }
  clear() { this.#heap = []; }
}

/** The comparison for a key of each item, or the one that is given.
 * @param {Ordering} ordering @param {number} sign @returns {Compare} */
function comparison(ordering, sign) {
  if (typeof ordering !== "function") return ordering.compare;
  return (one, other) => sign * (ordering(one) > ordering(other) ? 1 : -1);
}

class MinPriorityQueue extends PriorityQueue {
  /** @param {Ordering} ordering @param {any[]} items */
  constructor(ordering = (item) => item, items = []) { super(comparison(ordering, 1), items); }
}

class MaxPriorityQueue extends PriorityQueue {
  /** @param {Ordering} ordering @param {any[]} items */
  constructor(ordering = (item) => item, items = []) { super(comparison(ordering, -1), items); }
}

module.exports = { Queue, Deque, PriorityQueue, MinPriorityQueue, MaxPriorityQueue };
