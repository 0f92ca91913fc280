import type { SolveOptions } from "./solution.js";

const DEFAULT_SECONDS = 30;
const DEFAULT_STATES = 500_000;
const STATES_BETWEEN_GLANCES = 256;

interface Meter {
  spent: number;
  glanceAt: number;
  now: number;
  readonly clock: () => number;
  readonly options: SolveOptions;
}

/** How much searching is left, in states and in time. A share draws on the whole. */
export class Budget {
  private constructor(
    private readonly meter: Meter,
    private readonly lastState: number,
    private readonly deadline: number,
    private readonly task: string,
  ) {}

  static of(options: SolveOptions): Budget {
    const { seconds, states } = options;
    const limit = seconds ?? (states === undefined ? DEFAULT_SECONDS : Number.POSITIVE_INFINITY);
    const clock = Number.isFinite(limit) ? Date.now : (): number => 0;
    const meter = { spent: 0, glanceAt: 0, now: clock(), clock, options };
    return new Budget(meter, states ?? DEFAULT_STATES, meter.now + limit * 1000, "Searching");
  }

  /** A part of what is left, of at most `most` states. */
  share(part: number, task = this.task, most = Number.POSITIVE_INFINITY): Budget {
    const { meter } = this;
    meter.now = meter.clock();
    const states = Math.min(most, (this.lastState - meter.spent) * part);
    return new Budget(meter, meter.spent + states, meter.now + (this.deadline - meter.now) * part, task);
  }

  spend(states: number): void {
    const { meter } = this;
    meter.spent += states;
    if (meter.spent < meter.glanceAt) return;
    meter.glanceAt = meter.spent + STATES_BETWEEN_GLANCES;
    meter.now = meter.clock();
    meter.options.onProgress?.(`${this.task}: ${Math.round(meter.spent)} states`);
  }

  /** The limits that the caller set, as against the defaults. */
  get given(): Pick<SolveOptions, "seconds" | "states"> {
    return this.meter.options;
  }

  get over(): boolean {
    return this.meter.spent >= this.lastState || this.meter.now >= this.deadline;
  }
}
