import type { Limit, SolveOptions } from "./solution.js";

const DEFAULT_SECONDS = 30;
const DEFAULT_STATES = 500_000;
/** Leaves room, within 512 MB, for what is allocated between two readings. */
const MOST_BYTES = 440 * 2 ** 20;
const GRACE_STATES = 20_000;
const GRACE_MS = 200;
const STATES_BETWEEN_READINGS = 500;

/** What all the shares of one budget have used. */
interface Usage {
  states: number;
  nextReading: number;
  outOfMemory: boolean;
  readonly options: SolveOptions;
}

/** How much searching is left, in states, time and memory. A share draws on the whole. */
export class Budget {
  private constructor(
    private readonly usage: Usage,
    private readonly lastState: number,
    private readonly deadline: number,
    private readonly task: string,
    private readonly finishing = false,
  ) {}

  static of(options: SolveOptions): Budget {
    const { seconds, states } = options;
    const limit = seconds ?? (states === undefined ? DEFAULT_SECONDS : Infinity);
    const usage = { states: 0, nextReading: 0, outOfMemory: false, options };
    return new Budget(usage, states ?? DEFAULT_STATES, Date.now() + limit * 1000, "Searching");
  }

  /** A part of what is left, of at most `most` states. */
  share(part: number, most = Infinity, task = this.task): Budget {
    const { usage } = this;
    const now = Date.now();
    const states = Math.min(most, (this.lastState - usage.states) * part);
    // Unless the caller counts in seconds, the clock is only a backstop, so that a busy machine gives the same result.
    const deadline = usage.options.seconds === undefined ? this.deadline : now + (this.deadline - now) * part;
    return new Budget(usage, usage.states + states, deadline, task);
  }

  /** A little more, even when all is spent, for finishing what has been found. */
  grace(): Budget {
    const { usage, deadline, task } = this;
    return new Budget(
      usage,
      usage.states + GRACE_STATES,
      Math.max(deadline, Date.now() + GRACE_MS),
      task,
      true,
    );
  }

  /** Work that is not the keeping of a state is counted as the fraction of one that it costs. */
  spend(states: number): void {
    const { usage } = this;
    usage.states += states;
    if (usage.states < usage.nextReading) return;
    usage.nextReading = usage.states + STATES_BETWEEN_READINGS;
    usage.outOfMemory = (usage.options.memory?.() ?? 0) > MOST_BYTES;
    usage.options.onProgress?.(`${this.task}: ${this.states} states`);
  }

  /** How many have been spent, by all the shares. */
  get states(): number {
    return Math.round(this.usage.states);
  }

  /** Whether the caller set a limit, and so is willing to wait for it. */
  get isExplicit(): boolean {
    const { seconds, states } = this.usage.options;
    return seconds !== undefined || states !== undefined;
  }

  get limitMet(): Limit | null {
    if (this.usage.outOfMemory && !this.finishing) return "memory";
    if (this.usage.states >= this.lastState) return "states";
    return this.deadline < Infinity && Date.now() >= this.deadline ? "seconds" : null;
  }

  get over(): boolean {
    return this.limitMet !== null;
  }
}
