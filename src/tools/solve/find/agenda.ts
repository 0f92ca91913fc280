import { Heap } from "../search/heap.js";

/** A sweep ends when it has gone this many moves past its best rank. */
const PATIENCE = 30;

/**
 * What a search has yet to try, filed by the moves that it will have taken. It sweeps from the fewest moves to the
 * most, taking the best of each, and then begins again, so that a poor early choice is soon made afresh (cyclic
 * best-first search). Only like is compared with like, so a rank may be far from the truth and still be of use.
 */
export class Agenda<T extends { readonly moves: number; readonly rank: number }> {
  private readonly levels: (Heap<T> | undefined)[] = [];
  private size = 0;
  private moves = 0;
  /** The last that was taken at this level, and the best of this sweep. */
  private last: T | undefined;
  private best: T | undefined;

  push(entry: T): void {
    this.levels[entry.moves] ??= new Heap((a, b) => a.rank - b.rank);
    this.levels[entry.moves]?.push(entry);
    this.size++;
  }

  pop(): T | undefined {
    while (this.size > 0) {
      const level = this.levels[this.moves];
      const top = level?.peek();
      // It stays at a level only to follow up a gain that took no move.
      if (top && top.rank < (this.last?.rank ?? Infinity)) {
        this.size--;
        this.last = top;
        if (top.rank < (this.best?.rank ?? Infinity)) this.best = top;
        return level?.pop();
      }
      this.last = undefined;
      if (++this.moves > Math.min(this.levels.length, (this.best?.moves ?? Infinity) + PATIENCE))
        [this.moves, this.best] = [0, undefined];
    }
    return undefined;
  }
}
