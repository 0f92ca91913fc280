import { Heap } from "../search/heap.js";

interface Entry<T> {
  readonly value: T;
  /** How much is left to do. */
  readonly level: number;
  readonly cost: number;
  taken: boolean;
}

/**
 * What a search has yet to try, which it can take in two orders. The greedy order goes for the least left to do.
 * The cyclic order takes the cheapest of each level in turn, so that a poor early choice is soon made again
 * (cyclic best-first search).
 */
export class Agenda<T> {
  private readonly all = new Heap<Entry<T>>((a, b) => a.level - b.level || a.cost - b.cost);
  private readonly levels: (Heap<Entry<T>> | undefined)[] = [];
  private level = 0;

  add(value: T, level: number, cost: number): void {
    const entry = { value, level, cost, taken: false };
    this.all.push(entry);
    this.levels[level] ??= new Heap((a, b) => a.cost - b.cost);
    this.levels[level].push(entry);
  }

  greedy(): T | undefined {
    return take(this.all);
  }

  cyclic(): T | undefined {
    for (let tries = this.levels.length; tries > 0; tries--) {
      this.level = (this.level || this.levels.length) - 1;
      const value = take(this.levels[this.level]);
      if (value) return value;
    }
    return undefined;
  }
}

function take<T>(heap: Heap<Entry<T>> | undefined): T | undefined {
  let entry = heap?.pop();
  while (entry?.taken) entry = heap?.pop();
  if (entry) entry.taken = true;
  return entry?.value;
}
