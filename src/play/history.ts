import type { Snapshot } from "../engine/state.js";

/** How many turns `undo` can take back. */
export const UNDO_DEPTH = 200;
const SLACK = 32;

/** The lines played so far, at four bytes each and one copy of each different line. */
export class Log {
  private readonly numbers = new Map<string, number>();
  private order = new Uint32Array(256);
  private length = 0;

  constructor(lines: readonly string[] = []) {
    for (const line of lines) this.add(line);
  }

  add(line: string): void {
    let number = this.numbers.get(line);
    if (number === undefined) {
      number = this.numbers.size;
      // A copy, since a slice would keep the whole chunk of input that it came from alive.
      this.numbers.set(JSON.parse(JSON.stringify(line)) as string, number);
    }
    if (this.length === this.order.length) {
      const larger = new Uint32Array(this.length * 2);
      larger.set(this.order);
      this.order = larger;
    }
    this.order[this.length++] = number;
  }

  get lines(): string[] {
    const known = [...this.numbers.keys()];
    return Array.from(this.order.subarray(0, this.length), (number) => known[number] as string);
  }
}

/** How a game came to be where it is. */
export class History {
  constructor(
    private readonly states: Snapshot[] = [],
    readonly log: Log = new Log(),
  ) {}

  /** The state before each recent turn, oldest first. */
  get past(): Snapshot[] {
    const { states } = this;
    if (states.length > UNDO_DEPTH) states.splice(0, states.length - UNDO_DEPTH);
    return states;
  }

  remember(before: Snapshot): void {
    // Dropping the oldest moves all the rest, so it is done for several at once.
    if (this.states.push(before) > UNDO_DEPTH + SLACK) this.states.splice(0, SLACK);
  }
}
