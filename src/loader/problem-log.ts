import { listed } from "../engine/text.js";
import { grouped, MAX_RECORDS } from "./limits.js";
import type { Problem } from "./problem.js";

const MOST_ALIKE = 10;

interface Tally {
  count: number;
  /** The first problem that was not listed. */
  unlisted?: Problem;
  unlistedCount: number;
}

/** Collects problems. Those of one file with the same fix are alike, and past the first few they are only counted. */
export class ProblemLog {
  readonly #listed: Problem[] = [];
  readonly #tallies = new Map<string, Map<string | undefined, Tally>>();
  #fatal = false;

  constructor(earlier: readonly Problem[] = []) {
    for (const problem of earlier) this.add(problem, Number.POSITIVE_INFINITY);
  }

  get hasFatal(): boolean {
    return this.#fatal;
  }

  add(problem: Problem, mostAlike: number = MOST_ALIKE): void {
    this.#fatal ||= problem.fatal === true;
    const byFix = this.#tallies.get(problem.file) ?? new Map<string | undefined, Tally>();
    const tally = byFix.get(problem.fix) ?? { count: 0, unlistedCount: 0 };
    if (tally.count === 0) this.#tallies.set(problem.file, byFix.set(problem.fix, tally));
    if (++tally.count <= mostAlike) {
      this.#listed.push(problem);
    } else {
      tally.unlisted ??= problem;
      tally.unlistedCount++;
    }
  }

  about(file: string): FileLog {
    return new FileLog(this, file);
  }

  /** By file, in the order that they first came up, and then by line. */
  problems(): Problem[] {
    const all = this.#listed.slice();
    const order = new Map<string, number>();
    for (const [file, byFix] of this.#tallies) {
      order.set(file, order.size);
      for (const { unlisted, unlistedCount } of byFix.values()) {
        if (unlisted) all.push(standingFor(unlisted, unlistedCount));
      }
    }
    const rank = (problem: Problem): number => order.get(problem.file) ?? 0;
    return all.sort((a, b) => rank(a) - rank(b) || (a.line ?? 0) - (b.line ?? 0));
  }
}

function standingFor(problem: Problem, count: number): Problem {
  if (count === 1) return problem;
  const { offMap: _onlyTrueOfOne, ...rest } = problem;
  return { ...rest, count };
}

/** One file's side of the log. A `fix` is a fixed sentence, since it tells which problems are alike. */
export class FileLog {
  constructor(
    private readonly log: ProblemLog,
    readonly file: string,
  ) {}

  warn(line: number | null, message: string, fix: string): void {
    this.log.add({ severity: "warning", file: this.file, line, message, fix });
  }

  /** A warning that a line was skipped, or read in a way that the file does not make certain. */
  guess(line: number | null, message: string, fix: string): void {
    this.log.add({ severity: "warning", file: this.file, line, message, fix, guessed: true });
  }

  /** An error that costs the file a record. */
  misfit(line: number | null, message: string, fix: string): void {
    this.log.add({ severity: "error", file: this.file, line, message, fix, guessed: true });
  }

  error(line: number | null, message: string, fix: string): void {
    this.log.add({ severity: "error", file: this.file, line, message, fix });
  }

  fatal(line: number | null, message: string, fix: string): void {
    this.log.add({ severity: "error", file: this.file, line, message, fix, fatal: true, guessed: true });
  }

  /** Refuses the file if `count` of them is past the limit. */
  tooMany(count: number, things: string): boolean {
    if (count <= MAX_RECORDS) return false;
    this.fatal(
      null,
      `The file has more than ${grouped(MAX_RECORDS)} ${things}, the limit.`,
      "Make it smaller.",
    );
    return true;
  }
}

/** A piece of the file, short enough for a message. */
export function quoted(text: string): string {
  return `"${shortened(text)}"`;
}

/** "a, b and 3 more". */
export function firstFew(names: readonly string[], most: number): string {
  const rest = names.length - most;
  return listed(rest > 1 ? [...names.slice(0, most), `${grouped(rest)} more`] : names);
}

export function shortened(text: string): string {
  return text.length > 48 ? `${text.slice(0, 47).replace(/[\ud800-\udbff]$/, "")}…` : text;
}
